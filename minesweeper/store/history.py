"""Past games: a line each in a log, and the replays of the latest and the best."""

from __future__ import annotations

import os
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from minesweeper.core.figures import Figures
from minesweeper.core.record import Record
from minesweeper.store import disk
from minesweeper.core.gamefile import SavedGame, dump, parse
from minesweeper.store.scores import Table

KEPT_REPLAYS = 1000
WON, ABANDONED = "won", "abandoned"

_SUFFIX = ".game.gz"
_GZIP = 16 + zlib.MAX_WBITS
_MOST_BYTES = 64 << 20


class PastGame(NamedTuple):
    id: str
    ending: str
    ended: int  # Seconds since 1970.
    helped: bool
    figures: Figures


class History:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._log = os.path.join(folder, "games.log")

    def add(self, past: PastGame, game: SavedGame) -> None:
        os.makedirs(self._folder, exist_ok=True)
        fields = (game.table, past.ending, past.id, past.ended, int(past.helped), *past.figures)
        # The line end comes first, so that an entry cut short cannot spoil the next one.
        disk.append(self._log, f"\n{' '.join(map(str, fields))} .".encode())
        # After the log, or another window could prune it as a replay of no recent game.
        packer = zlib.compressobj(1, wbits=_GZIP)
        packed = packer.compress(dump(game)) + packer.flush()
        disk.replace(self._replay_path(past.id), packed, durable=False)

    def prune(self, best: Collection[str], keep: int = KEPT_REPLAYS) -> None:
        """Drop the replays that are neither in `best` nor among the last to end."""
        spare = [game for game in disk.names(self._folder, _SUFFIX) if game not in best]
        if len(spare) <= keep:
            return
        with suppress(OSError):
            lines = disk.read(self._log).rsplit(b"\n", keep)[1:]
            recent = set(b" ".join(lines).decode(errors="replace").split())
            # Oldest first, and no more than needed, in case it is the log that is short.
            for game in [game for game in spare if game not in recent][: len(spare) - keep]:
                disk.remove(self._replay_path(game))

    def clear(self, best: Collection[str]) -> None:
        disk.remove(self._log)
        self.prune(best, keep=0)

    def latest(self, table: Table, ending: str = "") -> Iterator[PastGame]:
        """Newest first. Only the lines that are asked for get parsed."""
        try:
            log = disk.read(self._log)
        except OSError:
            return
        prefix = f"\n{table} {ending}".encode()
        seen = set()
        end = len(log)
        while (end := log.rfind(prefix, 0, end)) >= 0:
            past = _entry(log[end + 1 : end + 200].splitlines()[0])
            # A kill between the log and the count gets a game logged twice. The last line holds.
            if past is not None and past.id not in seen:
                seen.add(past.id)
                yield past

    def has_replay(self, game_id: str) -> bool:
        return game_id.isalnum() and os.path.isfile(self._replay_path(game_id))

    def replay(self, game_id: str) -> Record:
        """Raises ValueError, with a message for the player, if it cannot be had."""
        if not self.has_replay(game_id):
            raise ValueError("There is no replay of this game.")
        path = self._replay_path(game_id)
        unpacker = zlib.decompressobj(_GZIP)
        try:
            game, whole = parse(unpacker.decompress(disk.read(path), _MOST_BYTES))
        except (OSError, ValueError, zlib.error) as error:
            raise ValueError(f"{path} cannot be read: {error}") from None
        if not (whole and unpacker.eof):
            raise ValueError(f"{path} is damaged.")
        return game.record

    def _replay_path(self, game_id: str) -> str:
        return os.path.join(self._folder, game_id + _SUFFIX)


def _entry(line: bytes) -> PastGame | None:
    try:
        _, _, ending, game_id, *numbers, stop = line.decode().split()
        ended, helped, ms, bbbv, solved, left, right, chords = map(int, numbers)
    except ValueError:
        return None
    if stop != "." or not 0 <= ended < 1e10:
        return None
    figures = Figures(ms, bbbv, solved, left, right, chords)
    return PastGame(game_id, ending, ended, bool(helped), figures)
