"""Trouble with the stored data, which the player hears of once and which never stops a game."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.store import disk
from minesweeper.store.folder import data_folder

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
            self.say(
                "write",
                f"Nothing can be saved in {self._folder} ({error.strerror or error}). "
                "You can play on.",
            )


def log_error(error: BaseException) -> str:
    """Add an unexpected error to the log, and return what to tell the player."""
    import traceback

    path = os.path.join(data_folder(), "errors.log")
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{''.join(traceback.format_exception(error))}\n"
    summary = f"Something went wrong: {type(error).__name__}: {error}"
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        earlier = disk.read(path)[-_MOST_LOG_BYTES:]
        disk.replace(path, earlier + entry.encode(errors="replace"), durable=False)
    except OSError:
        return summary
    return f"{summary}\nThe details are in {path}."
