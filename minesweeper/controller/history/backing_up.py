"""Write a backup to a file that the player names, in short steps."""

from __future__ import annotations

import os
from collections.abc import Generator
from zipfile import is_zipfile

from minesweeper.controller.files.saving import check_target
from minesweeper.controller.history.import_sources import ZIP
from minesweeper.core.text.plain_text import sanitise
from minesweeper.formats.errors import as_file_error
from minesweeper.language import N_, Message, format_number, ngettext
from minesweeper.store import Store
from minesweeper.store.backup.writing import BackupWriter
from minesweeper.store.files import disk

BACKUP_TYPES = ((N_("Backup"), (ZIP,)),)


class Backup:
    """This is one backup. If it fails or is stopped, an older file of that name stays as it was."""

    def __init__(self, store: Store, path: str) -> None:
        self._path, self._writer = path, BackupWriter(store)

    @property
    def share(self) -> float:
        """How much of the work is done, from 0 to 1."""
        return self._writer.share

    @property
    def summary(self) -> str:
        """The sentence that tells the player what was written."""
        games = self._writer.games
        text = ngettext(
            "Wrote {count} game, your best times, puzzle progress and settings to {file}.",
            "Wrote {count} games, your best times, puzzle progress and settings to {file}.",
            games,
        )
        return text.format(count=format_number(games), file=sanitise(os.path.basename(self._path)))

    def steps(self) -> Generator[None, None, None]:
        """Yield after each short step. May raise FileError."""
        path = self._path
        with as_file_error(path):
            check_target(path)
            if _would_replace_other_data(path):
                raise ValueError(Message("it exists and is not a zip, so it is not replaced"))
            folder, name = os.path.split(os.path.realpath(path))
            disk.remove_leftovers(folder, f"{name}.")
            with disk.replacing(path) as file:
                yield from self._writer.steps(file)


def _would_replace_other_data(path: str) -> bool:
    if path.lower().endswith(ZIP) or not os.path.exists(path):
        return False
    return os.path.getsize(path) > 0 and not is_zipfile(path)
