"""This module holds the playfield widget."""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.controller.scene import AnimationTrigger, Face, Scene
from minesweeper.core.rules.field import LEVELS, Cell, Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.playfield.art.painter import PERCENT_FITS, PLAIN, TilePainter, sprite_set_for
from minesweeper.gui.playfield.art.sprites import SpriteLoader
from minesweeper.gui.playfield.effects.animator import Animator
from minesweeper.gui.playfield.layout import Layout, cell_size_for, layout_for, size_for
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.playfield.parts.grid import changed_indexes
from minesweeper.gui.playfield.renderer import SceneRenderer
from minesweeper.gui.theme.themes import THEMES

if TYPE_CHECKING:
    from minesweeper.gui.playfield.effects.chooser import EffectChooser


class Playfield(tk.Canvas):
    """This canvas shows scenes, scaled to its size. It does not handle mouse buttons or keys."""

    def __init__(self, master: tk.Misc, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(
            master,
            borderwidth=0,
            highlightthickness=0,
            confine=False,
            xscrollincrement=1,
            yscrollincrement=1,
        )
        self.animator = Animator(self, clock)
        self._clock = clock
        self._chooser: EffectChooser | None = None
        self._look = Look(THEMES["meadow"])
        self._renderer: SceneRenderer | None = None
        self._widget_size: tuple[int, int] | None = None
        self._animations = True
        self._minimised = False
        self.bind("<Configure>", self._on_configure, add="+")
        self.bind("<Destroy>", lambda _: self.animator.abandon(), add="+")

    def set_look(self, look: Look) -> None:
        if look != self._look:
            self._look = look
            self._refit()

    def size_for(self, field: Field, cell_size: int) -> tuple[int, int]:
        """Return the width and height that a field needs in the current look."""
        return size_for(field, cell_size, self._look.shape)

    def cell_size_for(self, field: Field, width: int, height: int) -> int:
        """Return the largest cell size at which a field fits, in the current look."""
        return cell_size_for(field, width, height, self._look.shape)

    @property
    def shows_percentages(self) -> bool:
        """Whether a cell is large enough to have its odds written on it."""
        return self.cell_size >= PERCENT_FITS

    @property
    def animations(self) -> bool:
        return self._animations

    @animations.setter
    def animations(self, wanted: bool) -> None:
        if wanted != self._animations:
            self._animations = wanted
            self._finish_effects()

    def set_minimised(self, minimised: bool) -> None:
        """Stop all effects while the window is minimised."""
        if minimised != self._minimised:
            self._minimised = minimised
            self._finish_effects()

    def show(self, scene: Scene, trigger: AnimationTrigger | None = None) -> None:
        """Draw what differs from the last scene. With a trigger, the change is animated."""
        renderer = self._renderer_for(scene)
        old = renderer.scene
        changed = changed_indexes(old.tiles, scene.tiles, scene.field.width)
        state_changed = _ending(old) != _ending(scene) or old.paused != scene.paused
        # Nothing is animated between two scenes of a finished game.
        playing = not (_ending(old) and _ending(scene)) and not scene.paused
        if trigger and playing and self._can_animate:
            self.animator.finish(None if state_changed or trigger.origin is None else changed)
            effects = self._chooser_for(renderer).follow(scene, changed, trigger)
            renderer.show(scene, changed)
            self.animator.start(effects)
            if not self.animator.busy:
                self._finish_effects()
        elif changed or state_changed:
            self.animator.finish()
            renderer.show(scene, changed)
            self._finish_effects()
        else:
            renderer.show(scene, changed)
            if scene.pressed and self._can_animate:
                self._chooser_for(renderer)  # Load it now, so that releasing the button is quick.

    @property
    def cell_size(self) -> int:
        return self._layout.cell_size

    @property
    def is_drawn(self) -> bool:
        """Whether a scene has been shown yet. Until then, `cell_size` is only a guess."""
        return self._renderer is not None

    def point_at(self, x: int, y: int) -> tuple[int, int]:
        """Convert a pixel to sixteenths of a cell from the field's top left corner."""
        return self._layout.point_at(x, y)

    def on_face(self, x: int, y: int) -> bool:
        return self._layout.face.holds(x, y)

    def centre_of(self, cell: Cell) -> tuple[int, int]:
        return self._layout.centre_of(cell)

    def tile_picture(
        self, tile: int, size: int, highlight: Highlight | None = None
    ) -> tk.PhotoImage:
        """Return a photo of a tile in the current look.

        The caller must keep a reference to it, or Tk deletes the image.
        """
        painter = TilePainter(sprite_set_for(self, SpriteLoader(self), self._look), size)
        return painter.picture(PLAIN[tile]._replace(highlight=highlight))

    @property
    def _can_animate(self) -> bool:
        return self._animations and not self._minimised

    @property
    def _layout(self) -> Layout:
        return self._renderer.layout if self._renderer else self._layout_of(LEVELS["beginner"])

    def _layout_of(self, field: Field) -> Layout:
        room = self._widget_size or (self.winfo_reqwidth(), self.winfo_reqheight())
        return layout_for(field, self._look.shape, *room)

    def _renderer_for(self, scene: Scene) -> SceneRenderer:
        """Return the renderer, first rebuilding it if the scene's field has another size."""
        if self._renderer is None:
            self._renderer = SceneRenderer(self, self._layout_of(scene.field), self._look, scene)
            self._finish_effects()
        elif scene.field[:2] != self._renderer.scene.field[:2]:
            self.animator.finish()
            self._renderer.rebuild(self._layout_of(scene.field), self._look, scene)
            self._finish_effects()
        return self._renderer

    def _on_configure(self, event: tk.Event[tk.Canvas]) -> None:
        self._widget_size = event.width, event.height
        self._refit()

    def _refit(self) -> None:
        """Redraw if the widget's size or the look has changed."""
        if renderer := self._renderer:
            layout = self._layout_of(renderer.scene.field)
            if (layout, self._look) != (renderer.layout, renderer.look):
                self.animator.finish()
                renderer.rebuild(layout, self._look, renderer.scene)
                self._finish_effects()

    def _finish_effects(self) -> None:
        """End every effect. After a loss, start the pulsing skull, which never ends by itself."""
        self.animator.finish()
        renderer = self._renderer
        if (
            renderer
            and self._can_animate
            and renderer.scene.face is Face.DEAD
            and not renderer.scene.paused
        ):
            self.animator.start(self._chooser_for(renderer).rest())

    def _chooser_for(self, renderer: SceneRenderer) -> EffectChooser:
        if self._chooser is None:
            # Imported late, so that the window appears without waiting for the effects.
            from minesweeper.gui.playfield.effects.chooser import EffectChooser

            self._chooser = EffectChooser(renderer, self._clock)
        return self._chooser


def _ending(scene: Scene) -> Face | None:
    """Return the scene's face if the game is won or lost, and otherwise None."""
    return scene.face if scene.face in (Face.DEAD, Face.COOL) else None
