"""The one door to the stored data. Nothing here raises because of the disk."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from minesweeper.core.field import CUSTOM
from minesweeper.core.figures import figures
from minesweeper.core.ini import Ini
from minesweeper.core.mode import Mode
from minesweeper.core.play import Play
from minesweeper.core.record import Record
from minesweeper.store import disk
from minesweeper.store.folder import data_folder
from minesweeper.core.gamefile import NewerFormat, SavedGame
from minesweeper.store.history import ABANDONED, WON, History, PastGame
from minesweeper.store.notices import Notices
from minesweeper.store.saved import Slot, new_id, saved_ids
from minesweeper.store.scores import (
    TABLES,
    BestTime,
    Table,
    Tally,
    read_tally,
    write_tally,
)
from minesweeper.store.settings import ANONYMOUS, Settings
from minesweeper.store.shared_ini import SharedIni


class Store:
    def __init__(self, folder: str | None = None) -> None:
        self.folder = folder or data_folder()
        self.history = History(os.path.join(self.folder, "history"))
        self._saved = os.path.join(self.folder, "saved")
        self._notices = Notices(self.folder)
        self._ini = SharedIni(self.folder, self._notices)
        self._finished: list[Slot] = []  # Kept until the INI file has their results.
        self.settings = self._ini.read(lambda ini: Settings(ini, self._ini.change))

    def take_notices(self) -> list[str]:
        """What the player has not been told yet."""
        return self._notices.take()

    def remember(self, **changes: object) -> None:
        """Change some settings, and leave the rest as any other window has them."""
        with self.settings.together():
            for key, value in changes.items():
                setattr(self.settings, key, value)

    @property
    def is_readable(self) -> bool:
        return self._ini.is_readable

    def flush(self) -> None:
        """Try again to write what the disk has refused so far."""
        self._ini.flush()
        while self._finished and self._ini.is_on_disk:
            self._finished.pop().discard()

    def close(self) -> None:
        self.flush()
        while self._finished:
            self._finished.pop().release()

    # Times and statistics

    def scores(self) -> dict[Mode, dict[str, Tally]]:
        """By mode, then by level."""
        tallies = self._ini.read(_tallies)
        return {
            mode: {table.level: tallies[table] for table in TABLES if table.mode == mode}
            for mode in Mode
        }

    def finish(self, slot: Slot, game: SavedGame, play: Play) -> int | None:
        """Count a game that has ended or is given up, and dispose of its slot.

        Returns its rank, from 1, if it made the top ten. The ending is saved before it is
        counted, and if a kill comes between the two, `resume` counts it.
        """
        if game.counted or not game.record.origin.counts:
            slot.discard()
            return None
        ending = play.status if play.is_over else ABANDONED
        won, helped = ending == WON, game.record.helped
        best = BestTime(
            game.record.player or ANONYMOUS, game.ms, time.strftime("%Y-%m-%d"), slot.id
        )
        sets_time = won and not helped and game.level != CUSTOM

        def edit(ini: Ini) -> None:
            tally = read_tally(ini, game.table).after(won)
            write_tally(ini, game.table, tally.with_time(best) if sets_time else tally)
            # Until its saved file is gone, a game could be resumed and counted again.
            lingering = set(_counted(ini)).intersection(saved_ids(self._saved))
            ini.set("minesweeper", "counted", " ".join(sorted({*lingering, slot.id})))

        self.save(slot, game)
        if not self._ini.is_newer:
            reached = figures(play)._replace(ms=game.ms)
            with self._notices.writing():
                self.history.add(PastGame(slot.id, ending, int(time.time()), helped, reached), game)
        self._ini.change(edit)
        tallies = self._ini.read(_tallies)
        self._finished.append(slot)
        self.flush()
        if self._ini.is_on_disk:
            self.history.prune(_best_games(tallies))
        games = [entry.game for entry in tallies[game.table].times]
        return games.index(slot.id) + 1 if slot.id in games else None

    def name_time(self, table: Table, game_id: str, name: str) -> None:
        def renamed(tally: Tally) -> Tally:
            times = (t._replace(name=name) if t.game == game_id else t for t in tally.times)
            return tally._replace(times=tuple(times))

        self._change_tallies([table], renamed)
        self.settings.name = name

    def import_times(self, records: Mapping[str, tuple[str, int]]) -> None:
        """Add classic records, given as level -> (holder, seconds). A second time adds nothing."""
        for level, (name, seconds) in records.items():
            added = partial(_with_old_time, BestTime(name, seconds * 1000))
            self._change_tallies([Table(Mode.CLASSIC, level)], added)

    def reset_times(self) -> None:
        self._change_tallies(TABLES, lambda tally: tally._replace(times=()))

    def reset_statistics(self) -> None:
        self._change_tallies(TABLES, lambda tally: Tally(times=tally.times))
        tallies = self._ini.read(_tallies)
        # Without the real file, the replays of its best times would go too.
        if self._ini.is_on_disk:
            self.history.clear(_best_games(tallies))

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
                self.flush()

    def resume(self, wanted: Callable[[Record], bool]) -> tuple[Slot, SavedGame] | None:
        """The newest saved game that is `wanted` and that no other window has."""
        for game_id in reversed(saved_ids(self._saved) if self._ini.is_on_disk else []):
            slot, game = Slot(self._saved, game_id), None
            with self._notices.writing():
                game = self._load(slot) if slot.claim() else None
            if game is None:
                slot.release()
            elif (play := Play(game.record.board, game.record.moves)).is_over:
                self.finish(slot, game, play)
            elif play.first_click is None:  # Damaged before its first move.
                slot.discard()
            elif wanted(game.record):
                return slot, game
            else:
                slot.release()
        return None

    def _load(self, slot: Slot) -> SavedGame | None:
        if slot.id in self._ini.read(_counted) or not os.path.exists(slot.path):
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


def _tallies(ini: Ini) -> dict[Table, Tally]:
    return {table: read_tally(ini, table) for table in TABLES}


def _best_games(tallies: dict[Table, Tally]) -> set[str]:
    return {entry.game for tally in tallies.values() for entry in tally.times}
