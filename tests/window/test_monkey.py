"""Random input must leave nothing stuck, and the statistics must still add up."""

import pytest


@pytest.mark.parametrize(
    ("steps", "kinds_tried"), [(80, 6), pytest.param(600, 10, marks=pytest.mark.slow)]
)
def test_random_input(root, tmp_path, repeatable_boards, monkeypatch, steps, kinds_tried):
    from tests.window.support.driver import WindowDriver
    from tests.window.support.monkey import Monkey

    monkeypatch.setenv("GTK_THEME", "light")
    monkey = Monkey(WindowDriver(root), seed=1, folder=str(tmp_path))
    try:
        monkey.run(steps)
        monkey.check()
    finally:
        monkey.window.close()
    assert len(monkey.done) >= kinds_tried
