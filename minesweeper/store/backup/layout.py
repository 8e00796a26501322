"""Say which files of a data folder belong in a backup, which has the same layout.

Unfinished games are left out, because their files show where the mines are.
"""

from __future__ import annotations

import re

from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.files.journal import FOLDER as JOURNALS
from minesweeper.store.files.journal import journal_name

VERSION = 1
# This file marks a zip as a backup. Its first line is the title and the version.
LABEL, TITLE = "minesweeper-backup.txt", "minesweeper backup"
SCRATCH_PREFIX = "importing-"  # A folder with such a name holds the copies of a running import.
HISTORY = "history"
DATABASE = f"{HISTORY}/games.db"
OLD_LOGS = f"{HISTORY}/games.log", f"{HISTORY}/games.log.old"

_REPLAY = re.compile(rf"{HISTORY}/(?:(?:waiting|replays)/)?([0-9A-Za-z]{{1,64}})\.game\.gz")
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


def is_plain_file(name: str) -> bool:
    """Return whether this is the INI file, the database, one of its companions or an old log."""
    return name in (INI_NAME, *OLD_LOGS) or bool(_BESIDE_DATABASE.fullmatch(name))


def belongs(name: str) -> bool:
    """Return whether a file of this name, relative to a data folder, is part of its data."""
    return bool(name == LABEL or is_plain_file(name) or replay_id(name) or journal_of(name))
