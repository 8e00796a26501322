"""Draw vector shapes with Pillow. A shape is a mask, which is filled with a colour or gradient.

Lengths are in hundredths of the picture's width, unless the `Art` was given another `span`.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from math import cos, hypot, radians, sin

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from minesweeper.gui.theme.colour_maths import mix, rgb

Point = tuple[float, float]
Mask = Image.Image
Paint = str | Image.Image
BLACK, WHITE = "#000000", "#ffffff"


def path(text: str) -> list[list[Point]]:
    """Return the lines of a path that is written with SVG's absolute M, L and C commands."""
    lines: list[list[Point]] = []
    for command, numbers in re.findall(r"([MLC])([^MLC]*)", text):
        values = [float(number) for number in numbers.split()]
        points = list(zip(values[::2], values[1::2], strict=True))
        if command == "M":
            lines.append(points)
        elif command == "L":
            lines[-1] += points
        else:
            controls = [lines[-1][-1], *points]
            lines[-1] += [_bezier(controls, step / 24) for step in range(1, 25)]
    return lines


def _bezier(controls: list[Point], t: float) -> Point:
    weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    x, y = (sum(w * p[axis] for w, p in zip(weights, controls, strict=True)) for axis in (0, 1))
    return x, y


def polar(centre: Point, distance: float, degrees: float) -> Point:
    """Return the point at this distance and angle from `centre`."""
    angle = radians(degrees)
    return centre[0] + distance * cos(angle), centre[1] + distance * sin(angle)


def union(*masks: Mask) -> Mask:
    return masks[0] if len(masks) == 1 else ImageChops.lighter(masks[0], union(*masks[1:]))


def minus(mask: Mask, cut: Mask) -> Mask:
    return ImageChops.subtract(mask, cut)


def within(mask: Mask, clip: Mask) -> Mask:
    return ImageChops.multiply(mask, clip)


@cache
def _cone() -> Mask:
    """Return a mask that is black in the middle, and white from the inscribed circle outwards."""
    steps = range(-255, 256, 2)
    values = bytes(min(255, round(hypot(x, y))) for y in steps for x in steps)
    return Image.frombytes("L", (256, 256), values)


class Art:
    """This class is a picture to draw on, several times larger than any sprite made from it.

    Methods such as `box` and `oval` only return a mask. `fill` and `shadow` draw.
    """

    def __init__(self, fringe: str = BLACK, size: tuple[int, int] = (640, 640), span: float = 100):
        """Start a transparent picture that is `span` units wide.

        `fringe` is the colour of its transparent pixels, and should match its shadow or glow.
        """
        self.size = size
        self._unit = size[0] / span
        self.image = Image.new("RGBA", size, (*rgb(fringe), 0))

    def _pixels(self, *values: float) -> list[float]:
        return [value * self._unit for value in values]

    def _blank(self) -> tuple[Mask, ImageDraw.ImageDraw]:
        mask = Image.new("L", self.size)
        return mask, ImageDraw.Draw(mask)

    def box(self, left: float, top: float, right: float, bottom: float, radius: float = 0) -> Mask:
        mask, draw = self._blank()
        x0, y0, x1, y1, corner = map(round, self._pixels(left, top, right, bottom, radius))
        draw.rounded_rectangle((x0, y0, x1 - 1, y1 - 1), corner, fill=255)
        return mask

    def oval(self, x: float, y: float, across: float, down: float | None = None) -> Mask:
        mask, draw = self._blank()
        down = down or across
        x0, y0, x1, y1 = map(round, self._pixels(x - across, y - down, x + across, y + down))
        draw.ellipse((x0, y0, x1 - 1, y1 - 1), fill=255)
        return mask

    def shape(self, outline: str | Sequence[Point], rounding: float = 0) -> Mask:
        points = path(outline)[0] if isinstance(outline, str) else list(outline)
        mask, draw = self._blank()
        draw.polygon([value for point in points for value in self._pixels(*point)], fill=255)
        return union(mask, self.stroke([[*points, points[0]]], 2 * rounding)) if rounding else mask

    def stroke(self, lines: str | Sequence[Sequence[Point]], width: float) -> Mask:
        mask, draw = self._blank()
        radius = width * self._unit / 2
        for line in path(lines) if isinstance(lines, str) else lines:
            points = [(x * self._unit, y * self._unit) for x, y in line]
            draw.line(points, fill=255, width=round(2 * radius))
            for x, y in points:
                draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill=255)
        return mask

    def blurred(self, mask: Mask, radius: float) -> Mask:
        return mask.filter(ImageFilter.GaussianBlur(radius * self._unit))

    def expanded(self, mask: Mask, by: float) -> Mask:
        """Return the mask grown outwards by about this distance."""
        return self.blurred(mask, by / 1.5).point(lambda value: min(255, max(0, value - 12) * 24))

    def moved(self, mask: Mask, right: float, down: float) -> Mask:
        moved = Image.new("L", self.size)
        moved.paste(mask, (round(right * self._unit), round(down * self._unit)))
        return moved

    def ramp(self, start: Point, end: Point) -> Mask:
        """Return a mask that goes from black at `start` to white at `end`."""
        x0, y0, x1, y1 = self._pixels(*start, *end)
        scale = 256 / ((x1 - x0) ** 2 + (y1 - y0) ** 2)
        a, b = (x1 - x0) * scale, (y1 - y0) * scale
        strip = Image.frombytes("L", (8448, 1), bytes(4096) + bytes(range(256)) + b"\xff" * 4096)
        matrix = a, b, 4096 - a * x0 - b * y0, 0, 0, 0
        return strip.transform(self.size, Image.Transform.AFFINE, matrix)

    def linear(self, start: Point, end: Point, *colours: str) -> Image.Image:
        return _coloured(self.ramp(start, end), colours)

    def radial(self, centre: Point, radius: float, *colours: str) -> Image.Image:
        x, y, reach = map(round, self._pixels(*centre, radius))
        ramp = Image.new("L", self.size, 255)
        cone = _cone().resize((2 * reach, 2 * reach), Image.Resampling.BILINEAR)
        ramp.paste(cone, (x - reach, y - reach))
        return _coloured(ramp, colours)

    def fill(self, mask: Mask, paint: Paint, opacity: float = 1.0) -> None:
        layer = Image.new("RGB", self.size, paint) if isinstance(paint, str) else paint.copy()
        layer.putalpha(mask.point(lambda value: min(255, round(value * opacity))))
        self.image.alpha_composite(layer)

    def shadow(
        self, mask: Mask, blur: float = 2.2, drop: float = 2.5, opacity: float = 0.4
    ) -> None:
        self.fill(self.moved(self.blurred(mask, blur), 0, drop), BLACK, opacity)


def _coloured(ramp: Mask, colours: Sequence[str]) -> Image.Image:
    palette = b""
    for value in range(256):
        stop, share = divmod(value * (len(colours) - 1) / 255.001, 1)
        palette += rgb(mix(colours[int(stop)], colours[int(stop) + 1], share))
    indexed = ramp.copy()
    indexed.putpalette(palette)
    return indexed.convert("RGB")


def reduced(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Shrink an image by averaging areas, which is as sharp as possible without ringing.

    Colour and alpha are averaged separately, which is right because of `Art`'s fringe colour. This
    keeps rounding noise out of faint pixels, and so halves the size of the files.
    """
    return Image.merge("RGBA", [band.resize(size, Image.Resampling.BOX) for band in image.split()])
