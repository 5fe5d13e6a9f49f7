"""Gymnasium environments for Rushambo's games. The rules and the opponents run in its command, under Node."""

import gymnasium

from rushambo.bot import run_bot
from rushambo.bridge import RushamboError
from rushambo.environments import Env, VectorEnv
from rushambo.matches import Policy

__all__ = ["Env", "Policy", "RushamboError", "VectorEnv", "run_bot"]

# `rushambo/Game-v0` is told its `game`, and for one of your own where to `load` it from.
for name, keywords in {
    "RockPaperScissors": {"game": "rps"},
    "Battleship": {"game": "battleship"},
    "GoldenRush": {"game": "golden-rush"},
    "Game": {},
}.items():
    gymnasium.register(
        f"rushambo/{name}-v0",
        entry_point="rushambo:Env",
        vector_entry_point="rushambo:VectorEnv",
        kwargs=keywords,
        # A wrapper would hide `action_masks`.
        order_enforce=False,
        disable_env_checker=True,
    )
