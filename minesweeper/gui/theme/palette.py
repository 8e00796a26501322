"""This module holds the colours of dialogs and panels, for a light and for a dark desktop."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.gui.theme.themes import mix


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
    blue: str
    orange: str
    purple: str
    is_dark: bool = False

    def on(self, ground: str) -> Palette:
        """Return this palette on another background, with cards and lines tinted to match."""
        return self._replace(
            ground=ground,
            card=mix(ground, "#ffffff", 0.07 if self.is_dark else 0.85),
            hover=mix(ground, self.text, 0.14 if self.is_dark else 0.07),
            line=mix(ground, self.text, 0.2),
        )


DISABLED = "#8c939f"  # This looks greyed out on both light and dark backgrounds.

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
    blue="#74b0ff",
    orange="#ffab57",
    purple="#cf9dff",
    is_dark=True,
)
