"""Prints the steps a second of a vector of environments. learning.ts gives it its keywords and a time."""

import json
import sys
import time

import rushambo

envs = rushambo.VectorEnv(**json.loads(sys.argv[1]))
_, info = envs.reset(seed=0)


def steps_a_second(seconds: float) -> float:
    """The agent takes the first legal action, so that the time is the environment's own."""
    global info
    steps, begun = 0, time.perf_counter()
    while time.perf_counter() - begun < seconds:
        *_, info = envs.step(info["action_mask"].argmax(1))
        steps += envs.num_envs
    return steps / (time.perf_counter() - begun)


steps_a_second(1)
print(steps_a_second(float(sys.argv[2])))
envs.close()
