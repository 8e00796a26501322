"""This module defines what the game needs from a terminal on any system."""

from __future__ import annotations

import os
import signal
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from minesweeper.language import Message
from minesweeper.terminal.console.abilities import Abilities

# Switch to the alternate screen, turn line wrapping off, and ask for mouse reports in SGR form.
TAKE_SCREEN = "\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1006h"
RETURN_SCREEN = "\x1b[0m\x1b[2J\x1b[H\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"


class ConsoleInput(NamedTuple):
    """This is what one wait for input brought: any bytes, and what signals ask for."""

    data: bytes = b""
    suspend: bool = False  # Ctrl+Z was pressed.
    repaint: bool = False  # What was on the screen may be gone.


class Console(ABC):
    """A console reads and writes the terminal.

    Entering it as a context manager takes the terminal over. Leaving it restores the terminal.
    """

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
        """Wait up to `seconds` for input, or without limit for None.

        It may return early and empty.
        """

    @abstractmethod
    def write(self, text: str) -> None: ...

    def suspend(self) -> None:
        """Return to the shell, as Ctrl+Z does, until the player resumes the game."""
        raise NotImplementedError("only a console that reports Ctrl+Z can suspend")

    def _on_signal(self, number: int, frame: object) -> None:
        # The main loop acts on this later, so that a signal never interrupts a move or a save.
        self.exit_code = 128 + number

    @contextmanager
    def _catching(self, numbers: Iterable[int]) -> Iterator[None]:
        """Send these signals to `_on_signal` for the length of the block."""
        before = {number: signal.signal(number, self._on_signal) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def require_terminal() -> None:
    """Raise ValueError unless both standard input and standard output are terminals."""
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if stream is None or not stream.isatty():
            raise not_a_terminal(name)


def not_a_terminal(stream: str) -> ValueError:
    """Return the error for a standard stream, "input" or "output", that is not a terminal."""
    if stream == "input":
        return ValueError(
            Message("the terminal game needs a terminal, but standard input is not one")
        )
    return ValueError(Message("the terminal game needs a terminal, but standard output is not one"))
