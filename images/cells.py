"""The grounds of cells. They are drawn for each size, so that their edges fall on whole pixels."""

from __future__ import annotations

from PIL import Image

from images.brush import BLACK, WHITE, Art, Mask, minus, within
from minesweeper.gui.themes import Theme, mix

SUPERSAMPLING = 4


def cell_art(size: int, fringe: str = BLACK) -> Art:
    """A picture that is measured in the pixels of a cell."""
    return Art(fringe, (size * SUPERSAMPLING, size * SUPERSAMPLING), span=size)


def outline(art: Art, size: int, inset: float = 0) -> Mask:
    """The rounded square that every cell shares."""
    gap = max(1, round(size / 16))
    near, far = gap // 2 + inset, size - (gap + 1) // 2 - inset
    return art.box(near, near, far, far, max(0.5, size * 0.15 - inset * 0.7))


def base(theme: Theme, name: str, size: int) -> Image.Image:
    art = cell_art(size, theme.ground)
    shape = outline(art, size)
    if name == "grout":
        art.fill(minus(art.box(0, 0, size, size), shape), theme.ground)
    elif name == "covered":
        _key(art, shape, size, *theme.cover)
    elif name == "hover":
        top, bottom = (mix(colour, WHITE, 0.26) for colour in theme.cover)
        _key(art, art.box(0, 0, size, size, size * 0.16), size, top, bottom)
    elif name == "pressed":
        _hollow(art, shape, size, theme)
        top, bottom = (mix(colour, BLACK, 0.1) for colour in theme.cover)
        _key(art, outline(art, size, max(1, round(size * 0.08))), size, bottom, top, lip=0.02)
    elif name == "open":
        _hollow(art, shape, size, theme)
    else:
        colours = {
            "exploded": ("#ffe08a", "#ff7a2e", "#f0261c", "#b80f18"),
            "scorched": ("#f3dcae", "#e3c088", "#b98a52", "#5e3a1e"),
        }[name]
        art.fill(shape, art.radial((size / 2, size / 2), size * 0.72, *colours))
    return art.image


def _key(art: Art, shape: Mask, size: int, top: str, bottom: str, lip: float = 0.065) -> None:
    """A raised key: a lit upper edge, a soft slope and a darker lip below."""
    art.fill(shape, mix(bottom, BLACK, 0.26))
    face = within(shape, art.moved(shape, 0, -max(1, round(size * lip))))
    art.fill(face, art.linear((0, 0), (0, size), top, bottom))
    edge = minus(face, art.moved(face, 0, max(1, round(size * 0.03))))
    art.fill(within(art.blurred(edge, size * 0.012), face), WHITE, 0.45)


def _hollow(art: Art, shape: Mask, size: int, theme: Theme) -> None:
    art.fill(shape, theme.opened)
    lit = art.blurred(art.moved(shape, size * 0.02, size * 0.05), size * 0.045)
    shade = BLACK if theme.dark else mix(theme.ground, BLACK, 0.4)
    art.fill(minus(shape, lit), shade, 0.5 if theme.dark else 0.36)
