"""This module defines the base class of all screens, their stack, and the key line.

The key line is the terminal's last row. It names the keys that matter now.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from minesweeper.controller.controller import Controller
from minesweeper.controller.input.commands import Actions, Command, cursor_choice_label
from minesweeper.controller.input.keymap import key_label
from minesweeper.language import pgettext
from minesweeper.terminal.console.events import MouseButton
from minesweeper.terminal.drawing.canvas import Canvas, ScreenArea
from minesweeper.terminal.drawing.style import ACCENT, PLAIN, WARNING
from minesweeper.terminal.drawing.text import Line, width


class Key(NamedTuple):
    """This is one entry of the key line: a key's name, and what the key does."""

    name: str
    label: str
    sends: str | Command = ""  # The key or command that a click on it stands for.


_SPELLINGS = {" ": "space"}


def escape_key(label: str) -> Key:
    """Return the entry for the Escape key, whose name is shortened to save room."""
    return Key(pgettext("key", "Esc"), label, "escape")


def back_key() -> Key:
    return escape_key(pgettext("key line", "back"))


def enter_key(label: str) -> Key:
    return Key(key_label("Enter"), label, "enter")


def space_key(label: str) -> Key:
    return Key(key_label("Space"), label, " ")


def tab_key(label: str) -> Key:
    return Key(key_label("Tab"), label, "tab")


def arrow_keys(label: str) -> Key:
    return Key(cursor_choice_label("Arrows"), label)


def in_key_line(label: str) -> str:
    """Return a button's label as the key line writes it, which in English is in lower case."""
    # Translators: The terminal's last line shows commands as "h hint". Leave this as "lower" to
    # write their labels in lower case there. Write "keep" if your language needs its capitals.
    return label.lower() if pgettext("letter case in the key line", "lower") == "lower" else label


class Screens:
    """This is the stack of open screens, with the menu at the bottom.

    The game ends when it is empty.
    """

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.notices: list[str] = []  # These are shown at the start, until the first move.
        self.pages = Actions()  # These commands open a screen, and work on every screen.
        self.stack: list[Screen] = []

    @property
    def alerts(self) -> list[Line]:
        return [[(text, WARNING)] for text in (*self.notices, *self.controller.warnings)]

    def push(self, screen: Screen) -> None:
        if self.stack:
            self.stack[-1].leave()
        self.stack.append(screen)
        screen.enter()

    def pop(self) -> None:
        self.stack.pop().leave()
        if self.stack:
            self.stack[-1].enter()


class Screen(ABC):
    """A screen fills the terminal, and gets all input while it is on top of the stack."""

    def __init__(self, screens: Screens) -> None:
        self.screens = screens
        self.controller = screens.controller

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    def actions(self) -> Actions:
        """Return the commands that work on this screen now."""
        return self.screens.pages

    def run(self, command: Command) -> bool:
        """Run a command if it is available, and return whether it was."""
        if action := self.actions().get(command):
            action.run()
        return action is not None

    def press_command(self, key: str) -> bool:
        """Run the first available command that has this key, and return whether there was one."""
        return any(map(self.run, self.controller.keys.commands(_SPELLINGS.get(key, key))))

    def keys_of(self, commands: Iterable[Command]) -> list[Key]:
        """Return key line entries for those of `commands` that are available and have a key."""
        keys, actions, found = self.controller.keys, self.actions(), []
        for command in filter(actions.__contains__, commands):
            name, label = keys.name(command), actions[command].label or command.label
            if command is Command.LEFT:
                found.append(Key(keys.cursor_name, pgettext("key line", "move")))
            elif name:
                if keys.keys(command)[0] == "Escape":
                    name = pgettext("key", "Esc")
                found.append(Key(name, in_key_line(label), command))
        return found

    def takes_text(self) -> bool:
        """Return whether the player is typing text. If not, letters arrive in lower case."""
        return False

    def click(self, x: int, y: int, button: MouseButton) -> None:
        """Handle a click that hit none of the canvas's buttons."""

    def enter(self) -> None:
        """React to becoming visible, for the first time or again."""

    def leave(self) -> None:
        """React to being hidden or closed."""

    def work(self) -> None:
        """Do the work that depends on time and not on input, such as updating the clock."""

    @property
    def seconds_to_work(self) -> float | None:
        """Return the seconds until `work` should be called, or None if there is no need."""
        return None

    def draw_keys(self, canvas: Canvas, keys: list[Key]) -> None:
        """Draw the key line. If it is too long, keys are dropped from the end, except the last."""

        def needed(gap: int) -> int:
            return sum(width(f"{key.name} {key.label}") + gap for key in keys) - gap

        while needed(2) > canvas.width and len(keys) > 1:
            keys = [*keys[:-2], keys[-1]]
        gap = 3 if needed(3) <= canvas.width else 2
        x, y = (canvas.width - needed(gap)) // 2, canvas.height - 1
        for key in keys:
            end = canvas.write(x, y, [(key.name, ACCENT), (f" {key.label}", PLAIN)])
            area = ScreenArea(x, y, end - x, 1)
            if isinstance(key.sends, Command):
                canvas.buttons.append((area, partial(self.run, key.sends)))
            elif key.sends:
                canvas.buttons.append((area, partial(self.press, key.sends)))
            x = end + gap
