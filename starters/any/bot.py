"""A bot. Change `choose`, which returns its move."""

import json
import random
import sys


def choose(turn):
    """Plays any legal move. To do better, try moves with look_ahead."""
    return random.choice(turn["legal"])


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
