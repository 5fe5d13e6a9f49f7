"""Gymnasium's two interfaces. Both take the keywords of `Matches`."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from rushambo.bridge import HAS_ENDED, RESULT, WAS_ILLEGAL
from rushambo.matches import Mask, Matches, Observation, checked

Info = dict[str, Any]


class Env(gymnasium.Env[Observation, np.int64]):
    """One match after another. `moves` has the move that each action stands for."""

    def __init__(self, render_mode: str | None = None, **keywords: Any) -> None:
        self.matches = Matches(1, **keywords)
        self.moves = self.matches.moves
        self.observation_space = self.matches.observation_space
        self.action_space = self.matches.action_space
        self.is_playing = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self.matches.reset([seed])
        self.is_playing = True
        return self.matches.observations(0), {"action_mask": self.action_masks()}

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, Info]:
        if not self.is_playing:
            raise ResetNeeded("No match is in play. Call reset first.")
        self.matches.step(checked(action, (), len(self.moves)).reshape(1))
        frame = self.matches.frame
        flags = frame.flags[0].tolist()
        self.is_playing = not flags[HAS_ENDED]
        info = {"action_mask": self.action_masks(), "illegal": bool(flags[WAS_ILLEGAL])}
        if not self.is_playing:
            info["result"] = flags[RESULT]
        return self.matches.observations(0), float(frame.rewards[0]), not self.is_playing, False, info

    def action_masks(self) -> Mask:
        return self.matches.frame.masks[0:1].flatten()

    def close(self) -> None:
        self.matches.close()


class VectorEnv(gymnasium.vector.VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Many matches in one round trip. One that has ended begins anew at its next step."""

    def __init__(self, num_envs: int = 1, render_mode: str | None = None, **keywords: Any) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.matches = Matches(num_envs, **keywords)
        self.moves = self.matches.moves
        self.num_envs = num_envs
        self.single_observation_space = self.matches.observation_space
        self.single_action_space = self.matches.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.is_playing = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """As in Gymnasium's own vectors, one seed stands for that number and those that follow it."""
        if options and "reset_mask" in options:
            raise ValueError("All matches are reset together, so there is no reset_mask.")
        if seed is None or isinstance(seed, int | np.integer):
            super().reset(seed=None if seed is None else int(seed))
            seed = [None if seed is None else seed + each for each in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"There are {len(seed)} seeds for {self.num_envs} matches.")
        self.matches.reset(seed)
        self.is_playing = True
        return self.matches.observations(), self.info()

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        if not self.is_playing:
            raise ResetNeeded("No match is in play. Call reset first.")
        self.matches.step(checked(actions, (self.num_envs,), len(self.moves)))
        frame = self.matches.frame
        ended = frame.flags[:, HAS_ENDED] > 0
        return self.matches.observations(), frame.rewards.copy(), ended, np.zeros_like(ended), self.info()

    def action_masks(self) -> Mask:
        return self.matches.frame.masks.copy()

    def info(self) -> Info:
        """Gymnasium puts beside each key which matches have it."""
        flags = self.matches.frame.flags
        return {
            "action_mask": self.action_masks(),
            "_action_mask": np.ones(self.num_envs, bool),
            "illegal": flags[:, WAS_ILLEGAL] > 0,
            "_illegal": np.ones(self.num_envs, bool),
            "result": flags[:, RESULT].astype(int),
            "_result": flags[:, HAS_ENDED] > 0,
        }

    def close_extras(self, **kwargs: Any) -> None:
        self.matches.close()
