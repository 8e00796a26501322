"""Work out where a dialog goes, so that part of its window stays visible to click on."""

from __future__ import annotations

from minesweeper.gui.desktop.system import Area


def place_beside(window: Area, size: tuple[int, int], screen: Area) -> tuple[int, int] | None:
    """Return a position to the right or the left of the window.

    Return None if the dialog would cover more than a third of the window on both sides.
    """
    for x in (window.x + window.width, window.x - size[0]):
        place = screen.nearest_inside(x, window.y, *size)
        if abs(place[0] - x) <= window.width // 3:
            return place
    return None


def place_over(window: Area, size: tuple[int, int], screen: Area, strip: int) -> tuple[int, int]:
    """Return a position centred on the window, or moved to leave `strip` pixels of it visible."""
    width, height = size
    x, y = window.x + (window.width - width) // 2, window.y + (window.height - height) // 2
    right, bottom = window.x + window.width, window.y + window.height

    def visible_strip(place: tuple[int, int]) -> int:
        left, top = place
        sides = left - window.x, top - window.y, right - left - width, bottom - top - height
        return min(strip, max(sides))

    places = (
        (x, y),
        (x, window.y + strip),
        (window.x + strip, y),
        (right - strip - width, y),
        (x, bottom - strip - height),
    )
    return max(
        (screen.nearest_inside(*place, width, height) for place in places), key=visible_strip
    )
