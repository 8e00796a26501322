"""Mix "#rrggbb" colours, and measure and raise their contrast."""

from functools import lru_cache


def rgb(colour: str) -> bytes:
    """Return the red, green and blue of a "#rrggbb" colour."""
    return bytes.fromhex(colour[1:])


def mix(start: str, end: str, share: float) -> str:
    """Return the colour `share` of the way from `start` to `end`. All three are "#rrggbb"."""
    (r0, g0, b0), (r1, g1, b1) = rgb(start), rgb(end)
    red, green = round(r0 + (r1 - r0) * share), round(g0 + (g1 - g0) * share)
    return "#" + bytes((red, green, round(b0 + (b1 - b0) * share))).hex()


@lru_cache
def luminance(colour: str) -> float:
    """Return how much light a colour gives, from 0 to 1, as WCAG defines it."""
    shares = (value / 255 for value in rgb(colour))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    """Return the WCAG contrast ratio of two colours, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(colour: str, ratio: float, *grounds: str) -> str:
    """Return `colour`, made just dark or light enough to have this contrast with all `grounds`."""
    extreme = max("#000000", "#ffffff", key=lambda each: contrast(each, grounds[0]))
    for percent in range(0, 100, 2):
        shade = mix(colour, extreme, percent / 100)
        if all(contrast(shade, ground) >= ratio for ground in grounds):
            return shade
    return extreme
