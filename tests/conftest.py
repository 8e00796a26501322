"""Options and fixtures that all the tests share."""

import itertools
import os

import pytest

from minesweeper.core.rules import board
from minesweeper.language import choice, system
from tests.screen import missing_programs, virtual_screen


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests that are marked slow")


def pytest_collection_modifyitems(config, items):
    """Leave out the tests that are marked slow, unless `--all` or `-m` asks for them."""
    if config.getoption("--all") or config.getoption("markexpr"):
        return
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
    items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give every test a data folder of its own, so that none touches the player's."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MINESWEEPER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Start every test in English, whatever the system's language or an earlier test chose."""
    monkeypatch.setenv("LANGUAGE", choice.ENGLISH)
    monkeypatch.setattr(choice, "system_languages", lambda: system.from_environment(os.environ))
    choice.set_language(choice.ENGLISH)


@pytest.fixture(scope="session")
def screen():
    """Provide a screen for Tk. Without one the test is skipped, or fails in CI."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    try:
        import tkinter  # noqa: F401
    except ImportError:
        give_up("this Python has no tkinter")
    if missing := missing_programs():
        give_up(f"window tests need {', '.join(missing)}")
    with virtual_screen():
        yield


@pytest.fixture
def root(screen):
    """Provide a Tk root window. An exception in one of its callbacks fails the test."""
    import tkinter

    errors = []
    window = tkinter.Tk()
    window.report_callback_exception = lambda kind, error, trace: errors.append(error)
    yield window
    try:
        for timer in window.tk.splitlist(window.tk.call("after", "info")):
            window.tk.call("after", "cancel", timer)
        window.destroy()
    except tkinter.TclError:
        pass  # The test closed the window itself.
    if errors:
        raise errors[0]


@pytest.fixture
def repeatable_boards(monkeypatch):
    """Make games that have no seed get the same boards in every run of a test."""
    seeds, seeded = itertools.count(1), board.seeded_random
    monkeypatch.setattr(
        board, "seeded_random", lambda seed: seeded(next(seeds) if seed is None else seed)
    )
