"""Simulate players with chosen habits, to fill a history with realistic games.

With the default habits a player has no weakness: they open the nearest cell that is provably safe,
guess only when they must, and take the lowest risk.
"""

import math
import random
import time
from typing import NamedTuple

from minesweeper import Board
from minesweeper.coach.techniques import Technique, distance, technique_behind
from minesweeper.controller.statistics.analyser import Analyser
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.moves.burst import HESITATION_MS
from minesweeper.solver.moves.easy import is_easy
from minesweeper.solver.odds.chances import probabilities
from tests.store.past import DAY, add


class Habits(NamedTuple):
    """These describe a player. The plain numbers are chances for each move."""

    click_ms: float = 200
    doubling_ms: float = 90  # For each doubling of the distance to the next cell.
    thinking_ms: float = 250  # For a move that is not easy.
    slow_technique: Technique | None = None  # It takes three seconds longer.
    searching: float = 0  # An easy move takes two seconds to find.
    jumping: float = 0  # The next cell is the farthest safe one.
    idle_clicking: float = 0  # Some clicks on an open cell come first.
    guessing: float = 0  # A guess is made although a cell is safe.
    slipping: float = 0  # A certain mine is opened.
    wrong_flagging: float = 0  # A chord trusts a wrong flag.
    guesses_badly: bool = False  # A forced guess takes the riskiest cell.
    burst_clicks: int = 0  # Quick clicks anywhere, after the first.
    uses_flags: bool = False  # It flags one mine.


def play(habits, field, seed, **about):
    """Return the record of one game, won or lost. The keywords are those of `Record`."""
    return _Player(habits, field, seed).play()._replace(**about)


def fill_history(store, games, habits=None, field=LEVELS["beginner"], days=30, seed=0, **about):
    """Add games spread over the last days, by a player who gets faster. Return their ids."""
    habits, now, ids = habits or Habits(), time.time(), []
    for number in range(games):
        left = 1 - (number + 1) / games
        then = habits._replace(click_ms=habits.click_ms * (1 + 0.3 * left))
        record = play(then, field, seed * 100_000 + number, **about)
        ids.append(add(store, record, now - left * days * DAY))
    return ids


def analyse_all(store):
    """Do all the analysis that would otherwise happen in the background."""
    analyser = Analyser(store.history)
    while analyser.has_work:
        analyser.work(1)
    return analyser.finished


class _Player:
    """This plays one game."""

    def __init__(self, habits, field, seed):
        self.habits, self.field, self.rng = habits, field, random.Random(seed)
        self.game = GameState(Board.random(*field, start=field.centre, seed=seed))
        self.ms, self.at = 0, field.centre

    def play(self):
        game = self.game
        game.apply(Move(0, Verb.OPEN, self.at))
        for _ in range(self.habits.burst_clicks):
            if not game.is_over:
                covered = [at for at, tile in enumerate(game.tiles) if tile == COVERED]
                self.ms += 150
                game.apply(Move(self.ms, Verb.OPEN, self.field.cell_at(self.rng.choice(covered))))
        self.ms += HESITATION_MS  # The first look at the numbers ends the opening burst.
        if self.habits.uses_flags and not game.is_over:
            self.click(Verb.FLAG, min(game.board.mines))
        while not game.is_over:
            self.turn()
        return Record(game.board, tuple(game.moves))

    def turn(self):
        habits, position = self.habits, self.game.position
        odds = probabilities(position)
        cells = [cell for cell in odds if self.tile(cell) == COVERED]
        cells.sort(key=lambda cell: distance(cell, self.at))
        safe = [cell for cell in cells if odds[cell] == 0]
        mines = [cell for cell in cells if odds[cell] == 1]
        unknown = [cell for cell in cells if 0 < odds[cell] < 1]
        if self.does(habits.idle_clicking):
            for _ in range(3):
                self.click(Verb.OPEN, self.field.centre, moves_there=False)
        if not safe:
            choose = max if habits.guesses_badly else min
            self.click(Verb.OPEN, choose(unknown, key=odds.get), habits.thinking_ms)
        elif unknown and self.does(habits.guessing):
            self.click(Verb.OPEN, max(unknown, key=odds.get))
        elif mines and self.does(habits.slipping):
            self.click(Verb.OPEN, mines[0])
        elif self.does(habits.wrong_flagging) and self.chord_wrongly(safe, mines):
            return
        elif easy := self.first_easy(safe[::-1] if self.does(habits.jumping) else safe):
            self.click(Verb.OPEN, easy, 2000 if self.does(habits.searching) else 0)
        else:
            is_slow = technique_behind(position, odds, safe[0]) is habits.slow_technique
            self.click(Verb.OPEN, safe[0], habits.thinking_ms + (3000 if is_slow else 0))

    def first_easy(self, cells):
        field, tiles = self.field, self.game.tiles
        easy = (cell for cell in cells if is_easy(field, tiles, field.index_of(cell), False, set()))
        return next(easy, None)

    def chord_wrongly(self, safe, mines):
        """Flag a safe cell beside a 1 and chord there. Return whether there was such a place."""
        for cell in safe:
            for number in self.field.block(cell):
                if self.tile(number) == 1 and set(self.field.block(number)) & set(mines):
                    self.click(Verb.FLAG, cell)
                    self.click(Verb.CHORD, number)
                    return True
        return False

    def click(self, verb, cell, extra_ms=0, moves_there=True):
        doublings = math.log2(max(1, distance(cell, self.at))) if moves_there else 0
        ms = self.habits.click_ms + self.habits.doubling_ms * doublings + extra_ms
        self.ms += round(ms * self.rng.lognormvariate(0, 0.25))
        self.game.apply(Move(self.ms, verb, cell))
        self.at = cell if moves_there else self.at

    def tile(self, cell):
        return self.game.tiles[self.field.index_of(cell)]

    def does(self, chance):
        return self.rng.random() < chance
