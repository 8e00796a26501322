"""This module reads and writes RAWVF (.rawvf, .txt), a replay in plain text."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from datetime import datetime, timezone
from itertools import islice

from minesweeper.core.metrics.basic import bbbv
from minesweeper.core.record.buttons import EventKind
from minesweeper.core.record.record import POINTS_PER_CELL, Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Field
from minesweeper.core.text.plain_text import decode
from minesweeper.formats.binary import FilePart, cut_short
from minesweeper.formats.replays import metadata
from minesweeper.formats.replays.events_in import Event, MouseReader
from minesweeper.formats.replays.events_out import mouse_events_of
from minesweeper.formats.replays.player_names import clean_name, player_name
from minesweeper.language import Message, PluralMessage

_LEVELS = {
    Field(8, 8, 10): "Beginner",
    Field(16, 16, 40): "Intermediate",
    Field(30, 16, 99): "Expert",
}
# Other programs refuse "Cheat", so a game with help is marked as UPK (unfair prior knowledge),
# and by a key of our own.
_MODE_LINES = {
    metadata.STANDARD: "Mode: Classic",
    metadata.NO_GUESS: "Mode: NoGuess",
    metadata.FAIR: "Mode: Fair",
    metadata.KNOWN: "Mode: UPK",
    metadata.HELPED: "Mode: UPK\nHelped: On",
}
_OTHER_RULES = {"mode": b"cheat", "level": b"marathon", "superclick": b"on"}
_KINDS = {kind.value.encode(): kind for kind in EventKind}
_WRITTEN_KINDS = [EventKind(name) for name in ("lc", "lr", "rc", "rr", "mc", "mr", "sc")]

_BOARD = re.compile(rb"(?im)^[ \t]*board[ \t]*:[ \t]*$")
_KEY = re.compile(
    rb"(?im)^[ \t]*(width|height|mines|marks|questionmarks|squaresize|mode|level|superclick"
    rb"|player|timestamp|helped|conditions)[ \t]*:(.*)"
)
_LINE = re.compile(rb"\S.*")
# An event's line has the seconds, the kind, perhaps the cell, and then the pixel in brackets.
# The pixel is optional here so that a damaged line is found and reported.
_EVENT = re.compile(
    rb"(?im)^[ \t]*([-+]?\d{1,9}(?:[.,]\d*)?)[ \t]+(mv|[lrm][cr]|sc|mt)\b"
    rb"(?:[^(\n]*\([ \t]*(-?\d{1,9})[ \t,]+(-?\d{1,9})[ \t]*\))?"
)


def recognises(data: bytes) -> bool:
    start = _with_plain_line_ends(data[:4096])
    return re.search(rb"(?im)^[ \t]*(rawvf_version|width|height|mines)[ \t]*:", start) is not None


def read(data: bytes) -> Record:
    text = _with_plain_line_ends(data)
    board_line = _BOARD.search(text)
    if board_line is None:
        raise ValueError(Message("not a RAWVF replay, or one cut short: it has no 'Board:' line"))
    keys = _KEY.finditer(text, 0, board_line.start())
    header = {key[1].lower().decode(): key[2].strip() for key in keys}
    lower_header = {key: value.lower() for key, value in header.items()}
    for key, value in _OTHER_RULES.items():
        if lower_header.get(key) == value:
            raise ValueError(
                Message(
                    "'{key}: {value}' has other rules, which cannot be played",
                    key=key,
                    value=value.decode(),
                )
            )
    field = Field(*(_header_number(header, key) for key in Field._fields)).checked()
    board, events_at = _read_board(text, board_line.end(), field)
    size = _header_number(header, "squaresize") if "squaresize" in header else 16
    mouse = MouseReader(
        board, size, b"on" in (lower_header.get("marks"), lower_header.get("questionmarks"))
    )
    mouse.feed(_read_events(text, events_at))
    # No mark ends the file, but a game that stops in the middle of a line has lost its end.
    last_line = text[max(events_at, text.rfind(b"\n")) :].strip()
    if not mouse.is_over and re.fullmatch(rb"-?[\d.,]+([ \t]+\w)?", last_line):
        raise cut_short(FilePart.EVENTS)
    started = metadata.written_time(header.get("timestamp", b"")[:50].decode("latin-1"))
    record = mouse.record(player_name(header.get("player", b"")), started)
    return metadata.with_mode(
        record, _mode(lower_header), lower_header.get("conditions", b"").decode("latin-1")
    )


def _with_plain_line_ends(data: bytes) -> bytes:
    """Return the data without a byte order mark, and with "\\n" as its only line end.

    It stays bytes, because the player's name may be in an encoding of its own.
    """
    if 0 in data[:8]:  # UTF-16 or UTF-32.
        data = decode(data).encode()
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _header_number(header: dict[str, bytes], key: str) -> int:
    if key not in header:
        raise ValueError(Message("the header has no '{key}:' line", key=key.title()))
    if not re.fullmatch(rb"\d{1,9}", header[key]):
        text = header[key][:20].decode("latin-1")
        raise ValueError(
            Message("'{key}:' must be a whole number, not {text!r}", key=key.title(), text=text)
        )
    return int(header[key])


def _mode(lower_header: dict[str, bytes]) -> int:
    """Return the mode number, as in `metadata`, that the header's lines stand for."""
    if lower_header.get("helped") == b"on":
        return metadata.HELPED
    modes = {b"upk": metadata.KNOWN, b"noguess": metadata.NO_GUESS, b"fair": metadata.FAIR}
    return modes.get(lower_header.get("mode", b""), metadata.STANDARD)


