"""Words that point at the board: stretches of text, each with the highlight that it names."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.rules.tiles import Highlight


class Span(NamedTuple):
    text: str
    highlight: Highlight | None = None


RichText = tuple[Span, ...]


def words(*parts: str | RichText) -> RichText:
    """The parts one after another, with a space between those that are not empty."""
    spans: list[Span] = []
    for part in filter(None, parts):
        spans += [Span(" ")] if spans else []
        spans += [Span(part)] if isinstance(part, str) else part
    return tuple(spans)


def text_of(spans: RichText) -> str:
    return "".join(span.text for span in spans)
