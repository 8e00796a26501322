"""This screen is the main menu, from which all the others are opened."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.controller.input.commands import (
    CURSOR_CHOICES,
    LEVEL_COMMANDS,
    Action,
    Actions,
    Command,
)
from minesweeper.core.rules.field import CUSTOM, LEVELS, Field, field_size, level_label
from minesweeper.core.rules.mode import Mode
from minesweeper.language import _, format_time, pgettext
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import NAVIGATING, Chooser, MenuItem
from minesweeper.terminal.screens.base import (
    Screen,
    Screens,
    arrow_keys,
    escape_key,
    space_key,
)
from minesweeper.terminal.screens.board import BoardScreen
from minesweeper.terminal.screens.custom import CustomScreen
from minesweeper.terminal.screens.daily import CalendarScreen
from minesweeper.terminal.screens.languages import LanguageList
from minesweeper.terminal.screens.rules import RulesScreen
from minesweeper.terminal.screens.scores import ScoresScreen

_WIDTH = 48


class MenuScreen(Screen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._game = BoardScreen(screens)
        self._has_played = False
        self.controller.show_calendar = lambda days: screens.push(CalendarScreen(screens, days))
        screens.pages |= {
            Command.HOW_TO_PLAY: self._help_action(),
            Command.EXIT: Action(screens.stack.clear),
            Command.LESSONS: Action(self._list_lessons),
            Command.PUZZLES: Action(self._start_puzzles),
            Command.CHOOSE_PUZZLES: Action(self._list_puzzles),
            Command.BEST_TIMES: Action(partial(self._open, ScoresScreen)),
            Command.STATISTICS: Action(partial(self._open, ScoresScreen)),
        }
        self._chooser = Chooser(self._choices)
        if not self._has_game:
            self._chooser.index = 1 + (*LEVELS, CUSTOM).index(self.controller.next_level)

    def _help_action(self) -> Action:
        return Action(partial(self._open, RulesScreen), label=_("Help"))

    def enter(self) -> None:
        super().enter()
        self.screens.pages[Command.HOW_TO_PLAY] = self._help_action()  # The language may be new.

    @property
    def _has_game(self) -> bool:
        """Return whether there is a game or another activity to resume."""
        return self._has_played or self.controller.main_game.is_dealt or bool(self.controller.depth)

    def play(self) -> None:
        """Resume the current activity and show its board."""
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
        title = _("Minesweeper")
        self._chooser.draw(canvas, f"✹ {title} ✹", _WIDTH, self.screens.alerts)
        keys = [
            arrow_keys(pgettext("key line", "choose")),
            space_key(pgettext("key line", "select")),
            escape_key(pgettext("key line", "quit")),
        ]
        self.draw_keys(canvas, keys)

    def _choices(self) -> list[MenuItem]:
        controller, language = self.controller, self.controller.language
        game, mode = controller.main_game.game, controller.mode
        is_at_stake = game.is_under_way and game.conditions.origin.counts
        warning = _("A new game gives up the one under way.") if is_at_stake else ""
        if game.is_under_way and controller.depth:
            warning = _("The game that has waited comes back first.")
        daily_note = _("The same board for everyone today. It needs no guess.")
        cursor_note = _("Choose H J K L or W A S D. The arrows always work too.")
        levels = [
            MenuItem(level_label(level), partial(self._start, level), field_size(field), warning)
            for level, field in LEVELS.items()
        ]
        return [
            self._resume_choice(),
            levels[0]._replace(starts_group=True),
            *levels[1:],
            MenuItem(_("Custom..."), self._ask_field, field_size(controller.custom_field), warning),
            MenuItem(_("Daily Board"), self._play_daily, note=daily_note, starts_group=True),
            MenuItem(_("Mode"), self._next_mode, mode.label, mode.promise),
            MenuItem(_("Best Times and Statistics"), partial(self._open, ScoresScreen)),
            MenuItem(_("Puzzles"), self._start_puzzles, starts_group=True),
            MenuItem(_("Choose Puzzles"), self._list_puzzles),
            MenuItem(_("Lessons"), self._list_lessons),
            MenuItem(_("How to Play"), partial(self._open, RulesScreen)),
            MenuItem(_("Cursor Keys"), self._next_cursor, controller.keys.cursor_name, cursor_note),
            MenuItem(
                _("Language"),
                partial(self._open, LanguageList),
                language.choices()[language.chosen],
            ),
            MenuItem(
                _("Quit"),
                self.screens.pop,
                note=_("The game under way is kept for next time.") if game.is_under_way else "",
                starts_group=True,
            ),
        ]

    def _resume_choice(self) -> MenuItem:
        if not self._has_game:
            return MenuItem(_("Resume"), None)
        if self.controller.depth:
            return MenuItem(_("Resume"), self.play, self.controller.activity.name)
        main_game = self.controller.main_game
        has_clock = main_game.game.is_under_way and not main_game.scene().timer_hidden
        detail = main_game.name
        if has_clock:
            time = format_time(1000 * main_game.game.seconds, 0)
            # Translators: This describes the game that Resume continues, as in "Expert, 12 s".
            detail = _("{game}, {time}").format(game=main_game.name, time=time)
        note = main_game.caption().headline if main_game.play.is_over else ""
        return MenuItem(_("Resume"), self.play, detail, note)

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

    def _next_cursor(self) -> None:
        keys, choices = self.controller.keys, list(CURSOR_CHOICES)
        current = choices.index(keys.cursor_choice) if keys.cursor_choice else -1
        keys.choose_cursor(choices[(current + 1) % len(choices)])

    def _start_again(self) -> None:
        self.controller.new_game()
        self._play_afresh()

    def _ask_field(self) -> None:
        self.screens.push(CustomScreen(self.screens, self._start_custom))

    def _list_lessons(self) -> None:
        from minesweeper.terminal.screens.lessons import LessonList  # Loads the solver.

        self._open(LessonList)

    def _start_puzzles(self) -> None:
        from minesweeper.coach.puzzles.topics import Mix

        self.controller.practise(Mix.SUGGESTED)
        self._open(BoardScreen)

    def _list_puzzles(self) -> None:
        from minesweeper.terminal.screens.puzzles import PuzzleList

        self._open(PuzzleList)

    def _open(self, screen: Callable[[Screens], Screen]) -> None:
        self.screens.push(screen(self.screens))
