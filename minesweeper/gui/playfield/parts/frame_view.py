"""Draw the frame around the cells, and the shadow under it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable
from functools import lru_cache

from minesweeper.gui.playfield.art import png
from minesweeper.gui.playfield.art.sprite_set import SpriteSet
from minesweeper.gui.playfield.art.sprites import from_png
from minesweeper.gui.playfield.art.tile_cache import NO_TINT, Tint
from minesweeper.gui.playfield.layout import Layout
from minesweeper.gui.playfield.parts import frame_geometry
from minesweeper.gui.playfield.parts.frame_geometry import Disc, Patch
from minesweeper.gui.theme.colour_maths import mix, rgb

_DRAW = """{canvas tag items} {
    $canvas delete $tag
    foreach {kind place paint} $items {
        if {$kind eq "image"} {
            $canvas create image $place -image $paint -tags $tag
        } else {
            $canvas create $kind $place -fill $paint -outline {} -width 0 -tags $tag
        }
    }
    $canvas lower $tag
}"""


class FrameView:
    """This class turns the patches from `frame_geometry` into canvas items."""

    def __init__(self, canvas: tk.Canvas, layout: Layout, sprite_set: SpriteSet) -> None:
        self._canvas = canvas
        self._photos: dict[str, dict[bytes, tk.PhotoImage]] = {}
        self._tint: Tint | None = None
        self._patches = list(sprite_set.frame(layout))
        if sprite_set.look.shape.corners == "square":
            # This shows under a cell while an effect lifts it.
            self._patches.append((layout.cells, sprite_set.look.theme.gap))
        canvas.configure(background=sprite_set.look.backdrop)
        floats = layout.frame.left > 0 or layout.frame.top > 0
        self._draw(
            "shadow", frame_geometry.shadow(layout, sprite_set.look) if floats else (), NO_TINT
        )

    def set_tint(self, tint: Tint) -> None:
        """Draw the frame with this tint. The frame does not appear until the first call."""
        if tint != self._tint:
            self._tint = tint
            self._draw("frame", self._patches, tint)
            self._canvas.tag_lower("shadow")

    def _draw(self, tag: str, patches: Iterable[Patch | Disc], tint: Tint) -> None:
        def tinted(colour: str) -> str:
            return mix(colour, *tint) if colour and tint.opacity else colour

        photos: dict[bytes, tk.PhotoImage] = {}
        items: list[object] = []
        for patch in patches:
            if isinstance(patch, Disc):
                data = _disc(tuple(map(tinted, patch.colours)), tinted(patch.around))
                if data not in photos:
                    photos[data] = from_png(self._canvas, data)
                items += "image", patch.centre, photos[data]
                continue
            place, colour = patch
            if len(place) > 4:
                items += "polygon", place, tinted(colour)
            elif place[0] < place[2] and place[1] < place[3]:
                items += "rectangle", tuple(place), tinted(colour)
        self._canvas.tk.call("apply", _DRAW, self._canvas, tag, items)
        self._photos[tag] = photos


@lru_cache(maxsize=16)
def _disc(colours: tuple[str, ...], around: str) -> bytes:
    """Return a PNG of concentric rings. Each pixel is blended from the two nearest rings."""
    rings = [rgb(colour) + b"\xff" for colour in colours]
    rings += [rgb(around) + b"\xff" if around else rings[-1][:3] + b"\0"] * 2

    def profile(distance: float) -> bytes:
        ring, share = divmod(max(0.0, distance - 0.5), 1)
        near, far = rings[int(ring) : int(ring) + 2]
        if near == far:
            return near
        return bytes([round(a + (b - a) * share) for a, b in zip(near, far, strict=True)])

    is_blurred = len(set(colours)) > 2
    return png.radial(len(colours), profile, steps=1 if is_blurred else 4)
