"""Build histories for tests and benchmarks, from played games or thousands of made-up rows."""

import math
import random
import time
from contextlib import closing

from minesweeper import Board
from minesweeper.core.metrics.basic import Counts
from minesweeper.core.metrics.board import BoardMetrics
from minesweeper.core.metrics.over_time import Metrics
from minesweeper.core.metrics.past_game import PastGame, Result
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.history import schema
from tests.games import safe_cells

BEGINNER, EXPERT = LEVELS["beginner"], LEVELS["expert"]
DAY = 86_400


def played(seed, result=Result.WON, ms=9000, field=BEGINNER, flags=False, **about):
    """Return the record of a game that ends with this result after `ms` milliseconds."""
    play = GameState(Board.random(*field, start=field.centre, seed=seed))
    play.apply(Move(0, Verb.OPEN, field.centre))
    if flags:
        play.apply(Move(0, Verb.FLAG, min(play.board.mines)))
    if result.is_win:
        for cell in safe_cells(play):
            play.apply(Move(ms, Verb.OPEN, cell))
    elif result is not Result.RESTART:
        for _ in range(12):
            play.apply(Move(ms, Verb.OPEN, field.centre))
        if result is Result.LOST:
            play.apply(Move(ms, Verb.OPEN, max(play.board.mines)))
    return Record(play.board, tuple(play.moves), helped=result is Result.HELPED, **about)


def add(store, record, date=None):
    """Add a game to the history as if it had just ended, and return its id."""
    game_id = store.new_save_file().id
    ended = int(date or time.time())
    store.history.add(game_id, SavedGame(record, ms=record.moves[-1].ms, ended=ended))
    return game_id


def simulated_games(games, days=1000, field=EXPERT, seed=0):
    """Yield the games of a player who improves until today, and mostly restarts or loses."""
    rng, now = random.Random(seed), time.time()
    for number in range(games):
        share = (number + 1) / games
        (result,) = rng.choices(list(Result), [4 + 14 * share, 0.5, 40, 4, 40])
        bbbv = round(rng.gauss(172, 19))
        done = {Result.RESTART: 0.02, Result.WON: 1, Result.HELPED: 1}.get(result, rng.random())
        solved = max(1, round(bbbv * done))
        speed = (2.9 - 1.7 * math.exp(-2.5 * share)) * rng.lognormvariate(0, 0.09)
        clicks = round(solved / rng.gauss(0.62 + 0.2 * share, 0.04))
        counts = Counts(round((solved - 1) / speed * 1000), bbbv, solved, clicks, 0, 0)
        board = BoardMetrics(bbbv, 13, 20, 125)
        metrics = Metrics(field, board, counts, solved, 0, rng.random() < 0.1, None)
        date = int(now - (1 - share) * days * DAY)
        yield PastGame(f"{number:020x}", date, Mode.CLASSIC, field, result, counts, metrics=metrics)


def fill(store, games):
    """Add games to the database without any replays."""
    rows = (schema.insert(game, None, schema.NO_REPLAY) for game in games)
    assert store.history.database.write_all(rows)


def recovered_games(store):
    """Finish the store's recovery work, and return every game in the history."""
    for _ in store.recover():
        pass
    return list(store.history.games())


def results(store=None):
    """Return the result of every game in the history, once it is recovered."""
    return [game.result.value for game in recovered_games(store or Store())]


def damage_table(home, table):
    """Add one game, and then damage the database so that only reading this table shows it."""
    with closing(Store(str(home))) as store:
        add(store, played(1))
        ((page,),) = store.history.database.read(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", table
        )
        ((size,),) = store.history.database.read("PRAGMA page_size")
    with open(store.history.database.path, "r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"junk")
