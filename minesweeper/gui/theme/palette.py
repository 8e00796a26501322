"""This module holds the colours of dialogs and panels, for a light and for a dark desktop."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from minesweeper.gui.theme.colour_maths import mix, readable

_MARGIN = 0.2  # Extra contrast, because thin letters are drawn a little paler than their colour.


class Palette(NamedTuple):
    """A palette has a "#rrggbb" colour for each role in the window outside the playfield."""

    ground: str  # The background.
    card: str  # Entries, lists and buttons.
    hover: str
    line: str  # Borders and separators.
    text: str
    faint: str  # Text of less importance.
    accent: str
    on_accent: str  # Text on the accent colour.
    selection: str
    error: str
    good: str  # A gain, such as being ahead of the best game.
    blue: str
    orange: str
    purple: str
    is_dark: bool = False
    disabled: str = "#8c939f"  # This looks greyed out on both light and dark backgrounds.


@cache
def palette_on(ground: str, is_dark: bool, ratio: float) -> Palette:
    """Return the palette for this background, in which all text has a contrast of `ratio`.

    Greyed text is fainter than that, unless the ratio is that of the Contrast theme.
    """
    base = DARK if is_dark else LIGHT
    card = mix(ground, "#ffffff", 0.07 if is_dark else 0.85)
    hover = mix(ground, base.text, 0.14 if is_dark else 0.07)
    is_high = ratio > 4.5

    def as_text(colour: str) -> str:
        return readable(colour, ratio + _MARGIN, ground, card, hover, base.selection)

    return base._replace(
        ground=ground,
        card=card,
        hover=hover,
        line=readable(ground, 3, ground, card) if is_high else mix(ground, base.text, 0.2),
        text="#ffffff" if is_high else base.text,
        faint=as_text(base.faint),
        accent=as_text(base.accent),
        error=as_text(base.error),
        good=as_text(base.good),
        blue=as_text(base.blue),
        orange=as_text(base.orange),
        purple=as_text(base.purple),
        disabled=readable(base.disabled, ratio, ground, card) if is_high else base.disabled,
    )


LIGHT = Palette(
    ground="#f3f4f6",
    card="#ffffff",
    hover="#e6e9ee",
    line="#cfd4dc",
    text="#1b2028",
    faint="#5c6573",
    accent="#2563d9",
    on_accent="#ffffff",
    selection="#d9e6fd",
    error="#bd2424",
    good="#13784a",
    blue="#175fd1",
    orange="#b04e00",
    purple="#8232c9",
)
DARK = Palette(
    ground="#1e2127",
    card="#2a2e36",
    hover="#373c47",
    line="#424855",
    text="#e9ecf1",
    faint="#a0a8b6",
    accent="#6ea5ff",
    on_accent="#0e1726",
    selection="#2e4468",
    error="#ff8a80",
    good="#5fd69a",
    blue="#74b0ff",
    orange="#ffab57",
    purple="#cf9dff",
    is_dark=True,
)
