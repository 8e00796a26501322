"""Draw the marks that hints, odds, the keyboard cursor and replays put on the board."""

from __future__ import annotations

from functools import cache

from PIL import Image

from images.brush import WHITE, Art, Mask, minus, polar, reduced, union, within
from images.cells import cell_art, outline
from images.glyphs import glyph
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.theme.themes import Theme, highlight_colour, highlight_fill

_INK = "#15161c"
_BADGE_FITS = 14
# These shapes can go around a number, so they need no frame and no badge in their place.
_DRAWN_AROUND = (Highlight.MOVE, Highlight.WRONG)


def mark(theme: Theme, name: str, size: int) -> Image.Image:
    """Draw one of `sheets.MARKS`."""
    part, _, rest = name.partition("-")
    if part == "symbol":
        return _symbol(Highlight(rest))
    if part == "badge":
        return _badge(theme, Highlight(rest), size)
    is_round = part == "round"
    if rest == "cursor":
        return _cursor(size, is_round)
    if rest == "keyline":
        return _keyline(size, is_round)
    highlight = Highlight(rest.removeprefix("ring-"))
    if highlight in _DRAWN_AROUND:
        return _around(theme, highlight, size)
    return _ring(theme, highlight, size, is_round)


def _edge(art: Art, size: int, is_round: bool, inset: int = 0) -> Mask:
    if is_round:
        return outline(art, size, inset)
    return art.box(inset, inset, size - inset, size - inset)


def _symbol_mask(art: Art, highlight: Highlight) -> Mask:
    """Return a highlight's symbol. Each has its own, so nobody has to rely on colour."""
    centre = 50, 48
    if highlight is Highlight.MINE:
        # A large ball with a gleam, so that it is not taken for the star.
        spikes = [[polar(centre, 27, a), polar(centre, -27, a)] for a in range(0, 180, 45)]
        return minus(union(art.oval(*centre, 22), art.stroke(spikes, 6)), art.oval(42, 40, 6))
    if highlight is Highlight.GUESS:
        radii = (30, 13) * 5
        return art.shape([polar((50, 51), r, 36 * at - 90) for at, r in enumerate(radii)], 1.5)
    if highlight is Highlight.MOVE:
        return minus(art.oval(*centre, 27), art.oval(*centre, 18))
    if highlight is Highlight.LOOK:
        lens = minus(art.oval(45, 43, 19), art.oval(45, 43, 11))
        return union(lens, art.stroke("M58 56 L70 68", 10))
    return {
        Highlight.SAFE: lambda: art.stroke("M30 50 L44 64 L70 34", 12),
        Highlight.START: lambda: art.stroke("M29 48 L69 48 M53 31 L70 48 L53 65", 11),
        Highlight.WRONG: lambda: art.stroke("M34 32 L66 64 M66 32 L34 64", 12),
        Highlight.BLUE: lambda: art.oval(*centre, 17),
        Highlight.ORANGE: lambda: art.shape("M50 32 L67 61 L33 61", 3),
        Highlight.PURPLE: lambda: art.shape("M50 30 L68 48 L50 66 L32 48", 2.5),
    }[highlight]()


@cache
def _symbol(highlight: Highlight) -> Image.Image:
    colour = _INK if highlight is Highlight.LOOK else WHITE
    art = Art(colour)
    art.fill(_symbol_mask(art, highlight), colour)
    return art.image


def _ring(theme: Theme, highlight: Highlight, size: int, is_round: bool) -> Image.Image:
    colour = highlight_colour(theme, highlight)
    art = cell_art(size, colour)
    width, line = max(1, round(size * 0.085)), round(size / 31)
    whole = art.box(0, 0, size, size, size * 0.17 * is_round)
    # The dark line sets it off from a skin of its own colour.
    art.fill(minus(whole, _edge(art, size, is_round, width + line)), _INK, 0.9)
    art.fill(minus(whole, _edge(art, size, is_round, width)), colour)
    return art.image


