import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import rushambo

ROOT = Path(__file__).resolve().parents[2]
COMMAND = ["node", str(ROOT / "dist/cli/rushambo.js")]
RPS, BATTLESHIP, RUSH = (f"rushambo/{name}-v0" for name in ["RockPaperScissors", "Battleship", "GoldenRush"])
SMALL = {RPS: {"throws": 9}, BATTLESHIP: {"size": 5, "fleet": "3,2"}, RUSH: {"size": 5}}


def first_legal(_, mask):
    return mask.argmax()


def episode(env, seed, policy=first_legal):
    observation, info = env.reset(seed=seed)
    steps, ended = [], False
    while not ended:
        assert observation in env.observation_space
        assert np.array_equal(info["action_mask"], env.action_masks())
        observation, reward, ended, _, info = env.step(policy(observation, info["action_mask"]))
        steps.append((observation.tobytes(), reward, info["illegal"]))
    return steps, info["result"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", SMALL)
def test_passes_gymnasiums_check_and_its_rewards_add_up_to_the_result(name):
    with gymnasium.make(name, opponent="medium", **SMALL[name]) as env:
        check_env(env)
        for seed in range(6):
            steps, result = episode(env, seed)
            assert np.sign(round(sum(reward for _, reward, _ in steps), 3)) == result
            assert not any(illegal for *_, illegal in steps)
        assert episode(env, 1) == episode(env, 1) != episode(env, 2)
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(0)


def test_a_vector_gives_what_single_environments_do_and_begins_anew():
    envs = gymnasium.make_vec(RUSH, 64, size=5, short=True)
    _, info = envs.reset(seed=100)
    steps, ends = [], []
    while not any(ends[:-1]):
        observations, rewards, ended, _, info = envs.step(info["action_mask"].argmax(1))
        steps.append((observations[63].tobytes(), rewards[63], info["illegal"][63]))
        ends.append(ended[63])
    envs.close()
    with gymnasium.make(RUSH, size=5, short=True) as env:
        assert steps[:-1] == episode(env, 163)[0]
        assert steps[-1] == (env.reset()[0].tobytes(), 0, False)


def test_a_salvo_is_several_actions_and_nobody_fires_back_in_a_short_episode():
    with gymnasium.make(BATTLESHIP, fire="salvo", short=True) as env:
        steps, result = episode(env, 0)
    assert result == 1
    assert sum(reward for _, reward, _ in steps) == pytest.approx(-(len(steps) - 17) / 17, abs=1e-5)
    assert [np.frombuffer(seen, np.float32)[192:256].sum() for seen, *_ in steps[:5]] == [1, 2, 3, 4, 0]


def test_an_illegal_action_is_replaced_and_said_to_be_and_a_wrong_one_is_refused():
    with gymnasium.make(BATTLESHIP, **SMALL[BATTLESHIP]) as env:
        steps, _ = episode(env, 0, lambda *_: 0)
        assert [illegal for *_, illegal in steps] == [False] + [True] * (len(steps) - 1)
        env.reset()
        for action in [25, -1, 1.5, "a1", [0]]:
            with pytest.raises(ValueError, match="whole number from 0 to 24"):
                env.step(action)


def test_a_function_is_the_opponent_and_cannot_see_the_throw_that_it_answers():
    seen = []

    def rock(observation, _):
        seen.append(observation.sum())
        return 0

    with gymnasium.make(RPS, first_to=3, opponent=rock) as env:
        for seed in range(4):
            steps, result = episode(env, seed, lambda *_: env.moves.index("paper"))
            assert ([reward for _, reward, _ in steps], result) == ([1, 1, 1], 1)
    assert seen == [0, 2, 4] * 4


def test_a_folder_is_the_opponent_and_its_forfeit_is_an_error(tmp_path):
    with gymnasium.make(RPS, throws=20, opponent=f"python3 {ROOT}/starters/rps/bot.py") as env:
        assert episode(env, 0)[1] == -1
    (tmp_path / "bot.py").write_text("import sys\nsys.stdin.readline()\nraise Exception('Oops')")
    with gymnasium.make(RPS, opponent=tmp_path) as env, pytest.raises(rushambo.RushamboError, match="Oops"):
        episode(env, 0)


def test_a_loaded_game_is_an_environment(tmp_path):
    subprocess.run([*COMMAND, "new-game", tmp_path / "game"], check=True, capture_output=True)
    with gymnasium.make("rushambo/Game-v0", game="connect-four", load=tmp_path / "game", width=5) as env:
        steps, result = episode(env, 0)
        assert (env.action_space.n, [reward for _, reward, _ in steps][-2:]) == (5, [0, result])


@pytest.mark.parametrize(
    ("keywords", "message"),
    [({"sise": 5}, "Did you mean size"), ({"size": 99}, "from 5 to 25"), ({"opponent": "hrad"}, "hard")],
)
def test_a_wrong_keyword_is_named(keywords, message):
    with pytest.raises(rushambo.RushamboError, match=message):
        gymnasium.make(RUSH, **keywords)


def test_a_dead_or_missing_child_is_a_clear_error(monkeypatch):
    env = gymnasium.make(RUSH)
    env.reset()
    env.matches.bridges[0].child.kill()
    with pytest.raises(rushambo.RushamboError, match="killed by signal 9"):
        env.step(0)
    with pytest.raises(rushambo.RushamboError, match="Make a new one"):
        env.reset()
    monkeypatch.setenv("RUSHAMBO_COMMAND", "no-such-command")
    with pytest.raises(rushambo.RushamboError, match="Cannot run no-such-command"):
        gymnasium.make(RUSH)


def is_running(pid):
    status = Path(f"/proc/{pid}/status")
    try:
        return "zombie" not in status.read_text()
    except OSError:
        return False


def test_no_child_outlives_a_python_that_is_killed():
    script = "import rushambo; e = rushambo.Env(game='rps'); print(e.matches.bridges[0].child.pid); input()"
    with subprocess.Popen([sys.executable, "-uc", script], stdin=-1, stdout=-1) as python:
        pid = int(python.stdout.readline())
        assert is_running(pid)
        os.kill(python.pid, signal.SIGKILL)
    deadline = time.monotonic() + 60
    while is_running(pid):
        assert time.monotonic() < deadline
        time.sleep(0.02)
