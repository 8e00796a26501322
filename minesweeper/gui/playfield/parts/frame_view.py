"""Draws what surrounds the cells: the frame, and the shadow under it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable
from functools import lru_cache

from minesweeper.gui.playfield.art import png
from minesweeper.gui.playfield.art.sprite_set import SpriteSet
from minesweeper.gui.playfield.art.sprites import from_png
from minesweeper.gui.playfield.art.tile_cache import CLEAR, Wash
from minesweeper.gui.playfield.layout import Layout
from minesweeper.gui.playfield.parts import frame_geometry
from minesweeper.gui.playfield.parts.frame_geometry import Disc, Patch
from minesweeper.gui.theme.themes import mix, rgb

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


class Frame:
    def __init__(self, canvas: tk.Canvas, layout: Layout, kit: SpriteSet) -> None:
        self._canvas = canvas
        self._photos: dict[str, dict[bytes, tk.PhotoImage]] = {}
        self._wash: Wash | None = None
        self._patches = list(kit.frame(layout))
        if kit.look.shape.corners == "square":
            # It shows under cells that hop.
            self._patches.append((layout.cells, kit.look.theme.grout))
        canvas.configure(background=kit.look.backdrop)
        floats = layout.frame.left > 0 or layout.frame.top > 0
        self._draw("shadow", frame_geometry.shadow(layout, kit.look) if floats else (), CLEAR)

    def wash(self, wash: Wash) -> None:
        """Draw the frame in this light."""
        if wash != self._wash:
            self._wash = wash
            self._draw("frame", self._patches, wash)
            self._canvas.tag_lower("shadow")

    def _draw(self, tag: str, patches: Iterable[Patch | Disc], wash: Wash) -> None:
        def washed(colour: str) -> str:
            return mix(colour, *wash) if colour and wash[1] else colour

        photos: dict[bytes, tk.PhotoImage] = {}
        items: list[object] = []
        for patch in patches:
            if isinstance(patch, Disc):
                data = _disc(tuple(map(washed, patch.colours)), washed(patch.around))
                if data not in photos:
                    photos[data] = from_png(self._canvas, data)
                items += "image", patch.centre, photos[data]
                continue
            place, colour = patch
            if len(place) > 4:
                items += "polygon", place, washed(colour)
            elif place[0] < place[2] and place[1] < place[3]:
                items += "rectangle", tuple(place), washed(colour)
        self._canvas.tk.call("apply", _DRAW, self._canvas, tag, items)
        self._photos[tag] = photos


@lru_cache(maxsize=16)
def _disc(colours: tuple[str, ...], around: str) -> bytes:
    """Each pixel is blended from the two rings that it lies between."""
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
