"""This module defines the colours and styles, which suit dark and light terminals alike.

The board has its own background. Other text is in the terminal's own colours, or in a middle tone
that stands out from both black and white.
"""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.rules.tiles import Highlight


class Colour(NamedTuple):
    """A colour has a number for terminals with 256 colours, and one for those with 16."""

    of_256: int
    of_16: int  # A background can use only the first 8.


class Style(NamedTuple):
    """A style says how text looks. A colour of None is the terminal's own."""

    foreground: Colour | None = None
    background: Colour | None = None
    bold: bool = False
    faint: bool = False
    underline: bool = False
    reverse: bool = False


BLACK = Colour(16, 0)
WHITE = Colour(231, 15)
RED = Colour(160, 1)
BLUE = Colour(32, 6)

PLAIN = Style()
STRONG = Style(bold=True)
FAINT = Style(faint=True)
FRAME = Style(Colour(244, 7))
ACCENT = Style(BLUE, bold=True)
GOOD = Style(Colour(34, 2), bold=True)
BAD = Style(Colour(196, 1), bold=True)
WARNING = Style(Colour(166, 3))
CHOSEN = Style(BLUE, bold=True, reverse=True)
TYPED = Style(underline=True)
LED = Style(Colour(196, 9), BLACK, bold=True)
FACE = Style(BLACK, Colour(220, 3), bold=True)

# Each pair is laid as a chequerboard, which shows the grid without spending columns on lines.
OPEN_BACKGROUND = (Colour(231, 7), Colour(255, 7))
COVERED_BACKGROUND = (Colour(249, 6), Colour(248, 6))
COVERED_FOREGROUND = Colour(243, 4)
# On yellow, the cursor's brackets would pass for "the framed number".
CURSOR = Style(Colour(16, 15), Colour(123, 0), bold=True)
NUMBER_FOREGROUNDS = (
    BLACK,
    Colour(21, 4),
    Colour(28, 2),
    RED,
    Colour(18, 5),
    Colour(88, 1),
    Colour(30, 6),
    BLACK,
    Colour(241, 0),
)
UNCOVERED_MINE = Style(BLACK, Colour(217, 5), bold=True)
EXPLOSION = Style(WHITE, Colour(196, 1), bold=True)

# From the least risk to the most, again in pairs.
HEAT_BACKGROUNDS = (
    (Colour(194, 2), Colour(151, 2)),
    (Colour(230, 6), Colour(187, 6)),
    (Colour(223, 3), Colour(180, 3)),
    (Colour(216, 5), Colour(173, 5)),
    (Colour(210, 1), Colour(167, 1)),
)
HEAT_FOREGROUNDS = (BLACK, Colour(16, 15))  # With 16 colours, it is the foreground that alternates.
CERTAINLY_SAFE = Style(WHITE, Colour(28, 2), bold=True)
CERTAINLY_MINE = Style(WHITE, Colour(88, 1), bold=True)

HIGHLIGHTS = {
    Highlight.LOOK: Style(BLACK, Colour(226, 3), bold=True, underline=True),
    Highlight.SAFE: CERTAINLY_SAFE,
    Highlight.START: Style(BLACK, Colour(87, 6), bold=True),
    Highlight.MOVE: Style(WHITE, Colour(60, 0), bold=True),
    Highlight.GUESS: Style(BLACK, Colour(212, 5), bold=True),
    Highlight.MINE: CERTAINLY_MINE,
    Highlight.WRONG: EXPLOSION,
    Highlight.BLUE: Style(WHITE, Colour(27, 4), bold=True),
    Highlight.ORANGE: Style(BLACK, Colour(208, 3), bold=True),
    Highlight.PURPLE: Style(WHITE, Colour(92, 5), bold=True),
}
