"""The main menu."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.controller.input.commands import LEVEL_COMMANDS, Action, Actions, Command
from minesweeper.core.rules.field import CUSTOM, LEVELS, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import NAVIGATING, Chooser, MenuItem
from minesweeper.terminal.screens.base import Key, Screen, Screens
from minesweeper.terminal.screens.board import BoardScreen
from minesweeper.terminal.screens.custom import CustomScreen
from minesweeper.terminal.screens.daily import CalendarScreen
from minesweeper.terminal.screens.rules import RulesScreen
from minesweeper.terminal.screens.scores import ScoresScreen

_WIDTH = 48
_DAILY_NOTE = "The same board for everyone today. It needs no guess."


class MenuScreen(Screen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._game = BoardScreen(screens)
        self._has_played = False
        self.controller.show_calendar = lambda days: screens.push(CalendarScreen(screens, days))
        screens.pages |= {
            Command.HOW_TO_PLAY: Action(partial(self._open, RulesScreen), label="Help"),
            Command.EXIT: Action(screens.stack.clear),
            Command.LESSONS: Action(self._list_lessons),
            Command.PUZZLES: Action(self._list_puzzles),
            Command.BEST_TIMES: Action(partial(self._open, ScoresScreen)),
            Command.STATISTICS: Action(partial(self._open, ScoresScreen)),
        }
        self._chooser = Chooser(self._choices)
        if not self._has_game:
            self._chooser.index = 1 + (*LEVELS, CUSTOM).index(self.controller.next_level)

    @property
    def _has_game(self) -> bool:
        return self._has_played or self.controller.main_game.is_dealt or bool(self.controller.depth)

    def play(self) -> None:
        self.controller.activity.resume()
        self._show_board()

    def _show_board(self) -> None:
        self._has_played, self._chooser.index = True, 0
        self._game.opened_at = self.controller.depth
        self.screens.push(self._game)

    def press(self, key: str) -> None:
        if key == "escape":
            self.screens.pop()
        elif key in NAVIGATING or not self.press_command(key):
            self._chooser.press(key)

    def actions(self) -> Actions:
        levels = {c: Action(partial(self._start, level)) for level, c in LEVEL_COMMANDS.items()}
        return (
            self.screens.pages
            | levels
            | {
                Command.NEW: Action(self._start_again),
                Command.DAILY: Action(self._play_daily),
                Command.CUSTOM: Action(self._ask_field),
            }
        )

    def draw(self, canvas: Canvas) -> None:
        self._chooser.draw(canvas, "✹ Minesweeper ✹", _WIDTH, self.screens.alerts)
        keys = [Key("Arrows", "choose"), Key("Space", "select", " "), Key("Esc", "quit", "escape")]
        self.draw_keys(canvas, keys)

    def _choices(self) -> list[MenuItem]:
        controller, game, mode = (
            self.controller,
            self.controller.main_game.game,
            self.controller.mode,
        )
        is_at_stake = game.is_under_way and game.conditions.origin.counts
        cost = "A new game gives up the one under way." if is_at_stake else ""
        if game.is_under_way and controller.depth:
            cost = "The game that has waited comes back first."
        levels = [
            MenuItem(level.title(), partial(self._start, level), _size(field), cost)
            for level, field in LEVELS.items()
        ]
        return [
            self._resume_choice(),
            levels[0]._replace(starts_group=True),
            *levels[1:],
            MenuItem("Custom...", self._ask_field, _size(controller.custom_field), cost),
            MenuItem("Daily Board", self._play_daily, note=_DAILY_NOTE, starts_group=True),
            MenuItem("Mode", self._next_mode, mode.label, mode.promise),
            MenuItem("Best Times and Statistics", partial(self._open, ScoresScreen)),
            MenuItem("Puzzles", self._list_puzzles, starts_group=True),
            MenuItem("Lessons", self._list_lessons),
            MenuItem("How to Play", partial(self._open, RulesScreen)),
            MenuItem(
                "Quit",
                self.screens.pop,
                note="The game under way is kept for next time." if game.is_under_way else "",
                starts_group=True,
            ),
        ]

    def _resume_choice(self) -> MenuItem:
        if not self._has_game:
            return MenuItem("Resume", None)
        if self.controller.depth:
            return MenuItem("Resume", self.play, self.controller.activity.name)
        main_game = self.controller.main_game
        has_clock = main_game.game.is_under_way and not main_game.scene().timer_hidden
        clock = f", {main_game.game.seconds} s" if has_clock else ""
        return MenuItem(
            "Resume",
            self.play,
            main_game.name + clock,
            main_game.caption().headline * main_game.play.is_over,
        )

    def _start(self, level: str) -> None:
        self.controller.choose_level(level)
        self._play_afresh()

    def _start_custom(self, field: Field) -> None:
        self.controller.choose_custom(field)
        self._play_afresh()

    def _play_daily(self) -> None:
        self.controller.daily()
        self.screens.push(BoardScreen(self.screens))

    def _play_afresh(self) -> None:
        self.screens.notices.clear()
        self._game = BoardScreen(self.screens)
        self._show_board()

    def _next_mode(self) -> None:
        modes = list(Mode)
        self.controller.choose_mode(modes[(modes.index(self.controller.mode) + 1) % len(modes)])

    def _start_again(self) -> None:
        self.controller.new_game()
        self._play_afresh()

    def _ask_field(self) -> None:
        self.screens.push(CustomScreen(self.screens, self._start_custom))

    def _list_lessons(self) -> None:
        from minesweeper.terminal.screens.lessons import LessonList  # Loads the solver.

        self._open(LessonList)

    def _list_puzzles(self) -> None:
        from minesweeper.terminal.screens.puzzles import PuzzleList

        self._open(PuzzleList)

    def _open(self, screen: Callable[[Screens], Screen]) -> None:
        self.screens.push(screen(self.screens))


def _size(field: Field) -> str:
    return f"{field.width}×{field.height}, {field.mines} mines"
