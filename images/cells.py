"""The grounds of cells. They are drawn for each size, so that their edges fall on whole pixels."""

from __future__ import annotations

from PIL import Image

from images.brush import BLACK, Art, Mask, minus, within
from minesweeper.gui.theme.themes import Theme, mix, rgb

SUPERSAMPLING = 4
# The middle and the edge.
_BURNT = {"exploded": ("#ff5a26", "#c40d14"), "scorched": ("#eccf9a", "#5e3a1e")}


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
        _key(art, shape, size, *theme.cover, theme.sheen)
    elif name == "hover":
        top, bottom = map(_brighter, theme.cover)
        _key(art, art.box(0, 0, size, size, size * 0.16), size, top, bottom, theme.sheen)
    elif name == "pressed":
        _hollow(art, shape, size, theme)
        top, bottom = (mix(colour, BLACK, 0.1) for colour in theme.cover)
        _key(
            art,
            outline(art, size, max(1, round(size * 0.08))),
            size,
            bottom,
            top,
            theme.sheen,
            lip=0.02,
        )
    elif name == "open":
        _hollow(art, shape, size, theme)
    else:
        middle, edge = _BURNT[name]
        art.fill(shape, middle)
        art.fill(minus(shape, art.blurred(shape, size * 0.085)), edge, 1.7)
    return art.image


def _brighter(colour: str) -> str:
    return "#" + bytes(min(255, round(value * 1.12) + 16) for value in rgb(colour)).hex()


def _key(
    art: Art, shape: Mask, size: int, top: str, bottom: str, sheen: str, lip: float = 0.065
) -> None:
    """A raised key: a lit upper edge, a soft slope and a darker lip below."""
    art.fill(shape, mix(bottom, BLACK, 0.26))
    face = within(shape, art.moved(shape, 0, -max(1, round(size * lip))))
    art.fill(face, art.linear((0, 0), (0, size), top, bottom))
    edge = minus(face, art.moved(face, 0, max(1, round(size * 0.03))))
    art.fill(within(art.blurred(edge, size * 0.012), face), sheen, 0.55)


def _hollow(art: Art, shape: Mask, size: int, theme: Theme) -> None:
    art.fill(shape, theme.opened)
    lit = art.blurred(art.moved(shape, size * 0.02, size * 0.05), size * 0.045)
    shade = BLACK if theme.dark else mix(theme.ground, BLACK, 0.4)
    art.fill(minus(shape, lit), shade, 0.5 if theme.dark else 0.36)
