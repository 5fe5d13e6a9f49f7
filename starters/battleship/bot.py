"""A Battleship bot. Change `choose`, which returns its move."""

import json
import random
import sys


def choose(turn):
    """Fires next to its hits, and otherwise at random."""
    if turn["view"]["phase"] == "place":
        return random_fleet(turn["config"])
    worth = {}
    for square, x, y, shots in open_squares(turn):
        worth[square] = random.random()
        for beside in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if beside in shots and shots[beside]["result"] == "hit":
                worth[square] += 10
    best = sorted(worth, key=worth.get, reverse=True)
    # That is one shot, except in a salvo.
    return " ".join(best[: turn["view"]["shots"]])


def open_squares(turn):
    """Each untried square: its name, x and y, and all shots by their (x, y)."""
    size = turn["config"]["size"]
    for seat, ocean in enumerate(turn["view"]["oceans"]):
        if seat != turn["seat"] and ocean["afloat"]:
            shots = {cell_of(shot["square"]): shot for shot in ocean["shots"]}
            target = f"{seat}:" if turn["seats"] > 2 else ""
            for x in range(size):
                for y in range(size):
                    if (x, y) not in shots:
                        yield target + square_of((x, y)), x, y, shots


def cell_of(square):
    """Turns "a1" into (0, 0), which is at the top left."""
    return ord(square[0]) - ord("a"), int(square[1:]) - 1


def square_of(cell):
    return chr(ord("a") + cell[0]) + str(cell[1] + 1)


def berths(length, size):
    """Every place for a ship in an empty ocean, each as a list of cells."""
    across = [
        [(x + part, y) for part in range(length)]
        for x in range(size - length + 1)
        for y in range(size)
    ]
    return across + [[(y, x) for x, y in berth] for berth in across]


def random_fleet(config):
    """The whole fleet as one move, such as "carrier a1 b1 c1 d1 e1, ..."."""
    margin = [0] if config["touch"] else [-1, 0, 1]
    taken, placed = set(), []
    while len(placed) < len(config["fleet"]):
        ship = config["fleet"][len(placed)]
        free = [
            berth
            for berth in berths(ship["length"], config["size"])
            if taken.isdisjoint(berth)
        ]
        if free:
            berth = random.choice(free)
            taken |= {
                (x + dx, y + dy)
                for x, y in berth
                for dx in margin
                for dy in margin
            }
            placed.append(" ".join([ship["ship"], *map(square_of, berth)]))
        else:
            taken, placed = set(), []  # No room is left, so start again.
    return ", ".join(placed)


# The rest speaks the seat protocol, so you need not change it.


def look_ahead(*moves):
    """Tries moves on the real rules. Gives view, mover, legal and outcome."""
    print(
        json.dumps({"type": "look", "moves": moves}), file=referee, flush=True
    )
    position = json.loads(sys.stdin.readline())
    if position["type"] == "error":
        raise ValueError(position["message"])
    return position


for stream in sys.stdin, sys.stdout, sys.stderr:
    stream.reconfigure(encoding="utf-8")
# Standard output is for moves only, so your prints go to standard error.
referee, sys.stdout = sys.stdout, sys.stderr
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        start, history = message, []
        # The same seed repeats a match.
        random.seed(start.get("seed"))
    elif message["type"] == "turn":
        history += message["events"]
        move = choose({**start, **message, "history": history})
        print(move, file=referee, flush=True)
