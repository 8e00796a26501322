"""This module has helpers that start and play games for the tests of every layer."""

import random

from minesweeper import Board
from minesweeper.controller.controller import Controller, Launch
from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.rules.tiles import COVERED
from minesweeper.core.text.rich_text import text_of
from minesweeper.store import Store


class Clock:
    """This clock stands still until a test adds to its `seconds`."""

    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds


def start(folder, clock=None, **launch):
    """Return a controller whose data is in `folder`. The keywords are those of `Launch`."""
    return Controller(Store(str(folder)), Launch(**launch), now=clock or Clock())


def store_settings(store, **settings):
    """Store these settings, as if the player had chosen them."""
    with store.settings.batch():
        for key, value in settings.items():
            assert hasattr(store.settings, key)
            setattr(store.settings, key, value)


def run_if_available(controller, command):
    """Run a command if it is available now, and return whether it was."""
    action = controller.actions().get(command)
    if action:
        action.run()
    return action is not None


def tile(controller, cell):
    """Return the tile that a cell shows."""
    scene = controller.activity.scene()
    return scene.tiles[scene.field.index_of(cell)]


def caption_text(controller):
    """Return all the text of the caption, on one line."""
    caption = controller.caption()
    parts = caption.headline, text_of(caption.words), caption.aside, caption.warning
    return " ".join(" ".join(parts).split())


def safe_cells(play):
    """Yield each safe cell that is still covered when its turn comes."""
    for index in range(play.field.area):
        if play.tiles[index] >= COVERED and index not in play.board.mined:
            yield play.field.cell_at(index)


def begin(controller):
    """Make the first click of a new game."""
    controller.activity.open(controller.activity.field.centre)
    assert controller.activity.play.status == "playing"


def win(controller, clock=None, seconds=0):
    """Win the game. If a clock is given, `seconds` pass after the first click."""
    if not controller.activity.game.is_under_way:
        begin(controller)
    if clock:
        clock.seconds += seconds
    for cell in safe_cells(controller.activity.play):
        controller.activity.open(cell)


def lose(controller):
    """Lose the game by opening a mine."""
    if not controller.activity.game.is_under_way:
        begin(controller)
    controller.activity.open(max(controller.activity.play.board.mines))


def wait_until_idle(controller):
    """Let the activity work until it is no longer busy."""
    while controller.activity.busy:
        controller.activity.wake()


def random_record(seed):
    """Return a record of up to 80 random moves, with a pointer and an awkward name."""
    rng = random.Random(seed)
    play = GameState(Board.random(9, 7, 8, seed=seed))
    ms, path = 0, []
    for _ in range(80):
        verb = rng.choice(list(Verb))
        cell = None if verb in (Verb.UNDO, Verb.REDO) else (rng.randrange(9), rng.randrange(7))
        play.apply(Move(ms, verb, cell))
        path.append(Point(ms, rng.randint(-9, 160), rng.randint(-9, 120), Press(ms % 3)))
        ms += rng.randrange(900) * (play.first_click is not None)
    flags = (
        rng.choice((Mode.CLASSIC, Mode.NO_GUESS)),
        rng.random() < 0.5,
        rng.choice((Origin.DEALT, Origin.RETRY)),
    )
    return Record(play.board, tuple(play.moves), tuple(path), "Zoë 扫雷 %=;", 1.7e9 + seed, *flags)


def long_record(count):
    """Return an unfinished Expert game of that many moves. All but the first are about one flag."""
    board = Board.random(30, 16, 99, start=(3, 3), seed=1)
    verbs, mine = (Verb.CLEAR, Verb.FLAG), max(board.mines)
    flags = (Move(10 * number, verbs[number % 2], mine) for number in range(1, count))
    return Record(board, (Move(0, Verb.OPEN, (3, 3)), *flags), started=1.7e9)
