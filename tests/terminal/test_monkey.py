"""Random input must raise nothing, and must leave the terminal game able to quit."""

from contextlib import closing

import pytest

from tests.terminal.support.monkey import Monkey


@pytest.mark.parametrize(
    ("steps", "language"), [(100, "en"), pytest.param(600, "ja", marks=pytest.mark.slow)]
)
def test_random_input(steps, language):
    with closing(Monkey(seed=1, language=language, past_games=4)) as monkey:
        monkey.run(steps)
        monkey.check()
    assert {"BoardScreen", "MenuScreen", f"language {language}"} <= monkey.visits.keys()
