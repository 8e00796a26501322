"""Write everything that the player has to one zip file."""

from __future__ import annotations

import os
import time
from collections.abc import Generator, Iterator
from contextlib import closing
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from minesweeper.core.record.game_file import pack
from minesweeper.language import Message
from minesweeper.store.backup import label, layout
from minesweeper.store.files import disk, journal
from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.store import Store

_BYTES_PER_STEP = 2**18


class BackupWriter:
    """This writes one backup. Other windows can play on meanwhile, because it holds no lock."""

    def __init__(self, store: Store) -> None:
        self.share = 0.0  # How much of the work is done, from 0 to 1.
        self.games = 0
        self._store = store

    def steps(self, file: IO[bytes]) -> Generator[None, None, None]:
        """Write the zip, and yield after each short step. Raise OSError or ValueError."""
        store = self._store
        yield from store.recover(scan_again=True)
        history = store.history
        with ZipFile(file, "w") as archive, TemporaryDirectory() as scratch:
            # The counts, the database and the list of replays are taken in one step, to agree.
            settings = store.ini.read(bytes)
            if not store.ini.is_readable:
                raise ValueError(Message("{file} cannot be read", file=INI_NAME))
            snapshot = self._copy_database(os.path.join(scratch, "games.db"))
            ids = sorted({*history.replays.waiting(), *history.replays.recorded()})
            archive.writestr(_member(INI_NAME), settings)
            for game_id, game in history.unwritten_games().items():
                archive.writestr(_member(layout.replay_name(game_id)), pack(game))
                ids = [other for other in ids if other != game_id]
                self.games += 1
            yield from self._write_small_files(archive)
            if snapshot:
                yield from _write_in_steps(archive, layout.DATABASE, snapshot)
            archive.writestr(_member(layout.LABEL), label.text_for(_worth_listing(archive)))
            for number, game_id in enumerate(ids, 1):
                # A replay that has been pruned meanwhile reads as empty.
                if data := history.replays.read(game_id):
                    archive.writestr(_member(layout.replay_name(game_id)), data)
                self.share = number / len(ids)
                yield

    def _copy_database(self, path: str) -> str:
        """Copy the database as it is now to `path`. Return that path, or "" if there is none."""
        history = self._store.history
        copy = history.database.copy_to(path)
        if copy is not None:
            with closing(copy):
                (self.games,) = copy.execute("SELECT count(*) FROM games").fetchone()
        # A backup that lacks the games must not look like a whole one.
        if history.error or history.needs_rebuild:
            raise ValueError(history.error or Message("the past games cannot be read now"))
        return "" if copy is None else path

    def _write_small_files(self, archive: ZipFile) -> Iterator[None]:
        store = self._store
        for name in layout.OLD_LOGS:
            if data := disk.read(os.path.join(store.folder, name)):
                archive.writestr(_member(name), data)
        for name in store.journals.names():
            if facts := store.journals[name].facts():
                file_name = f"{journal.FOLDER}/{name}.{os.urandom(8).hex()}{journal.SUFFIX}"
                archive.writestr(_member(file_name), journal.dump(facts))
            yield


def _worth_listing(archive: ZipFile) -> list[str]:
    """Return the names of the members that an import should miss, if they were gone.

    The database already lists the replays, and has the games of the old logs.
    """
    names = (member.filename for member in archive.infolist() if member.file_size)
    return [name for name in names if not layout.replay_id(name) and name not in layout.OLD_LOGS]


def _member(name: str) -> ZipInfo:
    """Describe a new member of the zip. Replays are compressed already."""
    member = ZipInfo(name, max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)))
    member.compress_type = ZIP_STORED if layout.replay_id(name) else ZIP_DEFLATED
    member.external_attr = 0o644 << 16
    return member


def _write_in_steps(archive: ZipFile, name: str, path: str) -> Iterator[None]:
    with open(path, "rb") as source, archive.open(_member(name), "w") as target:
        while data := source.read(_BYTES_PER_STEP):
            target.write(data)
            yield
