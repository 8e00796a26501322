"""Choose which repeat to ask next, and search past games for mistakes to add.

A puzzle that was missed, or that comes from a mistake in a game, is a "repeat": it comes back until
it has been learned.
"""

from __future__ import annotations

import time
from collections import deque
from contextlib import suppress
from itertools import islice

from minesweeper.coach.puzzles.mistakes import mistakes_of
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.puzzles.repeats import RepeatPuzzle
from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.core.checkpoint import checkpoint
from minesweeper.store import Store

# This many other puzzles come before a missed one returns.
REPEAT_GAP = 4
# Only this many games are searched. Older mistakes say little about how the player plays now.
_LATEST_GAMES = 200
_FRESH_SECONDS = 24 * 3600


class RepeatQueue:
    """The repeats of one topic, the most urgent first."""

    def __init__(self, store: Store, topic: Topic) -> None:
        self._topic, self._history, self._practice = topic, store.history, store.practice
        stored = (RepeatPuzzle.from_stored(*card) for card in self._practice.cards().items())
        self._repeats = {repeat.drawing: repeat for repeat in stored if repeat}
        count = _LATEST_GAMES if topic in (Mix.SUGGESTED, Mix.MISTAKES) else 0
        games = list(islice(self._history.with_replays(), count))
        self._game_ids, searched = {game.id for game in games}, self._practice.searched_games()
        self._unsearched = deque(game for game in games if game.id not in searched)  # Newest first.
        self._shown_count = 0
        self._shown_at: dict[str, int] = {}  # The count at which each drawing was last shown.
        self._skipped: set[str] = set()

    def note_shown(self, drawing: str) -> None:
        """Count a puzzle as shown, whether or not it is a repeat."""
        self._shown_count += 1
        self._shown_at[drawing] = self._shown_count

    def skip(self, repeat: RepeatPuzzle) -> None:
        """Put a repeat behind all the others, even those of games that are still unsearched."""
        self._skipped.add(repeat.drawing)

    def take(self, include_skipped: bool) -> tuple[Puzzle, RepeatPuzzle] | None:
        """Return the most urgent repeat, if one is due. One that cannot be read is dropped."""
        for repeat in self._due():
            if include_skipped or repeat.drawing not in self._skipped:
                try:
                    return repeat.puzzle(), repeat
                except (ValueError, IndexError):
                    del self._repeats[repeat.drawing]
        return None

    def record(self, repeat: RepeatPuzzle, solved: bool) -> RepeatPuzzle:
        """Store an answer to a repeat, and return its new record."""
        repeat = self._repeats[repeat.drawing] = repeat.after(solved, today())
        self._skipped.discard(repeat.drawing)
        self._practice.put_cards({repeat.drawing: repeat.as_stored()})
        return repeat

    @property
    def has_waiting(self) -> bool:
        """Whether a repeat is due today, even if it must wait for other puzzles to come first."""
        return any(map(self._is_wanted, self._repeats.values()))

    def _is_wanted(self, repeat: RepeatPuzzle) -> bool:
        # A mistake that was never asked goes with its game, which may be removed or grow old.
        is_current = bool(repeat.answers) or repeat.game in self._game_ids
        is_on_topic = isinstance(self._topic, Mix) or repeat.technique == self._topic.value
        return is_current and is_on_topic and repeat.is_due(today())

    def _due(self) -> list[RepeatPuzzle]:
        """Return the repeats that may be shown now, the most urgent first."""

        def order(repeat: RepeatPuzzle) -> tuple[int, bool, int]:
            is_skipped = repeat.drawing in self._skipped
            return self._shown_at[repeat.drawing] if is_skipped else 0, *_priority(repeat)

        repeats = [
            repeat
            for repeat in filter(self._is_wanted, self._repeats.values())
            if self._shown_count - self._shown_at.get(repeat.drawing, -REPEAT_GAP) >= REPEAT_GAP
        ]
        return sorted(repeats, key=order)

    # Searching

    def must_search(self, wanted: int) -> bool:
        """Return whether fewer than `wanted` repeats outrank those of the next unsearched game."""
        if not self._unsearched:
            return False
        of_that_game = _priority(RepeatPuzzle("", "", self._unsearched[0].date))
        ready = (repeat for repeat in self._due() if repeat.drawing not in self._skipped)
        return sum(_priority(repeat) <= of_that_game for repeat in ready) < wanted

    def search_one_game(self) -> None:
        """Search the newest unsearched game for mistakes. Run this in a task."""
        checkpoint()
        game = self._unsearched[0]
        with suppress(ValueError):  # Its replay cannot be read.
            found = {}
            for puzzle, moment, cell in mistakes_of(self._history.replay(game.id)):
                # The player's record on a puzzle that is already known must not be lost.
                known = self._repeats.get(puzzle.drawing)
                found[puzzle.drawing] = (known or RepeatPuzzle(puzzle.drawing, ""))._replace(
                    technique=puzzle.kind.value,
                    played=game.date,
                    game=game.id,
                    move=moment.move,
                    mistake=moment.kind.value,
                    cell=puzzle.field.index_of(cell),
                )
            self._repeats |= found
            self._practice.put_cards({key: repeat.as_stored() for key, repeat in found.items()})
            self._practice.add_searched(game.id)
        self._unsearched.popleft()


def _priority(repeat: RepeatPuzzle) -> tuple[bool, int]:
    """Return a sort key that puts fresh mistakes and missed puzzles before older mistakes.

    Within each group, the newest game comes first.
    """
    is_fresh = repeat.played > time.time() - _FRESH_SECONDS
    return not (is_fresh or repeat.answers), -repeat.played


def today() -> str:
    """Return the local date as YYYY-MM-DD."""
    return time.strftime("%Y-%m-%d")
