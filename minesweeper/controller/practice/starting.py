"""Choose the activity that practises a topic."""

from __future__ import annotations

from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.controller.activity import Activity, ActivityHost
from minesweeper.controller.practice.puzzle import PuzzleActivity
from minesweeper.controller.practice.sprint import SprintActivity


def activity_for(host: ActivityHost, topic: Topic) -> Activity:
    """Return the Sprint, or a set of puzzles on `topic`."""
    return SprintActivity(host) if topic is Mix.SPRINT else PuzzleActivity(host, topic)
