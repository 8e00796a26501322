"""Trouble with the stored data, which the player hears of once and which never stops a game."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.store.files import disk
from minesweeper.store.files.folder import data_folder

ERROR_LOG = "errors.log"
_MOST_LOG_BYTES = 200_000


class Notices:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._said: set[str] = set()
        self._waiting: list[str] = []

    def say(self, topic: str, text: str) -> None:
        if topic not in self._said:
            self._said.add(topic)
            self._waiting.append(text)

    def take(self) -> list[str]:
        taken, self._waiting = self._waiting, []
        return taken

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Turn a failed write into a notice."""
        try:
            yield
        except OSError as error:
            self.say("write", f"{self._blame(error)} ({error.strerror or error}). You can play on.")

    def _blame(self, error: OSError) -> str:
        """The file that refused, if it is there, or else the folder that would not take it."""
        path = str(error.filename2 or error.filename or "")
        if os.path.isdir(self._folder) and os.path.exists(path):
            return f"{path} cannot be written"
        folder = os.path.dirname(path)
        return f"Nothing can be saved in {folder if os.path.isdir(folder) else self._folder}"


def log_error(error: BaseException) -> str:
    """Add an unexpected error to the log, and return what to tell the player."""
    import traceback

    path = os.path.join(data_folder(), ERROR_LOG)
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{''.join(traceback.format_exception(error))}\n"
    summary = f"Something went wrong: {type(error).__name__}: {error}"
    try:
        disk.make_folder(os.path.dirname(path))
        earlier = disk.read(path)[-_MOST_LOG_BYTES:]
        disk.replace(path, earlier + entry.encode(errors="replace"), durable=False)
    except OSError:
        return summary
    return f"{summary}\nThe details are in {path}."
