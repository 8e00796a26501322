"""Draw what stands on a cell: numbers, mines, flags and the cross."""

from __future__ import annotations

from colorsys import hsv_to_rgb, rgb_to_hsv
from functools import cache

from PIL import Image

from images.brush import BLACK, WHITE, Art, Mask, Point, minus, polar, union, within
from images.glyphs import glyph
from minesweeper.gui.theme.colour_maths import mix, rgb
from minesweeper.gui.theme.themes import Theme


@cache
def piece(theme: Theme, name: str) -> Image.Image:
    """Draw one of `sheets.PIECES`."""
    if name.isdigit():
        return _number(theme, name)
    art = Art()
    _PIECES[name](art, theme)
    return art.image


def _number(theme: Theme, digit: str) -> Image.Image:
    colour = theme.numbers[int(digit) - 1]
    light = _vivid(colour)
    art = Art(light)
    core = glyph(art, digit, 48, 12.6)
    art.fill(
        art.blurred(art.expanded(core, 3), 8), light, (0.42 if theme.dark else 0.5) * theme.glow
    )
    art.fill(art.blurred(core, 2.6), light, 0.15 * theme.glow)
    art.fill(core, colour)
    return art.image


def _vivid(colour: str) -> str:
    """Return a brighter colour for a digit's glow. The digit's own would look like a smudge."""
    hue, saturation, _ = rgb_to_hsv(*rgb(colour))
    if saturation < 0.3:
        return mix(colour, WHITE, 0.35)
    return "#" + bytes(map(round, hsv_to_rgb(hue, 0.8, 245))).hex()


def _question(art: Art, theme: Theme) -> None:
    art.image = Art(theme.ink).image
    art.fill(glyph(art, "?", 44, 12, middle=46), theme.ink)


def _cross(art: Art, theme: Theme) -> None:
    lines = "M21 21 L79 77 M79 21 L21 77"
    art.image = Art("#fff6e3").image
    art.fill(art.stroke(lines, 10.5), "#fff6e3")
    art.fill(art.stroke(lines, 6.5), "#24100a")


def _ball(art: Art, theme: Theme, centre: Point, radius: float) -> None:
    x, y = centre
    ball = art.oval(x, y, radius)
    light = x - radius * 0.36, y - radius * 0.42
    lit, middle, dark = theme.metal
    # On a dark cell the light reaches further, or the mine would be lost on a dimmed board.
    reach = radius * (2.3 if theme.dark else 1.5)
    art.fill(ball, art.radial(light, reach, lit, middle, mix(middle, dark, 0.7), dark))
    bounce = minus(ball, art.blurred(art.moved(ball, -radius * 0.1, -radius * 0.13), 1.2))
    art.fill(within(bounce, art.ramp((x - 9, y - 9), (x + radius, y + radius))), theme.accent, 0.8)
    art.fill(art.blurred(art.oval(*light, radius * 0.17), 0.9), WHITE, 0.95)


def _mine_shadow(art: Art, theme: Theme, mine: Mask) -> None:
    """Draw a shadow and a dark edge, so that a mine shows on a cover and on an exploded cell."""
    art.shadow(mine)
    if theme.is_high_contrast:  # Its mines are light, and so are the covers that they stand on.
        art.fill(art.expanded(mine, 7), BLACK)
    else:
        art.fill(art.expanded(mine, 2.4 if theme.dark else 1.4), theme.metal[2])


def _spiked(art: Art, theme: Theme) -> None:
    centre = 50, 49
    lit, middle, dark = theme.metal
    angles = range(0, 360, 45)
    horns = art.stroke([[centre, polar(centre, 35, angle)] for angle in angles], 5.4)
    knobs = (art.oval(*polar(centre, 35, angle), 4.7) for angle in angles)
    _mine_shadow(art, theme, union(horns, art.oval(*centre, 27), *knobs))
    art.fill(horns, art.linear((20, 15), (80, 90), mix(lit, middle, 0.5), mix(middle, dark, 0.4)))
    for angle in angles:
        x, y = polar(centre, 35, angle)
        art.fill(art.oval(x, y, 4.7), art.radial((x - 1.5, y - 1.8), 8, lit, middle, dark))
    _ball(art, theme, centre, 27)
    art.fill(art.oval(53, 52, 6), dark, 0.8)
    art.fill(art.radial((53, 52), 14, "#777777", "#222222", BLACK).convert("L"), theme.accent)
    art.fill(art.oval(53, 52, 3.8), mix(theme.accent, WHITE, 0.2))


