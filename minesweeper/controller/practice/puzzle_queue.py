"""Where the next puzzle comes from, made ahead a slice at a time, and where its answer goes."""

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
from minesweeper.coach.puzzles.repeats import DAYS_TO_LEARN, RepeatPuzzle
from minesweeper.coach.puzzles.skill import LATEST, Skill, mixed_technique, skill_of
from minesweeper.coach.puzzles.topics import TOPICS, Mix, Topic
from minesweeper.coach.techniques import Technique
from minesweeper.solver.task import Task, checkpoint
from minesweeper.store import Store
from minesweeper.store.history.practice import Practice

_AHEAD = 3
# How many other puzzles come before a missed one returns, and between two that return.
_REST = 4
# Older mistakes are no longer this player's.
_LATEST_GAMES = 200
_FRESH_SECONDS = 24 * 3600


class TopicRow(NamedTuple):
    topic: Topic
    skill: Skill
    note: str


class NextPuzzle(NamedTuple):
    puzzle: Puzzle
    card: RepeatPuzzle | None = None  # If it is not a new one.


def topic_rows(store: Store) -> list[TopicRow]:
    skills: dict[Topic, Skill] = dict(_skills(Practice(store.database)).items())
    return [TopicRow(topic, skills.get(topic, Skill()), note) for topic, note in TOPICS.items()]


def _skills(practice: Practice) -> dict[Technique, Skill]:
    return {
        technique: skill_of(practice.answers(technique.value, LATEST)) for technique in Technique
    }


class PuzzleQueue:
    def __init__(self, store: Store, topic: Topic, random: Random) -> None:
        self._topic, self._random, self._history = topic, random, store.history
        self._practice = Practice(store.database)
        cards = map(RepeatPuzzle._make, self._practice.cards(DAYS_TO_LEARN))
        self._cards = {card.drawing: card for card in cards}
        self._dealt: deque[Puzzle] = deque()
        self._turns = 0
        self._last_return = 0
        self._shown_at: dict[str, int] = {}  # For a card, its last turn.
        games = islice(store.history.with_replays(), _LATEST_GAMES * (topic is Mix.MISTAKES))
        self._games = deque((game.id, game.date) for game in games)  # To search, newest first.
        self._task: Task[None] | None = None

    def take(self) -> NextPuzzle | None:
        """None if it is not ready: `work`, and ask again."""
        if self._must_search(1):
            return None
        turn = self._returning() or (NextPuzzle(self._dealt.popleft()) if self._dealt else None)
        if turn is not None:
            self._turns += 1
            self._shown_at[(turn.card or turn.puzzle).drawing] = self._turns
        return turn

    def record(self, turn: NextPuzzle, ms: int | None) -> RepeatPuzzle | None:
        """`ms` is None for a miss. Returns the puzzle's card, if it has one now."""
        puzzle, card = turn
        if card is None and ms is None:
            card = RepeatPuzzle(puzzle.drawing, puzzle.technique.value)
        if card is not None:
            card = self._cards[card.drawing] = card.after(ms is not None, _today())
        self._practice.add_answer(
            puzzle.technique.value, int(time.time()), ms, [card] if card else []
        )
        return card

    @property
    def has_resting(self) -> bool:
        """Whether a card is due, and only waits for other puzzles to come between."""
        return any(card.is_due(_today()) for card in self._cards.values())

    @property
    def is_searching(self) -> bool:
        return self._must_search(1)

    @property
    def has_work(self) -> bool:
        return self._task is not None or self._next_job() is not None

    def work(self, seconds: float) -> None:
        if self._task is None and (job := self._next_job()):
            self._task = Task(job)
        if self._task is not None and self._task.run_for(seconds):
            finished, self._task = self._task, None
            finished.result()

    def close(self) -> None:
        if self._task is not None:
            self._task.drop()

    def _next_job(self) -> Callable[[], None] | None:
        if self._must_search(_AHEAD):
            return partial(self._search, _AHEAD if self._turns else 1)
        return self._deal if len(self._dealt) < _AHEAD else None

    def _deal(self) -> None:
        technique = self._topic
        if isinstance(technique, Mix):
            technique = mixed_technique(_skills(self._practice), self._random)
        self._dealt.append(deal_puzzle(technique, self._random))

    # Cards

    def _due(self) -> list[RepeatPuzzle]:
        today, topic = _today(), self._topic
        cards = [
            card
            for card in self._cards.values()
            if card.is_due(today)
            and self._turns - self._shown_at.get(card.drawing, -_REST) >= _REST
            and (card.answers or topic is Mix.MISTAKES)
            and (isinstance(topic, Mix) or card.technique == topic.value)
        ]
        # A card that was skipped, or missed again, lets all the others go first.
        return sorted(cards, key=lambda card: (self._shown_at.get(card.drawing, 0), _rank(card)))

    def _returning(self) -> NextPuzzle | None:
        if self._topic is Mix.MISTAKES or self._turns - self._last_return >= _REST:
            for card in self._due():
                try:
                    puzzle = card.puzzle()
                except ValueError:
                    del self._cards[card.drawing]
                else:
                    self._last_return = self._turns
                    return NextPuzzle(puzzle, card)
        return None

    def _must_search(self, wanted: int) -> bool:
        """Whether fewer cards than that stand before those of the next game."""
        if not self._games:
            return False
        _, date = self._games[0]
        of_that_game = _rank(RepeatPuzzle("", "", date))
        return sum(_rank(card) <= of_that_game for card in self._due()) < wanted

    def _search(self, wanted: int) -> None:
        while self._must_search(wanted):
            checkpoint()
            game, date = self._games[0]
            if not self._practice.has_searched(game):
                with suppress(ValueError):  # Its replay cannot be read.
                    puzzles = mistakes_of(self._history.replay(game))
                    cards = [
                        RepeatPuzzle(each.drawing, each.technique.value, date) for each in puzzles
                    ]
                    self._practice.add_searched(game, cards)
                    self._cards |= {c.drawing: c for c in cards if c.drawing not in self._cards}
            self._games.popleft()


def _rank(card: RepeatPuzzle) -> tuple[bool, int]:
    """The mistakes that are still fresh, then the cards that return, then the older mistakes."""
    is_fresh = card.played > time.time() - _FRESH_SECONDS
    return not (is_fresh or card.answers), -card.played


def _today() -> str:
    return time.strftime("%Y-%m-%d")
