"""Capture the picture of a review from the real window: `python -m docs.capture.review`."""

import os
from math import dist
from random import Random

from docs.capture.window import PICTURES, grab, window
from minesweeper import Board
from minesweeper.coach.review.moments import MomentKind
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.game_state import GameState
from minesweeper.solver import probabilities
from minesweeper.store import Store
from tests.screen import virtual_screen
from tests.shipping.player import xdotool


def lucky_win(seed, speed):
    """Return a win by a player who sometimes guesses nearby when a safe cell is further off."""
    rng, ms, cell = Random(seed), 0, (4, 4)
    play = GameState(
        Board.random(*LEVELS["expert"], start=cell, seed=seed), [Move(0, Verb.OPEN, cell)]
    )
    while not play.is_over:
        odds, caution = probabilities(play.position), 1 if rng.random() < 0.25 else 1000
        costs = {at: dist(at, cell) + caution * odds[at] for at in odds.keys() - play.board.mines}
        last, cell = cell, min(sorted(costs), key=costs.get)
        ms += round((rng.lognormvariate(5.3, 0.8) + 70 * dist(last, cell)) / speed)
        play.apply(Move(ms, Verb.OPEN, cell))
    return Record(play.board, tuple(play.moves))


def review_picture():
    Store.best_game = lambda *_: lucky_win(2, speed=1.15)
    with window({"animations": False}, zoom=175, record=lucky_win(5, speed=1)) as driver:
        analysis = driver.controller.activity.analysis
        driver.until(lambda: analysis.is_done)
        kinds = [stop.row.kind for stop in analysis.moments]
        driver.key(*"b" * (kinds[::-1].index(MomentKind.NEEDLESS) + 1))
        driver.settle()
        return grab(driver.root)


def main():
    os.environ["GTK_THEME"] = "dark"
    with virtual_screen():
        xdotool("mousemove", 0, 0)
        review_picture().save(PICTURES / "review.png", optimize=True)


if __name__ == "__main__":
    main()
