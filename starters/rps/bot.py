"""A Rock-Paper-Scissors bot for Rushambo. It expects the opponent's commonest choice, and beats it.

To do better: forget old throws, or count what the opponent chooses after each of its choices.
"""

import json
import random
import sys


class Match:
    """Made for each match, so that nothing is left over from the last."""

    def __init__(self, start):
        self.seat = start["seat"]
        self.options = start["config"]["options"]
        self.counts = {option: 0 for option in self.options}

    def choose_move(self, turn):
        # The events are the throws since our last turn: {"moves": ["rock", "paper"], "winner": 1}.
        for event in turn["events"]:
            if event["type"] == "throw":
                self.counts[event["moves"][1 - self.seat]] += 1
        most = max(self.counts.values())
        expected = random.choice([option for option in self.options if self.counts[option] == most])
        # Under either rule, an option loses to the next one in the list.
        return self.options[(self.options.index(expected) + 1) % len(self.options)]


# The seat protocol: one JSON message a line comes in, and each "turn" gets one line back.
# Standard output is for moves only. To debug, print to sys.stderr, and run the arena with --log.
sys.stdin.reconfigure(encoding="utf-8")
sys.stdout.reconfigure(encoding="utf-8")
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message.get("seed"))  # So that the arena's --seed repeats a tournament.
        match = Match(message)
    elif message["type"] == "turn":
        print(match.choose_move(message), flush=True)  # Without flush, the move is never sent.
