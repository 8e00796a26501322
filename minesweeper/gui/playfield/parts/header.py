"""Draw the mine counter, the timer and the face button."""

import tkinter as tk
from typing import NamedTuple

from minesweeper.controller.scene import Face, Scene
from minesweeper.gui.playfield.art.sheets import scaled
from minesweeper.gui.playfield.art.sprite_set import SpriteSet
from minesweeper.gui.playfield.art.sprites import fill, tint_layer
from minesweeper.gui.playfield.art.tile_cache import NO_TINT, Tint
from minesweeper.gui.playfield.layout import Box, Layout, header_sheet_size
from minesweeper.gui.theme.colour_maths import mix


class FacePose(NamedTuple):
    """A pose says which face to draw, how high it has jumped and how much it glows."""

    sprite: str
    lift: float = 0.0  # In cells.
    glow_layers: int = 0  # Layers of red glow on the skull.


def led_text(value: int) -> str:
    """Return a number as the three characters of an LED display, from -99 to 999."""
    return f"{min(999, max(-99, value)):03}"


class Header:
    """This class keeps the two LED displays and the face button in step with a scene."""

    def __init__(
        self, canvas: tk.Canvas, sprite_set: SpriteSet, layout: Layout, scene: Scene
    ) -> None:
        self._canvas = canvas
        self._sprite_set = sprite_set
        self._layout = layout
        self._sheet_size = header_sheet_size(layout.cell_size)
        self._tint, self._spare_leds = NO_TINT, False
        self._scene = scene
        self._effect_pose: FacePose | None = None
        self._faces: dict[FacePose, tk.PhotoImage] = {}
        self._panels: dict[Box, tk.PhotoImage] = {}
        self._shown: dict[Box, tuple[str, Tint]] = {}
        for box in (layout.counter, layout.timer, layout.face):
            photo = self._panels[box] = tk.PhotoImage(master=canvas)
            canvas.create_image(box.left, box.top, image=photo, anchor="nw", tags="header")
        self._face = canvas.create_image(0, 0, tags="header")
        self._face_shown: tuple[FacePose, bool] | None = None
        self.show(scene)

    def destroy(self) -> None:
        self._canvas.delete("header")

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self._show_panel(self._layout.counter, led_text(scene.counter))
        self._show_panel(
            self._layout.timer, "---" if scene.timer_hidden else led_text(scene.seconds)
        )
        self._show_panel(self._layout.face, "down" if scene.face_pressed else "up")
        self._show_face()

    def set_tint(self, tint: Tint, spare_leds: bool) -> None:
        """Tint everything but the face. With `spare_leds`, the LED displays stay bright too."""
        if tint != self._tint:
            self._tint, self._spare_leds = tint, spare_leds
            self.show(self._scene)

    def pose(self, pose: FacePose | None) -> None:
        """Show the face in this pose, for an effect. None goes back to the scene's own face."""
        self._effect_pose = pose
        self._show_face()

    @property
    def resting_pose(self) -> FacePose:
        if self._scene.face_pressed:
            return FacePose("pressed")
        if self._scene.face is Face.DEAD and self._sprite_set.look.effects.animated_faces:
            return FacePose("skull")
        return FacePose(self._scene.face.value)

    def _show_panel(self, box: Box, text: str) -> None:
        """Paint an LED display with `text`, or the face's button, which is "up" or "down"."""
        if self._shown.get(box) == (text, self._tint):
            return
        self._shown[box] = text, self._tint
        sprite_set, size, is_button = self._sprite_set, self._sheet_size, box == self._layout.face
        draft, area = tk.PhotoImage(master=self._canvas), Box(0, 0, *box.size)
        is_spared, colour = self._spare_leds and not is_button, sprite_set.look.frame_colour
        fill(draft, mix(colour, *self._tint) if is_spared else colour, *box.size)
        if not is_button:
            sprite_set.housing(size).centre_on(draft, area)
            for place, digit in enumerate(text, -1):
                sprite_set.digit(digit, size).centre_on(draft, area, (place * scaled(13, size), 0))
        elif button := sprite_set.button(text, size):
            button.centre_on(draft, area)
        if self._tint.opacity and not is_spared:
            tint_layer(self._canvas, *self._tint, max(box.size)).centre_on(draft, area)
        draft.tk.call(self._panels[box], "copy", draft)

    def _show_face(self) -> None:
        pressed = self._scene.face_pressed
        pose = self.resting_pose if pressed else self._effect_pose or self.resting_pose
        if (pose, pressed) == self._face_shown:
            return
        self._face_shown = pose, pressed
        size, (x, y) = self._layout.cell_size, self._layout.face.centre
        sink = self._sprite_set.look.shape.sink if pressed else (0, 0)
        right, down = (scaled(length, size) for length in sink)
        self._canvas.coords(self._face, x + right, y + down - round(pose.lift * size))
        self._canvas.itemconfigure(self._face, image=self._face_photo(pose._replace(lift=0.0)))

    def _face_photo(self, pose: FacePose) -> tk.PhotoImage:
        if pose not in self._faces:
            photo = self._faces[pose] = self._sprite_set.face(pose.sprite, self._sheet_size).photo()
            area = Box(0, 0, photo.width(), photo.height())
            for _ in range(pose.glow_layers):
                self._sprite_set.face("skull_glow", self._sheet_size).centre_on(photo, area)
        return self._faces[pose]
