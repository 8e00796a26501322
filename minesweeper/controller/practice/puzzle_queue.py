"""Supply the next puzzle, and store the answers.

New puzzles are made ahead, and past games are searched for mistakes, in short slices of work so
that the screen never freezes.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from minesweeper.coach.puzzles.kinds import Kind
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.puzzles.repeats import RepeatPuzzle
from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.coach.rating.choosing import deal_for, mixed_kind, weakest_kind
from minesweeper.coach.rating.difficulty import difficulty_of
from minesweeper.controller.practice.repeat_queue import REPEAT_GAP, RepeatQueue
from minesweeper.controller.practice.results import Results
from minesweeper.solver.task import Task
from minesweeper.store import Store

_MADE_AHEAD = 3
# The suggested set has at most this many repeats, which leaves room for the weakest technique.
_MAX_SUGGESTED_REPEATS = 6
# The suggested set starts with a new puzzle rather than search more games than this for a mistake.
_MAX_GAMES_TO_WAIT_FOR = 5


class NextPuzzle(NamedTuple):
    """A puzzle to show, with its record if it is a repeat."""

    puzzle: Puzzle
    repeat: RepeatPuzzle | None = None


class PuzzleQueue:
    """The puzzles of one topic. Call `work` while `has_work` is true, and `close` at the end."""

    def __init__(self, store: Store, topic: Topic, random: Random) -> None:
        self._topic, self._random = topic, random
        self.results = Results(store.practice)
        self.repeats = RepeatQueue(store, topic)
        # The last one suits the latest rating. The others are there for a player who is quicker.
        self._dealt: deque[Puzzle] = deque(maxlen=_MADE_AHEAD)
        self._is_outdated = False
        self._since_repeat = self._repeats_in_set = self._games_searched = 0
        self._has_shown_one = False
        self._task: Task[None] | None = None

    def start_set(self) -> None:
        self._repeats_in_set = 0

    def take(self) -> NextPuzzle | None:
        """Return the next puzzle, or None if it is not ready. Then call `work` and ask again."""
        if self.is_searching:
            return None
        chosen = None
        if self._wants_repeat and (found := self.repeats.take(self._topic is Mix.MISTAKES)):
            chosen, self._since_repeat = NextPuzzle(*found), 0
        elif self._dealt:
            chosen = NextPuzzle(self._dealt.pop())
            self._since_repeat += 1
        if chosen is not None:
            self._has_shown_one = True
            self.repeats.note_shown((chosen.repeat or chosen.puzzle).drawing)
        return chosen

    def skip(self, chosen: NextPuzzle) -> None:
        if chosen.repeat is not None:
            self.repeats.skip(chosen.repeat)

    def record(self, chosen: NextPuzzle, ms: int | None) -> RepeatPuzzle | None:
        """Store an answer, given as its time in ms or None for a miss.

        Return the puzzle's updated record if it is a repeat now, and otherwise None.
        """
        puzzle, repeat = chosen
        # A puzzle whose answer the player has been shown says little about their strength.
        is_rated = repeat is None or not repeat.answers
        self.results.add(puzzle.kind, ms, difficulty_of(puzzle) if is_rated else None)
        self._is_outdated = True
        self._repeats_in_set += repeat is not None
        if repeat is None and ms is None:
            repeat = RepeatPuzzle(puzzle.drawing, puzzle.kind.value)
        return None if repeat is None else self.repeats.record(repeat, ms is not None)

    @property
    def _wants_repeat(self) -> bool:
        if self._topic is Mix.SUGGESTED:
            return self._repeats_in_set < _MAX_SUGGESTED_REPEATS
        return self._topic is Mix.MISTAKES or self._since_repeat >= REPEAT_GAP

    # Work

    @property
    def is_searching(self) -> bool:
        """Whether past games must be searched before the next puzzle can be chosen."""
        if self._topic is Mix.SUGGESTED and self._games_searched >= _MAX_GAMES_TO_WAIT_FOR:
            return False
        return self._wants_repeat and self.repeats.must_search(1)

    @property
    def has_work(self) -> bool:
        return self._task is not None or self._next_job() is not None

    def work(self, seconds: float) -> None:
        """Search games or make puzzles for about `seconds`."""
        if self._task is None and (job := self._next_job()):
            self._task = Task(job)
        if self._task is not None and self._task.run_for(seconds):
            finished, self._task = self._task, None
            finished.result()

    def close(self) -> None:
        if self._task is not None:
            self._task.drop()

    def _next_job(self) -> Callable[[], None] | None:
        if self.is_searching:
            return self._search
        if not self._dealt or self._is_outdated:
            return self._deal
        if self._has_shown_one and self.repeats.must_search(_MADE_AHEAD):
            return self._search
        return self._deal if len(self._dealt) < _MADE_AHEAD else None

    def _search(self) -> None:
        self.repeats.search_one_game()
        self._games_searched += 1

    def _deal(self) -> None:
        self._is_outdated = False
        self._dealt.append(deal_for(self._kind(), self.results.rating, self._random))

    def _kind(self) -> Kind:
        if self._topic is Mix.SUGGESTED:
            return weakest_kind(self.results.skills, self.results.rating)
        if isinstance(self._topic, Mix):
            return mixed_kind(self.results.skills, self.results.rating, self._random)
        return self._topic
