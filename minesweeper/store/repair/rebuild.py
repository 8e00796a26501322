"""Build a new database when the old one is damaged or lost, and tell the player how that went."""

from __future__ import annotations

import math
import os
from collections.abc import Generator, Iterator
from contextlib import suppress

from minesweeper.core.text.plain_text import decode
from minesweeper.language import _, format_number, join_sentences, ngettext
from minesweeper.store.files import disk
from minesweeper.store.files.journal import Journals
from minesweeper.store.history.database import Statement
from minesweeper.store.history.schema import KEEP_FOREVER, insert_daily
from minesweeper.store.history.stored_rows import GameRow, column_defaults, copy_game
from minesweeper.store.notices import Notices
from minesweeper.store.repair import old_practice
from minesweeper.store.repair.salvage import Salvage
from minesweeper.store.repair.sources import Sources
from minesweeper.store.statistics import totals

_ROWS_PER_STEP = 100


class Rebuild:
    """This fills a new database from the damaged files, the old log and the replays."""

    def __init__(self, sources: Sources, journals: Journals, notices: Notices) -> None:
        self.may_have_lost_games = False
        self.may_have_lost_answers = False
        self._sources, self._journals, self._notices = sources, journals, notices
        self._database = sources.database
        # This file exists until a rebuild is complete. Its lines name the damaged databases.
        self._marker = os.path.join(sources.folder, "rebuild")

    @property
    def is_needed(self) -> bool:
        return os.path.exists(self._marker)

    def request(self, damaged: str = "") -> None:
        """Note that a rebuild is needed, and the path of the damaged file if there is one."""
        names = [*self._damaged_names(), os.path.basename(damaged)]
        disk.replace(self._marker, "\n".join(names).encode())

    def cancel(self) -> None:
        disk.remove(self._marker)

    def request_if_database_was_lost(self) -> None:
        """Request a rebuild if the database is new although other files show earlier games.

        SQLite itself cannot tell an emptied or deleted file from a new one.
        """
        if not self.is_needed and self._has_had_games():
            self.request()
            self.may_have_lost_games = True
            text = _(
                "{path} was missing or empty, so the list of past games will be "
                "rebuilt from their replays."
            )
            self._notices.add("database", text.format(path=self._database.path))

    def steps(self) -> Iterator[None]:
        """Do the rebuild, and yield after each short step. After a failure it stays needed."""
        if not self._database.try_writing():
            return
        failures = self._database.failures
        found = yield from self._read_damaged_files()
        for _step in self._fill(found):
            # Reset cancels a rebuild, and another window may finish it.
            if self._database.failures != failures or not self.is_needed:
                return
            yield
        listed = self._sources.listed_ids()
        if self._database.failures != failures:
            return
        if found:
            self._report(found, listed)
        if self._journals.are_on_disk:
            disk.remove(self._marker)

    def _damaged_names(self) -> list[str]:
        return [os.path.basename(name) for name in decode(disk.read(self._marker)).split()]

    def _read_damaged_files(self) -> Generator[None, None, list[Salvage]]:
        found, columns = [], column_defaults(self._database)
        with suppress(OSError):
            for name in self._damaged_names() if columns else ():
                # The file may be missing, if the process was killed before renaming it.
                if data := disk.read(os.path.join(self._sources.folder, name)):
                    found.append(Salvage(columns))
                    yield from found[-1].read(data)
        return found

    def _fill(self, found: list[Salvage]) -> Iterator[None]:
        """Add every game from the most reliable source that has it. The first to be added stays."""
        sources = self._sources
        yield
        for salvage in found:
            old_practice.carry(salvage.puzzle_rows, self._journals)
            self._database.write_all(map(insert_daily, salvage.sound_daily_results))
            yield from self._copy_games(salvage.sound_games)
        has_replay = set(sources.replays.recorded())
        for salvage in found:
            yield from self._copy_games(
                [row for row in salvage.doubtful_games if row["id"] not in has_replay]
            )
        # The log comes before the replays, because those of release 1.0 lack the game's date.
        yield from sources.add_log(sources.log)
        yield from sources.add_log(sources.old_log)
        yield
        done = sources.listed_ids().difference(self._days_without_results())
        yield from sources.add_replays(sorted(has_replay - done))
        yield
        yield from sources.add_replays(sources.replays.waiting())
        for salvage in found:
            yield from self._copy_games(salvage.doubtful_games)
            self._database.write_all(map(insert_daily, salvage.doubtful_daily_results))
        yield
        if found:
            self._restore_order(found[0].rowids_by_game_id)
        yield

    def _restore_order(self, old_rowids: dict[str, int]) -> None:
        """Put the games that ended in the same second back into their old order.

        Their rowids decide that order, and they were added by source, so they exchange rowids.
        """
        sql = """SELECT date, rowid, id FROM games
            WHERE date IN (SELECT date FROM games GROUP BY date HAVING count(*) > 1)
            ORDER BY date, rowid"""
        rows = self._database.read(sql)
        wanted = sorted(rows, key=lambda row: (row[0], old_rowids.get(row[2], math.inf)))
        if wanted == rows:
            return
        # The new rowids are negative at first, because two rows can never have the same one.
        statements: list[Statement] = [
            ("UPDATE games SET rowid = ? WHERE id = ?", (-place[1], game[2]))
            for place, game in zip(rows, wanted, strict=True)
            if place != game
        ]
        statements.append(("UPDATE games SET rowid = -rowid WHERE rowid < 0", ()))
        statements += [(sql, ()) for sql in totals.statements_to_rebuild_records()]
        self._database.write_all(statements)

    def _days_without_results(self) -> list[str]:
        """Return the listed games that may be daily boards whose results were lost."""
        sql = """SELECT id FROM games WHERE replay = ? AND NOT imported
            AND id NOT IN (SELECT game FROM daily)"""
        return [game for (game,) in self._database.read(sql, KEEP_FOREVER)]

    def _copy_games(self, rows: list[GameRow]) -> Iterator[None]:
        removed = self._sources.removals.ids()
        for first in range(0, len(rows), _ROWS_PER_STEP):
            statements: list[Statement] = []
            for row in rows[first : first + _ROWS_PER_STEP]:
                if row["id"] not in removed:
                    statements += copy_game(row, row["replay"])
            self._database.write_all(statements)
            yield

    def _report(self, found: list[Salvage], listed: set[str]) -> None:
        known = {game_id for salvage in found for game_id in salvage.rowids_by_game_id}
        lost = len(known - listed - self._sources.removals.ids())
        text = ngettext(
            "The list of past games has been rebuilt, and has {count} game.",
            "The list of past games has been rebuilt, and has {count} games.",
            len(listed),
        )
        is_exact = all(salvage.knows_all_ids for salvage in found)
        self.may_have_lost_games = bool(lost) or not is_exact
        if not is_exact:
            outcome = _at_least(lost)
        elif lost:
            outcome = ngettext(
                "{count} game could not be rescued.", "{count} games could not be rescued.", lost
            )
        else:
            outcome = _("No game is missing.")
        sentences = [
            text.format(count=format_number(len(listed))),
            outcome.format(count=format_number(lost)),
        ]
        self.may_have_lost_answers = any(salvage.may_have_lost_answers for salvage in found)
        if self.may_have_lost_answers:
            sentences.append(_("Some of your puzzle progress may have been lost."))
        self._notices.add(f"rebuilt {self._damaged_names()}", join_sentences(*sentences))

    def _has_had_games(self) -> bool:
        sources = self._sources
        if os.path.exists(sources.log):  # The games of release 1.0 have not been migrated yet.
            return False
        for game_id in sources.replays.recorded():
            with suppress(ValueError):
                if sources.replays.load(game_id).ended:  # Release 1.0 wrote no end time.
                    return True
        return os.path.exists(sources.old_log)


def _at_least(lost: int) -> str:
    """Return the sentence for a file that is too damaged to tell how many games it held."""
    if not lost:
        return _("Games that had no replay may be missing.")
    return ngettext(
        "At least {count} game could not be rescued.",
        "At least {count} games could not be rescued.",
        lost,
    )
