"""The replays of past games: a gzipped file each.

A new one is written to `waiting/`, and moves up once the database has its game. So neither a kill
nor a database that is out of reach loses a game, and the big folder is never listed.
"""

from __future__ import annotations

import os
from contextlib import suppress

from minesweeper.core.record.game_file import SavedGame, pack, unpack
from minesweeper.store.files import disk

_SUFFIX = ".game.gz"


class ReplayFiles:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._waiting = os.path.join(folder, "waiting")

    def path(self, game_id: str) -> str | None:
        places = self._places(game_id) if game_id.isalnum() else ()
        return next(filter(os.path.isfile, places), None)

    def load(self, game_id: str) -> SavedGame:
        """Raises ValueError, with a message for the player, if it cannot be had."""
        if (path := self.path(game_id)) is None:
            raise ValueError("There is no replay of this game.")
        try:
            return unpack(disk.read(path))
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise ValueError(f"{path} cannot be read: {cause}") from None

    def add(self, game_id: str, game: SavedGame) -> None:
        disk.make_folder(self._waiting)
        disk.replace(self._places(game_id)[0], pack(game), durable=False)

    def rewrite(self, game_id: str, game: SavedGame) -> None:
        if path := self.path(game_id):
            disk.make_folder(self._waiting)
            disk.replace(path, pack(game), drafts=self._waiting)

    def settle(self, game_id: str) -> None:
        with suppress(OSError):  # Another window was first, or the next try will do it.
            os.replace(*self._places(game_id))

    def remove(self, game_id: str) -> None:
        for path in self._places(game_id):
            disk.remove(path)

    def waiting(self) -> list[str]:
        return disk.names(self._waiting, _SUFFIX)

    def settled(self) -> list[str]:
        return disk.names(self._folder, _SUFFIX)

    def sweep(self) -> None:
        disk.sweep(self._waiting)

    def _places(self, game_id: str) -> tuple[str, str]:
        name = game_id + _SUFFIX
        return os.path.join(self._waiting, name), os.path.join(self._folder, name)
