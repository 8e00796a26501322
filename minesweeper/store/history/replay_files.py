"""Keep the replay of each past game in a gzipped file.

A new replay is written to `waiting/`, and moves to `replays/` once its game is in the database.
So a killed process or a locked database loses no game. Releases 1.0 and 1.1 kept replays in the
parent folder, where release 1.0 deletes all but 1,000. Those are read there until they are moved.
"""

from __future__ import annotations

import gzip
import os
import zlib
from contextlib import suppress

from minesweeper.core.record.game_file import SavedGame, pack, unpack
from minesweeper.language import Message, cause_of
from minesweeper.store.files import disk

SUFFIX = ".game.gz"


class ReplayFiles:
    """This finds, reads and writes replay files by their game's id."""

    def __init__(self, folder: str) -> None:
        self._old_folder = folder
        self._waiting = os.path.join(folder, "waiting")
        self._recorded = os.path.join(folder, "replays")

    def path(self, game_id: str) -> str | None:
        """Return the path of a game's replay, or None if it has none."""
        paths = self._paths(game_id) if game_id.isalnum() else ()
        return next(filter(os.path.isfile, paths), None)

    def load(self, game_id: str) -> SavedGame:
        """Read a replay, or raise ValueError with a message for the player."""
        if (path := self.path(game_id)) is None:
            raise ValueError(Message("There is no replay of this game."))
        try:
            return unpack(disk.read(path))
        except (OSError, ValueError) as error:
            cause = cause_of(error)
            message = Message("{path} cannot be read: {cause}", path=path, cause=cause)
            raise ValueError(message) from None

    def read(self, game_id: str) -> bytes:
        """Return a replay's file as it is. A missing one reads as empty."""
        return b"" if (path := self.path(game_id)) is None else disk.read(path)

    def is_whole(self, game_id: str) -> bool:
        """Return whether a game's replay is there and passes gzip's checksum, which is quick."""
        if (path := self.path(game_id)) is None:
            return False
        try:
            with gzip.open(path) as file:
                has_text = bool(file.read(1))
                while file.read(2**20):
                    pass
        except (OSError, EOFError, zlib.error):
            return False
        return has_text

    def add(self, game_id: str, game: SavedGame) -> None:
        """Write a new replay to `waiting/`."""
        disk.make_folder(self._waiting)
        disk.replace(_path_in(self._waiting, game_id), pack(game), durable=False)

    def take_over(self, game_id: str, path: str) -> None:
        """Move a replay file here from elsewhere on the same disk. Its game must be listed."""
        disk.make_folder(self._recorded)
        disk.give_to_folder_owner(path)
        disk.move(path, _path_in(self._recorded, game_id))

    def rewrite(self, game_id: str, game: SavedGame) -> None:
        """Replace an existing replay, wherever it is."""
        if path := self.path(game_id):
            disk.make_folder(self._waiting)
            disk.replace(path, pack(game), temp_folder=self._waiting)

    def mark_recorded(self, game_id: str) -> None:
        """Move a replay out of `waiting/`, now that its game is in the database."""
        with suppress(OSError):  # Another window moved it, or the next start will.
            self.take_over(game_id, _path_in(self._waiting, game_id))

    def move_from_old_folder(self, game_id: str) -> None:
        """Move a replay to where release 1.0 does not look. A kill cannot damage it on the way."""
        old = _path_in(self._old_folder, game_id)
        if self.path(game_id) != old and self.is_whole(game_id):
            disk.remove(old)  # A synced folder has brought it back. Ours may have a newer name.
            return
        with suppress(OSError):
            self.take_over(game_id, old)

    def sync_later(self, game_id: str) -> None:
        """Have a replay flushed to the disk, without waiting for it."""
        if path := self.path(game_id):
            disk.sync_later(path)

    def remove(self, game_id: str) -> None:
        for path in self._paths(game_id) if game_id.isalnum() else ():
            disk.remove(path)

    def waiting(self) -> list[str]:
        """Return the ids of the replays whose games may not be in the database yet."""
        return _ids_in(self._waiting)

    def in_old_folder(self) -> list[str]:
        """Return the ids of the replays that are still where releases 1.0 and 1.1 kept them."""
        return _ids_in(self._old_folder)

    def recorded(self) -> list[str]:
        """Return the ids of the replays that have left `waiting/`."""
        return sorted({*self.in_old_folder(), *_ids_in(self._recorded)})

    def remove_leftovers(self) -> None:
        disk.remove_leftovers(self._waiting)

    def _paths(self, game_id: str) -> list[str]:
        """Return the paths that a replay can have, starting with the one that counts."""
        # `replays/` comes twice, so that a file which another window is moving there is found.
        folders = self._waiting, self._recorded, self._old_folder, self._recorded
        return [_path_in(folder, game_id) for folder in folders]


def _path_in(folder: str, game_id: str) -> str:
    return os.path.join(folder, game_id + SUFFIX)


def _ids_in(folder: str) -> list[str]:
    return [name for name in disk.names(folder, SUFFIX) if name.isalnum()]
