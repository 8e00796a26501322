"""Say which files of a data folder belong in a backup, which has the same layout.

A backup has no `saved/`, because an unfinished game's file shows where the mines are. An import
still reads that of a data folder, where a killed process may have left a finished game.
"""

from __future__ import annotations

import re

from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.files.journal import FOLDER as JOURNALS
from minesweeper.store.files.journal import is_from_newer_release, journal_name

LABEL = "minesweeper-backup.txt"  # This file marks a zip as a backup.
SCRATCH_PREFIX = "importing-"  # A folder with such a name holds the copies of a running import.
HISTORY, SAVED = "history", "saved"
DATABASE = f"{HISTORY}/games.db"
OLD_LOGS = f"{HISTORY}/games.log", f"{HISTORY}/games.log.old"

_REPLAY = re.compile(rf"{HISTORY}/(?:(?:waiting|replays)/)?([0-9A-Za-z]{{1,64}})\.game\.gz")
_SAVED_GAME = re.compile(rf"{SAVED}/[0-9A-Za-z]{{1,64}}\.game")
# A player may have a folder named `saved` too, but would not name a file by a game's id.
_SAVED_UNDER_ITS_ID = re.compile(rf"{SAVED}/[0-9a-f]{{20}}\.game")
_BESIDE_DATABASE = re.compile(
    rf"{HISTORY}/(games\.db(-journal|\.damaged-[0-9a-f]{{1,20}})?|rebuild)"
)


def replay_name(game_id: str) -> str:
    return f"{HISTORY}/replays/{game_id}.game.gz"


def replay_id(name: str) -> str:
    """Return the id of the game whose replay has this name, or "" for any other file."""
    match = _REPLAY.fullmatch(name)
    return match[1] if match else ""


def journal_of(name: str) -> str:
    """Return the journal that the file of this name belongs to, or "" for any other file."""
    folder, _slash, file_name = name.partition("/")
    return journal_name(file_name) if folder == JOURNALS else ""


def is_newer_journal(name: str) -> bool:
    """Return whether this is a journal's file in a format that only a newer release can read."""
    folder, _slash, file_name = name.partition("/")
    return folder == JOURNALS and is_from_newer_release(file_name)


def is_journal(name: str) -> bool:
    """Return whether this is a journal's file, in any format."""
    return bool(journal_of(name)) or is_newer_journal(name)


def shows_data_folder(name: str) -> bool:
    """Return whether this is a journal or a saved game, which may be all that a new folder has."""
    return is_journal(name) or bool(_SAVED_UNDER_ITS_ID.fullmatch(name))


def is_plain_file(name: str) -> bool:
    """Return whether this is the INI file, the database, one of its companions or an old log."""
    return name in (INI_NAME, *OLD_LOGS) or bool(_BESIDE_DATABASE.fullmatch(name))


def belongs(name: str) -> bool:
    """Return whether a file of this name, relative to a data folder, is part of its data."""
    is_game = bool(replay_id(name) or _SAVED_GAME.fullmatch(name))
    return name == LABEL or is_game or is_plain_file(name) or is_journal(name)
