"""Describe each shape's frame and its shadow as patches of flat colour, without using Tk."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise, product
from typing import NamedTuple

from minesweeper.gui.playfield.art.sheets import scaled
from minesweeper.gui.playfield.layout import Box, Layout
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.theme.colour_maths import mix

_WHITE, _BLACK, _WINMINE_SHADOW = "#ffffff", "#000000", "#808080"
_BANDS = 14  # Of the frame's gradient.

Patch = tuple[tuple[int, ...], str]  # A box, or the corners of a polygon, and its colour.
Sides = tuple[str, str, str, str]  # Top, left, right and bottom.


class Disc(NamedTuple):
    """A disc is a round corner. It is drawn as a photo, because Tk does not smooth curves."""

    centre: tuple[int, int]
    colours: tuple[str, ...]  # For each pixel of its radius.
    around: str  # The colour behind it, or "" to leave that transparent.


def bevelled(layout: Layout, look: Look) -> Iterator[Patch]:
    """Yield the patches of a frame like winmine's, but shaded and in the theme's colours."""
    size, frame, colour, shade = layout.cell_size, layout.frame, look.frame_colour, look.theme.shade
    gleam = 0.26 if look.is_dark else 0.86

    def lit(share: float) -> str:
        return mix(colour, look.theme.sheen, gleam * share)

    def shaded(share: float) -> str:
        return mix(colour, shade, share * (1.25 if look.is_dark else 1))

    def raised(strength: float) -> Sides:
        return lit(strength), lit(0.8 * strength), shaded(0.44 * strength), shaded(0.58 * strength)

    def sunken(strength: float) -> Sides:
        top, left, right, bottom = raised(strength)
        return bottom, right, left, top

    edges = [frame.top + frame.size[1] * band // _BANDS for band in range(_BANDS + 1)]
    first, last = lit(0.2), shaded(0.08)
    for band, (top, bottom) in enumerate(pairwise(edges)):
        yield (frame.left, top, frame.right, bottom), mix(first, last, band / (_BANDS - 1))
    line, thin, thick = max(1, size // 32), scaled(2, size), scaled(5, size) // 2
    inset = scaled(9, size)
    panel = Box(
        frame.left + inset, frame.top + inset, frame.right - inset, frame.top + scaled(47, size)
    )
    yield panel, mix(first, shade, 0.07)
    yield from _bevel(frame, line, (shaded(0.2), shaded(0.24), shaded(0.66), shaded(0.76)))
    yield from _curved_bevel(frame.grown(-line), thick, raised(1), raised(0.7))
    yield from _curved_bevel(panel, thin, sunken(0.72), sunken(1))
    yield from _curved_bevel(
        layout.cells.grown(scaled(3, size)), scaled(3, size), sunken(0.76), sunken(1.1)
    )
    for led in (layout.counter, layout.timer):
        yield from _bevel(led.grown(scaled(1, size)), scaled(1, size), sunken(1))


def _curved_bevel(box: Box, width: int, outer: Sides, inner: Sides) -> Iterator[Patch]:
    """Yield a bevel whose colours change from `outer` to `inner`, so that it looks curved."""
    layers = min((width + 1) // 2, 5)
    for layer in range(layers):
        near, far = width * layer // layers, width * (layer + 1) // layers
        share = layer / (layers - 1) if layers > 1 else 0.5
        top, left, right, bottom = (mix(a, b, share) for a, b in zip(outer, inner, strict=True))
        yield from _bevel(box.grown(-near), far - near, (top, left, right, bottom))


def _bevel(box: Box, width: int, sides: Sides) -> Iterator[Patch]:
    """Yield four mitred strips just inside `box`."""
    (left, top, right, bottom), (x0, y0, x1, y1) = box, box.grown(-width)
    yield (left, top, x0, bottom), sides[1]
    yield (x1, top, right, bottom), sides[2]
    yield (left, top, right, top, x1, y0, x0, y0), sides[0]
    yield (left, bottom, x0, y1, x1, y1, right, bottom), sides[3]


def winmine(layout: Layout, look: Look) -> Iterator[Patch]:
    """Yield the patches of winmine's own grey frame."""
    size, (left, top, right, bottom) = layout.cell_size, layout.frame
    yield layout.frame, look.frame_colour
    yield (left, top, right, top + scaled(3, size)), _WHITE
    yield (left, top, left + scaled(3, size), bottom), _WHITE
    panel = Box(
        left + scaled(11, size),
        top + scaled(11, size),
        right - scaled(7, size),
        top + scaled(44, size),
    )
    for box, depth in ((panel, 2), (layout.counter, 1), (layout.timer, 1), (layout.cells, 3)):
        for layer in range(depth):
            inner, outer = box.grown(scaled(layer, size)), box.grown(scaled(layer + 1, size))
            # The corners where light meets shadow are left alone.
            yield (outer.left, outer.top, inner.right, inner.top), _WINMINE_SHADOW
            yield (outer.left, outer.top, inner.left, inner.bottom), _WINMINE_SHADOW
            yield (inner.left, inner.bottom, outer.right, outer.bottom), _WHITE
            yield (inner.right, inner.top, outer.right, outer.bottom), _WHITE


