"""Draw the seven-segment digits, and the dark glass behind them."""

from __future__ import annotations

from functools import cache

from PIL import Image

from images.brush import BLACK, WHITE, Art, Mask, minus, union

# Segments: a top, b and c down the right, d bottom, e and f up the left, g middle.
SEGMENTS = {
    "0": "abcdef",
    "1": "bc",
    "2": "abdeg",
    "3": "abcdg",
    "4": "bcfg",
    "5": "acdfg",
    "6": "acdefg",
    "7": "abc",
    "8": "abcdefg",
    "9": "abcdfg",
    "-": "g",
}
_LEFT, _RIGHT, _TOP, _MIDDLE, _BOTTOM = 4.5, 12.5, 4.0, 12.5, 21.0
_ENDS = {
    "a": (_LEFT, _TOP, _RIGHT, _TOP),
    "b": (_RIGHT, _TOP, _RIGHT, _MIDDLE),
    "c": (_RIGHT, _MIDDLE, _RIGHT, _BOTTOM),
    "d": (_LEFT, _BOTTOM, _RIGHT, _BOTTOM),
    "e": (_LEFT, _MIDDLE, _LEFT, _BOTTOM),
    "f": (_LEFT, _TOP, _LEFT, _MIDDLE),
    "g": (_LEFT, _MIDDLE, _RIGHT, _MIDDLE),
}
_RED, _UNLIT, _LIGHT_RED = "#ff3b30", "#ff4a40", "#ff9184"


def _segment(art: Art, name: str) -> Mask:
    x0, y0, x1, y1 = _ENDS[name]
    half, gap, length = 1.15, 0.36, x1 - x0 + y1 - y0
    edge = [(gap, 0.0), (gap + half, half), (length - gap - half, half), (length - gap, 0.0)]
    edge += [(along, -across) for along, across in edge[2:0:-1]]
    return art.shape([(x0 + a, y0 + b) if y0 == y1 else (x0 + b, y0 + a) for a, b in edge])


@cache
def digit(name: str) -> Image.Image:
    art = Art(_RED, (680, 1000), span=17)
    lit = union(*(_segment(art, segment) for segment in SEGMENTS[name]))
    art.fill(union(*(_segment(art, segment) for segment in _ENDS)), _UNLIT, 0.26)
    art.fill(art.blurred(lit, 1.15), _RED, 0.62)
    art.fill(lit, _RED)
    art.fill(art.blurred(lit, 0.6).point(lambda value: max(0, value - 170) * 3), "#ff9a80", 0.55)
    return art.image


@cache
def plain_digit(name: str) -> Image.Image:
    """Draw a digit for the Contrast theme: lighter, and with no glow or unlit segments."""
    art = Art(_LIGHT_RED, (680, 1000), span=17)
    art.fill(union(*(_segment(art, segment) for segment in SEGMENTS[name])), _LIGHT_RED)
    return art.image


@cache
def housing() -> Image.Image:
    art = Art(size=(1410, 870), span=47)
    glass = art.box(1, 1, 46, 28, 5)
    art.fill(minus(art.moved(glass, 0, 0.7), glass), WHITE, 0.22)
    art.fill(glass, "#070405")
    art.fill(art.box(1.8, 1.8, 45.2, 27.2, 4.2), art.linear((0, 2), (0, 27), "#1c0b0d", "#100607"))
    art.fill(minus(glass, art.moved(art.blurred(glass, 0.8), 0, 1)), BLACK, 0.7)
    return art.image
