"""Give each part of the time account one colour, for the review and for Statistics."""

from __future__ import annotations

from minesweeper.coach.timing.account import TimePart
from minesweeper.gui.theme.palette import Palette

# Each part has a colour for a light card and one for a dark card, with a contrast of at least 3:1.
_COLOURS = {
    TimePart.CLICKING: ("#7f8b9d", "#8793a5"),
    TimePart.MOVING: ("#3585d0", "#5aa4e8"),
    TimePart.LOOKING: ("#c77c0a", "#f0a840"),
    TimePart.THINKING: ("#8659c4", "#b38cea"),
    TimePart.WASTED: ("#d6423c", "#f4746c"),
    TimePart.AWAY: ("#2b8c7c", "#4dbfab"),
}
PARTS_IN_ORDER = tuple(_COLOURS)  # The order in which the parts are drawn.


def part_colour(part: TimePart, palette: Palette) -> str:
    on_light, on_dark = _COLOURS[part]
    return on_dark if palette.is_dark else on_light
