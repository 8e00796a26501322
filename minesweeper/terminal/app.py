"""Run the terminal game's main loop: read input, pass it to the screen, and draw what changed."""

from __future__ import annotations

import signal
import sys
import time
from base64 import b64encode

from minesweeper.controller.controller import Controller, Launch
from minesweeper.controller.preparing import PreparingActivity
from minesweeper.core.text.plain_text import sanitise
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings
from minesweeper.store.notices import log_error
from minesweeper.terminal.console.base import Console, require_terminal
from minesweeper.terminal.console.events import Decoder
from minesweeper.terminal.drawing.display import Display
from minesweeper.terminal.ui import Ui


def run(launch: Launch, notice: str = "", language: str | None = None) -> int:
    """Play until the player leaves, and return the exit code. `notice` is shown at the start.

    Raises ValueError if standard input or output is not a terminal.
    """
    console = _open_console()
    store = Store()
    if language is not None:
        store.settings.override_for_session(Settings.language, language)
    controller = Controller(store, launch, terminal=True)
    while isinstance(controller.activity, PreparingActivity):  # The menu describes the saved game.
        controller.activity.wake()
    # This sequence (OSC 52) asks the terminal to put the text on the clipboard.
    controller.copy = lambda text: console.write(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")
    error_lines: list[str] = []
    # The controller closes inside this block, where a second Ctrl+C cannot interrupt its save.
    with console:
        try:
            code = _loop(console, Ui(controller, launch, notice, console.abilities))
        except Exception as error:
            code, error_lines = 1, log_error(error).splitlines()
        finally:
            controller.close()
    for line in (*error_lines, *controller.store.take_notices()):
        print(sanitise(line), file=sys.stderr)
    return code


def _open_console() -> Console:
    require_terminal()
    if sys.platform == "win32":
        from minesweeper.terminal.console.windows import WindowsConsole

        return WindowsConsole()
    else:  # noqa: RET505 - mypy skips the other platform's half only in this form.
        from minesweeper.terminal.console.posix import PosixConsole

        return PosixConsole()


def _loop(console: Console, ui: Ui) -> int:
    """Run until the player leaves or a signal ends the game, and return the exit code."""
    decoder, display = Decoder(console.abilities.encoding), Display()
    last_input = time.monotonic()
    while console.exit_code is None and ui.is_open:
        ui.resize(*console.size)
        console.write(display.update(ui.draw()))
        give_up_at = (
            None if decoder.sequence_timeout is None else last_input + decoder.sequence_timeout
        )
        received = console.read(_seconds_to_wait(ui.seconds_to_work, give_up_at))
        events = []
        if received.data:
            events, last_input = decoder.feed(received.data), time.monotonic()
        elif give_up_at is not None and time.monotonic() >= give_up_at:
            events = decoder.give_up()
        for event in events:
            if event == "ctrl+c":
                return 128 + signal.SIGINT
            ui.handle(event)
        if received.suspend:
            with ui.hidden():
                console.suspend()
        if received.repaint or "ctrl+l" in events:
            display.forget()
        ui.work()
    return console.exit_code or 0


def _seconds_to_wait(seconds_to_work: float | None, give_up_at: float | None) -> float | None:
    """Return how long to wait for input, or None to wait for as long as it takes.

    The wait ends when the screen has work to do, or when an unfinished escape sequence times out.
    """
    if give_up_at is None:
        return seconds_to_work
    sequence_timeout = max(give_up_at - time.monotonic(), 0)
    return sequence_timeout if seconds_to_work is None else min(sequence_timeout, seconds_to_work)
