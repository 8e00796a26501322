"""Random input must leave nothing stuck, and the statistics must still add up."""

from contextlib import closing

import pytest


@pytest.mark.parametrize(
    ("steps", "language", "kinds_tried"),
    [(80, "en", 5), pytest.param(600, "zh", 10, marks=pytest.mark.slow)],
)
def test_random_input(root, tmp_path, repeatable_boards, monkeypatch, steps, language, kinds_tried):
    from tests.window.support.monkey import Monkey

    monkeypatch.setenv("GTK_THEME", "light")
    monkey = Monkey(root, seed=1, folder=str(tmp_path), language=language, past_games=8)
    with closing(monkey.window):
        monkey.run(steps)
        monkey.check()
    assert len(monkey.done) >= kinds_tried and monkey.visits[f"language {language}"]
