"""The terminal itself: taken over, read, written, and always handed back as it was."""

from __future__ import annotations

import os
import signal
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from minesweeper.terminal.console.abilities import Abilities

# The alternate screen, no wrapping at the right edge, and mouse buttons reported in SGR form.
TAKE_SCREEN = "\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1006h"
RETURN_SCREEN = "\x1b[0m\x1b[2J\x1b[H\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"


class ConsoleInput(NamedTuple):
    data: bytes = b""
    suspend: bool = False  # Ctrl+Z was pressed.
    repaint: bool = False  # What was on the screen may be gone.


class Console(ABC):
    abilities: Abilities

    def __init__(self) -> None:
        # Set once the game must end: by a signal, or because the terminal has gone.
        self.exit_code: int | None = None

    @property
    def size(self) -> tuple[int, int]:
        try:
            width, height = os.get_terminal_size(sys.stdout.fileno())
        except OSError:
            width = height = 0
        # A serial line, or a container's new terminal, has no size.
        return width or 80, height or 24

    @abstractmethod
    def __enter__(self) -> None: ...

    @abstractmethod
    def __exit__(self, *error: object) -> None: ...

    @abstractmethod
    def read(self, seconds: float | None) -> ConsoleInput:
        """Wait for input, but no longer than that. May return early with none."""

    @abstractmethod
    def write(self, text: str) -> None: ...

    def suspend(self) -> None:
        """Give way to the shell, and return when the player comes back."""
        raise NotImplementedError("only a console that reports Ctrl+Z can suspend")

    def _on_signal(self, number: int, frame: object) -> None:
        # Only noted, so that no signal can cut a move or a save in half.
        self.exit_code = 128 + number

    @contextmanager
    def _catching(self, numbers: Iterable[int]) -> Iterator[None]:
        before = {number: signal.signal(number, self._on_signal) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def require_terminal() -> None:
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if stream is None or not stream.isatty():
            raise not_a_terminal(name)


def not_a_terminal(stream: str) -> ValueError:
    return ValueError(f"the terminal game needs a terminal, but standard {stream} is not one")
