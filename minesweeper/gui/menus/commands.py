"""This module carries out the commands that only the window has, most of which open a dialog.

Each dialog is imported when it is first opened, which keeps start-up quick.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from minesweeper.controller.controller import Controller
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.core.rules.field import CUSTOM
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.plain_text import sentence
from minesweeper.gui.desktop.sound import Speaker
from minesweeper.gui.desktop.window_geometry import Placement
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.theme.appearance import Appearance
from minesweeper.gui.theme.labels import AUTO, theme_label
from minesweeper.gui.theme.themes import THEMES
from minesweeper.language import _
from minesweeper.store.ini.settings import Setting, Settings

if TYPE_CHECKING:
    from minesweeper.controller.daily.calendar import Calendar

_ZOOMS = {Command.ZOOM_IN: 1, Command.ZOOM_OUT: -1, Command.USUAL_SIZE: 0}


class WindowCommands:
    """This class supplies the actions for dialogs, zoom, sound and the clipboard."""

    def __init__(
        self,
        controller: Controller,
        dialogs: DialogStack,
        placement: Placement,
        appearance: Appearance,
        speaker: Speaker,
        close: Callable[[], None],
    ) -> None:
        self._controller, self._dialogs, self._placement = controller, dialogs, placement
        self._appearance, self._speaker, self._close = appearance, speaker, close
        self._settings = controller.store.settings
        controller.copy, controller.show_calendar = self._copy, self._show_calendar

    def actions(self) -> Actions:
        """Return the window's commands that can run now, with what each does."""
        actions = {
            Command.CUSTOM: Action(self._ask_field, self._controller.next_level == CUSTOM),
            Command.MARKS: self._toggle(Settings.marks),
            Command.ANIMATIONS: self._toggle(Settings.animations),
            Command.BEST_TIMES: Action(self._show_best_times),
            Command.STATISTICS: Action(self._show_statistics),
            Command.OPEN_FILE: Action(self._open_file),
            Command.PREFERENCES: Action(self._show_preferences),
            Command.PASTE: Action(self._paste),
            Command.EXIT: Action(self._close),
            Command.LESSONS: Action(self._show_lessons),
            Command.PUZZLES: Action(self._start_puzzles),
            Command.CHOOSE_PUZZLES: Action(self._show_puzzles),
            Command.HOW_TO_PLAY: Action(self._show_how_to_play),
            Command.ABOUT: Action(self._show_about),
        }
        if self._speaker.has_player:
            actions[Command.SOUND] = Action(self._toggle_sound, self._settings.sound)
        if saver := self._controller.activity.saver:
            actions[Command.SAVE_AS] = Action(partial(self._save_file, saver))
        for command, direction in _ZOOMS.items():
            if self._placement.can_zoom(direction):
                actions[command] = Action(partial(self._placement.zoom, direction))
        return actions

    def menu_note(self, command: Command) -> str:
        """Return the words that the menu adds after a command's label, which is usually none."""
        return self._speaker.problem if command is Command.SOUND else ""

    def modes(self) -> list[Action]:
        """Return the entries of the Mode menu."""
        choose, chosen = self._controller.choose_mode, self._controller.mode
        return [Action(partial(choose, mode), mode is chosen, mode.label) for mode in Mode]

    def themes(self) -> list[Action]:
        """Return the entries of the Theme menu. None is ticked while a skin is in use."""
        choose = self._appearance.choose_theme
        chosen = None if self._appearance.skin else self._appearance.theme_name
        return [
            Action(partial(choose, name), name == chosen, theme_label(name))
            for name in (AUTO, *THEMES)
        ]

    def ask_pending_question(self, may_ask_name: bool) -> None:
        """Open a dialog for any question that the last move raised.

        That is the name for a fastest time, or what to do about a field too dense to deal.
        """
        controller = self._controller
        if controller.new_best is not None and may_ask_name:
            from minesweeper.gui.dialogs.forms import ask_name

            best, name = controller.new_best, self._settings.name
            ask_name(self._dialogs, best, name, controller.name_best_time, controller.new_game)
        elif question := controller.activity.question:
            from minesweeper.gui.dialogs.framework.messages import ask

            ask(self._dialogs, question)

    def _toggle(self, setting: Setting[bool]) -> Action:
        """Return the action that turns a setting on or off."""
        is_on = self._settings.get(setting)
        return Action(partial(self._settings.set, setting, not is_on), is_on)

    def _toggle_sound(self) -> None:
        self._settings.sound = not self._settings.sound
        if self._settings.sound:
            self._speaker.prepare()
            self._speaker.play("flag")

    def _ask_field(self) -> None:
        from minesweeper.gui.dialogs.forms import ask_field

        ask_field(self._dialogs, self._controller.custom_field, self._controller.choose_custom)

    def _show_best_times(self) -> None:
        from minesweeper.gui.dialogs.best_times import BestTimes

        controller = self._controller
        BestTimes(self._dialogs, controller, controller.main_game.category).show()

    def _show_statistics(self) -> None:
        from minesweeper.gui.dialogs.statistics.dialog import Statistics

        Statistics(self._dialogs, self._controller).show()

    def _show_preferences(self) -> None:
        from minesweeper.gui.dialogs.files.open_save import choose_file
        from minesweeper.gui.dialogs.preferences.dialog import Preferences
        from minesweeper.gui.dialogs.preferences.look_page import LookPage

        ask_file = partial(choose_file, self._dialogs)
        look_page = partial(LookPage, appearance=self._appearance, ask_file=ask_file)
        keys, language = self._controller.keys, self._controller.language
        Preferences(self._dialogs, self._settings, keys, look_page, language).show()

    def _show_calendar(self, calendar: Calendar) -> None:
        from minesweeper.gui.dialogs.daily import DailyCalendar

        DailyCalendar(self._dialogs, self._controller, calendar).show()

    def _copy(self, text: str) -> None:
        self._dialogs.root.clipboard_clear()
        self._dialogs.root.clipboard_append(text)

    def _open_file(self) -> None:
        from minesweeper.gui.dialogs.files.open_save import open_file

        open_file(self._dialogs, self._controller.load)

    def open_path(self, path: str) -> None:
        """Open a file that the desktop has handed over, closing any dialogs first."""
        from minesweeper.gui.dialogs.files.open_save import open_path

        self._dialogs.close_all()
        open_path(self._dialogs, path, self._controller.load)
        self._dialogs.on_closed()

    def _paste(self) -> None:
        from minesweeper.gui.dialogs.framework.messages import tell

        try:
            text = self._dialogs.root.clipboard_get()
        except tk.TclError:
            text = ""
        try:
            self._controller.paste(text)
        except ValueError as error:
            tell(self._dialogs, _("Paste Position"), sentence(error))

    def _save_file(self, saver: Callable[[str], None]) -> None:
        from minesweeper.gui.dialogs.files.open_save import save_file

        save_file(self._dialogs, saver)

    def _show_lessons(self) -> None:
        from minesweeper.gui.dialogs.practice import show_lessons

        show_lessons(self._dialogs, self._settings, self._controller.learn)

    def _start_puzzles(self) -> None:
        from minesweeper.coach.puzzles.topics import Mix

        self._controller.practise(Mix.SUGGESTED)

    def _show_puzzles(self) -> None:
        from minesweeper.gui.dialogs.practice import show_puzzles

        show_puzzles(self._dialogs, self._controller.store, self._controller.practise)

    def _show_how_to_play(self) -> None:
        from minesweeper.gui.dialogs.help_pages import show_how_to_play

        def learn() -> None:
            from minesweeper.controller.practice.lesson import place_in_lessons

            self._controller.learn(place_in_lessons(self._settings))

        keys, picture = self._controller.keys, self._appearance.tile_picture
        show_how_to_play(self._dialogs, keys, self._settings, picture, learn)

    def _show_about(self) -> None:
        from minesweeper.gui.dialogs.help_pages import show_about

        show_about(self._dialogs, self._controller.store.folder)
