"""Turn the bytes that a terminal sends into keys and mouse events.

A key is a string: a typed character, or a longer name such as "up", "f2" or "ctrl+y".
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple


class MouseButton(Enum):
    LEFT = 0
    MIDDLE = 1
    RIGHT = 2
    ANY = 3  # The oldest reports do not say which button was released.


class MouseEvent(NamedTuple):
    """This is a press or a release of a button, at a column and a row counted from 0."""

    x: int
    y: int
    button: MouseButton
    down: bool


Event = str | MouseEvent

SELECT = (" ", "enter")

# Escape is also how every sequence starts, so only silence tells them apart.
ESCAPE_SECONDS = 0.1
_SEQUENCE_SECONDS = 1.0

_ESC = b"\x1b"
_CONTROLS = {8: "backspace", 9: "tab", 10: "enter", 13: "enter", 127: "backspace"}
_BY_LETTER = {
    "A": "up",
    "B": "down",
    "C": "right",
    "D": "left",
    "H": "home",
    "F": "end",
    "M": "enter",
    "P": "f1",
    "Q": "f2",
    "R": "f3",
    "S": "f4",
    "Z": "backtab",
}
FUNCTION_KEYS = (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24)  # The numbers of F1 to F12.
_BY_NUMBER = {
    "1": "home",
    "2": "insert",
    "3": "delete",
    "4": "end",
    "5": "pageup",
    "6": "pagedown",
    "7": "home",
    "8": "end",
    **{str(number): f"f{key}" for key, number in enumerate(FUNCTION_KEYS, 1)},
}
_LINUX_CONSOLE = {"[[A": "f1", "[[B": "f2", "[[C": "f3", "[[D": "f4", "[[E": "f5"}

_COMPLETE_SEQUENCE = re.compile(
    rb"\x1b(\[M...|\[\[[A-E]|\[(?![M\[])[0-?]{0,32}[$@-~]|O[0-9;]{0,8}[@-~])", re.S
)
_PARTIAL_SEQUENCE = re.compile(rb"\x1b(\[M.{0,2}|\[\[|\[[0-?]{0,32}|O[0-9;]{0,8})?\Z", re.S)
_MOUSE = re.compile(r"\[<([0-9]+);([0-9]+);([0-9]+)([Mm])")
ALT_OR_CTRL, _MOTION, WHEEL = 8 | 16, 32, 64


class Decoder:
    """This decodes input, and gives the same events however the bytes are split between reads."""

    def __init__(self, encoding: str) -> None:
        self._characters = codecs.getincrementaldecoder(encoding)("ignore")
        self._pending = b""
        self._gave_escape = False

    @property
    def sequence_timeout(self) -> float | None:
        """Return the seconds to wait for the rest of a sequence, or None if none has begun."""
        if not self._pending:
            return None
        return ESCAPE_SECONDS if self._pending == _ESC else _SEQUENCE_SECONDS

    def feed(self, data: bytes) -> list[Event]:
        """Return the events that these bytes complete. An unfinished sequence is kept for later."""
        if self._gave_escape and data.startswith(b"["):
            data = _ESC + data  # The rest of a sequence came late. It is not typed text.
        self._gave_escape = False
        data, self._pending = self._pending + data.replace(b"\r\n", b"\r"), b""
        return list(self._events(data))

    def give_up(self) -> list[Event]:
        """Drop the unfinished sequence after its timeout. A lone escape byte was the Escape key."""
        self._gave_escape, self._pending = self._pending == _ESC, b""
        return ["escape"] if self._gave_escape else []

    def _events(self, data: bytes) -> Iterator[Event]:
        at = 0
        while at < len(data):
            byte = data[at]
            if whole := _COMPLETE_SEQUENCE.match(data, at):
                if event := _sequence_event(whole[1].decode("latin-1")):
                    yield event
                at = whole.end()
                continue
            if _PARTIAL_SEQUENCE.match(data, at):
                self._pending = data[at:]
                return
            if byte == _ESC[0]:
                yield "escape"
            elif byte < 32 or byte in _CONTROLS:
                yield _CONTROLS.get(byte) or f"ctrl+{chr(byte + 96)}"
            else:
                yield from self._characters.decode(bytes([byte]))
            at += 1


def _sequence_event(body: str) -> Event | None:
    """Return the event for an escape sequence without its first byte, or None if unknown."""
    if report := _MOUSE.fullmatch(body):
        code, column, row = map(int, report.group(1, 2, 3))
        return _mouse_event(code, column, row, down=report[4] == "M")
    if body.startswith("[M"):
        code, column, row = (ord(sign) - 32 for sign in body[2:])
        return _mouse_event(code, column, row, down=MouseButton(code & 3) is not MouseButton.ANY)
    if body.startswith("[["):
        return _LINUX_CONSOLE.get(body)
    if body.endswith("~"):
        return _BY_NUMBER.get(body[1:-1].partition(";")[0])
    return _BY_LETTER.get(body[-1])


def _mouse_event(code: int, column: int, row: int, down: bool) -> Event | None:
    """Return the event for a mouse report. The wheel gives arrow keys, and motion gives None."""
    if code & WHEEL:
        return ("up", "down", "left", "right")[code & 3] if down else None
    if code >= _MOTION or code < 0:
        return None
    button = MouseButton(code & 3)
    # Many terminals keep the right button for their own menu.
    if button is MouseButton.LEFT and code & ALT_OR_CTRL:
        button = MouseButton.RIGHT
    return MouseEvent(column - 1, row - 1, button, down)
