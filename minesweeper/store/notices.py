"""Collect messages about problems with the stored data, and log unexpected errors."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.language import _, cause_of, translate
from minesweeper.store.files import disk
from minesweeper.store.files.folder import data_folder

ERROR_LOG = "errors.log"
_MAX_LOG_BYTES = 200_000


class Notices:
    """This holds the messages that the player has yet to see. No such problem stops a game."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._topics: set[str] = set()
        self._unseen: list[str] = []

    def add(self, topic: str, text: str) -> None:
        """Queue a translated message, unless one on the same topic has been queued before."""
        if topic not in self._topics:
            self._topics.add(topic)
            self._unseen.append(text)

    def take(self) -> list[str]:
        """Return the queued messages, and empty the queue."""
        taken, self._unseen = self._unseen, []
        return taken

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Catch an OSError inside the block, and queue a message about it instead."""
        try:
            yield
        except OSError as error:
            self.add("write", self._describe(error))

    def _describe(self, error: OSError) -> str:
        """Explain a failed write. Name the file if it exists, and otherwise its folder."""
        path, cause = str(error.filename2 or error.filename or ""), translate(cause_of(error))
        if os.path.isdir(self._folder) and os.path.exists(path):
            text = _("{path} cannot be written ({cause}). You can play on.")
            return text.format(path=path, cause=cause)
        folder = os.path.dirname(path)
        text = _("Nothing can be saved in {folder} ({cause}). You can play on.")
        return text.format(folder=folder if os.path.isdir(folder) else self._folder, cause=cause)


def log_error(error: BaseException) -> str:
    """Add an unexpected error to the log, and return what to tell the player."""
    import traceback  # It is slow to load, and most runs never need it.

    path = os.path.join(data_folder(), ERROR_LOG)
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{''.join(traceback.format_exception(error))}\n"
    summary = _("Something went wrong: {error}").format(error=f"{type(error).__name__}: {error}")
    try:
        disk.make_folder(os.path.dirname(path))
        earlier = disk.read(path)[-_MAX_LOG_BYTES:]
        disk.replace(path, earlier + entry.encode(errors="replace"), durable=False)
    except OSError:
        return summary
    return summary + "\n" + _("The details are in {path}.").format(path=path)