def _around(theme: Theme, highlight: Highlight, size: int) -> Image.Image:
    """Draw a circle or a cross that fills a cell, and leaves its middle readable."""
    is_circle = highlight is Highlight.MOVE
    colour = WHITE if is_circle else highlight_colour(theme, highlight)
    art = cell_art(size, _INK)
    middle, width, line = size / 2, max(1.2, size * 0.085), max(0.6, size / 30)
    for edge, ink in ((line, _INK if is_circle or theme.dark else WHITE), (0, colour)):
        if is_circle:
            outer, inner = middle - line + edge, middle - line - width - edge
            art.fill(minus(art.oval(middle, middle, outer), art.oval(middle, middle, inner)), ink)
        else:
            arms = [
                [polar((middle, middle), size * reach, angle) for reach in (0.33, 0.58)]
                for angle in range(45, 360, 90)
            ]
            art.fill(art.stroke(arms, 1.4 * width + 3 * edge), ink)
    return art.image


def _keyline(size: int, is_round: bool) -> Image.Image:
    """Draw the thin border that separates a highlight from covers of a similar colour."""
    art = cell_art(size, WHITE)
    width, line = max(1, round(size * 0.06)), 0 if is_round else round(size / 31)
    whole = _edge(art, size, is_round)
    art.fill(minus(whole, _edge(art, size, is_round, width + line)), WHITE)
    art.fill(minus(whole, _edge(art, size, is_round, line)), _INK, 0.8)
    return art.image


def _badge(theme: Theme, highlight: Highlight, size: int) -> Image.Image:
    """Draw a highlight's symbol small and in a corner, for a cell whose middle is in use."""
    colour = highlight_fill(theme, highlight)
    art = cell_art(size, colour)
    if size >= _BADGE_FITS and highlight not in _DRAWN_AROUND:
        side = round(size * 0.36)
        art.fill(art.box(0, 0, side, side, size * 0.14), colour)
        pixels = art.size[0] * side // size
        small = reduced(_symbol(highlight).crop((100, 90, 540, 530)), (pixels, pixels))
        art.image.alpha_composite(small)
    return art.image


def _cursor(size: int, is_round: bool) -> Image.Image:
    """Draw four corner brackets. They are white with a black edge, to show on any colour."""
    art = cell_art(size, _INK)
    line = max(1, round(size / 28))
    width = max(1, round(size * 0.09))
    radius = size * 0.16 * is_round
    for inset, thickness, colour in ((0, width + 2 * line, _INK), (line, width, WHITE)):
        near, far = inset + thickness, size - inset - thickness
        ring = minus(
            art.box(inset, inset, size - inset, size - inset, max(0, radius - inset)),
            art.box(near, near, far, far, max(0, radius - near)),
        )
        arm = round(size * 0.38) - inset
        gaps = union(art.box(arm, 0, size - arm, size), art.box(0, arm, size, size - arm))
        art.fill(minus(ring, gaps), colour)
    return art.image


@cache
def percent(name: str) -> Image.Image:
    art = Art(_INK)
    art.fill(glyph(art, name, 66, 13 if name == "%" else 16.5), _INK)
    return art.image


@cache
def sign(name: str) -> Image.Image:
    art = Art(_INK)
    if name == "pause":
        disc = art.oval(50, 49, 40)
        art.shadow(disc, 3, 2.5, 0.35)
        art.fill(disc, art.linear((0, 9), (0, 89), "#454b5c", "#23262f"))
        art.fill(within(minus(disc, art.moved(disc, 0, 1.2)), disc), WHITE, 0.3)
        art.fill(union(art.box(35, 31, 46, 67, 3.5), art.box(54, 31, 65, 67, 3.5)), WHITE)
    else:
        arrow = "M17 19 L17 76 L31 63 L41 86 L51 82 L41 60 L60 60"
        art.shadow(art.shape(arrow, 5), 2.5, 3)
        art.fill(art.shape(arrow, 5.5), _INK)
        art.fill(art.shape(arrow, 0.5), WHITE)
    return art.image
