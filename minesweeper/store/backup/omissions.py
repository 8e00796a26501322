"""Find the files that a backup or another data folder should have, and has not.

Its label, its database and its replays each show which other files there must have been. Each
function here yields such a file's name in a data folder, and a cause that says what it costs.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from minesweeper.language import Message
from minesweeper.store.backup import layout
from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.history.history import History

Omission = tuple[str, str]

_PUZZLE_JOURNALS = "answers", "cards", "sprints"


def missing_files(expected: Iterable[str], present: Collection[str]) -> Iterator[Omission]:
    """Yield each of the expected files that is not present."""
    # A journal's files get new names when they are combined, so any of them will do.
    journals = set(filter(None, map(layout.journal_of, present)))
    for name in expected:
        if name not in present and layout.journal_of(name) not in journals:
            yield name, _cost_of_missing(name)


def missing_replay(game_id: str) -> Omission:
    """Return the omission of a game's replay."""
    return layout.replay_name(game_id), Message("it is missing, so its game has no replay")


def lost_from_database(history: History, is_present: bool) -> Iterator[Omission]:
    """Yield the database if it had to be rebuilt, once for each thing that this may have cost."""
    name = layout.DATABASE
    if history.may_have_lost_games and is_present:
        yield name, Message("it is damaged, so games that have no replay may be missing")
    elif history.may_have_lost_games:
        yield name, _cost_of_missing(name)
    if history.may_have_lost_answers:
        yield name, Message("it is damaged, so some puzzle progress may be missing")


def _cost_of_missing(name: str) -> str:
    if name == INI_NAME:
        return Message("it is missing or empty, so no best times or settings were imported")
    if name == layout.DATABASE:
        return Message("it is missing or empty, so only games that have a replay were imported")
    if layout.journal_of(name) in _PUZZLE_JOURNALS:
        return Message("it is missing or empty, so some puzzle progress was not imported")
    # Translators: This follows the name of a file that a backup should have had.
    return Message("it is missing or empty")
