"""The loop: read the console, tell the screen, and write what has changed."""

from __future__ import annotations

import signal
import sys
import time
from base64 import b64encode

from minesweeper.controller.controller import Controller, Launch
from minesweeper.core.text.plain_text import sanitise
from minesweeper.store import Store
from minesweeper.store.notices import log_error
from minesweeper.terminal.console.base import Console, require_terminal
from minesweeper.terminal.console.events import Decoder
from minesweeper.terminal.drawing.display import Display
from minesweeper.terminal.ui import Ui


def run(launch: Launch, notice: str = "") -> int:
    """Play until the player leaves, and return the exit code. `notice` is shown at the start.

    Raises ValueError if standard input or output is not a terminal.
    """
    console = _open_console()
    controller = Controller(Store(), launch, terminal=True)
    # OSC 52, by which a terminal lets a program fill the clipboard.
    controller.copy = lambda text: console.write(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")
    # Closing comes inside, where a second Ctrl+C still cannot cut the last save short.
    with console:
        try:
            code, farewell = _loop(console, Ui(controller, launch, notice, console.abilities)), []
        except Exception as error:
            code, farewell = 1, log_error(error).splitlines()
        finally:
            controller.close()
    for line in (*farewell, *controller.store.take_notices()):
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
    decoder, display = Decoder(console.abilities.encoding), Display()
    last_input = time.monotonic()
    while console.exit_code is None and ui.is_open:
        ui.resize(*console.size)
        console.write(display.update(ui.draw()))
        give_up_at = None if decoder.patience is None else last_input + decoder.patience
        received = console.read(_wait(ui.seconds_to_work, give_up_at))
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
            with ui.out_of_sight():
                console.suspend()
        if received.repaint or "ctrl+l" in events:
            display.forget()
        ui.work()
    return console.exit_code or 0


def _wait(seconds_to_work: float | None, give_up_at: float | None) -> float | None:
    if give_up_at is None:
        return seconds_to_work
    patience = max(give_up_at - time.monotonic(), 0)
    return patience if seconds_to_work is None else min(patience, seconds_to_work)
