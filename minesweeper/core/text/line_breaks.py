"""This module finds where a line may end in Chinese and Japanese, which have no spaces."""

from __future__ import annotations

from collections.abc import Iterator
from unicodedata import category, east_asian_width

# Unicode's categories of brackets, quotes and other punctuation, and of marks such as ー and 々.
_NEVER_FIRST = ("Pe", "Pf", "Po", "Pd", "Lm", "Mn", "Zs")
_NEVER_LAST = ("Ps", "Pi", "Nd", "Zs")  # A number stays with the word that it counts.
_SMALL_KANA = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ"


def can_break(before: str, after: str) -> bool:
    """Return whether a line may end between two characters that have no space between them."""
    return (
        (east_asian_width(before) in "WF" or east_asian_width(after) in "WF")
        and category(before) not in _NEVER_LAST
        and category(after) not in _NEVER_FIRST
        and after not in _SMALL_KANA
    )


def unbreakable_pieces(text: str) -> Iterator[str]:
    """Split text wherever a line may end. A piece keeps the spaces that follow it."""
    start = 0
    for end in range(1, len(text)):
        before, after = text[end - 1], text[end]
        if after != " " and (before == " " or can_break(before, after)):
            yield text[start:end]
            start = end
    if text:
        yield text[start:]
