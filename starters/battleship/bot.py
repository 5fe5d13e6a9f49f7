"""A Battleship bot for Rushambo. It fires next to its hits, and otherwise at random.

To do better: stop firing round a sunk ship, follow a line of hits, or hunt on every other square.
"""

import json
import random
import sys


def square_at(x, y):
    """The name of a square: 0,0 is "a1", at the top left."""
    return chr(97 + x) + str(y + 1)


class Match:
    """Made for each match, so that nothing is left over from the last."""

    def __init__(self, start):
        self.seat, self.seats, self.config = start["seat"], start["seats"], start["config"]
        size = self.config["size"]
        self.cells = [(x, y) for y in range(size) for x in range(size)]

    def choose_move(self, turn):
        view = turn["view"]
        if view["phase"] == "place":
            fleet = None
            while not fleet:
                fleet = self.try_fleet()
            return fleet
        aims = []
        # view["oceans"][s] holds the shots that seat s has received.
        for target, ocean in enumerate(view["oceans"]):
            if target != self.seat and ocean["afloat"]:
                aims += self.open_squares(ocean, target)
        # view["shots"] is 1, except in a salvo.
        return " ".join(move for _, move in sorted(aims, reverse=True)[: view["shots"]])

    def open_squares(self, ocean, target):
        """Each untried square of one ocean, as (how promising it is, the move)."""
        results = {shot["square"]: shot["result"] for shot in ocean["shots"]}
        prefix = f"{target}:" if self.seats > 2 else ""
        for x, y in self.cells:
            if square_at(x, y) not in results:
                beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
                near_hit = any(results.get(square_at(*cell)) == "hit" for cell in beside)
                yield near_hit + random.random(), prefix + square_at(x, y)

    def try_fleet(self):
        """The whole fleet as one move ("carrier a1 b1 c1 d1 e1, ..."), or None if it runs out of room."""
        free, placed = set(self.cells), []
        margin = [0] if self.config["touch"] else [-1, 0, 1]
        for ship in self.config["fleet"]:
            parts = range(ship["length"])
            across = [[(x + part, y) for part in parts] for x, y in self.cells]
            down = [[(x, y + part) for part in parts] for x, y in self.cells]
            berths = [berth for berth in across + down if free.issuperset(berth)]
            if not berths:
                return None
            berth = random.choice(berths)
            free -= {(x + dx, y + dy) for x, y in berth for dx in margin for dy in margin}
            placed.append(" ".join([ship["ship"]] + [square_at(*cell) for cell in berth]))
        return ", ".join(placed)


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
