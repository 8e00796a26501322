import pytest

from minesweeper import Board
from minesweeper.core.record.record import Record
from minesweeper.store import Store
from tests.games import Clock, remember


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_driver(root, clock, repeatable_boards, monkeypatch):
    """Opens the window, without animations, on a clock that the test moves."""
    from tests.window.support.driver import WindowDriver

    monkeypatch.setenv("GTK_THEME", "light")
    desks = []

    def open_driver(board=None, **options):
        remember(Store(), animations=False)
        if board:
            options["record"] = Record(Board.parse(board.replace(" ", "\n")))
        desks.append(WindowDriver(root, now=clock, **options))
        return desks[-1]

    yield open_driver
    for driver in desks:
        if not driver.window.is_closed:
            driver.window.close()


@pytest.fixture
def hands_on(screen):
    """Gives a desk a real pointer and keyboard."""
    from tests.window.support.real_input import RealInput, xdotool

    yield RealInput
    # Left over the window, the pointer would send motion into the tests that follow.
    xdotool("mousemove", 0, 0, "keyup", "ctrl")


@pytest.fixture
def driver(open_driver):
    return open_driver()
