"""The one door to the stored data. Nothing here raises because of the disk."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from minesweeper.core.field import CUSTOM, Field
from minesweeper.core.figures import Figures
from minesweeper.store import disk
from minesweeper.store.folder import data_folder
from minesweeper.store.gamefile import NewerFormat, SavedGame
from minesweeper.store.history import WON, History, PastGame
from minesweeper.store.ini import Ini
from minesweeper.store.notices import Notices
from minesweeper.store.saved import Slot, new_id, saved_ids
from minesweeper.store.scores import (
    CLASSIC,
    MODES,
    TABLES,
    BestTime,
    Table,
    Tally,
    read_tally,
    write_tally,
)
from minesweeper.store.settings import read_settings, write_settings
from minesweeper.store.shared_ini import SharedIni


class Store:
    def __init__(self, folder: str | None = None) -> None:
        self.folder = folder or data_folder()
        self.history = History(os.path.join(self.folder, "history"))
        self._saved = os.path.join(self.folder, "saved")
        self._notices = Notices(self.folder)
        self._ini = SharedIni(self.folder, self._notices)
        self.settings = read_settings(self._ini.read())

    def take_notices(self) -> list[str]:
        """What the player has not been told yet."""
        return self._notices.take()

    def remember(self, **changes: object) -> None:
        """Change some settings, and leave the rest as any other window has them."""
        self.settings = self.settings._replace(**changes)  # type: ignore[arg-type]
        self._ini.change(lambda ini: write_settings(ini, changes))

    def flush(self) -> None:
        """Try once more to write what the disk has refused so far."""
        self._ini.flush()

    # Times and statistics

    def scores(self) -> dict[str, dict[str, Tally]]:
        """By mode, then by level."""
        ini = self._ini.read()
        return {
            mode: {table.level: read_tally(ini, table) for table in TABLES if table.mode == mode}
            for mode in MODES
        }

    def count(self, slot: Slot, game: SavedGame, ending: str, figures: Figures) -> int | None:
        """Enter a game's first ending. Returns its rank, from 1, if it made the top ten."""
        won, helped = ending == WON, game.record.helped
        best = BestTime(self.settings.name, figures.ms, time.strftime("%Y-%m-%d"), slot.id)
        sets_time = won and not helped and game.level != CUSTOM

        def edit(ini: Ini) -> None:
            tally = read_tally(ini, game.table).after(won)
            write_tally(ini, game.table, tally.with_time(best) if sets_time else tally)
            # Until its saved file is gone, a game could be resumed and counted again.
            lingering = set(_counted(ini)).intersection(saved_ids(self._saved))
            ini.set("minesweeper", "counted", " ".join(sorted({*lingering, slot.id})))

        if not self._ini.is_newer:
            with self._notices.writing():
                self.history.add(PastGame(slot.id, ending, int(time.time()), helped, figures), game)
        self._ini.change(edit)
        ini = self._ini.read()
        if not self._ini.is_newer:
            self.history.prune(_best_games(ini))
        games = [entry.game for entry in read_tally(ini, game.table).times]
        return games.index(slot.id) + 1 if slot.id in games else None

    def name_time(self, table: Table, game_id: str, name: str) -> None:
        def renamed(tally: Tally) -> Tally:
            times = (t._replace(name=name) if t.game == game_id else t for t in tally.times)
            return tally._replace(times=tuple(times))

        self._change_tallies([table], renamed)
        self.remember(name=name)

    def import_times(self, records: Mapping[str, tuple[str, int]]) -> None:
        """Add classic records, given as level -> (holder, seconds). A second time adds nothing."""
        for level, (name, seconds) in records.items():
            added = partial(_with_old_time, BestTime(name, seconds * 1000))
            self._change_tallies([Table(CLASSIC, level)], added)

    def reset_times(self) -> None:
        self._change_tallies(TABLES, lambda tally: tally._replace(times=()))

    def reset_statistics(self) -> None:
        self._change_tallies(TABLES, lambda tally: Tally(times=tally.times))
        if not self._ini.is_newer:
            self.history.clear(_best_games(self._ini.read()))

    def _change_tallies(self, tables: Iterable[Table], change: Callable[[Tally], Tally]) -> None:
        def edit(ini: Ini) -> None:
            for table in tables:
                before = read_tally(ini, table)
                if (after := change(before)) != before:
                    write_tally(ini, table, after)

        self._ini.change(edit)

    # Games under way

    def new_slot(self) -> Slot:
        return Slot(self._saved, new_id())

    def save(self, slot: Slot, game: SavedGame) -> None:
        if not self._ini.is_newer:
            with self._notices.writing():
                slot.save(game)

    def resume(self, fits: Callable[[Field], bool]) -> tuple[Slot, SavedGame] | None:
        """The newest saved game that `fits` and that no other window has."""
        for game_id in reversed([] if self._ini.is_newer else saved_ids(self._saved)):
            slot = Slot(self._saved, game_id)
            with self._notices.writing():
                game = self._load(slot) if slot.claim() else None
                if game is not None and fits(game.record.board.field):
                    return slot, game
            slot.release()
        return None

    def _load(self, slot: Slot) -> SavedGame | None:
        if slot.id in _counted(self._ini.read()) or not os.path.exists(slot.path):
            slot.discard()
            return None
        try:
            game, whole = slot.load()
        except NewerFormat:
            return None
        except ValueError:
            game, whole = None, False
        if not whole:
            copy = slot.path + ".damaged"
            disk.replace(copy, disk.read(slot.path))
            self._notices.say(copy, f"A saved game was damaged. A copy is at {copy}.")
        if game is None:
            slot.discard()
        return game


def _with_old_time(old: BestTime, tally: Tally) -> Tally:
    return tally if old in tally.times else tally.with_time(old)


def _counted(ini: Ini) -> list[str]:
    return (ini.get("minesweeper", "counted") or "").lower().split()


def _best_games(ini: Ini) -> set[str]:
    return {entry.game for table in TABLES for entry in read_tally(ini, table).times}
