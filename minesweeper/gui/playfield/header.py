"""The two LED displays and the face button."""

from __future__ import annotations

import tkinter as tk
from typing import NamedTuple

from minesweeper.controller.scene import Face, Scene
from minesweeper.gui.playfield.art.painter import Look
from minesweeper.gui.playfield.art.sheets import (
    FACES,
    HOUSING_SHEET,
    MOOD_SHEET,
    button_sheet,
    digit_sheet,
    face_sheet,
    scaled,
)
from minesweeper.gui.playfield.art.sprites import Sprites, fill
from minesweeper.gui.playfield.layout import Box, Layout, header_rung


class Pose(NamedTuple):
    """How the face is shown."""

    sprite: str
    lift: float = 0.0  # In cells.
    embers: int = 0  # Layers of red glow on the skull.


def led_text(value: int) -> str:
    return f"{min(999, max(-99, value)):03}"


class Header:
    def __init__(
        self, canvas: tk.Canvas, sprites: Sprites, layout: Layout, look: Look, scene: Scene
    ) -> None:
        self._canvas = canvas
        self._sprites = sprites
        self._layout = layout
        self._look = look
        self._scene = scene
        self._effect_pose: Pose | None = None
        self._faces: dict[Pose, tk.PhotoImage] = {}
        self._panels: dict[Box, tk.PhotoImage] = {}
        self._shown: dict[Box, str] = {}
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
        self._show_panel(self._layout.timer, led_text(scene.seconds))
        self._show_panel(self._layout.face, "down" if scene.face_pressed else "up")
        self._show_face()

    def pose(self, pose: Pose | None) -> None:
        """Let an effect move the face, or with None put it back to rest."""
        self._effect_pose = pose
        self._show_face()

    @property
    def resting_pose(self) -> Pose:
        if self._scene.face_pressed:
            return Pose("happy")
        if self._scene.face is Face.DEAD and not self._look.theme.flat:
            return Pose("skull")
        return Pose(self._scene.face.value)

    def _show_panel(self, box: Box, text: str) -> None:
        if self._shown.get(box) == text:
            return
        self._shown[box] = text
        theme, rung = self._look.theme, header_rung(self._layout.cell_size)
        draft, area = tk.PhotoImage(master=self._canvas), Box(0, 0, *box.size)
        fill(draft, self._look.frame_colour, *box.size)
        if box == self._layout.face:
            self._sprites.get(button_sheet(theme), text, rung).centre_on(draft, area)
        else:
            if not theme.flat:
                self._sprites.get(HOUSING_SHEET, "housing", rung).centre_on(draft, area)
            sheet, pitch = digit_sheet(theme), scaled(13, rung)
            for place, digit in enumerate(text, -1):
                shift = place * pitch
                slot = Box(max(0, 2 * shift), 0, area.right + min(0, 2 * shift), area.bottom)
                self._sprites.get(sheet, digit, rung).centre_on(draft, slot)
        draft.tk.call(self._panels[box], "copy", draft)

    def _show_face(self) -> None:
        pressed = self._scene.face_pressed
        pose = self.resting_pose if pressed else self._effect_pose or self.resting_pose
        if (pose, pressed) == self._face_shown:
            return
        self._face_shown = pose, pressed
        size, (x, y) = self._layout.cell_size, self._layout.face.centre
        sink = scaled(1, size) if pressed else 0
        x += sink if self._look.theme.flat else 0
        self._canvas.coords(self._face, x, y + sink - round(pose.lift * size))
        self._canvas.itemconfigure(self._face, image=self._face_photo(pose._replace(lift=0.0)))

    def _face_photo(self, pose: Pose) -> tk.PhotoImage:
        if pose not in self._faces:
            size = header_rung(self._layout.cell_size)
            sheet = face_sheet(self._look.theme) if pose.sprite in FACES else MOOD_SHEET
            photo = self._faces[pose] = self._sprites.get(sheet, pose.sprite, size).photo()
            area = Box(0, 0, photo.width(), photo.height())
            for _ in range(pose.embers):
                self._sprites.get(MOOD_SHEET, "ember", size).centre_on(photo, area)
        return self._faces[pose]
