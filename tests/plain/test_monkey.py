"""Every random line must get an answer, and each game must be counted once."""

from contextlib import closing

import pytest

from tests.plain.monkey import Monkey
from tests.visits import run_and_report


@pytest.mark.parametrize("language", ["en", "de"])
def test_random_lines(repeatable_boards, language):
    with closing(Monkey(seed=1, language=language)) as monkey:
        monkey.run(150)
        assert monkey.check() > 0
    assert monkey.visits[f"language {language}"] == 150


def test_a_long_run_fails_if_it_misses_a_place():
    with closing(Monkey(seed=1)) as monkey, pytest.raises(SystemExit, match=r"^Missed: a place$"):
        run_and_report(monkey, 0, {"a place"})
