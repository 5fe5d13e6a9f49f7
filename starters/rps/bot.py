"""A Rock-Paper-Scissors bot. Change `choose`, which returns its move."""

import json
import random
import sys


def choose(turn):
    """Expects the rival's commonest choice of late, and beats it."""
    options = turn["config"]["options"]
    rival = 1 - turn["seat"]
    theirs = [throw["moves"][rival] for throw in turn["history"][-30:]]
    if not theirs:
        return random.choice(options)
    expected = max(theirs, key=theirs.count)
    return what_beats(expected, options)


def what_beats(option, options):
    """An option loses to the next one in the list."""
    return options[(options.index(option) + 1) % len(options)]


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
