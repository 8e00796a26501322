"""Styled text, measured in columns: a Chinese character takes two, and an accent none."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from minesweeper.terminal.drawing.style import PLAIN, Style

Span = tuple[str, Style]
Line = list[Span]


@lru_cache(maxsize=1024)
def columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(columns, text))


def line_width(line: Iterable[Span]) -> int:
    return sum(width(text) for text, _ in line)


def clip(text: str, room: int) -> str:
    """As much of the start of `text` as fits."""
    for count, character in enumerate(text):
        room -= columns(character)
        if room < 0:
            return text[:count]
    return text


def pad(text: str, room: int) -> str:
    """`text`, cut or filled to exactly that many columns."""
    text = clip(text, room)
    return text + " " * (room - width(text))


def wrap(paragraph: Line, room: int) -> list[Line]:
    """Break at spaces, and inside a word only where it is longer than a line."""
    lines: list[Line] = [[]]
    for word in _words(paragraph):
        used = line_width(lines[-1])
        if used and used + 1 + line_width(word) > room:
            lines.append([])
        elif used:
            lines[-1].append((" ", PLAIN))
        for text, style in word:
            while (head := clip(text, room - line_width(lines[-1]))) != text:
                lines[-1].append((head, style))
                lines.append([])
                text = text[len(head) :]
            lines[-1].append((text, style))
    return lines if lines[0] else []


def wrap_evenly(paragraph: Line, room: int) -> list[Line]:
    """As few lines as `wrap` gives, but of like length, so that they look right when centred."""
    lines = wrap(paragraph, room)
    if len(lines) > 1:
        longest_word = max(map(line_width, _words(paragraph)))
        for narrower in range(max(line_width(paragraph) // len(lines), longest_word), room, 2):
            if len(even := wrap(paragraph, narrower)) == len(lines):
                return even
    return lines


def _words(paragraph: Line) -> Iterator[Line]:
    word: Line = []
    for text, style in paragraph:
        for piece in re.findall(r" +|[^ ]+", text):
            if not piece.startswith(" "):
                word.append((piece, style))
            elif word:
                yield word
                word = []
    if word:
        yield word