def rounded(layout: Layout, look: Look) -> Iterator[Patch | Disc]:
    """Yield a frame with round corners, and the recess in it that holds the cells."""
    size, colour, background = layout.cell_size, look.frame_colour, look.theme.gap
    yield from _rounded_box(layout.frame, scaled(9, size), colour, mix(colour, _WHITE, 0.2), 1, "")
    edge = mix(colour, _WHITE, 0.16) if look.is_dark else mix(background, _BLACK, 0.2)
    well = layout.cells.grown(scaled(3, size))
    yield from _rounded_box(well, scaled(5, size), background, edge, max(1, size // 24), colour)


def _rounded_box(
    box: Box, radius: int, colour: str, rim: str, rim_width: int, around: str
) -> Iterator[Patch | Disc]:
    """Yield a filled box with round corners and a rim."""
    left, top, right, bottom = box
    colours = (colour,) * (radius - rim_width) + (rim,) * rim_width
    for centre in product((left + radius, right - radius), (top + radius, bottom - radius)):
        yield Disc(centre, colours, around)
    for start in (top, bottom - rim_width):
        yield (left + radius, start, right - radius, start + rim_width), rim
    for start in (left, right - rim_width):
        yield (start, top + radius, start + rim_width, bottom - radius), rim
    inside = box.grown(-rim_width)
    for upper, lower in ((inside.top, top + radius), (bottom - radius, inside.bottom)):
        yield (left + radius, upper, right - radius, lower), colour
    yield (inside.left, top + radius, inside.right, bottom - radius), colour


def shadow(layout: Layout, look: Look) -> Iterator[Patch | Disc]:
    """Yield the frame's shadow, as a disc at each corner and stripes between them.

    The patches can be opaque, because the backdrop has only one colour.
    """
    # The shadow fits in the margin. Its width is rounded, so similar sizes share a cached disc.
    reach = layout.cell_size // 4 * 2
    inset = reach if look.shape.corners == "round" else reach // 3
    shades = _shades(look.backdrop, look.theme.shade, look.is_dark, inset, reach)
    left, top, right, bottom = layout.frame.grown(-inset)
    drop = reach // 6
    top, bottom = top + drop, bottom + drop
    for centre in product((left, right), (top, bottom)):
        yield Disc(centre, shades, look.backdrop)
    for colour, run in groupby(range(inset - drop, len(shades)), shades.__getitem__):
        steps = list(run)
        near, far = steps[0], steps[-1] + 1
        yield (left, top - far, right, top - near), colour
        yield (left, bottom + near, right, bottom + far), colour
        yield (left - far, top, left - near, bottom), colour
        yield (right + near, top, right + far, bottom), colour


@lru_cache(maxsize=4)
def _shades(backdrop: str, shade: str, is_dark: bool, inset: int, reach: int) -> tuple[str, ...]:
    """Return the shadow's colour at each distance outwards. The frame's edge is at `inset`."""
    # A shadow is harder to see on a dark backdrop, so there it is deeper and fades more slowly.
    depth, span, fade = (0.95, 1.05, 1.5) if is_dark else (0.72, 1.3, 1.9)
    nearness = (min(1.0, left / (span * reach)) for left in reversed(range(inset + reach)))
    return tuple(mix(backdrop, shade, depth * near**fade) for near in nearness)
