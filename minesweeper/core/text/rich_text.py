"""This module builds text in which some words carry the colour of the cells that they name."""

from __future__ import annotations

from string import Formatter
from typing import NamedTuple

from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import sentence_gap


class Span(NamedTuple):
    """A span is a stretch of text, with the highlight of the cells that it names, if any."""

    text: str
    highlight: Highlight | None = None


RichText = tuple[Span, ...]


def words(*parts: str | RichText) -> RichText:
    """Join whole sentences as the language does. Empty parts are left out."""
    spans: list[Span] = []
    for part in filter(None, parts):
        if spans and (gap := sentence_gap()):
            spans.append(Span(gap))
        spans.extend([Span(part)] if isinstance(part, str) else part)
    return tuple(spans)


def fill(template: str, /, **fields: str | int | RichText) -> RichText:
    """Fill in a translated template's named fields, and keep the highlights that they carry.

    >>> cell = (Span("the blue cell", Highlight.BLUE),)
    >>> [span.text for span in fill("Open {cell} {when}.", cell=cell, when="now")]
    ['Open ', 'the blue cell', ' now.']
    """
    spans: list[Span] = []
    for literal, name, _format, _conversion in Formatter().parse(template):
        value = () if name is None else fields[name]
        filling = value if isinstance(value, tuple) else (Span(str(value)),)
        for span in (Span(literal), *filling):
            if spans and spans[-1].highlight is None and span.highlight is None:
                spans[-1] = Span(spans[-1].text + span.text)
            elif span.text:
                spans.append(span)
    return tuple(spans)


def text_of(spans: RichText) -> str:
    """Return the text alone, without its highlights."""
    return "".join(span.text for span in spans)
