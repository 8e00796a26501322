"""This module drives the console on Windows 10 and newer."""

from __future__ import annotations

import ctypes
import math
import msvcrt
import os
import signal
import sys
from contextlib import ExitStack, suppress
from ctypes import wintypes

from minesweeper.language import Message
from minesweeper.terminal.console.abilities import detect
from minesweeper.terminal.console.base import (
    RETURN_SCREEN,
    TAKE_SCREEN,
    Console,
    ConsoleInput,
    not_a_terminal,
)
from minesweeper.terminal.console.windows_records import RECORD, RecordConverter

assert sys.platform == "win32"  # Tells mypy elsewhere to read no further.

_PROCESSED_OUTPUT, _VT_OUTPUT = 0x1, 0x4
_MOUSE_INPUT, _EXTENDED_FLAGS, _VT_INPUT = 0x10, 0x80, 0x200

_TIMED_OUT = 0x102
_CONSOLE_GONE = 129  # This is the exit code after a hang-up on other systems.
_MOST_RECORDS = 256
# Neither a signal nor every resize ends a wait, so `read` returns at least this often.
_LONGEST_WAIT_SECONDS = 0.2

_kernel = ctypes.WinDLL("kernel32")


class WindowsConsole(Console):
    def __init__(self) -> None:
        super().__init__()
        self.abilities = detect(os.environ, "utf-8", windows=True)
        self._in = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdin.fileno()))
        self._out = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdout.fileno()))
        self._original_in, self._original_out = _mode(self._in, "input"), _mode(self._out, "output")
        self._converter = RecordConverter()

    def __enter__(self) -> None:
        with ExitStack() as undo:
            undo.enter_context(self._catching((signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)))
            undo.callback(_kernel.SetConsoleMode, self._out, self._original_out)
            if not _kernel.SetConsoleMode(
                self._out, self._original_out | _PROCESSED_OUTPUT | _VT_OUTPUT
            ):
                raise ValueError(
                    Message("this console is too old for the terminal game: use Windows Terminal")
                )
            # Extended flags without Quick Edit leave the mouse to us.
            undo.callback(_kernel.SetConsoleMode, self._in, self._original_in)
            _kernel.SetConsoleMode(self._in, _MOUSE_INPUT | _EXTENDED_FLAGS | _VT_INPUT)
            undo.callback(_kernel.FlushConsoleInputBuffer, self._in)
            undo.callback(self.write, RETURN_SCREEN)
            self.write(TAKE_SCREEN)
            self._undo = undo.pop_all()

    def __exit__(self, *error: object) -> None:
        self._undo.close()

    def read(self, seconds: float | None) -> ConsoleInput:
        wait = _LONGEST_WAIT_SECONDS if seconds is None else min(seconds, _LONGEST_WAIT_SECONDS)
        if _kernel.WaitForSingleObject(self._in, math.ceil(1000 * wait)) == _TIMED_OUT:
            return ConsoleInput()
        # Not `msvcrt.getwch`: it clears the mode around each character, and so the mouse.
        records, count = ctypes.create_string_buffer(_MOST_RECORDS * RECORD.size), wintypes.DWORD()
        if not _kernel.ReadConsoleInputW(self._in, records, _MOST_RECORDS, ctypes.byref(count)):
            self.exit_code = _CONSOLE_GONE
        return ConsoleInput(self._converter.feed(records.raw[: count.value * RECORD.size]))

    def write(self, text: str) -> None:
        with suppress(OSError):  # The console is closing, and Windows is about to end the game.
            sys.stdout.write(text)
            sys.stdout.flush()


def _mode(handle: wintypes.HANDLE, stream: str) -> int:
    mode = wintypes.DWORD()
    if not _kernel.GetConsoleMode(handle, ctypes.byref(mode)):
        raise not_a_terminal(stream)  # NUL passes for a terminal until this point.
    return mode.value
