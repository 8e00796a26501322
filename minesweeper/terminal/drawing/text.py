"""Measure, align and wrap styled text by terminal columns.

A Chinese character takes two columns and an accent takes none, so `len`, `ljust` and `center` give
wrong results for translated text. Use the functions here instead.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from minesweeper.core.text.line_breaks import can_break, unbreakable_pieces
from minesweeper.terminal.drawing.style import PLAIN, Style

Span = tuple[str, Style]
Line = list[Span]


@lru_cache(maxsize=1024)
def columns(character: str) -> int:
    """Return how many columns one character takes."""
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def width(text: str) -> int:
    """Return how many columns a text takes."""
    return len(text) if text.isascii() else sum(map(columns, text))


def line_width(line: Iterable[Span]) -> int:
    return sum(width(text) for text, _ in line)


def clip(text: str, room: int) -> str:
    """Return as much of the start of `text` as fits in `room` columns."""
    for count, character in enumerate(text):
        room -= columns(character)
        if room < 0:
            return text[:count]
    return text


def pad(text: str, room: int) -> str:
    """Return `text` cut, or filled with spaces on the right, to exactly `room` columns."""
    text = clip(text, room)
    return text + " " * (room - width(text))


def pad_left(text: str, room: int) -> str:
    """Return `text` at the right of `room` columns. A longer text is left whole."""
    return " " * (room - width(text)) + text


def centred(text: str, room: int) -> str:
    """Return `text` in the middle of exactly `room` columns."""
    return pad(" " * ((room - width(text)) // 2) + text, room)


def with_fixed_spaces(text: str) -> str:
    """Return `text` with spaces that `wrap` neither drops nor breaks a line at."""
    return text.replace(" ", "\xa0")


def wrap(paragraph: Line, room: int) -> list[Line]:
    """Break a paragraph into lines between its words. Only a word longer than a line is split."""
    lines: list[Line] = [[]]
    for is_spaced, word in _words(paragraph):
        used = line_width(lines[-1])
        if used and used + is_spaced + line_width(word) > room:
            lines.append([])
        elif used and is_spaced:
            lines[-1].append((" ", PLAIN))
        for text, style in word:
            while (head := clip(text, room - line_width(lines[-1]))) != text:
                lines[-1].append((head, style))
                lines.append([])
                text = text[len(head) :]
            lines[-1].append((text, style))
    return lines if lines[0] else []


def wrap_evenly(paragraph: Line, room: int) -> list[Line]:
    """Wrap into as many lines as `wrap` does, but of similar length, to look right centred."""
    lines = wrap(paragraph, room)
    if len(lines) > 1:
        longest_word = max(line_width(word) for _, word in _words(paragraph))
        for narrower in range(max(line_width(paragraph) // len(lines), longest_word), room, 2):
            if len(even := wrap(paragraph, narrower)) == len(lines):
                return even
    return lines


def _words(paragraph: Line) -> Iterator[tuple[bool, Line]]:
    """Yield each word, and whether a space comes before it. One word may have several styles.

    In Chinese and Japanese, a word is a character with the punctuation that must stay beside it.
    """
    word: Line = []
    is_spaced = False
    for text, style in paragraph:
        for piece in unbreakable_pieces(text):
            letters = piece.rstrip(" ")
            if word and letters and can_break(word[-1][0][-1], letters[0]):
                yield is_spaced, word
                word, is_spaced = [], False
            if letters:
                word.append((letters, style))
            if word and letters != piece:
                yield is_spaced, word
                word, is_spaced = [], True
    if word:
        yield is_spaced, word
