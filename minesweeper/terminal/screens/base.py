"""What every screen is, and the stack that they stand on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from minesweeper.controller.controller import Controller
from minesweeper.controller.input.commands import Actions, Command
from minesweeper.terminal.console.events import MouseButton
from minesweeper.terminal.drawing.canvas import Canvas, ScreenArea
from minesweeper.terminal.drawing.style import ACCENT, PLAIN, WARNING
from minesweeper.terminal.drawing.text import Line, width


class Key(NamedTuple):
    """An entry of the line at the foot."""

    name: str
    does: str
    sends: str | Command = ""  # The key or command that a click on it stands for.


BACK = Key("Esc", "back", "escape")
_SPELLINGS = {" ": "space"}
_SHORT_NAMES = {"Escape": "Esc"}


class Screens:
    """The menu is at the bottom. The game ends when there is no screen left."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.notices: list[str] = []  # Said once, at the start.
        self.pages = Actions()  # The commands that open a screen, from wherever.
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
    def __init__(self, screens: Screens) -> None:
        self.screens = screens
        self.controller = screens.controller

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    def actions(self) -> Actions:
        return self.screens.pages

    def run(self, command: Command) -> bool:
        """Do a command, if it can be done now."""
        if action := self.actions().get(command):
            action.run()
        return action is not None

    def press_command(self, key: str) -> bool:
        return any(map(self.run, self.controller.keys.commands(_SPELLINGS.get(key, key))))

    def keys_of(self, commands: Iterable[Command]) -> list[Key]:
        """The foot line's entries for those of `commands` that have an action and a key."""
        keys, actions, found = self.controller.keys, self.actions(), []
        for command in filter(actions.__contains__, commands):
            name, does = keys.name(command), actions[command].label or command.label
            if command is Command.LEFT:
                found.append(Key(keys.cursor_name, "move"))
            elif name:
                found.append(Key(_SHORT_NAMES.get(name, name), does.lower(), command))
        return found

    def takes_text(self) -> bool:
        """If not, a letter arrives in lower case, whatever Caps Lock says."""
        return False

    def click(self, x: int, y: int, button: MouseButton) -> None:
        """A click on none of the canvas's buttons."""

    def enter(self) -> None:
        """The player can see this screen, for the first time or again."""

    def leave(self) -> None:
        """The player can no longer see it."""

    def work(self) -> None:
        """Do what no key asks for."""

    @property
    def seconds_to_work(self) -> float | None:
        return None

    def draw_keys(self, canvas: Canvas, keys: list[Key]) -> None:
        """The line at the foot. The last key always shows, and the others from the first on."""

        def needed(gap: int) -> int:
            return sum(width(f"{key.name} {key.does}") + gap for key in keys) - gap

        while needed(2) > canvas.width and len(keys) > 1:
            keys = [*keys[:-2], keys[-1]]
        gap = 3 if needed(3) <= canvas.width else 2
        x, y = (canvas.width - needed(gap)) // 2, canvas.height - 1
        for key in keys:
            end = canvas.write(x, y, [(key.name, ACCENT), (f" {key.does}", PLAIN)])
            if isinstance(key.sends, Command):
                canvas.buttons.append((ScreenArea(x, y, end - x, 1), partial(self.run, key.sends)))
            elif key.sends:
                canvas.buttons.append(
                    (ScreenArea(x, y, end - x, 1), partial(self.press, key.sends))
                )
            x = end + gap
