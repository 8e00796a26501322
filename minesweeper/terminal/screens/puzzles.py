"""The kinds of puzzle, each with how the player has done at it."""

from __future__ import annotations

from functools import partial

from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.controller.practice.puzzle_queue import TopicRow, topic_rows
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import MenuItem
from minesweeper.terminal.screens.base import Screens
from minesweeper.terminal.screens.board import BoardScreen
from minesweeper.terminal.screens.start_list import StartList

_WIDTH = 58


class PuzzleList(StartList):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._rows: list[TopicRow] = []

    def enter(self) -> None:
        self._rows = topic_rows(self.controller.store)

    def draw(self, canvas: Canvas) -> None:
        self.draw_list(canvas, "Puzzles", _WIDTH, self.screens.alerts)

    def choices(self) -> list[MenuItem]:
        return [
            MenuItem(
                topic.label,
                partial(self._start, topic),
                f"{skill.share_text} solved {skill.time_text:>7}" if skill.tried else "",
                note,
                starts_group=at == len(Mix),
            )
            for at, (topic, skill, note) in enumerate(self._rows)
        ]

    def _start(self, topic: Topic) -> None:
        self.controller.practise(topic)
        self.screens.push(BoardScreen(self.screens))
