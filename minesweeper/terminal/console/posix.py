"""This module drives the terminal on Linux and macOS."""

from __future__ import annotations

import codecs
import errno
import locale
import os
import select
import signal
import sys
import termios
import tty
from contextlib import ExitStack, suppress
from typing import Any

from minesweeper.terminal.console.abilities import Signs, detect
from minesweeper.terminal.console.base import RETURN_SCREEN, TAKE_SCREEN, Console, ConsoleInput

assert sys.platform != "win32"  # Tells mypy on Windows to read no further.

_QUIT_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_SCREEN_SIGNALS = (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH)


class PosixConsole(Console):
    def __init__(self) -> None:
        super().__init__()
        self.abilities = detect(os.environ, sys.stdout.encoding)
        if not _locale_is_utf8():
            self.abilities = self.abilities._replace(signs=Signs.ASCII)
        self._in, self._out = sys.stdin.fileno(), sys.stdout.fileno()
        self._original_mode = termios.tcgetattr(self._in)
        self._is_taken = False
        self._signals: set[int] = set()

    def __enter__(self) -> None:
        with ExitStack() as undo:
            # A signal writes to this pipe, which ends the wait for a key.
            self._wakeup_reader, wakeup_writer = os.pipe()
            undo.callback(os.close, self._wakeup_reader)
            undo.callback(os.close, wakeup_writer)
            os.set_blocking(wakeup_writer, False)
            undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(wakeup_writer))
            undo.enter_context(self._catching(_QUIT_SIGNALS + _SCREEN_SIGNALS))
            undo.callback(self._restore)
            self._take_over()
            self._undo = undo.pop_all()

    def __exit__(self, *error: object) -> None:
        self._undo.close()

    def read(self, seconds: float | None) -> ConsoleInput:
        ready, _, _ = select.select([self._in, self._wakeup_reader], [], [], seconds)
        if self._wakeup_reader in ready:
            os.read(self._wakeup_reader, 4096)
        signals, self._signals = self._signals, set()
        data = self._read_keys() if self._in in ready else b""
        if signal.SIGCONT in signals:
            self._take_over()  # SIGSTOP gives no warning, and the shell has reset the mode.
        return ConsoleInput(data, suspend=signal.SIGTSTP in signals, repaint=bool(signals))

    def write(self, text: str) -> None:
        data = text.encode(self.abilities.encoding, "replace")
        while data:
            try:
                data = data[os.write(self._out, data) :]
            except BlockingIOError:
                select.select([], [self._out], [])
            except OSError:
                self._lose_terminal()
                return

    def suspend(self) -> None:
        self._restore()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._on_signal)
        self._signals.discard(signal.SIGCONT)
        self._take_over()

    def _on_signal(self, number: int, frame: object) -> None:
        if number in _QUIT_SIGNALS:
            super()._on_signal(number, frame)
        else:
            self._signals.add(number)

    def _read_keys(self) -> bytes:
        try:
            data = os.read(self._in, 4096)
        except BlockingIOError:
            return b""
        except OSError:
            data = b""
        if not data:
            self._lose_terminal()
        return data

    def _lose_terminal(self) -> None:
        """End the game as after a hang-up, because the terminal has gone."""
        self.exit_code = self.exit_code or 128 + signal.SIGHUP

    def _take_over(self) -> None:
        """Turn off echo and line editing, and switch to the game's screen."""
        mode: list[Any] = [*self._original_mode[: tty.CC], list(self._original_mode[tty.CC])]
        # Without IXON and IEXTEN, Ctrl+S cannot freeze the screen and macOS lets Ctrl+Y through.
        mode[tty.IFLAG] &= ~(termios.IXON | termios.ICRNL)
        mode[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        mode[tty.LFLAG] |= termios.ISIG | termios.NOFLSH
        mode[tty.CC][termios.VMIN], mode[tty.CC][termios.VTIME] = 1, 0
        while self.exit_code is None:
            try:
                # In the background this stops the process, until `fg` or `kill` interrupts it.
                termios.tcsetattr(self._in, termios.TCSADRAIN, mode)
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    self._lose_terminal()
            else:
                self._is_taken = True
                self.write(TAKE_SCREEN)
                return

    def _restore(self) -> None:
        """Put the terminal's screen and mode back as they were."""
        if self._is_taken:
            self._is_taken = False
            self.write(RETURN_SCREEN)
            # Flushing keeps unread keys and mouse reports away from the shell.
            with suppress(termios.error):
                termios.tcsetattr(self._in, termios.TCSAFLUSH, self._original_mode)


def _locale_is_utf8() -> bool:
    """Return whether the locale uses UTF-8.

    Python writes UTF-8 even under LC_ALL=C, where the terminal may not understand it.
    """
    try:
        return codecs.lookup(locale.nl_langinfo(locale.CODESET)).name == "utf-8"
    except LookupError:
        return False
