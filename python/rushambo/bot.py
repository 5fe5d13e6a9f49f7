"""A trained policy as a bot. It asks its referee for each observation, so it starts no process of its own."""

import contextlib
import json
import sys

import numpy as np

from rushambo.bridge import RushamboError
from rushambo.matches import Policy


def run_bot(policy: Policy) -> None:
    """Speaks the seat protocol on standard input and output, for `rushambo arena` or `join --bot`."""
    requests, replies = sys.stdin.buffer, sys.stdout.buffer

    def write(line: str) -> None:
        replies.write(f"{line}\n".encode())
        replies.flush()

    def choose_move() -> str:
        actions: list[int] = []
        while True:
            write(json.dumps({"type": "observe", "actions": actions}))
            answer = json.loads(requests.readline())
            if answer["type"] == "error":
                raise RushamboError(answer["message"])
            if answer["type"] == "move":
                return str(answer["move"])
            observation = np.array(answer["observation"], np.float32) / np.float32(answer["high"])
            actions.append(int(policy(observation, np.array(answer["mask"], np.int8))))

    # What the policy prints must not pass for a move.
    with contextlib.redirect_stdout(sys.stderr):
        for line in requests:
            if json.loads(line)["type"] == "turn":
                write(choose_move())
