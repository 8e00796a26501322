"""Work out the player's rating and their results for each kind of puzzle from the answers."""

from __future__ import annotations

import time
from typing import NamedTuple

from minesweeper.coach.puzzles.kinds import KINDS, Kind
from minesweeper.coach.puzzles.topics import TOPICS, Mix, Topic
from minesweeper.coach.rating.glicko import Rating
from minesweeper.coach.rating.skill import Skill, skill_of
from minesweeper.language import _
from minesweeper.store.practice import Practice, StoredAnswer


class RatingPoint(NamedTuple):
    """The player's rating just after one answer."""

    date: int
    points: int


class TopicRow(NamedTuple):
    """One row of the list of topics: the topic, the player's results, and its description."""

    topic: Topic
    skill: Skill
    note: str


class Results:
    """The stored answers, summed up. Answers that are added through it are stored too."""

    def __init__(self, practice: Practice) -> None:
        self._practice = practice
        self.rating = Rating()
        self.rating_history: list[RatingPoint] = []
        self._times: dict[Kind, list[int | None]] = {kind: [] for kind in KINDS.values()}
        for answer in practice.answers():
            self._count(answer)

    @property
    def points(self) -> int:
        """The rating as it is shown."""
        return round(self.rating.points)

    @property
    def skills(self) -> dict[Kind, Skill]:
        return {kind: skill_of(times) for kind, times in self._times.items()}

    @property
    def answer_count(self) -> int:
        return sum(map(len, self._times.values()))

    @property
    def solved_count(self) -> int:
        return sum(ms is not None for times in self._times.values() for ms in times)

    def add(self, kind: Kind, ms: int | None, difficulty: int | None) -> None:
        """Store an answer: its time, or None for a miss. Without a difficulty it is not rated."""
        answer = StoredAnswer(kind.value, int(time.time()), ms, difficulty)
        self._practice.add_answer(answer)
        self._count(answer)

    def _count(self, answer: StoredAnswer) -> None:
        if answer.technique in KINDS:
            self._times[KINDS[answer.technique]].append(answer.ms)
        if answer.difficulty is not None:
            self.rating = self.rating.after(answer.difficulty, answer.ms is not None)
            self.rating_history.append(RatingPoint(answer.date, self.points))


def topic_rows(practice: Practice) -> list[TopicRow]:
    """Return a row for every topic, in the order that they are listed."""
    skills: dict[Topic, Skill] = dict(Results(practice).skills.items())
    notes = {topic: _(note) for topic, note in TOPICS.items()}
    if (best := practice.best_sprint()) is not None:
        notes[Mix.SPRINT] = _(
            "One minute to open as many safe cells as you can. Your best score is {score}."
        ).format(score=best)
    return [TopicRow(topic, skills.get(topic, Skill()), note) for topic, note in notes.items()]
