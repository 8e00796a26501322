"""Draw the classic theme, which is our own pixel art at winmine's sizes."""

from __future__ import annotations

from functools import cache

from PIL import Image, ImageDraw

from images.leds import SEGMENTS
from minesweeper.gui.playfield.art.sheets import scaled
from minesweeper.gui.theme.colour_maths import rgb
from minesweeper.gui.theme.themes import Theme

_GREY, _LIGHT, _SHADOW, _RED = "#c0c0c0", "#ffffff", "#808080", "#ff0000"
_COLOURS = {"#": "#000000", "r": _RED, "w": _LIGHT, "y": "#ffff00", "s": _SHADOW}

# Each picture is its left, its top, and its rows with spaces between them.
_NUMBERS = {
    "1": "....###... ...####... ..#####... ....###... ....###... "
    "....###... ....###... ....###... ..#######. ..#######.",
    "2": "..######.. .########. ###....### .......### .....####. "
    "...####... .####..... ###....... ########## ##########",
    "3": ".########. ########## .......### .......### ...######. "
    "...######. .......### .......### ########## .########.",
    "4": "###...###. ###...###. ###...###. ###...###. ###...###. "
    "########## ########## ......###. ......###. ......###.",
    "5": "#########. #########. ###....... ########.. #########. "
    ".......### .......### ##.....### #########. .#######..",
    "6": "..#######. .########. ###....... ###....... #########. "
    "########## ###....### ###....### ########## .########.",
    "7": "########## ########## .......### ......###. .....###.. "
    ".....###.. ....###... ....###... ...###.... ...###....",
    "8": "..######.. .########. ###....### ###....### .########. "
    ".########. ###....### ###....### ########## .########.",
}
_PIECES = {
    "?": (5, 3, ".####. ###### ##..## ....## ...##. ..##.. ..##.. ...... ..##.. ..##.."),
    "cross": (
        2,
        2,
        "rr.........rr .rr.......rr. ..rr.....rr.. ...rr...rr... ....rr.rr.... .....rrr..... "
        ".....rrr..... .....rrr..... ....rr.rr.... ...rr...rr... ..rr.....rr.. .rr.......rr. "
        "rr.........rr",
    ),
    "mine-spiked": (
        2,
        2,
        "......#...... .#....#....#. ..#.#####.#.. ...#######... ..##ww#####.. ..##ww#####.. "
        "############# ..#########.. ..#######s#.. ...#####s#... ..#.#####.#.. .#....#....#. "
        "......#......",
    ),
    "mine-bomb": (
        2,
        2,
        "..........y.r .........#ry. ........#.y.r ...######.... ..#######.... .##ww#####... "
        ".#ww######... .#w#######... .#########... .#########... ..#######.... ...#####.....",
    ),
    "mine-crystal": (
        2,
        2,
        "......#...... .....###..... ..#..###..#.. ...##w####... ...#w#####... .####rrr####. "
        "#####ryr##### .####rrr####. ...#######... ...#######... ..#..###..#.. .....###..... "
        "......#......",
    ),
    "flag-pennant": (
        4,
        3,
        "....r... ..rrr... rrrrr... ..rrr... ....r... ....#... ....#... ...###.. .######. ########",
    ),
    "flag-banner": (
        3,
        3,
        "..#rrrrrrr ..#rrrrrr. ..#rrrrr.. ..#rrrrrr. ..#rrrrrrr ..#....... ..#....... "
        "..#....... .###...... #####.....",
    ),
    "flag-pin": (
        4,
        3,
        "..rrrr.. .rrrrrr. rrrwwrrr rrrwwrrr rrrrrrrr .rrrrrr. ..rrrr.. ...rr... ...rr... .######.",
    ),
}
_DISC = (
    "......#####...... ....##yyyyy##.... ...#yyyyyyyyy#... ..#yyyyyyyyyyy#.. .#yyyyyyyyyyyyy#. "
    ".#yyyyyyyyyyyyy#. #yyyyyyyyyyyyyyy# #yyyyyyyyyyyyyyy# #yyyyyyyyyyyyyyy#"
)
_FACES = {
    "happy": (8, 9, ".##...##. .##...##. .##...##. . . #.......# .#.....#. ..#####.."),
    "surprised": (
        8,
        8,
        ".##...##. .##...##. .##...##. . . ...###... ..#...#.. ..#...#.. ...###...",
    ),
    "cool": (
        5,
        9,
        "############### ..#w###.#w###.. ..#####.#####.. ...###...###... . . "
        "....#.....#.... .....#####.....",
    ),
    "dead": (8, 8, "#.#...#.# .#.....#. #.#...#.# . . . ..#####.. .#.....#. .#.....#."),
}
# A segment's lines of pixels, from the outside in: left, top, right, bottom.
_SEGMENTS = {
    "a": [(2 + n, 1 + n, 10 - n, 1 + n) for n in range(3)],
    "b": [(11 - n, 2 + n, 11 - n, 10 - n) for n in range(3)],
    "c": [(11 - n, 12 + n, 11 - n, 20 - n) for n in range(3)],
    "d": [(2 + n, 21 - n, 10 - n, 21 - n) for n in range(3)],
    "e": [(1 + n, 12 + n, 1 + n, 20 - n) for n in range(3)],
    "f": [(1 + n, 2 + n, 1 + n, 10 - n) for n in range(3)],
    "g": [(3, 10, 9, 10), (2, 11, 10, 11), (3, 12, 9, 12)],
}


