"""Learns Golden Rush on 5x5 by policy gradient, with one linear layer and nothing but NumPy.

python golden_rush.py
rushambo arena golden-rush "python golden_rush.py --play" medium --size 5
"""

import sys
from pathlib import Path

import gymnasium
import numpy as np
from numpy.typing import NDArray

import rushambo

WEIGHTS = Path("golden_rush.npy")
MATCHES, STEPS, UPDATES = 256, 24, 300
DISCOUNT, RATE = 0.8, 0.05

Floats = NDArray[np.float32]


def chances_of(weights: Floats, observations: Floats, masks: NDArray[np.int8]) -> Floats:
    scores = observations @ weights
    odds = masks * np.exp(scores - scores.max(-1, keepdims=True)).clip(1e-20)
    return np.asarray(odds / odds.sum(-1, keepdims=True), np.float32)


def train() -> Floats:
    envs = gymnasium.make_vec("rushambo/GoldenRush-v0", MATCHES, size=5, opponent="medium", short=True)
    random = np.random.default_rng(0)
    observations, info = envs.reset(seed=0)
    weights = np.zeros((observations.shape[1], 4), np.float32)
    squares = np.zeros_like(weights)
    for update in range(UPDATES):
        steps = []
        for _ in range(STEPS):
            chances = chances_of(weights, observations, info["action_mask"])
            actions = (chances.cumsum(1)[:, :-1] < random.random((MATCHES, 1))).sum(1)
            seen, surprise = observations, np.eye(4, dtype=np.float32)[actions] - chances
            observations, rewards, ended, _, info = envs.step(actions)
            steps.append((seen, surprise, rewards, ended))
        # Each action is made more likely by as much as what followed it was better than usual.
        gradient, returns = np.zeros_like(weights), np.zeros(MATCHES, np.float32)
        for seen, surprise, rewards, ended in reversed(steps):
            returns = rewards + DISCOUNT * returns * ~ended
            gradient += seen.T @ (surprise * (returns - returns.mean())[:, None])
        squares = 0.9 * squares + 0.1 * gradient**2
        weights += RATE * gradient / (np.sqrt(squares) + 1e-6)
        if update % 50 == 0:
            print(f"Update {update}: {100 * np.mean([step[2] for step in steps]):+.1f} points a step")
    envs.close()
    return weights


if __name__ == "__main__":
    if "--play" in sys.argv:
        trained = np.load(WEIGHTS)
        rushambo.run_bot(lambda observation, mask: chances_of(trained, observation, mask).argmax())
    else:
        np.save(WEIGHTS, train())