def _read_board(text: bytes, start: int, field: Field) -> tuple[Board, int]:
    """Read the board whose rows follow `start`. Return it, and where its rows end."""
    lines = list(islice(_LINE.finditer(text, start), field.height))
    if len(lines) < field.height:
        raise cut_short(FilePart.BOARD)
    mines = []
    for y, line in enumerate(lines):
        row = line[0].translate(None, b" \t\x1a")
        if len(row) != field.width:
            raise ValueError(
                PluralMessage(
                    "line {line} should be a row of the board, with {count} cell, but has {cells}",
                    "line {line} should be a row of the board, with {count} cells, but has {cells}",
                    field.width,
                    line=_line_number(text, line),
                    cells=len(row),
                )
            )
        mines += [(x, y) for x, sign in enumerate(row) if sign == ord("*")]
    if len(mines) != field.mines:
        raise ValueError(
            Message(
                "'Mines:' says {mines}, but the board has {found}",
                mines=field.mines,
                found=len(mines),
            )
        )
    return Board(field.width, field.height, mines), lines[-1].end()


def _read_events(text: bytes, start: int) -> Iterator[Event]:
    """Yield the mouse events after `start`. Lines of any other kind are skipped."""
    x = y = 0
    for line in _EVENT.finditer(text, start):
        seconds, name, new_x, new_y = line.groups()
        kind = _KINDS[name.lower()]
        if new_x is not None:
            x, y = int(new_x), int(new_y)
        elif kind is not EventKind.MARKS_SWITCHED:
            raise ValueError(
                Message(
                    "line {line} is cut short or damaged: a mouse event needs a position in "
                    "pixels, such as (24 8)",
                    line=_line_number(text, line),
                )
            )
        yield round(float(seconds.replace(b",", b".")) * 1000), kind, x, y


def _line_number(text: bytes, line: re.Match[bytes]) -> int:
    return text.count(b"\n", 0, line.start()) + 1


def write(record: Record) -> bytes:
    replay = mouse_events_of(record, _WRITTEN_KINDS)
    board = record.board
    started = metadata.start_time(record.started)
    date = datetime.fromtimestamp(started, timezone.utc).isoformat(timespec="seconds")
    conditions = metadata.conditions_of(record)
    lines = [
        "RawVF_Version: Rev6",
        f"Program: {metadata.PROGRAM}",
        f"Version: {metadata.VERSION}",
        f"Player: {clean_name(record.player)}",
    ]
    if started:
        lines.append(f"Timestamp: {date}")
    lines += [
        f"Level: {_LEVELS.get(board.field, 'Custom')}",
        f"Width: {board.width}",
        f"Height: {board.height}",
        f"Mines: {len(board.mines)}",
        "Marks: Off",
        f"Time: {replay.ms / 1000:.3f}",
        f"BBBV: {bbbv(board)}",
        _MODE_LINES[metadata.mode_of(record)],
    ]
    if conditions:
        lines.append(f"Conditions: {conditions}")
    lines += ["Board:", str(board).replace(".", "0"), "Events:"]
    lines += map(_event_line, replay.events)
    return ("\n".join(lines) + "\n").encode()


def _event_line(event: Event) -> str:
    ms, kind, x, y = event
    cell = f"{x // POINTS_PER_CELL + 1} {y // POINTS_PER_CELL + 1}"
    return f"{max(ms, 0) / 1000:.3f} {kind.value} {cell} ({x} {y})"
