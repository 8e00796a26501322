"""Give the rest of the program one object through which it reads and writes stored data."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import CUSTOM, Field, level_of
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.ini import Ini
from minesweeper.store.files import disk
from minesweeper.store.files.folder import INI_NAME, data_folder
from minesweeper.store.ini.scores import (
    CATEGORIES,
    MERGED_KEY,
    Best,
    BestTime,
    Category,
    LevelStats,
    counted_games,
    read_stats,
    write_stats,
)
from minesweeper.store.ini.settings import ANONYMOUS, Settings
from minesweeper.store.ini.shared_ini import SharedIni
from minesweeper.store.notices import ERROR_LOG, Notices
from minesweeper.store.saved import save_file
from minesweeper.store.saved.save_file import SaveFile
from minesweeper.store.saved.saved_games import SavedGames

if TYPE_CHECKING:
    from minesweeper.store.files.journal import Journals
    from minesweeper.store.history.history import History
    from minesweeper.store.practice import Practice
    from minesweeper.store.statistics.players import Players


class Store:
    """This holds the settings, best times, counts, saved games and history of one data folder.

    A disk error never raises. It becomes a message that `take_notices` returns. A store that
    `is_read_only` is for looking things up: it creates, mends and migrates nothing on the disk.
    """

    def __init__(self, folder: str | None = None, is_read_only: bool = False) -> None:
        self.folder = os.path.abspath(folder or data_folder())
        self._saved_folder = os.path.join(self.folder, "saved")
        self._notices = Notices(self.folder)
        self.ini = SharedIni(self.folder, self._notices, is_read_only)
        self._history: History | None = None
        self._journals: Journals | None = None
        self._finished: list[SaveFile] = []  # These are deleted once their results are written.
        self.settings = self.ini.read(lambda ini: Settings(ini, self.ini.change))

    @property
    def history(self) -> History:
        """The past games. Their modules are loaded at first use, to keep start-up quick."""
        if self._history is None:
            from minesweeper.store.history.database import Database
            from minesweeper.store.history.history import History

            folder, ini = os.path.join(self.folder, "history"), self.ini
            path = os.path.join(folder, "games.db")
            database = Database(path, self._notices, lambda: ini.is_read_only)
            self._history = History(folder, database, self.journals, ini, self._notices)
        return self._history

    @property
    def journals(self) -> Journals:
        """The small facts that cannot be worked out from replays, such as answers to puzzles."""
        if self._journals is None:
            from minesweeper.store.files.journal import Journals

            ini = self.ini
            self._journals = Journals(self.folder, self._notices, lambda: ini.is_read_only)
        return self._journals

    @property
    def practice(self) -> Practice:
        """The player's answers to puzzles, and the puzzles that are to be repeated."""
        from minesweeper.store.practice import Practice

        self.history.carry_old_practice()
        return Practice(self.journals)

    @property
    def players(self) -> Players:
        """The names in the imported games, and which of them are the player's own."""
        return self.history.players

    def recover(self, scan_again: bool = False, is_quiet: bool = False) -> Iterator[None]:
        """Finish the work left by a killed process, a locked database or an older release.

        The generator yields after each short step, so that the caller can handle events. The
        arguments are those of `Recovery.steps`.
        """
        self._clean_up()
        yield
        from minesweeper.store.backup import staging

        staging.remove_leftovers(self.folder)
        if os.path.isdir(os.path.join(self.folder, "journals")):
            self.journals.tidy()
            self.journals.report_newer()
        if os.path.isdir(os.path.join(self.folder, "history")) and not self.ini.is_read_only:
            yield from self.history.recover(scan_again, is_quiet)

    def take_notices(self) -> list[str]:
        """Return the messages about storage problems that the player has not seen yet."""
        return self._notices.take()

    @property
    def is_readable(self) -> bool:
        """Whether the last attempt to read the INI file worked."""
        return self.ini.is_readable

    def flush(self) -> None:
        """Retry the writes that have failed so far."""
        self.ini.flush()
        if self._journals is not None:
            self._journals.flush()
        if self._finished:
            self.history.flush()
        for file in list(self._finished):
            if self.ini.is_on_disk and not self.history.is_unwritten(file.id):
                self._finished.remove(file)
                file.discard()

    def close(self) -> None:
        """Write what can be written, and release the locks and the database."""
        self.flush()
        while self._finished:
            self._finished.pop().release()
        if self._history is not None:
            self._history.database.close()
        disk.wait_for_syncs()

    # Times and statistics

    def scores(self) -> dict[Mode, dict[str, LevelStats]]:
        """Return the counts and best times, by mode and then by level."""
        all_stats = self.ini.read(_read_all_stats)
        return {
            mode: {
                category.level: all_stats[category]
                for category in CATEGORIES
                if category.mode == mode
            }
            for mode in Mode
        }

    def finish(self, file: SaveFile, game: SavedGame, play: GameState) -> int | None:
        """Count a game that has ended or was given up, and delete its save file.

        Return its rank, starting at 1, if it made the top ten. The ending is saved before it is
        counted, so if the process is killed in between, the next start counts it.
        """
        record = game.record
        if game.counted or record.origin.mines_were_seen:
            file.discard()
            return None
        game = game._replace(ended=game.ended or int(time.time()))
        category, won = Category(record.mode, game.level), play.status == "won"
        date = time.strftime("%Y-%m-%d", time.localtime(game.ended))
        best = BestTime(record.player or ANONYMOUS, game.ms, date, file.id)
        sets_time = won and not record.helped and game.level != CUSTOM

        def edit(ini: Ini) -> None:
            if file.id in counted_games(ini):
                return
            stats = read_stats(ini, category).after(won)
            write_stats(ini, category, stats.with_time(best) if sets_time else stats)
            # Until its saved file is gone, a game could be resumed and counted again.
            still_saved = set(counted_games(ini)).intersection(
                save_file.saved_ids(self._saved_folder)
            )
            ini.set("minesweeper", "counted", " ".join(sorted({*still_saved, file.id})))

        self.save(file, game)
        if not self.ini.is_read_only:
            self.history.add(file.id, game)
        if record.origin.counts:
            self.ini.change(edit)
        self._finished.append(file)
        self.flush()
        games = [entry.game for entry in self._times(category)] if sets_time else []
        return games.index(file.id) + 1 if file.id in games else None

    def best(self, mode: Mode, field: Field) -> Best | None:
        """Return the player's fastest win without help, whether played here or imported.

        The best times count too, because they outlive a reset of the history.
        """
        found = self.best_times_on(mode, field)
        if game := self.history.query(mode, field).fastest():
            found.insert(0, Best(game.counts.ms, game.date, game.id, game.imported))
        return min(found, key=lambda best: best.ms, default=None)

    def best_times_on(self, mode: Mode, field: Field) -> list[Best]:
        """Return the entries of Best Times for a field, fastest first. Only a level has any."""
        level = level_of(field)
        entries = () if level == CUSTOM else self._times(Category(mode, level))
        return [Best(entry.ms, _midnight_of(entry.date), entry.game, False) for entry in entries]

    def best_game(self, field: Field, mode: Mode) -> Record | None:
        """Return the replay of the player's `best`, or None if it has none that can be loaded."""
        games = [(best.ms, best.game_id) for best in self.best_times_on(mode, field)]
        if game := self.history.query(mode, field).fastest_with_replay():
            games.append((game.counts.ms, game.id))
        best = self.best(mode, field)
        for ms, game_id in games:
            if best and ms == best.ms:  # A slower game must not be called the best.
                with suppress(ValueError):
                    return self.history.replay(game_id)
        return None

    def name_time(self, category: Category, game_id: str, name: str) -> None:
        """Put a name on the best time of a game that has just been won."""
        for entry in self._times(category):
            if entry.game == game_id:
                self.rename_time(category, entry, name)

    def rename_time(self, category: Category, entry: BestTime, name: str) -> None:
        """Change the name on a best time and on its replay."""

        def renamed(stats: LevelStats) -> LevelStats:
            new = entry._replace(name=name)
            times = (new if best._replace(name=name) == new else best for best in stats.times)
            return stats._replace(times=tuple(times))

        self._change_stats([category], renamed)
        if not self.ini.is_read_only:
            self.history.rename(entry.game, name)

    def _times(self, category: Category) -> tuple[BestTime, ...]:
        return self.ini.read(lambda ini: read_stats(ini, category)).times

    def import_times(self, records: Mapping[str, tuple[str, int]]) -> None:
        """Add Classic best times, given as level -> (name, seconds). Duplicates are skipped."""
        for level, (name, seconds) in records.items():
            added = partial(_with_imported_time, BestTime(name, seconds * 1000))
            self._change_stats([Category(Mode.CLASSIC, level)], added)

    def remove_games(self, game_ids: Collection[str]) -> bool:
        """Remove games from the history and the best times, and return whether that worked."""
        if not self.history.removals.remove(game_ids):
            return False
        removed = set(game_ids)

        def without_them(stats: LevelStats) -> LevelStats:
            return stats._replace(times=tuple(t for t in stats.times if t.game not in removed))

        self._change_stats(CATEGORIES, without_them)
        return True

    def reset_times(self) -> None:
        """Erase all best times, and keep the counts and the history."""
        self._change_stats(CATEGORIES, lambda stats: stats._replace(times=()))

    def reset_statistics(self) -> None:
        """Erase the counts and the history, and keep the best times and daily results."""
        self._change_stats(CATEGORIES, lambda stats: LevelStats(times=stats.times))
        # Importing a backup again must now add its counts again.
        if self.ini.read(lambda ini: ini.get(*MERGED_KEY)):
            self.ini.change(lambda ini: ini.remove(*MERGED_KEY))
        all_stats = self.ini.read(_read_all_stats)
        # If the INI file cannot be read, we cannot tell which replays its best times need.
        if self.ini.is_on_disk:
            self.history.clear({best.game for stats in all_stats.values() for best in stats.times})

    def _change_stats(
        self, categories: Iterable[Category], change: Callable[[LevelStats], LevelStats]
    ) -> None:
        def edit(ini: Ini) -> None:
            for category in categories:
                before = read_stats(ini, category)
                if (after := change(before)) != before:
                    write_stats(ini, category, after)

        self.ini.change(edit)

    # Saved games

    def new_save_file(self) -> SaveFile:
        """Return a save file with a new game id. Nothing is written yet."""
        return SaveFile(self._saved_folder, save_file.new_id(self._saved_folder))

    def save(self, file: SaveFile, game: SavedGame) -> None:
        """Write a game to its save file, unless the data folder must be left as it is."""
        if not self.ini.is_read_only:
            with self._notices.writing():
                file.save(game)
                self.flush()

    def resume(
        self, wanted: Callable[[Record], bool], day: str = ""
    ) -> tuple[SaveFile, SavedGame] | None:
        """Lock and return the newest saved game that is `wanted` and not open in another window.

        A daily board is returned only when its `day` is asked for.
        """
        self._clean_up()
        return self._saved_games().newest(wanted, day)

    def saved_days(self) -> set[str]:
        """Return the dates of the saved daily boards, including those open in other windows."""
        return self._saved_games().days()

    def _saved_games(self) -> SavedGames:
        return SavedGames(self._saved_folder, self.ini, self._notices, self.finish)

    def _clean_up(self) -> None:
        """Count the ended games that a killed process only saved, and delete its leftovers."""
        self._saved_games().count_ended_games()
        disk.remove_leftovers(self.folder, (INI_NAME, ERROR_LOG))
        save_file.remove_leftovers(self._saved_folder)


def _midnight_of(date: str) -> int:
    """Convert a best time's date to seconds since 1970, or to 0 if it has no valid one."""
    try:
        year, month, day = map(int, date.split("-"))
        return max(0, int(time.mktime((year, month, day, 0, 0, 0, 0, 0, -1)))) if year < 2900 else 0
    except (ValueError, OverflowError):
        return 0


def _with_imported_time(old: BestTime, stats: LevelStats) -> LevelStats:
    return stats if old in stats.times else stats.with_time(old)


def _read_all_stats(ini: Ini) -> dict[Category, LevelStats]:
    return {category: read_stats(ini, category) for category in CATEGORIES}
