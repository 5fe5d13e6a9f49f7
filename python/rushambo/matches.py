"""Matches side by side, spread over a process for each core."""

import os
import re
from collections.abc import Callable, Sequence
from typing import Any, SupportsInt

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from rushambo.bridge import IS_OPPONENTS, Bridge, Frame

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]
Policy = Callable[[Observation, Mask], SupportsInt]
"""Gives an action for an observation and its mask."""
Opponent = str | os.PathLike[str] | Policy

# With fewer matches than this, another process costs more than it gains.
MATCHES_PER_PROCESS = 32
MAX_PROCESSES = 8
# The action of a match that is to stay as it is.
WAIT = -1


def camel_case(name: str) -> str:
    return re.sub("_(.)", lambda found: found[1].upper(), name)


def checked(actions: Any, shape: tuple[int, ...], count: int) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.shape != shape or array.dtype.kind not in "iu" or not 0 <= array.min() <= array.max() < count:
        wanted = f"{shape[0]} whole numbers" if shape else "a whole number"
        raise ValueError(f"An action must be {wanted} from 0 to {count - 1}, not {actions!r}.")
    return array.astype(np.int64)


class Matches:
    def __init__(
        self,
        count: int,
        *,
        game: str,
        opponent: Opponent = "easy",
        short: bool = False,
        load: str | os.PathLike[str] | None = None,
        **config: Any,
    ) -> None:
        self.policy = opponent if callable(opponent) else None
        processes = max(1, min(os.cpu_count() or 1, MAX_PROCESSES, count // MATCHES_PER_PROCESS))
        self.parts = [
            slice(count * each // processes, count * (each + 1) // processes) for each in range(processes)
        ]
        self.bridges = [Bridge(["--load", os.fspath(load)] if load else []) for _ in self.parts]
        request = {
            "game": game,
            "config": {camel_case(name): value for name, value in config.items()},
            "short": short,
            "opponent": None if callable(opponent) else os.fspath(opponent),
            "allMatches": count,
        }
        reply = self.exchange(lambda part: {**request, "matches": part.stop - part.start})
        self.moves: list[str] = reply["moves"]
        self.high = np.float32(reply["high"])
        self.observation_space = Box(0, 1, (reply["size"],), np.float32)
        self.action_space: Discrete[np.int64] = Discrete(len(self.moves))
        self.frame = Frame(
            np.zeros(count, np.float32),
            np.zeros((count, IS_OPPONENTS + 1), np.int8),
            np.ones((count, len(self.moves)), np.int8),
            np.zeros((count, reply["size"]), np.uint8),
        )

    def reset(self, seeds: Sequence[int | None]) -> None:
        texts = [None if seed is None else str(seed) for seed in seeds]
        self.exchange(lambda part: {"seeds": texts[part]}, self.frame)
        self.let_opponent_act()

    def step(self, actions: NDArray[np.int64]) -> None:
        self.send_actions(actions)
        self.let_opponent_act()

    def observations(self, rows: int | slice = slice(None)) -> Observation:
        return np.divide(self.frame.observations[rows], self.high, dtype=np.float32)

    def close(self) -> None:
        for bridge in self.bridges:
            bridge.close()

    def send_actions(self, actions: NDArray[np.int64]) -> None:
        self.exchange(lambda part: {"actions": actions[part].tolist()}, self.frame)

    def let_opponent_act(self) -> None:
        while self.policy and (waiting := np.flatnonzero(self.frame.flags[:, IS_OPPONENTS]).tolist()):
            actions = np.full(len(self.frame.rewards), WAIT)
            try:
                for row in waiting:
                    action = self.policy(self.observations(row), self.frame.masks[row].copy())
                    actions[row] = checked(action, (), len(self.moves))
            except BaseException:
                # The agent's next action would be played for the opponent.
                self.close()
                raise
            self.send_actions(actions)

    def exchange(self, request_for: Callable[[slice], dict[str, Any]], frame: Frame | None = None) -> Any:
        """Asks every process at once, and gives the last reply."""
        try:
            for bridge, part in zip(self.bridges, self.parts, strict=True):
                bridge.send(request_for(part))
            for bridge, part in zip(self.bridges, self.parts, strict=True):
                reply = bridge.receive(frame and frame.rows(part))
        except BaseException:
            # Even after a Ctrl-C, a reply that is half read would be taken for the next.
            self.close()
            raise
        return reply
