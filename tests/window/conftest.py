import pytest

from minesweeper import Board
from minesweeper.core.record.record import Record
from minesweeper.store import Store
from tests.games import Clock, store_settings


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_driver(root, clock, repeatable_boards, monkeypatch):
    """Return a function that opens the window, without animations, on the test's clock."""
    from tests.window.support.driver import WindowDriver

    monkeypatch.setenv("GTK_THEME", "light")
    drivers = []

    def open_driver(board=None, **options):
        store_settings(Store(), animations=False)
        if board:
            options["record"] = Record(Board.parse(board.replace(" ", "\n")))
        drivers.append(WindowDriver(root, now=clock, **options))
        return drivers[-1]

    yield open_driver
    for driver in drivers:
        if not driver.window.is_closed:
            driver.window.close()


@pytest.fixture
def use_real_input(screen):
    """Return a function that gives a driver a real pointer and keyboard."""
    from tests.window.support.real_input import RealInput, xdotool

    yield RealInput
    # A pointer left over the window would send motion events to the tests that follow.
    xdotool("mousemove", 0, 0, "keyup", "ctrl")


@pytest.fixture
def driver(open_driver):
    return open_driver()
