import pytest

from minesweeper import Board
from minesweeper.core.record import Record
from minesweeper.store import Store
from tests.games import Clock, remember


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_desk(root, clock, repeatable_boards, monkeypatch):
    """Opens the window, without animations, on a clock that the test moves."""
    from tests.window.desk import Desk

    monkeypatch.setenv("GTK_THEME", "light")
    desks = []

    def open_desk(board=None, **options):
        remember(Store(), animations=False)
        if board:
            options["record"] = Record(Board.parse(board.replace(" ", "\n")))
        desks.append(Desk(root, now=clock, **options))
        return desks[-1]

    yield open_desk
    for desk in desks:
        if not desk.window.is_closed:
            desk.window.close()


@pytest.fixture
def hands_on(screen):
    """Gives a desk a real pointer and keyboard."""
    from tests.window.hands import Hands, xdotool

    yield Hands
    # Left over the window, the pointer would send motion into the tests that follow.
    xdotool("mousemove", 0, 0, "keyup", "ctrl")


@pytest.fixture
def desk(open_desk):
    return open_desk()