def _plot(image: Image.Image, left: int, top: int, rows: str, ink: str = "#000000") -> None:
    draw, colours = ImageDraw.Draw(image), {**_COLOURS, "#": ink}
    for y, row in enumerate(rows.split(), top):
        for x, pixel in enumerate(row, left):
            if pixel != ".":
                draw.point((x, y), colours[pixel])


def enlarged(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Resize pixel art. Whole multiples are exact, and at other sizes only edges are blended."""
    fine = image.resize((image.width * 16, image.height * 16), Image.Resampling.NEAREST)
    return fine.resize(size, Image.Resampling.BOX)


@cache
def piece(theme: Theme, name: str) -> Image.Image:
    image = Image.new("RGBA", (16, 16))
    if name in _NUMBERS:
        _plot(image, 3, 3, _NUMBERS[name], theme.numbers[int(name) - 1])
    else:
        _plot(image, *_PIECES[name])
    return image


def _raised(side: int, depth: int) -> Image.Image:
    image = Image.new("RGBA", (side, side), _GREY)
    draw = ImageDraw.Draw(image)
    for near in range(depth):
        far = side - 1 - near
        draw.line([(near, far - 1), (near, near), (far - 1, near)], _LIGHT)
        draw.line([(near + 1, far), (far, far), (far, near + 1)], _SHADOW)
    return image


def _sunk(side: int, line: int, colour: str | None) -> Image.Image:
    image = Image.new("RGBA", (side, side), _SHADOW)
    image.paste(colour or (0, 0, 0, 0), (line, line, side, side))
    return image


def base(name: str, size: int) -> Image.Image:
    """Draw one of `sheets.BACKGROUNDS`."""
    line = max(1, size // 16)
    if name in ("covered", "hover"):
        if size % 16 == 0:
            return enlarged(_raised(16, 2), (size, size))
        return _raised(size, scaled(2, size))
    if name == "cover_edge":
        return _cover_edge(size)
    return _sunk(size, line, {"exploded": _RED, "open_edge": None}.get(name, _GREY))


def _cover_edge(size: int) -> Image.Image:
    """Draw only the edges of a covered cell, translucent."""
    glass = {_LIGHT: (255, 255, 255, 150), _SHADOW: (0, 0, 0, 90), _GREY: (0, 0, 0, 0)}
    pixels = {rgb(colour) + b"\xff": bytes(pixel) for colour, pixel in glass.items()}
    cover = base("covered", size).tobytes()
    data = b"".join(pixels[cover[at : at + 4]] for at in range(0, len(cover), 4))
    return Image.frombytes("RGBA", (size, size), data)


def button(name: str, sheet_size: int) -> Image.Image:
    side, ring = scaled(26, sheet_size), max(1, sheet_size // 16)
    if sheet_size % 16 == 0 and sheet_size > 16:
        return enlarged(button(name, 16), (side, side))
    image = Image.new("RGBA", (side, side), _SHADOW)
    inner = side - 2 * ring
    key = _raised(inner, scaled(2, sheet_size)) if name == "up" else _sunk(inner, ring, _GREY)
    image.paste(key, (ring, ring))
    return image


@cache
def face(name: str) -> Image.Image:
    image = Image.new("RGBA", (24, 24))
    upper = _DISC.split()
    _plot(image, 4, 4, " ".join(upper + upper[-2::-1]))
    _plot(image, *_FACES[name])
    return image


def digit(name: str, sheet_size: int) -> Image.Image:
    image = Image.new("RGBA", (13, 23), "#000000")
    draw = ImageDraw.Draw(image)
    for segment, lines in _SEGMENTS.items():
        for left, top, right, bottom in lines:
            points = [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
            if segment in SEGMENTS[name]:
                draw.point(points, _RED)
            elif sheet_size == 16:
                draw.point([point for point in points if sum(point) % 2], "#800000")
            else:
                # Enlarged, the checkerboard would look lit.
                draw.point(points, "#340000")
    return image
