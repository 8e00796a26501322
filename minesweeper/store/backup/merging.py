"""Add to this data folder whatever a backup or another data folder has and it lacks.

Each step can be repeated, so an import that was stopped or killed is finished by running it again.
"""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from hashlib import blake2b

from minesweeper.core.metrics.past_game import PastGame
from minesweeper.core.record.game_file import unpack
from minesweeper.core.rules.field import Field, level_of
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.ini import Ini
from minesweeper.language import Message, cause_of
from minesweeper.store.backup import label, layout, omissions, staging
from minesweeper.store.backup.ini_merge import fill_in_counts, merge_scores, merge_settings
from minesweeper.store.backup.staging import DataFile
from minesweeper.store.files import disk
from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.history import schema
from minesweeper.store.history.database import Statement
from minesweeper.store.history.importer import Importer, ImportRefused, write_or_refuse
from minesweeper.store.history.stored_rows import (
    GameRow,
    column_defaults,
    copy_game,
    past_game_in,
)
from minesweeper.store.ini.scores import Category, LevelStats
from minesweeper.store.statistics import removals
from minesweeper.store.store import Store

_GAMES_PER_STEP = 50
# These journals describe one folder's own games and files.
_LOCAL_JOURNALS = removals.JOURNAL, "missing"


class Merge:
    """This merges one backup or data folder. The attributes say what it has done so far."""

    def __init__(self, store: Store, files: Sequence[DataFile]) -> None:
        self.files_read = 0
        self.added: Counter[tuple[Mode, Field]] = Counter()
        self.known = 0  # The number of games that the history already had.
        self.restored = 0  # The number of those that got their replay back.
        self.answers = 0  # The number of answers to puzzles that were new.
        self.times = 0  # The number of best times that were new.
        self.took_settings = False
        self._unreadable: dict[str, object] = {}  # The causes, by file name.
        self._omitted: list[omissions.Omission] = []
        self._store, self._history, self._files = store, store.history, files
        self._present = {file.name for file in files if file.size}

    @property
    def problems(self) -> list[tuple[str, object]]:
        """The name of each file that could not be brought in whole, with the cause."""
        # A file that could not be read seems to be missing later on, but is named only once.
        told = {layout.replay_id(name) or name for name in self._unreadable}
        omitted = dict.fromkeys(self._omitted)
        untold = (each for each in omitted if (layout.replay_id(each[0]) or each[0]) not in told)
        return [*self._unreadable.items(), *untold]

    def steps(self) -> Generator[None, None, None]:
        """Do the merge, and yield after each short step.

        Raise ValueError if the other folder cannot be used, and ImportRefused if this one cannot.
        """
        try:
            with staging.scratch_folder(self._store.folder) as folder:
                staging.check_space(self._files, folder)
                yield from self._copy_files(folder)
                labelled = label.files_listed_in(disk.read(os.path.join(folder, layout.LABEL)))
                with closing(Store(folder)) as other:
                    yield from other.recover()
                    yield from self._merge(other, labelled)
        except OSError as error:
            message = Message("The import cannot be stored: {cause}.", cause=cause_of(error))
            raise ImportRefused(message) from None

    def _copy_files(self, folder: str) -> Iterator[None]:
        """Copy the other folder's files, except the replays of listed games that we have too."""
        # Without its database, only its replays can tell which games it has.
        listed = self._history.listed_ids() if layout.DATABASE in self._present else set()
        for file in self._files:
            game_id = layout.replay_id(file.name)
            if not (game_id in listed and self._history.replays.is_whole(game_id)):
                try:
                    yield from staging.copy_file(file, folder)
                except ValueError as error:
                    self._unreadable[file.name] = error
            self.files_read += 1
            yield

    def _merge(self, other: Store, labelled: list[str]) -> Iterator[None]:
        """Merge the opened copy. `labelled` has the files that its label lists, if it has one."""
        other.history.count()  # This opens its database, which reveals the version.
        if other.ini.is_newer or other.history.database.is_newer:
            raise ValueError(Message("it is from a newer version of Minesweeper"))
        write_or_refuse(self._history.database, [])
        listed = self._history.listed_ids()
        if self._history.error:
            raise ImportRefused(self._history.error)
        has_scores = any(stats != LevelStats() for stats in self._all_stats())
        is_unused = not (listed or has_scores or self._store.journals["answers"].facts())
        new_games, key = yield from self._count_new_games(other, listed)
        # Games that were played there have been counted in its INI file.
        yield from self._note_problems(other, [*labelled, INI_NAME] if new_games else labelled)
        theirs = other.ini.read(lambda ini: ini)
        if INI_NAME not in self._present or INI_NAME in self._unreadable:
            fill_in_counts(theirs, new_games)
        self._merge_ini(theirs, new_games, key, is_unused)
        self._merge_journals(other, listed)
        self._history.players.apply()
        yield
        days = other.history.database.read("SELECT * FROM daily")
        write_or_refuse(self._history.database, [schema.insert_daily(day) for day in days])
        for rows in _rows_of(other):
            self._add_games(other, rows, listed)
            yield
        yield from self._take_kept_replays(other)

    def _note_problems(self, other: Store, expected: list[str]) -> Iterator[None]:
        """Note the expected files that it lacks, and the games that it could not list."""
        history = other.history
        self._omitted += omissions.missing_files(expected, self._present)
        self._omitted += omissions.lost_from_database(history, layout.DATABASE in self._present)
        replays = {*history.replays.waiting(), *history.replays.recorded()}
        unlisted = replays - history.listed_ids() - history.removals.ids()
        for file in self._files:
            if (game_id := layout.replay_id(file.name)) in unlisted:
                try:
                    unpack(history.replays.read(game_id))
                except ValueError as error:
                    self._unreadable.setdefault(file.name, error)
                yield

    def _count_new_games(
        self, other: Store, listed: set[str]
    ) -> Generator[None, None, tuple[dict[Category, LevelStats], str]]:
        """Count the games that the other folder has counted and we have not.

        Also return a hash of the ids of its own games, by which a repeated import is recognised.
        """
        dailies = {game for (game,) in other.history.database.read("SELECT game FROM daily")}
        # Removing a game leaves it in the counts, but Reset does not.
        reasons = self._history.removals.reasons()
        uncounted = listed | dailies | {game for game, how in reasons.items() if how is True}
        counts: dict[Category, LevelStats] = {}
        ids = blake2b(digest_size=6)
        for rows in _rows_of(other):
            for past in map(past_game_in, rows):
                if not past.imported:
                    ids.update(past.id.encode())
                if not (past.imported or past.id in uncounted):
                    category = Category(past.mode, level_of(past.field))
                    counts[category] = counts.get(category, LevelStats()).after(past.result.is_win)
            yield
        return counts, ids.hexdigest()

    def _merge_ini(
        self, theirs: Ini, new_games: dict[Category, LevelStats], key: str, is_unused: bool
    ) -> None:
        def edit(ours: Ini) -> None:
            merge_scores(ours, theirs, new_games, key)
            merge_settings(ours, theirs, is_unused)

        def would_change(ours: Ini) -> bool:
            before = bytes(ours)
            edit(ours)
            return bytes(ours) != before

        store, times = self._store, self._best_times()
        if store.ini.read(would_change):
            store.ini.change(edit)
            self.times = (self._best_times() - times).total()
            self.took_settings = store.ini.read(store.settings.reload) and is_unused
        if not store.ini.is_on_disk:
            raise ImportRefused(Message("The best times and counts cannot be stored now."))

    def _all_stats(self) -> list[LevelStats]:
        return [stats for mode in self._store.scores().values() for stats in mode.values()]

    def _best_times(self) -> Counter[object]:
        return Counter(best for stats in self._all_stats() for best in stats.times)

    def _merge_journals(self, other: Store, listed: set[str]) -> None:
        ours = self._store.journals
        for name in other.journals.names():
            if name not in _LOCAL_JOURNALS:
                added = ours[name].merge(other.journals[name].facts())
                self.answers += added if name == "answers" else 0
        # An import never takes a game away.
        removed = other.journals[removals.JOURNAL].facts()
        ours[removals.JOURNAL].merge(fact for fact in removed if fact.key not in listed)
        if not ours.are_on_disk:
            raise ImportRefused(Message("The progress in puzzles cannot be stored now."))

    def _add_games(self, other: Store, rows: list[GameRow], listed: set[str]) -> None:
        """Add the games that we lack, and give the others their missing replays."""
        statements: list[Statement] = []
        added: list[PastGame] = []
        replays: dict[str, str] = {}
        for row in rows:
            past = past_game_in(row)
            our_id = past.id if past.id in listed else self._copy_of(other, row)
            replay = other.history.replays.path(past.id)
            if row["replay"] and not (replay or self._history.replays.path(our_id or past.id)):
                self._omitted.append(omissions.missing_replay(past.id))
            if our_id is None:
                statements += copy_game(row, row["replay"])
                added.append(past)
            else:
                self.known += 1
                if not replay or self._history.replays.is_whole(our_id):
                    continue
                statements.append(schema.set_pool(our_id, row["replay"]))
                self.restored += 1
            if replay:
                replays[our_id or past.id] = replay
        self._history.removals.forget([past.id for past in added])
        # The rows go first. After a kill, the next import then restores their replays.
        write_or_refuse(self._history.database, statements)
        self.added.update((past.mode, past.field) for past in added)
        for game_id, path in replays.items():
            self._history.replays.take_over(game_id, path)

    def _copy_of(self, other: Store, row: GameRow) -> str | None:
        """Return the id under which we have this game from an import of its replay file, if any.

        If the player played it themselves, that copy is removed, to make way for the original.
        """
        past = past_game_in(row)
        sql, key = schema.duplicates_of(past, row["fingerprint"])
        only_imported = "" if past.imported else " AND imported"
        copies = [game for (game,) in self._history.database.read(sql + only_imported, *key)]
        if copies and not past.imported:
            if not other.history.replays.path(past.id):
                self._pass_on_replay(copies[0], other, row)
            self._history.removals.remove(copies)
            return None
        return copies[0] if copies else None

    def _pass_on_replay(self, copy_id: str, other: Store, row: GameRow) -> None:
        """Give our copy's replay to the original in `other`, which has lost its own."""
        with suppress(ValueError):
            Importer(other.history).add(self._history.replays.load(copy_id).record)
            row["replay"] = schema.KEEP_FOREVER

    def _take_kept_replays(self, other: Store) -> Iterator[None]:
        """Take the replays of best times and daily boards that Reset has kept there."""
        ours = self._history
        kept = [game for game, how in ours.removals.reasons().items() if how == removals.KEPT]
        theirs = other.history.removals.reasons()
        for game_id in kept:
            if not ours.replays.path(game_id):
                if path := other.history.replays.path(game_id):
                    ours.replays.take_over(game_id, path)
                elif theirs.get(game_id) == removals.KEPT:
                    self._omitted.append(omissions.missing_replay(game_id))
            yield


def _rows_of(store: Store) -> Iterator[list[GameRow]]:
    """Yield the rows of all games in batches, in the order in which they were added."""
    database = store.history.database
    columns, last = list(column_defaults(database)), 0
    sql = "SELECT rowid, * FROM games WHERE rowid > ? ORDER BY rowid LIMIT ?"
    while found := database.read(sql, last, _GAMES_PER_STEP):
        last, rows = found[-1][0], []
        for _rowid, *values in found:
            with suppress(ValueError, TypeError):
                row = dict(zip(columns, values, strict=True))
                if past_game_in(row).id.isalnum():
                    rows.append(row)
        yield rows
    if database.error:
        raise ValueError(Message("its list of past games cannot be read"))
