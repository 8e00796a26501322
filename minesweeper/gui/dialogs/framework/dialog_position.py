"""Where a dialog goes: over its window, but leaving some of that to click on. No Tk here."""

from __future__ import annotations

from minesweeper.gui.desktop.system import Area


def place_beside(window: Area, size: tuple[int, int], screen: Area) -> tuple[int, int] | None:
    """On the right of the window or on its left, if that covers no more than a third of it."""
    for x in (window.x + window.width, window.x - size[0]):
        place = screen.holding(x, window.y, *size)
        if abs(place[0] - x) <= window.width // 3:
            return place
    return None


def place_over(window: Area, size: tuple[int, int], screen: Area, strip: int) -> tuple[int, int]:
    """Centred, or else moved just so far that a `strip` of the window shows along one side."""
    width, height = size
    x, y = window.x + (window.width - width) // 2, window.y + (window.height - height) // 2
    right, bottom = window.x + window.width, window.y + window.height

    def showing(place: tuple[int, int]) -> int:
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
    return max((screen.holding(*place, width, height) for place in places), key=showing)
