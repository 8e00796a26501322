"""This screen lists the kinds of puzzle with the player's results, and starts the chosen one."""

from __future__ import annotations

from functools import partial

from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.controller.practice.page import rating_sentence
from minesweeper.controller.practice.results import TopicRow, topic_rows
from minesweeper.language import _
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import MenuItem
from minesweeper.terminal.drawing.style import PLAIN
from minesweeper.terminal.drawing.text import Line, pad_left
from minesweeper.terminal.screens.base import Screens
from minesweeper.terminal.screens.board import BoardScreen
from minesweeper.terminal.screens.list_screen import ListScreen

_WIDTH = 58


class PuzzleList(ListScreen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._rows: list[TopicRow] = []
        self._rating = ""

    def enter(self) -> None:
        self._rows = topic_rows(self.controller.store.practice)
        self._rating = rating_sentence(self.controller.store.practice)

    def draw(self, canvas: Canvas) -> None:
        rating: list[Line] = [[(self._rating, PLAIN)]] if self._rating else []
        self.draw_list(canvas, _("Choose Puzzles"), _WIDTH, rating + self.screens.alerts)

    def choices(self) -> list[MenuItem]:
        # Translators: {share} is a percentage, and {time} is the typical time for a puzzle.
        detail = _("{share} solved {time}")
        return [
            MenuItem(
                topic.label,
                partial(self._start, topic),
                detail.format(share=skill.share_text, time=pad_left(skill.time_text, 7))
                if skill.tried
                else "",
                note,
                starts_group=at == len(Mix),
            )
            for at, (topic, skill, note) in enumerate(self._rows)
        ]

    def _start(self, topic: Topic) -> None:
        self.controller.practise(topic)
        # If the list was opened from other puzzles, their screen shows the new ones.
        below = self.screens.stack[-2]
        if isinstance(below, BoardScreen) and below.opened_at:
            self.screens.pop()
        else:
            self.screens.push(BoardScreen(self.screens))
