"""The playfield widget."""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.controller.scene import AnimationTrigger, Face, Scene
from minesweeper.core.rules.field import LEVELS, Cell, Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.playfield.art.painter import PERCENT_FITS, PLAIN, TilePainter, kit_for
from minesweeper.gui.playfield.art.sprites import Sprites
from minesweeper.gui.playfield.effects.animator import Animator
from minesweeper.gui.playfield.layout import Layout, cell_size_for, layout_for, size_for
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.playfield.parts.grid import changed_indexes
from minesweeper.gui.playfield.stage import Stage
from minesweeper.gui.theme.themes import THEMES

if TYPE_CHECKING:
    from minesweeper.gui.playfield.effects.chooser import EffectChooser


class Playfield(tk.Canvas):
    """Shows scenes. It scales itself to its size, and knows nothing of buttons or keys."""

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
        self._director: EffectChooser | None = None
        self._look = Look(THEMES["meadow"])
        self._stage: Stage | None = None
        self._room: tuple[int, int] | None = None
        self._animations = True
        self._minimised = False
        self.bind("<Configure>", self._on_configure, add="+")
        self.bind("<Destroy>", lambda _: self.animator.abandon(), add="+")

    def set_look(self, look: Look) -> None:
        if look != self._look:
            self._look = look
            self._refit()

    def size_for(self, field: Field, cell_size: int) -> tuple[int, int]:
        """The room that a field needs in the present look."""
        return size_for(field, cell_size, self._look.shape)

    def cell_size_for(self, field: Field, width: int, height: int) -> int:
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
            self._come_to_rest()

    def set_minimised(self, minimised: bool) -> None:
        if minimised != self._minimised:
            self._minimised = minimised
            self._come_to_rest()

    def show(self, scene: Scene, trigger: AnimationTrigger | None = None) -> None:
        """Draw what differs from the last scene. With a cue, effects follow the difference."""
        stage = self._stage_for(scene)
        old = stage.scene
        changed = changed_indexes(old.tiles, scene.tiles, scene.field.width)
        upheaval = _ending(old) != _ending(scene) or old.paused != scene.paused
        # From one picture of an ended game to another there is nothing to act out.
        playing = not (_ending(old) and _ending(scene)) and not scene.paused
        if trigger and playing and self._may_move:
            self.animator.finish(None if upheaval or trigger.origin is None else changed)
            effects = self._director_of(stage).follow(scene, changed, trigger)
            stage.show(scene, changed)
            self.animator.start(effects)
            if not self.animator.busy:
                self._come_to_rest()
        elif changed or upheaval:
            self.animator.finish()
            stage.show(scene, changed)
            self._come_to_rest()
        else:
            stage.show(scene, changed)
            if scene.pressed and self._may_move:
                self._director_of(stage)  # Loaded now, so that the release does not wait for it.

    @property
    def cell_size(self) -> int:
        return self._layout.cell_size

    def point_at(self, x: int, y: int) -> tuple[int, int]:
        """A pixel of the widget, in sixteenths of a cell from the field's top left corner."""
        return self._layout.point_at(x, y)

    def on_face(self, x: int, y: int) -> bool:
        return self._layout.face.holds(x, y)

    def centre_of(self, cell: Cell) -> tuple[int, int]:
        return self._layout.centre_of(cell)

    def face_centre(self) -> tuple[int, int]:
        return self._layout.face.centre

    def tile_picture(
        self, tile: int, size: int, highlight: Highlight | None = None
    ) -> tk.PhotoImage:
        """One of `core.tiles` in the current look. The caller must keep the photo."""
        painter = TilePainter(kit_for(self, Sprites(self), self._look), size)
        return painter.picture(PLAIN[tile]._replace(highlight=highlight))

    @property
    def _may_move(self) -> bool:
        return self._animations and not self._minimised

    @property
    def _layout(self) -> Layout:
        return self._stage.layout if self._stage else self._layout_of(LEVELS["beginner"])

    def _layout_of(self, field: Field) -> Layout:
        room = self._room or (self.winfo_reqwidth(), self.winfo_reqheight())
        return layout_for(field, self._look.shape, *room)

    def _stage_for(self, scene: Scene) -> Stage:
        """The stage, set up afresh with this scene if its field is of another size."""
        if self._stage is None:
            self._stage = Stage(self, self._layout_of(scene.field), self._look, scene)
            self._come_to_rest()
        elif scene.field[:2] != self._stage.scene.field[:2]:
            self.animator.finish()
            self._stage.rebuild(self._layout_of(scene.field), self._look, scene)
            self._come_to_rest()
        return self._stage

    def _on_configure(self, event: tk.Event[tk.Canvas]) -> None:
        self._room = event.width, event.height
        self._refit()

    def _refit(self) -> None:
        if stage := self._stage:
            layout = self._layout_of(stage.scene.field)
            if (layout, self._look) != (stage.layout, stage.look):
                self.animator.finish()
                stage.rebuild(layout, self._look, stage.scene)
                self._come_to_rest()

    def _come_to_rest(self) -> None:
        """End every effect. What rest looks like after a loss is a pulsing skull."""
        self.animator.finish()
        stage = self._stage
        if stage and self._may_move and stage.scene.face is Face.DEAD and not stage.scene.paused:
            self.animator.start(self._director_of(stage).rest())

    def _director_of(self, stage: Stage) -> EffectChooser:
        if self._director is None:
            # The first paint does not wait for the code of the effects.
            from minesweeper.gui.playfield.effects.chooser import EffectChooser

            self._director = EffectChooser(stage, self._clock)
        return self._director


def _ending(scene: Scene) -> Face | None:
    return scene.face if scene.face in (Face.DEAD, Face.COOL) else None
