"""Read the results of the daily boards."""

from __future__ import annotations

from contextlib import suppress
from datetime import date

from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.metrics.past_game import DailyResult
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Origin
from minesweeper.store.store import Store


def daily_results(store: Store) -> dict[date, DailyResult]:
    """Return the first result of each day, including games not yet in the database."""
    rows = store.history.database.read("SELECT day, won, ms, solved, bbbv, helped, late FROM daily")
    waiting = store.history.waiting_games()
    rows += [_row(game) for game in waiting if game.record.origin is Origin.DAILY]
    results: dict[date, DailyResult] = {}
    for text, won, ms, solved, bbbv, helped, late in rows:
        # Skip a damaged row, and keep the other days.
        with suppress(ValueError, TypeError, ZeroDivisionError):
            day = date.fromisoformat(text)
            result = DailyResult(day, bool(won), int(ms), solved / bbbv, bool(helped), bool(late))
            results.setdefault(day, result)
    return results


def daily_games(store: Store) -> dict[date, str]:
    """Return the id of the game that gave each day its result, if its replay is there."""
    games = {}
    for text, game_id in store.history.database.read("SELECT day, game FROM daily"):
        with suppress(ValueError, TypeError):
            if store.history.has_replay(game_id):
                games[date.fromisoformat(text)] = game_id
    return games


def days_under_way(store: Store) -> set[date]:
    """Return the days whose daily board was started and is still saved."""
    days = set()
    for text in store.saved_days():
        with suppress(ValueError):
            days.add(date.fromisoformat(text))
    return days


def _row(game: SavedGame) -> tuple[object, ...]:
    """Return the row that this game will have in the `daily` table."""
    play = GameState(game.record.board, game.record.moves)
    reached = counts_of(play)
    won = play.status == "won"
    return game.day, won, game.ms, reached.solved_bbbv, reached.bbbv, game.record.helped, game.late
