"""RAWVF (.rawvf, .txt), the plain-text replay that every other format can be converted to."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from datetime import datetime, timezone
from itertools import islice

from minesweeper.core.metrics.basic import bbbv
from minesweeper.core.record.record import POINTS_PER_CELL, Record
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Field
from minesweeper.core.text.plain_text import decode
from minesweeper.formats.binary import cut_short
from minesweeper.formats.replays import metadata
from minesweeper.formats.replays.events_in import Event, EventKind, MouseReader
from minesweeper.formats.replays.events_out import script_of
from minesweeper.formats.replays.player_names import clean_name, player_name

_LEVELS = {
    Field(8, 8, 10): "Beginner",
    Field(16, 16, 40): "Intermediate",
    Field(30, 16, 99): "Expert",
}
# Readers refuse "Cheat", so help is marked as UPK (unfair prior knowledge) and by a key of ours.
_MODE_LINES = {
    metadata.STANDARD: "Mode: Classic",
    metadata.NO_GUESS: "Mode: NoGuess",
    metadata.FORGIVING: "Mode: Fair",
    metadata.KNOWN: "Mode: UPK",
    metadata.HELPED: "Mode: UPK\nHelped: On",
}
_OTHER_RULES = {"mode": b"cheat", "level": b"marathon", "superclick": b"on"}
_KINDS = {kind.value.encode(): kind for kind in EventKind}

_BOARD = re.compile(rb"(?im)^[ \t]*board[ \t]*:[ \t]*$")
_KEY = re.compile(
    rb"(?im)^[ \t]*(width|height|mines|marks|questionmarks|squaresize|mode|level|superclick"
    rb"|player|timestamp|helped|conditions)[ \t]*:(.*)"
)
_LINE = re.compile(rb"\S.*")
# Seconds and kind; then, unless the line is damaged, perhaps the cell, and the pixel.
_EVENT = re.compile(
    rb"(?im)^[ \t]*([-+]?\d{1,9}(?:[.,]\d*)?)[ \t]+(mv|[lrm][cr]|sc|mt)\b"
    rb"(?:[^(\n]*\([ \t]*(-?\d{1,9})[ \t,]+(-?\d{1,9})[ \t]*\))?"
)


def recognises(data: bytes) -> bool:
    start = _lines(data[:4096])
    return re.search(rb"(?im)^[ \t]*(rawvf_version|width|height|mines)[ \t]*:", start) is not None


def read(data: bytes) -> Record:
    text = _lines(data)
    board_line = _BOARD.search(text)
    if board_line is None:
        raise ValueError("not a RAWVF replay, or one cut short: it has no 'Board:' line")
    keys = _KEY.finditer(text, 0, board_line.start())
    header = {key[1].lower().decode(): key[2].strip() for key in keys}
    words = {key: value.lower() for key, value in header.items()}
    for key, value in _OTHER_RULES.items():
        if words.get(key) == value:
            raise ValueError(f"'{key}: {value.decode()}' has other rules, which cannot be played")
    field = Field(*(_number(header, key) for key in Field._fields)).checked()
    board, events_at = _board(text, board_line.end(), field)
    size = _number(header, "squaresize") if "squaresize" in header else 16
    mouse = MouseReader(board, size, b"on" in (words.get("marks"), words.get("questionmarks")))
    mouse.feed(_events(text, events_at))
    # No mark ends the file, but a game that stops in the middle of a line has lost its end.
    last_line = text[max(events_at, text.rfind(b"\n")) :].strip()
    if not mouse.is_over and re.fullmatch(rb"-?[\d.,]+([ \t]+\w)?", last_line):
        raise cut_short("the mouse events")
    started = metadata.written_time(header.get("timestamp", b"")[:50].decode("latin-1"))
    record = mouse.record(player_name(header.get("player", b"")), started)
    return metadata.with_mode(record, _mode(words), words.get("conditions", b"").decode("latin-1"))


def _lines(data: bytes) -> bytes:
    """The text with plain line ends. It stays bytes, as a name may have an encoding of its own."""
    if 0 in data[:8]:  # UTF-16 or UTF-32.
        data = decode(data).encode()
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _number(header: dict[str, bytes], key: str) -> int:
    if key not in header:
        raise ValueError(f"the header has no '{key.title()}:' line")
    if not re.fullmatch(rb"\d{1,9}", header[key]):
        shown = header[key][:20].decode("latin-1")
        raise ValueError(f"'{key.title()}:' must be a whole number, not {shown!r}")
    return int(header[key])


def _mode(words: dict[str, bytes]) -> int:
    if words.get("helped") == b"on":
        return metadata.HELPED
    modes = {b"upk": metadata.KNOWN, b"noguess": metadata.NO_GUESS, b"fair": metadata.FORGIVING}
    return modes.get(words.get("mode", b""), metadata.STANDARD)


def _board(text: bytes, start: int, field: Field) -> tuple[Board, int]:
    """The board whose rows follow `start`, and where they end."""
    lines = list(islice(_LINE.finditer(text, start), field.height))
    if len(lines) < field.height:
        raise cut_short("the board")
    mines = []
    for y, line in enumerate(lines):
        row = line[0].translate(None, b" \t\x1a")
        if len(row) != field.width:
            raise ValueError(
                f"line {_line_number(text, line)} should be a row of the board, "
                f"with {field.width} cells, but has {len(row)}"
            )
        mines += [(x, y) for x, sign in enumerate(row) if sign == ord("*")]
    if len(mines) != field.mines:
        raise ValueError(f"'Mines:' says {field.mines}, but the board has {len(mines)}")
    return Board(field.width, field.height, mines), lines[-1].end()


def _events(text: bytes, start: int) -> Iterator[Event]:
    x = y = 0
    for line in _EVENT.finditer(text, start):
        seconds, name, new_x, new_y = line.groups()
        kind = _KINDS[name.lower()]
        if new_x is not None:
            x, y = int(new_x), int(new_y)
        elif kind is not EventKind.MARKS_SWITCHED:
            raise ValueError(
                f"line {_line_number(text, line)} is cut short or damaged: "
                "a mouse event needs a position in pixels, such as (24 8)"
            )
        yield round(float(seconds.replace(b",", b".")) * 1000), kind, x, y


def _line_number(text: bytes, line: re.Match[bytes]) -> int:
    return text.count(b"\n", 0, line.start()) + 1


def write(record: Record) -> bytes:
    script = script_of(record)
    board = record.board
    started = metadata.start_time(record.started)
    date = datetime.fromtimestamp(started, timezone.utc).isoformat(timespec="seconds")
    conditions = metadata.conditions_of(record)
    lines = [
        "RawVF_Version: Rev6",
        f"Program: {metadata.PROGRAM}",
        f"Version: {metadata.VERSION}",
        f"Player: {clean_name(record.player)}",
        *([f"Timestamp: {date}"] if started else []),
        f"Level: {_LEVELS.get(board.field, 'Custom')}",
        f"Width: {board.width}",
        f"Height: {board.height}",
        f"Mines: {len(board.mines)}",
        "Marks: Off",
        f"Time: {script.ms / 1000:.3f}",
        f"BBBV: {bbbv(board)}",
        _MODE_LINES[metadata.mode_of(record)],
        *([f"Conditions: {conditions}"] if conditions else []),
        "Board:",
        str(board).replace(".", "0"),
        "Events:",
        *map(_event_line, script.events),
    ]
    return "\n".join([*lines, ""]).encode()


def _event_line(event: Event) -> str:
    ms, kind, x, y = event
    cell = f"{x // POINTS_PER_CELL + 1} {y // POINTS_PER_CELL + 1}"
    return f"{ms / 1000:.3f} {kind.value} {cell} ({x} {y})"
