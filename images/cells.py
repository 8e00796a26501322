"""Draw the backgrounds of cells. Each size is drawn separately, so edges fall on whole pixels."""

from __future__ import annotations

from PIL import Image

from images.brush import BLACK, WHITE, Art, Mask, minus, within
from minesweeper.gui.theme.colour_maths import mix, rgb
from minesweeper.gui.theme.themes import Theme

SUPERSAMPLING = 4
_SLOPE = 0.115  # The width of a bevelled cover's edge, as a share of the cell.
# The middle and the edge.
_BURNT_COLOURS = {"exploded": ("#ffd95c", "#f01810"), "scorched": ("#cdb28a", "#6b4526")}


def cell_art(size: int, fringe: str = BLACK) -> Art:
    """Return a blank picture whose unit of length is one pixel of a cell of this size."""
    return Art(fringe, (size * SUPERSAMPLING, size * SUPERSAMPLING), span=size)


def outline(art: Art, size: int, inset: float = 0) -> Mask:
    """Return the rounded square that is the outline of every rounded cell."""
    gap = max(1, round(size / 16))
    near, far = gap // 2 + inset, size - (gap + 1) // 2 - inset
    return art.box(near, near, far, far, max(0.5, size * 0.15 - inset * 0.7))


def rounded(theme: Theme, name: str, size: int) -> Image.Image:
    """Draw one of `sheets.BACKGROUNDS` in the rounded shape."""
    art = cell_art(size, theme.gap)
    shape = outline(art, size)
    if name in ("open_edge", "cover_edge"):
        art.fill(minus(art.box(0, 0, size, size), shape), theme.gap)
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
        middle, edge = _BURNT_COLOURS[name]
        art.fill(shape, middle)
        art.fill(minus(shape, art.blurred(shape, size * 0.085)), edge, 1.7)
    return art.image


def bevelled(theme: Theme, name: str, size: int) -> Image.Image:
    """Draw one of `sheets.BACKGROUNDS` in the bevelled shape."""
    art = cell_art(size, theme.line)
    whole, line = art.box(0, 0, size, size), max(1, round(size / 40))
    floor = art.box(line, line, size, size)
    if name == "covered":
        _block(art, size, theme, *theme.cover)
    elif name == "hover":
        # A cover already fills its cell, so it is the top that grows, over half of the slopes.
        lit, unlit = map(_brighter, theme.cover)
        _block(art, size, theme, lit, unlit, _SLOPE / 2)
    elif name == "cover_edge":
        raise_edges(art, size, WHITE, BLACK, 0.7)
    elif name == "open":
        art.fill(floor, theme.opened)
        _inset(art, floor, size, theme, 0.72 if theme.dark else 0.34)
    elif name == "pressed":
        # The cover shrinks, and the floor shows around it.
        art.fill(floor, mix(theme.cover[1], theme.shade, 0.55))
        inset = max(1, round(size * 0.07))
        side = size - line - 2 * inset
        lit, unlit = (mix(colour, BLACK, 0.1) for colour in theme.cover)
        cover = cell_art(side)
        _block(cover, side, theme, lit, unlit, _SLOPE * 0.7)
        art.image.alpha_composite(cover.image, ((line + inset) * SUPERSAMPLING,) * 2)
    elif name != "open_edge":
        middle, edge = _BURNT_COLOURS[name]
        art.fill(floor, art.radial((size * 0.52, size * 0.52), size * 0.6, middle, middle, edge))
    if name not in ("covered", "hover", "cover_edge"):
        art.fill(minus(whole, floor), theme.line)
    return art.image


def _block(art: Art, size: int, theme: Theme, lit: str, unlit: str, slope: float = _SLOPE) -> None:
    """Draw a raised, square cover that fills `art`."""
    art.fill(
        art.box(0, 0, size, size), art.linear((0.15 * size, 0), (0.85 * size, size), lit, unlit)
    )
    raise_edges(art, size, theme.sheen, theme.shade, 0.6 if _is_dim(lit) else 1.0, slope)


def raise_edges(
    art: Art, size: int, sheen: str, shade: str, gleam: float, share: float = _SLOPE
) -> None:
    """Draw four mitred slopes, lit from the top left and steepest at the outside."""
    width = max(1, round(size * share))
    near, far = width, size - width
    slopes = (
        ([(0, 0), (size, 0), (far, near), (near, near)], sheen, 0.7 * gleam),
        ([(0, 0), (near, near), (near, far), (0, size)], sheen, 0.52 * gleam),
        ([(size, 0), (size, size), (far, far), (far, near)], shade, 0.34),
        ([(0, size), (near, far), (far, far), (size, size)], shade, 0.46),
    )
    slope = minus(art.box(0, 0, size, size), art.box(near, near, far, far))
    plateau = art.blurred(art.box(near, near, far, far), width * 0.3)
    for corners, colour, opacity in slopes:
        art.fill(minus(within(art.shape(corners), slope), plateau), colour, opacity)
    if width > 1:
        line = max(1, round(size / 40))
        seam = minus(art.box(0, 0, size, size), art.box(0, 0, size - line, size - line))
        art.fill(seam, shade, 0.3)


def _inset(art: Art, floor: Mask, size: int, theme: Theme, depth: float) -> None:
    """Make a cell look sunken, with shadow at the top and left and light on the other sides."""
    reach = size * 0.1
    lit = art.blurred(art.box(reach, reach, 2 * size, 2 * size), size * 0.06)
    art.fill(minus(floor, lit), mix(theme.shade, theme.line, 0.12), depth)
    far = size - max(1, round(size / 40))
    art.fill(minus(floor, art.box(0, 0, far, far)), theme.sheen, 0.1 if theme.dark else 0.55)


def _is_dim(colour: str) -> bool:
    return max(rgb(colour)) < 176


def _brighter(colour: str) -> str:
    return "#" + bytes(min(255, round(value * 1.12) + 16) for value in rgb(colour)).hex()


def _key(
    art: Art, shape: Mask, size: int, top: str, bottom: str, sheen: str, lip: float = 0.065
) -> None:
    """Draw a raised key, with a lit upper edge, a soft slope and a darker lip below."""
    art.fill(shape, mix(bottom, BLACK, 0.26))
    face = within(shape, art.moved(shape, 0, -max(1, round(size * lip))))
    art.fill(face, art.linear((0, 0), (0, size), top, bottom))
    edge = minus(face, art.moved(face, 0, max(1, round(size * 0.03))))
    art.fill(within(art.blurred(edge, size * 0.012), face), sheen, 0.55)


def _hollow(art: Art, shape: Mask, size: int, theme: Theme) -> None:
    """Draw an open rounded cell, with a shadow inside its upper edge."""
    art.fill(shape, theme.opened)
    lit = art.blurred(art.moved(shape, size * 0.02, size * 0.05), size * 0.045)
    shade = BLACK if theme.dark else mix(theme.gap, BLACK, 0.4)
    art.fill(minus(shape, lit), shade, 0.62 if theme.dark else 0.46)
