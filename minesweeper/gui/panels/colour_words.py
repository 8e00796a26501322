"""Put a group's symbol before the word for its colour, as in "the ▲ orange cell"."""

from __future__ import annotations

from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import RichText, Span

SYMBOLS = {Highlight.BLUE: "●", Highlight.ORANGE: "▲", Highlight.PURPLE: "◆"}


def with_symbols(words: RichText) -> RichText:
    """Return the words with the symbols. A colour is not enough where every cell is orange."""
    return tuple(
        Span(f"{SYMBOLS[highlight]}\xa0{text}" if highlight else text, highlight)
        for text, highlight in words
    )
