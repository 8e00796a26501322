"""The one door to the stored data. Nothing here raises because of the disk."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import CUSTOM, LEVELS, Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.ini import Ini
from minesweeper.store.files import disk
from minesweeper.store.files.folder import INI_NAME, data_folder
from minesweeper.store.files.shared_ini import SharedIni
from minesweeper.store.ini.scores import (
    TABLES,
    BestTime,
    Category,
    LevelStats,
    counted_games,
    read_tally,
    write_tally,
)
from minesweeper.store.ini.settings import ANONYMOUS, Settings
from minesweeper.store.notices import ERROR_LOG, Notices
from minesweeper.store.saved import save_file
from minesweeper.store.saved.save_file import SaveFile
from minesweeper.store.saved.saved_games import SavedGames

if TYPE_CHECKING:
    from minesweeper.store.history.database import Database
    from minesweeper.store.history.history import History
    from minesweeper.store.history.practice import Practice


class Store:
    def __init__(self, folder: str | None = None) -> None:
        self.folder = os.path.abspath(folder or data_folder())
        self._saved = os.path.join(self.folder, "saved")
        self._notices = Notices(self.folder)
        self._ini = SharedIni(self.folder, self._notices)
        self._history: History | None = None
        self._finished: list[SaveFile] = []  # Kept until the disk has their results.
        self.settings = self._ini.read(lambda ini: Settings(ini, self._ini.change))

    @property
    def history(self) -> History:
        """Loaded at its first use, which is after the first paint."""
        if self._history is None:
            from minesweeper.store.history.database import Database
            from minesweeper.store.history.history import History

            folder, ini = os.path.join(self.folder, "history"), self._ini
            path = os.path.join(folder, "games.db")
            database = Database(path, self._notices, lambda: ini.is_newer)
            self._history = History(folder, database, self._notices)
        return self._history

    @property
    def practice(self) -> Practice:
        """The player's answers to puzzles, and the puzzles that are to be repeated."""
        from minesweeper.store.history.practice import Practice

        return Practice(self.history.database)

    @property
    def database(self) -> Database:
        return self.history.database

    def recover(self) -> Iterator[None]:
        """Short steps of the work that a kill, a locked database or an older version has left."""
        self._clear_up()
        yield
        if os.path.isdir(os.path.join(self.folder, "history")) and not self._ini.is_newer:
            yield from self.history.recover()

    def take_notices(self) -> list[str]:
        """What the player has not been told yet."""
        return self._notices.take()

    @property
    def is_readable(self) -> bool:
        return self._ini.is_readable

    def flush(self) -> None:
        """Try again to write what the disk has refused so far."""
        self._ini.flush()
        if self._finished:
            self.history.flush()
        for slot in list(self._finished):
            if self._ini.is_on_disk and not self.history.holds_back(slot.id):
                self._finished.remove(slot)
                slot.discard()

    def close(self) -> None:
        self.flush()
        while self._finished:
            self._finished.pop().release()
        if self._history is not None:
            self.database.close()

    # Times and statistics

    def scores(self) -> dict[Mode, dict[str, LevelStats]]:
        """By mode, then by level."""
        tallies = self._ini.read(_tallies)
        return {
            mode: {table.level: tallies[table] for table in TABLES if table.mode == mode}
            for mode in Mode
        }

    def finish(self, slot: SaveFile, game: SavedGame, play: GameState) -> int | None:
        """Count a game that has ended or is given up, and dispose of its slot.

        Returns its rank, from 1, if it made the top ten. The ending is saved before it is
        counted, and if a kill comes between the two, the next start counts it.
        """
        record = game.record
        if game.counted or record.origin.mines_were_seen:
            slot.discard()
            return None
        game = game._replace(ended=game.ended or int(time.time()))
        table, won = Category(record.mode, game.level), play.status == "won"
        date = time.strftime("%Y-%m-%d", time.localtime(game.ended))
        best = BestTime(record.player or ANONYMOUS, game.ms, date, slot.id)
        sets_time = won and not record.helped and game.level != CUSTOM

        def edit(ini: Ini) -> None:
            if slot.id in counted_games(ini):
                return
            tally = read_tally(ini, table).after(won)
            write_tally(ini, table, tally.with_time(best) if sets_time else tally)
            # Until its saved file is gone, a game could be resumed and counted again.
            lingering = set(counted_games(ini)).intersection(save_file.saved_ids(self._saved))
            ini.set("minesweeper", "counted", " ".join(sorted({*lingering, slot.id})))

        self.save(slot, game)
        if not self._ini.is_newer:
            self.history.add(slot.id, game)
        if record.origin.counts:
            self._ini.change(edit)
        self._finished.append(slot)
        self.flush()
        games = [entry.game for entry in self._times(table)] if sets_time else []
        return games.index(slot.id) + 1 if slot.id in games else None

    def best_ms(self, table: Category, field: Field) -> int | None:
        """The time to beat. A custom field has no best times, so there the history tells it."""
        if table.level != CUSTOM:
            return next((entry.ms for entry in self._times(table)), None)
        best = self.history.query(table.mode, field).best("ms", False, "NOT imported")
        return best.figures.ms if best else None

    def best_game(self, field: Field, mode: Mode) -> Record | None:
        """The fastest win without help whose replay can be had."""
        levels = [level for level in LEVELS if LEVELS[level] == field]
        games = [(t.ms, t.game) for level in levels for t in self._times(Category(mode, level))]
        if best := self.history.query(mode, field).best("ms", False, "replay"):
            games.append((best.figures.ms, best.id))
        for _, game_id in sorted(games):
            with suppress(ValueError):
                return self.history.replay(game_id)
        return None

    def name_time(self, table: Category, game_id: str, name: str) -> None:
        """Name the time of a game that has just been won."""
        for entry in self._times(table):
            if entry.game == game_id:
                self.rename_time(table, entry, name)

    def rename_time(self, table: Category, entry: BestTime, name: str) -> None:
        """Change the name on a best time and on its replay."""

        def renamed(tally: LevelStats) -> LevelStats:
            times = (t._replace(name=name) if t[1:] == entry[1:] else t for t in tally.times)
            return tally._replace(times=tuple(times))

        self._change_tallies([table], renamed)
        if not self._ini.is_newer:
            self.history.rename(entry.game, name)

    def _times(self, table: Category) -> tuple[BestTime, ...]:
        return self._ini.read(lambda ini: read_tally(ini, table)).times

    def import_times(self, records: Mapping[str, tuple[str, int]]) -> None:
        """Add classic records, given as level -> (holder, seconds). A second time adds nothing."""
        for level, (name, seconds) in records.items():
            added = partial(_with_old_time, BestTime(name, seconds * 1000))
            self._change_tallies([Category(Mode.CLASSIC, level)], added)

    def reset_times(self) -> None:
        self._change_tallies(TABLES, lambda tally: tally._replace(times=()))

    def reset_statistics(self) -> None:
        self._change_tallies(TABLES, lambda tally: LevelStats(times=tally.times))
        tallies = self._ini.read(_tallies)
        # Without the real file, the replays of its best times would go too.
        if self._ini.is_on_disk:
            self.history.clear(_best_games(tallies))

    def _change_tallies(
        self, tables: Iterable[Category], change: Callable[[LevelStats], LevelStats]
    ) -> None:
        def edit(ini: Ini) -> None:
            for table in tables:
                before = read_tally(ini, table)
                if (after := change(before)) != before:
                    write_tally(ini, table, after)

        self._ini.change(edit)

    # Games under way

    def new_slot(self) -> SaveFile:
        return SaveFile(self._saved, save_file.new_id(self._saved))

    def save(self, slot: SaveFile, game: SavedGame) -> None:
        if not self._ini.is_newer:
            with self._notices.writing():
                slot.save(game)
                self.flush()

    def resume(
        self, wanted: Callable[[Record], bool], day: str = ""
    ) -> tuple[SaveFile, SavedGame] | None:
        """The newest saved game that is `wanted` and that no other window has.

        A daily board is only given when its `day` is asked for.
        """
        self._clear_up()
        return self._resuming().newest(wanted, day)

    def saved_days(self) -> set[str]:
        """Those whose daily board is saved, whichever window has it."""
        return self._resuming().days()

    def _resuming(self) -> SavedGames:
        return SavedGames(self._saved, self._ini, self._notices, self.finish)

    def _clear_up(self) -> None:
        """After a kill: count the endings that were only saved, and remove what was left lying."""
        self._resuming().count_endings()
        disk.sweep(self.folder, (INI_NAME, ERROR_LOG))
        save_file.sweep(self._saved)


def _with_old_time(old: BestTime, tally: LevelStats) -> LevelStats:
    return tally if old in tally.times else tally.with_time(old)


def _tallies(ini: Ini) -> dict[Category, LevelStats]:
    return {table: read_tally(ini, table) for table in TABLES}


def _best_games(tallies: dict[Category, LevelStats]) -> set[str]:
    return {entry.game for tally in tallies.values() for entry in tally.times}
