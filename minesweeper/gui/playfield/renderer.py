"""Draw a scene on the canvas with the frame, header, cells and overlays."""

from __future__ import annotations

import tkinter as tk

from minesweeper.controller.scene import Face, Scene
from minesweeper.gui.playfield.art.painter import TilePainter, sprite_set_for
from minesweeper.gui.playfield.art.sprites import SpriteLoader
from minesweeper.gui.playfield.art.tile_cache import DIMMING, NO_TINT, Tint
from minesweeper.gui.playfield.layout import Layout
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.playfield.parts.frame_view import FrameView
from minesweeper.gui.playfield.parts.grid import CellGrid
from minesweeper.gui.playfield.parts.header import Header
from minesweeper.gui.playfield.parts.overlays import Overlays
from minesweeper.gui.playfield.parts.traces import TraceLayer

# These fade the cells of a light and of a dark theme, so that a review's traces stand out.
_UNDER_TRACES = Tint("#f4f5f7", 0.55), Tint("#14161c", 0.55)


class SceneRenderer:
    """This class owns the parts of the picture and keeps them in step. Effects move its parts."""

    def __init__(self, canvas: tk.Canvas, layout: Layout, look: Look, scene: Scene) -> None:
        self.canvas = canvas
        self.layout = layout
        self.look = look
        self._sprites = SpriteLoader(canvas)
        self._lighting: tuple[Tint, float] | None = None
        self._offset = 0, 0
        self.grid = CellGrid(canvas, self._new_painter(), layout.cells, scene)
        self._create_parts()

    @property
    def scene(self) -> Scene:
        return self.grid.scene

    def rebuild(self, layout: Layout, look: Look, scene: Scene) -> None:
        """Redraw for a new layout, a new look, or a scene whose field has another size."""
        same_tiles = (layout.cell_size, look) == (self.layout.cell_size, self.look)
        self.layout, self.look = layout, look
        self._sprites.drop_unused()
        painter = self.grid.painter if same_tiles else self._new_painter()
        if scene is self.scene:
            self.grid.refit(painter, layout.cells)
        else:
            self.grid.destroy()
            self.grid = CellGrid(self.canvas, painter, layout.cells, scene)
        self.header.destroy()
        self._overlays.destroy()
        self._traces.destroy()
        self._create_parts()

    def show(self, scene: Scene, changed: list[int]) -> None:
        """Draw a scene. `changed` lists the indexes of the tiles that differ from the last one."""
        self.grid.show(scene, changed)
        self.header.show(scene)
        self._show_overlays()

    def light(self, lighting: tuple[Tint, float] | None) -> None:
        """Set the board's tint and the strength of the hit mine's glow, for an effect.

        None goes back to the lighting that the scene has without effects.
        """
        if lighting != self._lighting:
            self._lighting = lighting
            self._show_overlays()

    def shift(self, x: int, y: int) -> None:
        """Move the whole picture by scrolling it, so that every item keeps its coordinates."""
        if (x, y) != self._offset:
            self.canvas.xview_scroll(self._offset[0] - x, "units")
            self.canvas.yview_scroll(self._offset[1] - y, "units")
            self._offset = x, y

    def _new_painter(self) -> TilePainter:
        return TilePainter(
            sprite_set_for(self.canvas, self._sprites, self.look), self.layout.cell_size
        )

    def _create_parts(self) -> None:
        canvas, sprite_set, layout = self.canvas, self.grid.painter.sprite_set, self.layout
        self._frame = FrameView(canvas, layout, sprite_set)
        self.header = Header(canvas, sprite_set, layout, self.scene)
        self._overlays = Overlays(canvas, layout, self.grid)
        self._traces = TraceLayer(canvas, layout, self.look.theme.dark)
        self._show_overlays()

    def _show_overlays(self) -> None:
        scene = self.scene
        tint, glow = self._lighting or self._resting_light()
        tint = tint if tint.opacity else NO_TINT
        if scene.paused:
            self.grid.set_tint(Tint(self.look.frame_colour, 0.72))
        elif any(scene.traces) and not scene.highlights:
            self.grid.set_tint(_UNDER_TRACES[self.look.theme.dark])
        else:
            self.grid.set_tint(tint)
        self._frame.set_tint(tint)
        self.header.set_tint(tint, spare_leds=tint.colour == DIMMING.colour)
        self._overlays.show_glow(glow)
        self._traces.show(scene.traces)
        self._overlays.show_pause(scene.paused)
        self._overlays.show_path(() if scene.paused else scene.path)

    def _resting_light(self) -> tuple[Tint, float]:
        """Return the tint and the glow that the scene has when no effect is running."""
        scene = self.scene
        is_dimmed = scene.face is Face.DEAD and self.look.effects.dimming and not scene.paused
        return (DIMMING, 1.0) if is_dimmed else (NO_TINT, 0.0)
