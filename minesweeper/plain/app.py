"""This module runs plain play: it reads lines from standard input, and prints their answers."""

from __future__ import annotations

import io
import queue
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress

from minesweeper.controller.controller import Controller, Launch
from minesweeper.core.record.record import Record
from minesweeper.core.text.plain_text import sanitise
from minesweeper.formats.replays.evfs import ReplaySet
from minesweeper.language import translate
from minesweeper.plain.conversation import Conversation
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings
from minesweeper.store.notices import log_error

_MAX_LINE = 200  # No command is this long, so the rest of a longer line is dropped.
_MAX_WAIT_SECONDS = 0.5  # On Windows, Ctrl+C does not interrupt a wait.


def run(launch: Launch, show: Callable[[str], None], language: str | None = None) -> int:
    """Play until the player quits or the input ends, and return the exit code.

    `show` prints a line. If `launch` holds replays, their reviews are printed instead.
    """

    def say(lines: Iterable[str]) -> None:
        for line in lines:
            show(sanitise(line).replace("\N{NO-BREAK SPACE}", " "))

    if replays := _replays_in(launch):
        from minesweeper.plain.review import review_lines

        with closing(Store(is_read_only=True)) as store:
            for record in replays:
                say(review_lines(record, store))
            if error := store.history.error:
                say([translate(error)])
        return 0
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)
    store = Store()
    if language is not None:
        store.settings.override_for_session(Settings.language, language)
    controller = Controller(store, launch, terminal=True)
    # These signals end the program as Ctrl+C does, so that the game is saved with its exact time.
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {number: signal.signal(number, _exit_on_signal) for number in endings}
    try:
        conversation = Conversation(controller)
        say(conversation.greet())
        while conversation.is_open and (line := _next_line(controller)):
            say(conversation.answer(line))
    except ValueError:
        raise  # The output cannot be written, which the command line reports.
    except Exception as error:
        say(log_error(error).splitlines())
        return 1
    finally:
        controller.close()
        for number, handler in handlers.items():
            signal.signal(number, handler)
    say(controller.store.take_notices())
    return 0


def _replays_in(launch: Launch) -> Iterable[Record]:
    """Return the played games in the file that the command line names, if there are any."""
    content = launch.record
    if isinstance(content, Record) and content.moves:
        return [content]
    return (game for game in content if game.moves) if isinstance(content, ReplaySet) else []


def _exit_on_signal(number: int, frame: object) -> None:
    raise SystemExit(128 + number)


def _next_line(controller: Controller) -> str:
    """Wait for a line and return it, or "" at the end of the input.

    A thread does the reading, so that the game can save its clock every second meanwhile.
    """
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=lambda: lines.put(_read_line()), daemon=True).start()
    while True:
        ms = 0 if controller.has_background_work else controller.activity.ms_to_wake
        seconds = _MAX_WAIT_SECONDS if ms is None else min(ms / 1000, _MAX_WAIT_SECONDS)
        with suppress(queue.Empty):
            return lines.get(timeout=seconds)
        if controller.has_background_work:
            controller.do_background_work()
        elif ms is not None and ms / 1000 <= seconds:
            controller.activity.wake()


def _read_line() -> str:
    """Read a line from standard input. Input that is closed or broken has ended."""
    if sys.stdin is None:
        return ""
    try:
        line = rest = sys.stdin.readline(_MAX_LINE)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_MAX_LINE)
    except (OSError, ValueError):
        return ""
    return line