def _bomb(art: Art, theme: Theme) -> None:
    neck = art.shape("M54 28 L61 22 L72 33 L66 40", 2)
    _mine_shadow(art, theme, union(art.oval(46, 56, 28), neck))
    art.fill(art.stroke("M65 29 C69 22 72 19 78 21", 4.5), "#c49a5c")
    art.fill(neck, art.linear((55, 22), (72, 40), *theme.metal))
    _ball(art, theme, (46, 56), 28)
    for reach, colour in ((12, theme.accent), (6, "#fffbe6")):
        star = [polar((79, 20), reach * (0.45 if n % 2 else 1), n * 30) for n in range(12)]
        art.fill(art.shape(star), colour)


def _crystal(art: Art, theme: Theme) -> None:
    centre = 50, 49
    star = [polar(centre, 21 if n % 2 else 39, n * 22.5 - 90) for n in range(16)]
    _mine_shadow(art, theme, art.shape(star))
    lit, middle, dark = theme.metal
    art.fill(art.shape(star, 0.8), dark)
    for n in range(16):
        # Facets are lit from the top left.
        facing = polar((0, 0), 1, n * 22.5 - 79 + (-62 if n % 2 else 62))
        light = -(facing[0] + facing[1]) / 1.42
        colour = mix(middle, lit, light) if light > 0 else mix(middle, dark, -light * 0.8)
        art.fill(art.shape([centre, star[n], star[(n + 1) % 16]]), colour)
    art.fill(art.oval(*centre, 13), dark)
    gem = art.radial((47, 45), 15, WHITE, theme.accent, mix(theme.accent, BLACK, 0.35))
    art.fill(art.oval(*centre, 10.5), gem)


def _cloth(art: Art, theme: Theme, cloth: Mask) -> None:
    """Draw a flag's red cloth, with an edge that separates it from a cover of any colour."""
    hem = art.expanded(cloth, 2.6)
    art.shadow(hem, 1.6, 2, 0.35)
    art.fill(hem, theme.flag_edge)
    art.fill(cloth, art.linear((35, 15), (62, 62), *theme.cloth))


def _pole(art: Art, theme: Theme, x: float) -> None:
    pole = union(art.stroke(f"M{x} 17 L{x} 74", 6.5), art.box(x - 13, 71, x + 15, 79, 3.9))
    art.shadow(pole, 1.2, 0.8, 0.5)
    art.fill(pole, theme.ink)
    art.fill(art.oval(x, 16, 5.6), theme.ink)
    art.fill(art.oval(x, 16, 3.6), theme.accent)


def _pennant(art: Art, theme: Theme) -> None:
    _cloth(art, theme, art.shape("M33 19 C50 20 62 32 80 38 C64 48 50 50 33 59", 1.8))
    _pole(art, theme, 31)


def _banner(art: Art, theme: Theme) -> None:
    cloth = art.shape("M32 23 C48 14 58 31 78 23 L69 38 L78 53 C58 61 48 44 32 53", 1.2)
    _cloth(art, theme, cloth)
    art.fill(within(art.blurred(art.box(54, 0, 62, 100), 3.5), cloth), BLACK, 0.22)
    _pole(art, theme, 30)


def _pin(art: Art, theme: Theme) -> None:
    art.fill(art.oval(50, 76, 17, 5), theme.ink, 0.75)
    drop = "M50 74 C42 61 29 51 29 36 C29 8 71 8 71 36 C71 51 58 61 50 74"
    _cloth(art, theme, art.shape(drop, 0.8))
    art.fill(art.oval(50, 36, 9.5), WHITE)
    art.fill(art.oval(50, 36, 5.5), theme.accent)


_PIECES = {
    "?": _question,
    "cross": _cross,
    "mine-spiked": _spiked,
    "mine-bomb": _bomb,
    "mine-crystal": _crystal,
    "flag-pennant": _pennant,
    "flag-banner": _banner,
    "flag-pin": _pin,
}


@cache
def application_icon(theme: Theme) -> Image.Image:
    """Draw a mine on a rounded tile."""
    art = Art(size=(1024, 1024))
    tile = art.box(5, 4, 95, 94, 20)
    art.shadow(tile, 1.4, 1.5)
    art.fill(tile, art.linear((0, 4), (0, 94), "#b4e874", "#4ba43c"))
    art.fill(minus(tile, art.moved(tile, 0, 1.6)), WHITE, 0.5)
    art.fill(minus(tile, art.moved(tile, 0, -3)), BLACK, 0.22)
    _spiked(art, theme)
    return art.image
