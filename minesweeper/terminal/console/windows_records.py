"""Convert the Windows console's input records to the bytes that other terminals send.

A console that supports VT input has already done so, and its records hold those characters.
"""

from __future__ import annotations

import codecs
import struct
from collections.abc import Iterator

from minesweeper.terminal.console.events import ALT_OR_CTRL, FUNCTION_KEYS, WHEEL, MouseButton

RECORD = struct.Struct("<H2x16s")  # INPUT_RECORD: its kind, and one of the next two.
_KEY, _KEY_FIELDS = 1, struct.Struct("<iHH2xHI")
_MOUSE, _MOUSE_FIELDS = 2, struct.Struct("<hhHhII")

_TAB_KEY, _ALT_KEY, _F1_KEY = 0x09, 0x12, 0x70
_SEQUENCES = {
    0x21: "\x1b[5~",  # Page Up
    0x22: "\x1b[6~",  # Page Down
    0x23: "\x1b[F",  # End
    0x24: "\x1b[H",  # Home
    0x25: "\x1b[D",  # Left
    0x26: "\x1b[A",  # Up
    0x27: "\x1b[C",  # Right
    0x28: "\x1b[B",  # Down
    0x2D: "\x1b[2~",  # Insert
    0x2E: "\x1b[3~",  # Delete
    **{key: f"\x1b[{number}~" for key, number in enumerate(FUNCTION_KEYS, _F1_KEY)},
}
_ALT_OR_CTRL_HELD, _SHIFT_HELD = 0xF, 0x10
_WHEEL_TURNED, _WHEEL_TILTED = 0x4, 0x8
_BUTTONS = {0x1: MouseButton.LEFT, 0x2: MouseButton.RIGHT, 0x4: MouseButton.MIDDLE}


class RecordConverter:
    """This class converts records as they arrive, and remembers which buttons are held."""

    def __init__(self) -> None:
        # An emoji arrives as two records, and a read can end between them.
        self._characters = codecs.getincrementaldecoder("utf-16-le")("ignore")
        self._buttons = 0

    def feed(self, records: bytes) -> bytes:
        """Return the keys and mouse reports in these records, as UTF-8 bytes."""
        pieces: list[str] = []
        for kind, fields in RECORD.iter_unpack(records):
            if kind == _KEY:
                pieces += self._key(*_KEY_FIELDS.unpack(fields))
            elif kind == _MOUSE:
                pieces += self._mouse(*_MOUSE_FIELDS.unpack(fields))
        return "".join(pieces).encode()

    def _key(self, down: int, repeats: int, key: int, character: int, held: int) -> str:
        # A character typed as Alt and a number comes with the release of Alt.
        if not down and key != _ALT_KEY:
            return ""
        if key == _TAB_KEY and held & _SHIFT_HELD:
            return "\x1b[Z" * repeats
        if character:
            return self._characters.decode(character.to_bytes(2, "little")) * repeats
        return _SEQUENCES.get(key, "") * repeats

    def _mouse(
        self, x: int, y: int, buttons: int, turn: int, held: int, motion: int
    ) -> Iterator[str]:
        place = f"{max(x, 0) + 1};{max(y, 0) + 1}"
        if motion & _WHEEL_TURNED:
            yield f"\x1b[<{WHEEL + (turn < 0)};{place}M"
        elif motion & _WHEEL_TILTED:
            yield f"\x1b[<{WHEEL + 2 + (turn > 0)};{place}M"
        else:
            # A record tells which buttons are down, and not which one has changed.
            changed, self._buttons = buttons ^ self._buttons, buttons
            modifier = ALT_OR_CTRL if held & _ALT_OR_CTRL_HELD else 0
            for bit, button in _BUTTONS.items():
                if changed & bit:
                    yield f"\x1b[<{button.value | modifier};{place}{'M' if buttons & bit else 'm'}"
