"""Save each unfinished game in its own file, which one window at a time can lock."""

from __future__ import annotations

import os
import time
from contextlib import suppress

from minesweeper.core.record.game_file import SavedGame, dump
from minesweeper.store.files import disk

_SUFFIX, _LOCK = ".game", ".lock"
_TIME_DIGITS = 14


def new_id(folder: str) -> str:
    """Return a unique game id that sorts after every saved one, even if the clock went back."""
    stamp = time.time_ns() // 1000
    for game_id in saved_ids(folder):
        with suppress(ValueError):
            stamp = max(stamp, int(game_id[:_TIME_DIGITS], 16) + 1)
    return f"{stamp:0{_TIME_DIGITS}x}{os.urandom(3).hex()}"


def saved_ids(folder: str) -> list[str]:
    return disk.names(folder, _SUFFIX)


def remove_leftovers(folder: str) -> None:
    """Delete the temporary files and lock files that killed processes left behind."""
    disk.remove_leftovers(folder)
    for game_id in set(disk.names(folder, _LOCK)).difference(saved_ids(folder)):
        file = SaveFile(folder, game_id)
        with suppress(OSError):
            if file.claim() and not os.path.exists(file.path):
                file.discard()
        file.release()


class SaveFile:
    """This is the file of one unfinished game, together with its lock."""

    def __init__(self, folder: str, game_id: str) -> None:
        self.id = game_id
        self.path = os.path.join(folder, game_id + _SUFFIX)
        self._lock_path = os.path.join(folder, game_id + _LOCK)
        self._lock: int | None = None
        self._written: SavedGame | None = None

    def claim(self) -> bool:
        """Take the lock. Return False if another window has this game."""
        if self._lock is None:
            self._lock = disk.try_lock(self._lock_path)
        return self._lock is not None

    def save(self, game: SavedGame) -> None:
        """Write the game, by appending only what is new where that is possible."""
        # Clear `_written` first, so that after a failed append the next save writes a whole file.
        since, self._written = self._written, None
        # Before the first click, marks and the pointer's place are still replaced, not added to.
        if since is not None and since.record.started:
            disk.append(self.path, dump(game, since))
        elif self.claim():
            disk.replace(self.path, dump(game), durable=False)
        else:
            return
        self._written = game

    def release(self) -> None:
        """Give up the lock and keep the file, so that the game can be resumed later."""
        if self._lock is not None:
            os.close(self._lock)
        self._lock = self._written = None

    def discard(self) -> None:
        """Delete the file and its lock, if this window holds the lock."""
        if self._lock is not None:
            disk.remove(self.path)
            self.release()
            disk.remove(self._lock_path)
