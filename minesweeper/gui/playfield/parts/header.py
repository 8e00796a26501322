"""The two LED displays and the face button."""

import tkinter as tk
from typing import NamedTuple

from minesweeper.controller.scene import Face, Scene
from minesweeper.gui.playfield.art.sheets import scaled
from minesweeper.gui.playfield.art.sprite_set import SpriteSet
from minesweeper.gui.playfield.art.sprites import fill, film
from minesweeper.gui.playfield.art.tile_cache import CLEAR, Wash
from minesweeper.gui.playfield.layout import Box, Layout, header_rung
from minesweeper.gui.theme.themes import mix


class Pose(NamedTuple):
    """How the face is shown."""

    sprite: str
    lift: float = 0.0  # In cells.
    embers: int = 0  # Layers of red glow on the skull.


def led_text(value: int) -> str:
    return f"{min(999, max(-99, value)):03}"


class Header:
    def __init__(self, canvas: tk.Canvas, kit: SpriteSet, layout: Layout, scene: Scene) -> None:
        self._canvas = canvas
        self._kit = kit
        self._layout = layout
        self._rung = header_rung(layout.cell_size)
        self._wash, self._leds_shine = CLEAR, False
        self._scene = scene
        self._effect_pose: Pose | None = None
        self._faces: dict[Pose, tk.PhotoImage] = {}
        self._panels: dict[Box, tk.PhotoImage] = {}
        self._shown: dict[Box, tuple[str, Wash]] = {}
        for box in (layout.counter, layout.timer, layout.face):
            photo = self._panels[box] = tk.PhotoImage(master=canvas)
            canvas.create_image(box.left, box.top, image=photo, anchor="nw", tags="header")
        self._face = canvas.create_image(0, 0, tags="header")
        self._face_shown: tuple[Pose, bool] | None = None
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

    def wash(self, wash: Wash, leds_shine: bool) -> None:
        """Tint all but the face. A flash drowns the LEDs, but they shine through the dusk."""
        if wash != self._wash:
            self._wash, self._leds_shine = wash, leds_shine
            self.show(self._scene)

    def pose(self, pose: Pose | None) -> None:
        """Let an effect move the face, or with None put it back to rest."""
        self._effect_pose = pose
        self._show_face()

    @property
    def resting_pose(self) -> Pose:
        if self._scene.face_pressed:
            return Pose("pressed")
        if self._scene.face is Face.DEAD and self._kit.look.effects.moods:
            return Pose("skull")
        return Pose(self._scene.face.value)

    def _show_panel(self, box: Box, text: str) -> None:
        if self._shown.get(box) == (text, self._wash):
            return
        self._shown[box] = text, self._wash
        kit, rung, is_button = self._kit, self._rung, box == self._layout.face
        draft, area = tk.PhotoImage(master=self._canvas), Box(0, 0, *box.size)
        shines, colour = self._leds_shine and not is_button, kit.look.frame_colour
        fill(draft, mix(colour, *self._wash) if shines else colour, *box.size)
        if ground := kit.button(text, rung) if is_button else kit.housing(rung):
            ground.centre_on(draft, area)
        for place, digit in enumerate("" if is_button else text, -1):
            kit.digit(digit, rung).centre_on(draft, area, (place * scaled(13, rung), 0))
        if self._wash[1] and not shines:
            film(self._canvas, *self._wash, max(box.size)).centre_on(draft, area)
        draft.tk.call(self._panels[box], "copy", draft)

    def _show_face(self) -> None:
        pressed = self._scene.face_pressed
        pose = self.resting_pose if pressed else self._effect_pose or self.resting_pose
        if (pose, pressed) == self._face_shown:
            return
        self._face_shown = pose, pressed
        size, (x, y) = self._layout.cell_size, self._layout.face.centre
        right, down = (scaled(length * pressed, size) for length in self._kit.look.shape.sink)
        self._canvas.coords(self._face, x + right, y + down - round(pose.lift * size))
        self._canvas.itemconfigure(self._face, image=self._face_photo(pose._replace(lift=0.0)))

    def _face_photo(self, pose: Pose) -> tk.PhotoImage:
        if pose not in self._faces:
            photo = self._faces[pose] = self._kit.face(pose.sprite, self._rung).photo()
            area = Box(0, 0, photo.width(), photo.height())
            for _ in range(pose.embers):
                self._kit.face("ember", self._rung).centre_on(photo, area)
        return self._faces[pose]
