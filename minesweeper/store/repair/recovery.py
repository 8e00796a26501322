"""Bring the database up to date with the files around it, at the start and after damage.

Every step is short and safe to repeat, so a killed process or a second window does no harm.
"""

from __future__ import annotations

import os
from collections.abc import Iterator

from minesweeper.language import format_number, ngettext
from minesweeper.store.files import disk
from minesweeper.store.files.journal import Journals
from minesweeper.store.ini.shared_ini import SharedIni
from minesweeper.store.notices import Notices
from minesweeper.store.repair import old_practice, rescan
from minesweeper.store.repair.inspection import inspect
from minesweeper.store.repair.rebuild import Rebuild
from minesweeper.store.repair.sources import Sources


class Recovery:
    """This migrates old data, rebuilds a damaged database and lists the replays that it lacks."""

    def __init__(
        self, sources: Sources, journals: Journals, ini: SharedIni, notices: Notices
    ) -> None:
        self.missing_replays: list[str] = []  # The games whose replays the last scan missed.
        self._sources, self._journals, self._ini, self._notices = sources, journals, ini, notices
        self._database, self._replays = sources.database, sources.replays
        self._rebuild = Rebuild(sources, journals, notices)
        self._has_scanned = False
        self._database.on_damage = self._rebuild.request
        self._database.on_creation = self._rebuild.request_if_database_was_lost

    @property
    def needs_rebuild(self) -> bool:
        return self._rebuild.is_needed

    @property
    def may_have_lost_games(self) -> bool:
        return self._rebuild.may_have_lost_games

    @property
    def may_have_lost_answers(self) -> bool:
        return self._rebuild.may_have_lost_answers

    def steps(self, scan_again: bool, is_quiet: bool) -> Iterator[None]:
        """Do whatever is needed, and yield after each short step.

        The checks that read the whole history are only done the first time, or with `scan_again`.
        `is_quiet` leaves out the message about missing replays, which an import may restore.
        """
        sources = self._sources
        must_scan = scan_again or not self._has_scanned
        self._replays.remove_leftovers()
        if not os.path.exists(self._database.path):
            with self._notices.writing():
                self._rebuild.request_if_database_was_lost()
        if must_scan:
            yield from inspect(self._database)
        if os.path.exists(sources.log) and not self.needs_rebuild:
            yield from sources.add_log(sources.log)
        if self.needs_rebuild:
            yield from self._rebuild.steps()
        if waiting := self._replays.waiting():
            yield from sources.add_replays(waiting)
        if must_scan and not self.needs_rebuild:
            yield from self._scan()
            if not is_quiet:
                self._report_newly_missing()
        yield from sources.fill_in_metrics()

    def delete_sources(self) -> None:
        """Delete the old logs and cancel any rebuild, so that erased games do not come back."""
        disk.remove(self._sources.log)
        disk.remove(self._sources.old_log)
        self._rebuild.cancel()

    def _scan(self) -> Iterator[None]:
        failures = self._database.failures
        old_practice.carry_from_database(self._database, self._journals)
        # Until the log has been migrated, the games of release 1.0 would seem to be unlisted.
        if self._database.error or os.path.exists(self._sources.log) or not self._ini.is_readable:
            return
        self._ini.read(lambda ini: rescan.note_old_resets(self._sources, ini))
        if self._database.failures != failures or not self._journals.are_on_disk:
            return
        yield from rescan.move_old_replays(self._sources)
        self.missing_replays = yield from rescan.rescan(self._sources)
        self._has_scanned = self._database.failures == failures

    def _report_newly_missing(self) -> None:
        """Tell the player about the missing replays, but not at every start."""
        told = self._journals["missing"]
        if new := set(self.missing_replays).difference(told.as_dict()):
            told.put_all(dict.fromkeys(new, True))
            self.report_missing_replays()

    def report_missing_replays(self) -> None:
        """Queue a message about the missing replays, if there are any."""
        if count := len(self.missing_replays):
            text = ngettext(
                "The replay of {count} past game is missing. Importing its file or a backup "
                "restores it.",
                "The replays of {count} past games are missing. Importing their files or a backup "
                "restores them.",
                count,
            )
            self._notices.add("missing", text.format(count=format_number(count)))
