"""Carry the puzzle progress that release 1.1 kept in its database into the journals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress

from minesweeper.store.files import disk
from minesweeper.store.files.journal import Fact, Journals
from minesweeper.store.history.database import Database, Row

TABLES = ("puzzle_answers", "puzzle_cards", "puzzle_games")


def carry_from_database(database: Database, journals: Journals) -> None:
    """Move the rows of the old tables out of the open database, if it has any."""
    failures = database.failures
    names = [name for (name,) in database.read("SELECT name FROM sqlite_master") if name in TABLES]
    rows = {table: database.read(f"SELECT * FROM {table} ORDER BY rowid") for table in names}
    if not any(rows.values()):
        return
    carry(lambda table: rows.get(table, []), journals)
    # The rows have no checksums, so if they stayed, later damage would read as new progress.
    if database.failures == failures and journals.are_on_disk and database.can_write:
        disk.wait_for_syncs()
        database.write_all((f"DELETE FROM {table}", ()) for table in names)


def carry(rows_of: Callable[[str], Iterable[Row]], journals: Journals) -> None:
    """Add the rows of the old tables to the journals.

    The keys come from the rows alone, so carrying the same rows twice adds nothing.
    """
    journals["cards"].merge(_cards(rows_of("puzzle_cards")))
    journals["searched"].merge(Fact(0, str(row[0]), True) for row in rows_of("puzzle_games"))
    journals["answers"].merge(_answers(rows_of("puzzle_answers")))


def _answers(rows: Iterable[Row]) -> Iterable[Fact]:
    seen: Counter[str] = Counter()
    for number, row in enumerate(rows):
        with suppress(ValueError, TypeError):
            technique, date, ms = row
            answer = {"technique": str(technique), "date": int(date), "ms": ms and int(ms)}
            key = f"{date}-{technique}-{ms}"
            seen[key] += 1
            # The number keeps the answers of one second in order.
            yield Fact(int(date) * 10**6 + number, f"{key}-{seen[key]}", answer)


def _cards(rows: Iterable[Row]) -> Iterable[Fact]:
    for row in rows:
        with suppress(ValueError, TypeError):
            drawing, technique, played, answers, days_solved, last_solved = row
            card = {
                "technique": str(technique),
                "played": int(played),
                "answers": int(answers),
                "days_solved": int(days_solved),
                "last_solved": str(last_solved),
            }
            # Of two old copies the one with more answers counts, and any new value beats both.
            yield Fact(int(answers), str(drawing), card)
