"""Read the latest games together with their stored analyses."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from minesweeper.coach.statistics.analysis import GameAnalysis, from_old_verdict, from_text
from minesweeper.coach.statistics.findings import PlayedGame
from minesweeper.core.metrics.past_game import Result
from minesweeper.store.history.query import GameQuery

# A page is filled again whenever a game has been analysed, mostly from the same texts.
_parse = lru_cache(maxsize=1000)(from_text)


class RecentGames(NamedTuple):
    """These are the latest games of some kind, newest first."""

    games: list[PlayedGame]
    waiting: set[str]  # The ids of those that are still to be analysed.

    @property
    def analyses(self) -> dict[str, GameAnalysis]:
        """The analyses that are ready, by game id."""
        return {game.game_id: game.analysis for game in self.games if game.analysis}


def recent_games(query: GameQuery, results: Sequence[Result], limit: int) -> RecentGames:
    """Return the latest games with any of these results."""
    found = RecentGames([], set())
    for game in query.recent(results, limit):
        is_won, analysis = game.result is Result.WON, None
        if game.analysis:
            analysis = _parse(game.analysis)
        elif game.result is Result.LOST and not game.is_waiting:
            analysis = from_old_verdict(*game.old_verdict)
        found.games.append(PlayedGame(game.game_id, is_won, game.cleared, analysis))
        if game.is_waiting:
            found.waiting.add(game.game_id)
    return found
