"""A Golden Rush bot for Rushambo. It heads for the resource with the most points for each step.

To do better: leave alone what the rival will reach first, or plan a route through several.
"""

import json
import random
import sys

POINTS = {"diamond": 100, "gold": 50, "silver": 20, "bronze": 10}
# 0,0 is top left, so "up" lowers y.
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def distance(a, b):
    return abs(a["x"] - b["x"]) + abs(a["y"] - b["y"])


def after(cell, step):
    dx, dy = STEPS[step]
    return {"x": cell["x"] + dx, "y": cell["y"] + dy}


def best(items, score):
    """The item with the highest score. Chance settles ties."""
    return max(items, key=lambda item: (score(item), random.random()))


class Match:
    """Made for each match, so that nothing is left over from the last."""

    def __init__(self, start):
        self.seat = start["seat"]

    def choose_move(self, turn):
        me = turn["view"]["players"][self.seat]
        goal = best(turn["view"]["resources"], lambda each: POINTS[each["kind"]] / distance(me, each))
        # "legal" lists the steps that stay on the board and off the rival.
        return best(turn["legal"], lambda step: -distance(after(me, step), goal))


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
