"""Write and read the label: the text file that marks a zip as a backup and lists its files."""

from __future__ import annotations

from collections.abc import Iterable

from minesweeper.core.text.plain_text import decode
from minesweeper.language import Message
from minesweeper.store.backup import layout

VERSION = 1

_HEADING = f"""minesweeper backup {VERSION}

To use this backup, import the whole zip file: choose Import in the game's Statistics, or run
"minesweeper import FILE".

It holds these files, and the replays of the games in the database:

"""


def text_for(names: Iterable[str]) -> str:
    """Return the label of a backup that holds these files besides its replays."""
    return _HEADING + "".join(f"{name}\n" for name in names)


def files_listed_in(data: bytes) -> list[str]:
    """Return the files that a label lists. Raise ValueError if it is from a newer release."""
    version = data[:100].partition(b"\n")[0].split()[-1:]
    if version and version[0].isdigit() and int(version[0]) > VERSION:
        raise ValueError(Message("it is from a newer version of Minesweeper"))
    return [name for name in decode(data).split() if layout.belongs(name)]
