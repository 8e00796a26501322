"""Store each game's analysis, and find the games that still need one.

Only the player's own losses and wins without help are analysed, since no page uses any other.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from minesweeper.store.history.database import Database
from minesweeper.store.statistics.totals import TIME_PARTS

# Raise this whenever `coach.statistics.analysis.analyse` would give another result for some game.
# Every game that still has its replay is then analysed again.
METHOD = 1
CAN_BE_ANALYSED = "replay AND NOT other AND result IN ('won', 'lost')"


class NewAnalysis(NamedTuple):
    """This is an analysis as it is stored. A game that cannot be analysed has only its id."""

    game_id: str
    text: str | None = None
    parts: Sequence[int | None] = (None,) * len(TIME_PARTS)  # In the order of `TIME_PARTS`.


def newest_unanalysed(database: Database) -> str | None:
    """Return the id of the newest game whose analysis is missing or outdated."""
    sql = f"""SELECT date, id FROM games INDEXED BY by_method
        WHERE {CAN_BE_ANALYSED} AND analysis_method = ? ORDER BY date DESC, rowid DESC LIMIT 1"""
    rows = [row for method in range(METHOD) for row in database.read(sql, method)]
    return max(rows)[1] if rows else None


def save(database: Database, analyses: Iterable[NewAnalysis]) -> bool:
    """Store analyses, and return whether that worked."""
    columns = ", ".join(f"{column} = ifnull(?, {column})" for column in ("analysis", *TIME_PARTS))
    sql = f"UPDATE games SET analysis_method = ?, {columns} WHERE id = ?"
    return database.write_all(
        (sql, (METHOD, analysis.text, *analysis.parts, analysis.game_id)) for analysis in analyses
    )
