"""The kinds of puzzle, each with how the player has done at it."""

from __future__ import annotations

from functools import partial

from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.controller.puzzle_supply import TopicRow, topic_rows
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Choice, Chooser
from minesweeper.terminal.screens.base import BACK, Key, Screen, Screens
from minesweeper.terminal.screens.board import BoardScreen

_WIDTH = 58


class PuzzleList(Screen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._rows: list[TopicRow] = []
        self._chooser = Chooser(self._choices)

    def enter(self) -> None:
        self._rows = topic_rows(self.controller.store)

    def press(self, key: str) -> None:
        if key == "escape":
            self.screens.pop()
        else:
            self._chooser.press(key)

    def draw(self, canvas: Canvas) -> None:
        self._chooser.draw(canvas, "Puzzles", _WIDTH, self.screens.alerts)
        self.draw_keys(canvas, [Key("Arrows", "choose"), Key("Space", "start", " "), BACK])

    def _choices(self) -> list[Choice]:
        return [
            Choice(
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
