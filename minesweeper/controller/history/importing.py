"""Import replays, zips, backups and whole folders into the player's data, in short steps."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing

from minesweeper import formats
from minesweeper.controller.history.import_sources import (
    ZIP,
    DataFolder,
    ReplaySource,
    sources_in,
)
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.formats import FileError
from minesweeper.formats.errors import as_file_error
from minesweeper.language import N_, Message, _, format_number, join_sentences, ngettext
from minesweeper.store import Store
from minesweeper.store.backup.merging import Merge
from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.history.importer import Importer, ImportRefused

# The last of the types that can be opened is for replays.
IMPORT_TYPES = ((N_("Replays and backups"), (*formats.OPEN_TYPES[-1][1], ZIP)),)

_FILES_COUNTED_PER_STEP = 200


class Import:
    """This is one import. Run `steps` to its end, or close it to stop and keep what was added."""

    def __init__(self, store: Store, paths: Sequence[str]) -> None:
        self.total: int | None = None  # The number of files, once they have been counted.
        self.done = 0
        self.added: Counter[tuple[Mode, Field]] = Counter()
        self.known = 0  # The number of games that the history already had.
        self.restored = 0  # The number of those that got their replay back.
        self.failures: list[FileError] = []
        self.refusal = ""  # A Message that says why the history could not be written, if so.
        self._merges: list[Merge] = []
        self._store, self._paths = store, paths

    @property
    def share(self) -> float:
        """How much of the work is done, from 0 to 1."""
        return min(1.0, self.done / self.total) if self.total else 0.0

    @property
    def has_found_something(self) -> bool:
        """Whether any game, best time or puzzle answer was read."""
        return bool(self.added or self.known or any(m.times or m.answers for m in self._merges))

    @property
    def summary(self) -> str:
        """The sentences that tell the player how the import went."""
        added, known = self.added.total(), self.known
        bad = len({failure.path for failure in self.failures})
        times = sum(merge.times for merge in self._merges)
        answers = sum(merge.answers for merge in self._merges)
        text = ngettext("Added {count} game.", "Added {count} games.", added)
        sentences = [text.format(count=format_number(added))]

        def add(count: int, template: str) -> None:
            if count:
                sentences.append(template.format(count=format_number(count)))

        # Translators: This counts games, and follows "Added 3 games."
        text = ngettext(
            "{count} was in the history already.", "{count} were in the history already.", known
        )
        add(known, text)
        text = ngettext("Restored {count} replay.", "Restored {count} replays.", self.restored)
        add(self.restored, text)
        add(times, ngettext("Added {count} best time.", "Added {count} best times.", times))
        text = ngettext("Added {count} puzzle answer.", "Added {count} puzzle answers.", answers)
        add(answers, text)
        if any(merge.took_settings for merge in self._merges):
            sentences.append(_("Your settings were restored."))
        add(bad, ngettext("{count} file cannot be used.", "{count} files cannot be used.", bad))
        return join_sentences(*sentences)

    def steps(self) -> Generator[None, None, None]:
        importer: Importer | None = None
        try:
            self._refuse_if_newer()
            # Duplicates are only found among recorded games.
            yield from self._store.recover(scan_again=True, is_quiet=True)
            importer = Importer(self._store.history)
            importer.flush()
            yield from self._count()
            for found in sources_in(self._paths):
                if isinstance(found, DataFolder):
                    importer.flush()
                    yield from self._merge(found)
                    continue
                if isinstance(found, FileError):
                    self.failures.append(found)
                else:
                    yield from self._import_file(found, importer)
                self.done += 1
                yield
        except ImportRefused as refusal:
            self.refusal = refusal.args[0]
        finally:
            try:
                if importer is not None:
                    importer.flush()
            except ImportRefused as refusal:
                self.refusal = self.refusal or refusal.args[0]

    def _refuse_if_newer(self) -> None:
        if self._store.ini.is_newer:
            message = Message(
                "{path} is from a newer version of Minesweeper, so it is left as it is "
                "and nothing is saved.",
                path=os.path.join(self._store.folder, INI_NAME),
            )
            raise ImportRefused(message)

    def _count(self) -> Iterator[None]:
        total = 0
        for number, found in enumerate(sources_in(self._paths), 1):
            total += len(found.files) if isinstance(found, DataFolder) else 1
            if number % _FILES_COUNTED_PER_STEP == 0:
                yield
        self.total = total

    def _import_file(self, source: ReplaySource, importer: Importer) -> Iterator[None]:
        restored = importer.restored
        try:
            with as_file_error(source.path):
                data = source.read()
            for number, record in enumerate(formats.load_games(source.path, data)):
                if number:
                    yield
                dated = record._replace(started=record.started or source.date())
                if past := importer.add(dated, os.path.basename(source.path)):
                    self.added[past.mode, past.field] += 1
                else:
                    self.known += 1
        except FileError as error:
            # Keep a copy, because the original's traceback keeps the file's bytes in memory.
            self.failures.append(FileError(error.path, error.cause))
        self.restored += importer.restored - restored

    def _merge(self, folder: DataFolder) -> Iterator[None]:
        merge, done = Merge(self._store, folder.files), self.done
        self._merges.append(merge)
        try:
            with closing(merge.steps()) as steps:
                for _step in steps:
                    self.done = done + merge.files_read
                    yield
        except ValueError as error:
            self.failures.append(FileError(folder.path, error))
        finally:
            self.done = done + len(folder.files)
            self.added += merge.added
            self.known += merge.known
            self.restored += merge.restored
            for name, cause in merge.problems:
                # A player who chose only `history/` did not ask for the files outside it.
                if name.startswith(folder.prefix):
                    path = f"{folder.path}/{name.removeprefix(folder.prefix)}"
                    self.failures.append(FileError(path, cause))
