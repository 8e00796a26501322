"""Draw the faces, the skull, their spinning and tilting frames, and the button under them."""

from __future__ import annotations

from functools import cache

from PIL import Image

from images.brush import BLACK, WHITE, Art, Mask, minus, reduced, union, within
from images.cells import SUPERSAMPLING, cell_art, raise_edges
from minesweeper.gui.playfield.art.sheets import SPIN_FRAMES, scaled
from minesweeper.gui.playfield.shapes import BEVELLED

_INK = "#4a2a06"
_RIM = "#a96400"
_SKULL_DARK = "#241c24"
_TILT_DEGREES = 9


@cache
def face(name: str) -> Image.Image:
    """Draw a face. "cool+1" is tilted by one step, and "dead-3" is frame 3 of a spin."""
    if name[-2] in "+-" and name.startswith("cool"):
        return _turned(face("cool"), int(name[-2:]) * _TILT_DEGREES, 1.0)
    if name[-2] == "-":
        scale = int(name[-1]) / SPIN_FRAMES
        turn = 200 * (1 - scale)
        return _turned(face(name[:-2]), -turn if name.startswith("dead") else turn, scale)
    if name in ("skull", "skull_glow"):
        return _skull() if name == "skull" else _skull_glow()
    art = Art(_RIM, (960, 960))
    art.fill(art.oval(50, 50, 46), _RIM)
    art.fill(art.oval(50, 50, 43.5), art.linear((0, 8), (0, 94), "#fff08a", "#ffd52e", "#ffab14"))
    {"happy": _happy, "surprised": _surprised, "cool": _cool, "dead": _dead}[name](art)
    return art.image


def _turned(image: Image.Image, degrees: float, scale: float) -> Image.Image:
    fringe = image.getpixel((0, 0))
    side = round(image.width * scale)
    frame = Image.new("RGBA", image.size, fringe)
    frame.paste(reduced(image, (side, side)), ((image.width - side) // 2,) * 2)
    return frame.rotate(degrees, Image.Resampling.NEAREST, fillcolor=fringe)


def _eyes(art: Art, y: float, across: float, down: float) -> None:
    for x in (35, 65):
        art.fill(art.oval(x, y, across, down), _INK)
        art.fill(art.oval(x - 1.4, y - down * 0.42, 1.9), WHITE, 0.9)


def _happy(art: Art) -> None:
    _eyes(art, 40, 5.4, 7.8)
    art.fill(art.stroke("M29 61 C38 78 62 78 71 61", 6), _INK)


def _surprised(art: Art) -> None:
    _eyes(art, 41, 6.4, 8.6)
    art.fill(art.stroke("M25 27 C28 23 33 21 39 22 M75 27 C72 23 67 21 61 22", 3.6), _INK)
    art.fill(art.oval(50, 70, 9, 11), _INK)


def _cool(art: Art) -> None:
    lenses = union(
        art.shape("M17 34 L46 34 C46 49 41 54 31 54 C21 54 17 47 17 34", 1.5),
        art.shape("M83 34 L54 34 C54 49 59 54 69 54 C79 54 83 47 83 34", 1.5),
    )
    art.fill(union(lenses, art.stroke("M10 36 L90 36", 5.5)), "#1a1820")
    art.fill(within(art.stroke("M30 38 L24 47 M67 38 L61 47", 3.4), lenses), WHITE, 0.55)
    art.fill(art.stroke("M33 68 C44 78 62 76 70 63", 6), _INK)


def _dead(art: Art) -> None:
    crosses = " ".join(f"M{x - 7} 33 L{x + 7} 47 M{x + 7} 33 L{x - 7} 47" for x in (34, 66))
    art.fill(art.stroke(crosses, 5.4), _INK)
    art.fill(art.stroke("M33 73 C41 60 59 60 67 73", 6), _INK)


def _bone(art: Art) -> Mask:
    cranium = "M50 8 C74 8 87 24 87 43 C87 54 82 58 83 64 C83 71 75 72 70 73 L30 73"
    cranium += " C25 72 17 71 17 64 C18 58 13 54 13 43 C13 24 26 8 50 8"
    return union(art.shape(cranium), art.box(30, 60, 70, 91, 8))


def _sockets(art: Art) -> Mask:
    return union(
        art.shape("M24 43 C28 37 41 41 44 47 C46 55 39 61 32 60 C24 59 21 50 24 43"),
        art.shape("M76 43 C72 37 59 41 56 47 C54 55 61 61 68 60 C76 59 79 50 76 43"),
    )


def _skull() -> Image.Image:
    art = Art(_SKULL_DARK, (960, 960))
    bone = _bone(art)
    art.fill(art.expanded(bone, 2.6), _SKULL_DARK)
    art.fill(bone, art.linear((0, 10), (0, 92), WHITE, "#f0ebdf", "#c4bba8"))
    art.fill(union(_sockets(art), art.shape("M50 60 L55 70 L45 70", 1.4)), _SKULL_DARK)
    art.fill(art.stroke("M40 80 L40 91 M50 80 L50 91 M60 80 L60 91", 2.8), _SKULL_DARK)
    art.fill(art.stroke("M60 9 L56 18 L62 23 L59 30", 1.8), _SKULL_DARK, 0.6)
    return art.image


def _skull_glow() -> Image.Image:
    """Draw a faint red glow. The skull pulses by having more or fewer layers of it."""
    red = "#ff2418"
    art = Art(red, (960, 960))
    art.fill(art.blurred(art.expanded(_bone(art), 3), 2), red, 0.09)
    art.fill(art.blurred(union(art.oval(34, 50, 6), art.oval(66, 50, 6)), 2.2), red, 0.3)
    return art.image


def bevelled_button(name: str, sheet_size: int) -> Image.Image:
    """Draw the square face button in a dark ring. It is translucent, to suit any frame."""
    side, ring = scaled(BEVELLED.button, sheet_size), max(1, round(sheet_size / 32))
    size = side - 2 * ring
    key = cell_art(size)
    whole = key.box(0, 0, size, size)
    if name == "up":
        key.fill(within(whole, key.ramp((size * 1.3, size * 1.3), (0, 0))), WHITE, 0.26)
        raise_edges(key, size, WHITE, BLACK, 0.8, share=0.075)
    else:
        lit = key.blurred(key.box(size * 0.07, size * 0.07, 2 * size, 2 * size), size * 0.04)
        key.fill(whole, BLACK, 0.1)
        key.fill(minus(whole, lit), BLACK, 0.45)
    art = cell_art(side)
    art.fill(art.box(0, 0, side, side), BLACK, 0.45)
    art.image.paste(key.image, (ring * SUPERSAMPLING,) * 2)
    return art.image


@cache
def rounded_button(name: str) -> Image.Image:
    """Draw the rounded face button. It is translucent, to suit any frame."""
    art = Art(size=(1020, 1020))
    key = art.box(7, 7, 93, 93, 24)
    if name == "up":
        art.fill(minus(art.moved(art.blurred(key, 2), 0, 2.4), key), BLACK, 0.36)
        art.fill(within(key, art.ramp((0, 260), (0, 0))), WHITE, 0.14)
        art.fill(minus(key, art.moved(key, 0, 2)), WHITE, 0.3)
    else:
        art.fill(key, BLACK, 0.14)
        art.fill(minus(key, art.moved(art.blurred(key, 2.5), 0, 3)), BLACK, 0.4)
    art.fill(minus(art.box(6, 6, 94, 94, 25), key), BLACK, 0.14)
    return art.image
