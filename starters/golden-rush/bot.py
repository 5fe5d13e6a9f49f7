"""A Golden Rush bot. Change `choose`, which returns its move."""

import json
import random
import sys

POINTS = {"diamond": 100, "gold": 50, "silver": 20, "bronze": 10}
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(turn):
    """Heads for the first resource in the list, whatever it is worth."""
    me = turn["view"]["players"][turn["seat"]]
    goal = turn["view"]["resources"][0]
    nearer = []
    for step in turn["legal"]:
        if distance(after(me, step), goal) < distance(me, goal):
            nearer.append(step)
    return random.choice(nearer or turn["legal"])


def distance(a, b):
    return abs(a["x"] - b["x"]) + abs(a["y"] - b["y"])


def after(cell, step):
    dx, dy = STEPS[step]
    return {"x": cell["x"] + dx, "y": cell["y"] + dy}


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
