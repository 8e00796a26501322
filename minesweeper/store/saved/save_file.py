"""Games under way: a file each, which belongs to the one window that holds its lock."""

from __future__ import annotations

import os
import time
from contextlib import suppress

from minesweeper.core.record.game_file import SavedGame, dump
from minesweeper.store.files import disk

_SUFFIX, _LOCK = ".game", ".lock"
_TIME_DIGITS = 14


def new_id(folder: str) -> str:
    """Unique to a game, and sorted after every saved one, even if the clock has gone back."""
    stamp = time.time_ns() // 1000
    for game_id in saved_ids(folder):
        with suppress(ValueError):
            stamp = max(stamp, int(game_id[:_TIME_DIGITS], 16) + 1)
    return f"{stamp:0{_TIME_DIGITS}x}{os.urandom(3).hex()}"


def saved_ids(folder: str) -> list[str]:
    return disk.names(folder, _SUFFIX)


def sweep(folder: str) -> None:
    """Remove the drafts and the locks that kills have left."""
    disk.sweep(folder)
    for game_id in set(disk.names(folder, _LOCK)).difference(saved_ids(folder)):
        slot = SaveFile(folder, game_id)
        with suppress(OSError):
            if slot.claim() and not os.path.exists(slot.path):
                slot.discard()
        slot.release()


class SaveFile:
    """The place of one game among the saved ones."""

    def __init__(self, folder: str, game_id: str) -> None:
        self.id = game_id
        self.path = os.path.join(folder, game_id + _SUFFIX)
        self._lock_path = os.path.join(folder, game_id + _LOCK)
        self._lock: int | None = None
        self._written: SavedGame | None = None

    def claim(self) -> bool:
        """False if another window has this game."""
        if self._lock is None:
            self._lock = disk.try_lock(self._lock_path)
        return self._lock is not None

    def save(self, game: SavedGame) -> None:
        # Forgotten first, so that a failed append is followed by a whole new file.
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
        """Leave the game for a later start."""
        if self._lock is not None:
            os.close(self._lock)
        self._lock = self._written = None

    def discard(self) -> None:
        if self._lock is not None:
            disk.remove(self.path)
            self.release()
            disk.remove(self._lock_path)
