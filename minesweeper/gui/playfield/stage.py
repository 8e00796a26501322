"""The parts of the picture together: a scene at rest, which effects then move."""

from __future__ import annotations

import tkinter as tk

from minesweeper.controller.scene import Face, Scene
from minesweeper.gui.playfield.art.painter import TilePainter, kit_for
from minesweeper.gui.playfield.art.sprites import Sprites
from minesweeper.gui.playfield.art.tile_cache import CLEAR, Wash
from minesweeper.gui.playfield.layout import Layout
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.playfield.parts.frame_view import Frame
from minesweeper.gui.playfield.parts.grid import CellGrid
from minesweeper.gui.playfield.parts.header import Header
from minesweeper.gui.playfield.parts.overlays import Overlays

GLOOM: Wash = ("#260a06", 0.28)


class Stage:
    def __init__(self, canvas: tk.Canvas, layout: Layout, look: Look, scene: Scene) -> None:
        self.canvas = canvas
        self.layout = layout
        self.look = look
        self._sprites = Sprites(canvas)
        self._lighting: tuple[Wash, float] | None = None
        self._offset = 0, 0
        self.grid = CellGrid(canvas, self._new_painter(), layout.cells, scene)
        self._furnish()

    @property
    def scene(self) -> Scene:
        return self.grid.scene

    def rebuild(self, layout: Layout, look: Look, scene: Scene) -> None:
        """Take a new layout or look, or a scene on a field of another size."""
        same_tiles = (layout.cell_size, look) == (self.layout.cell_size, self.look)
        self.layout, self.look = layout, look
        self._sprites.age()
        painter = self.grid.painter if same_tiles else self._new_painter()
        if scene is self.scene:
            self.grid.refit(painter, layout.cells)
        else:
            self.grid.destroy()
            self.grid = CellGrid(self.canvas, painter, layout.cells, scene)
        self.header.destroy()
        self._overlays.destroy()
        self._furnish()

    def show(self, scene: Scene, changed: list[int]) -> None:
        self.grid.show(scene, changed)
        self.header.show(scene)
        self._show_overlays()

    def light(self, lighting: tuple[Wash, float] | None) -> None:
        """Let an effect set the tint and the hit mine's glow; None is the scene's own."""
        if lighting != self._lighting:
            self._lighting = lighting
            self._show_overlays()

    def shift(self, x: int, y: int) -> None:
        """Shake the picture by scrolling it, so that every item keeps its coordinates."""
        if (x, y) != self._offset:
            self.canvas.xview_scroll(self._offset[0] - x, "units")
            self.canvas.yview_scroll(self._offset[1] - y, "units")
            self._offset = x, y

    def _new_painter(self) -> TilePainter:
        return TilePainter(kit_for(self.canvas, self._sprites, self.look), self.layout.cell_size)

    def _furnish(self) -> None:
        canvas, kit, layout = self.canvas, self.grid.painter.kit, self.layout
        self._frame = Frame(canvas, layout, kit)
        self.header = Header(canvas, kit, layout, self.scene)
        self._overlays = Overlays(canvas, layout, self.grid)
        self._show_overlays()

    def _show_overlays(self) -> None:
        scene = self.scene
        wash, glow = self._lighting or self._resting_light()
        wash = wash if wash[1] else CLEAR
        self.grid.wash((self.look.frame_colour, 0.72) if scene.paused else wash)
        self._frame.wash(wash)
        self.header.wash(wash, leds_shine=wash[0] == GLOOM[0])
        self._overlays.show_glow(glow)
        self._overlays.show_pause(scene.paused)
        self._overlays.show_path(() if scene.paused else scene.path)

    def _resting_light(self) -> tuple[Wash, float]:
        scene = self.scene
        is_dusk = scene.face is Face.DEAD and self.look.effects.dusk and not scene.paused
        return (GLOOM, 1.0) if is_dusk else (CLEAR, 0.0)
