"""Draw digits, "?" and "%" as strokes with round ends, so that no font is needed."""

from __future__ import annotations

from images.brush import Art, Mask, path

# Centre lines, in a box 60 wide and 100 high.
_LINES = {
    "0": "M30 0 C8 0 0 20 0 50 C0 80 8 100 30 100 C52 100 60 80 60 50 C60 20 52 0 30 0",
    "1": "M9 19 L37 0 L37 100",
    "2": "M2 19 C9 -7 58 -8 58 27 C58 52 26 72 2 100 L61 100",
    "3": "M3 13 C16 -7 57 -4 57 24 C57 40 43 48 27 48 C46 48 60 56 60 73 C60 104 14 108 0 86",
    "4": "M49 100 L49 0 L42 0 L-8 75 L67 75",
    "5": "M55 0 L9 0 L5 47 C26 32 61 38 61 68 C61 104 14 108 1 87",
    "6": "M53 6 C24 -10 -1 10 -1 58 C-1 88 12 100 31 100 C49 100 62 88 62 70 C62 33 8 31 -1 64",
    "7": "M0 0 L61 0 L21 100",
    "8": "M30 47 C-5 45 -5 0 30 0 C65 0 65 45 30 47 C-12 49 -12 100 30 100 C72 100 72 49 30 47",
    "9": "M7 94 C36 110 61 90 61 42 C61 12 48 0 29 0 C11 0 -2 12 -2 30 C-2 67 52 69 61 36",
    "?": "M3 18 C10 -7 58 -7 58 24 C58 46 30 44 30 66 M30 99 L30 101",
    "%": "M52 4 L14 100 M2 12 L2 24 M64 80 L64 92",
}


def glyph(art: Art, character: str, height: float, weight: float, middle: float = 50) -> Mask:
    """Return the mask of a character in the middle of `art`.

    `height` excludes the stroke's weight.
    """
    scale = height / 100
    lines = [
        [(50 + (x - 30) * scale, middle + (y - 50) * scale) for x, y in line]
        for line in path(_LINES[character])
    ]
    return art.stroke(lines, weight)
