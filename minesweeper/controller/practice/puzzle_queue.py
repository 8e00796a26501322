"""Supply the next puzzle, and store the answers.

New puzzles are made ahead, and past games are searched for mistakes, in short slices of work so
that the screen never freezes. A puzzle that was missed, or that comes from a mistake in a game, is
a "repeat": it comes back until it has been learned.
"""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from minesweeper.coach.puzzles.dealing import deal_puzzle
from minesweeper.coach.puzzles.mistakes import mistakes_of
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.puzzles.repeats import RepeatPuzzle
from minesweeper.coach.puzzles.skill import Skill, mixed_technique, skill_of
from minesweeper.coach.puzzles.topics import TOPICS, Mix, Topic
from minesweeper.coach.techniques import Technique
from minesweeper.language import _
from minesweeper.solver.task import Task, checkpoint
from minesweeper.store import Store
from minesweeper.store.history.practice import Card, Practice, StoredAnswer

_MADE_AHEAD = 3
# This many other puzzles come before a missed one returns, and between any two repeats.
_REPEAT_GAP = 4
# Only this many games are searched. Older mistakes say little about how the player plays now.
_LATEST_GAMES = 200
_FRESH_SECONDS = 24 * 3600


class TopicRow(NamedTuple):
    """One row of the list of topics: the topic, the player's results, and its description."""

    topic: Topic
    skill: Skill
    note: str


class NextPuzzle(NamedTuple):
    """A puzzle to show, with its record if it is a repeat."""

    puzzle: Puzzle
    repeat: RepeatPuzzle | None = None


def topic_rows(store: Store) -> list[TopicRow]:
    """Return a row for every topic, in the order that they are listed."""
    skills: dict[Topic, Skill] = dict(_skills(store.practice).items())
    return [TopicRow(topic, skills.get(topic, Skill()), _(note)) for topic, note in TOPICS.items()]


def _skills(practice: Practice) -> dict[Technique, Skill]:
    return {
        technique: skill_of([a.ms for a in practice.answers() if a.technique == technique.value])
        for technique in Technique
    }


class PuzzleQueue:
    """The puzzles of one topic. Call `work` while `has_work` is true, and `close` at the end."""

    def __init__(self, store: Store, topic: Topic, random: Random) -> None:
        self._topic, self._random, self._history = topic, random, store.history
        self._practice = store.practice
        repeats = (RepeatPuzzle(*card[:6]) for card in self._practice.cards().values())
        self._repeats = {repeat.drawing: repeat for repeat in repeats}
        self._dealt: deque[Puzzle] = deque()
        self._shown_count = 0
        self._last_repeat_at = 0
        self._shown_at: dict[str, int] = {}  # The count at which each drawing was last shown.
        games = islice(store.history.with_replays(), _LATEST_GAMES if topic is Mix.MISTAKES else 0)
        self._games = deque((game.id, game.date) for game in games)  # Unsearched, newest first.
        self._task: Task[None] | None = None

    def take(self) -> NextPuzzle | None:
        """Return the next puzzle, or None if it is not ready. Then call `work` and ask again."""
        if self._must_search(1):
            return None
        chosen = self._next_repeat() or (NextPuzzle(self._dealt.popleft()) if self._dealt else None)
        if chosen is not None:
            self._shown_count += 1
            self._shown_at[(chosen.repeat or chosen.puzzle).drawing] = self._shown_count
        return chosen

    def record(self, chosen: NextPuzzle, ms: int | None) -> RepeatPuzzle | None:
        """Store an answer, given as its time in ms or None for a miss.

        Return the puzzle's updated record if it is a repeat now, and otherwise None.
        """
        puzzle, repeat = chosen
        if repeat is None and ms is None:
            repeat = RepeatPuzzle(puzzle.drawing, puzzle.technique.value)
        if repeat is not None:
            repeat = self._repeats[repeat.drawing] = repeat.after(ms is not None, _today())
        self._practice.add_answer(StoredAnswer(puzzle.technique.value, int(time.time()), ms))
        self._practice.put_cards([Card(*repeat)] if repeat else [])
        return repeat

    @property
    def has_waiting_repeat(self) -> bool:
        """Whether a repeat is due today, and only waits for other puzzles to come first."""
        return any(repeat.is_due(_today()) for repeat in self._repeats.values())

    @property
    def is_searching(self) -> bool:
        """Whether past games must be searched before the next puzzle can be chosen."""
        return self._must_search(1)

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
        if self._must_search(_MADE_AHEAD):
            return partial(self._search, _MADE_AHEAD if self._shown_count else 1)
        return self._deal if len(self._dealt) < _MADE_AHEAD else None

    def _deal(self) -> None:
        technique = self._topic
        if isinstance(technique, Mix):
            technique = mixed_technique(_skills(self._practice), self._random)
        self._dealt.append(deal_puzzle(technique, self._random))

    # Repeats

    def _due(self) -> list[RepeatPuzzle]:
        """Return the repeats that may be shown now, the most urgent first."""
        today, topic = _today(), self._topic
        repeats = [
            repeat
            for repeat in self._repeats.values()
            if repeat.is_due(today)
            and self._shown_count - self._shown_at.get(repeat.drawing, -_REPEAT_GAP) >= _REPEAT_GAP
            and (repeat.answers or topic is Mix.MISTAKES)
            and (isinstance(topic, Mix) or repeat.technique == topic.value)
        ]
        # A repeat that was skipped, or missed again, lets all the others go first.
        return sorted(
            repeats, key=lambda repeat: (self._shown_at.get(repeat.drawing, 0), _priority(repeat))
        )

    def _next_repeat(self) -> NextPuzzle | None:
        """Return a repeat if it is time for one. A stored one that cannot be read is dropped."""
        if self._topic is Mix.MISTAKES or self._shown_count - self._last_repeat_at >= _REPEAT_GAP:
            for repeat in self._due():
                try:
                    puzzle = repeat.puzzle()
                except ValueError:
                    del self._repeats[repeat.drawing]
                else:
                    self._last_repeat_at = self._shown_count
                    return NextPuzzle(puzzle, repeat)
        return None

    def _must_search(self, wanted: int) -> bool:
        """Return whether fewer than `wanted` repeats outrank those of the next unsearched game."""
        if not self._games:
            return False
        _game, date = self._games[0]
        of_that_game = _priority(RepeatPuzzle("", "", date))
        return sum(_priority(repeat) <= of_that_game for repeat in self._due()) < wanted

    def _search(self, wanted: int) -> None:
        """Search past games for mistakes, newest first, until `wanted` repeats are ready."""
        while self._must_search(wanted):
            checkpoint()
            game, date = self._games[0]
            if game not in self._practice.searched_games():
                with suppress(ValueError):  # Its replay cannot be read.
                    puzzles = mistakes_of(self._history.replay(game))
                    repeats = [
                        RepeatPuzzle(each.drawing, each.technique.value, date) for each in puzzles
                    ]
                    self._practice.put_cards(
                        Card(*c) for c in repeats if c.drawing not in self._repeats
                    )
                    self._practice.add_searched(game)
                    self._repeats |= {
                        c.drawing: c for c in repeats if c.drawing not in self._repeats
                    }
            self._games.popleft()


def _priority(repeat: RepeatPuzzle) -> tuple[bool, int]:
    """Return a sort key that puts fresh mistakes and missed puzzles before older mistakes.

    Within each group, the newest game comes first.
    """
    is_fresh = repeat.played > time.time() - _FRESH_SECONDS
    return not (is_fresh or repeat.answers), -repeat.played


def _today() -> str:
    return time.strftime("%Y-%m-%d")
