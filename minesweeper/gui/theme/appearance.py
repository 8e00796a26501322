"""Which theme and pictures the window wears, and whether its frame is light or dark."""

from __future__ import annotations

import os

from minesweeper.core.field import Field
from minesweeper.gui.playfield import Playfield, check_picture
from minesweeper.gui.theme.palette import DARK, LIGHT, Palette
from minesweeper.gui.theme.themes import FLAG_LOOKS, MINE_LOOKS, THEMES, Theme, theme_for
from minesweeper.store import Store

AUTO = "auto"
# The setting for each picture, and its built-in looks.
LOOKS = {"mine_look": MINE_LOOKS, "flag_look": FLAG_LOOKS}


class Looks:
    def __init__(self, playfield: Playfield, store: Store, theme: str | None) -> None:
        self._playfield = playfield
        self._store = store
        name = theme or store.settings.theme
        self.theme_name = name if name in THEMES else AUTO
        self.problems: list[str] = []
        self.pictures = {setting: self._stored_look(setting) for setting in LOOKS}
        playfield.animations = store.settings.animations

    @property
    def dark(self) -> bool:
        return self._store.settings.dark_desktop

    @property
    def palette(self) -> Palette:
        return DARK if self.dark else LIGHT

    def theme(self, field: Field) -> Theme:
        return THEMES.get(self.theme_name) or theme_for(field)

    def apply(self, field: Field) -> None:
        try:
            self._set_look(field)
        except ValueError as error:
            # The player's picture was there when it was chosen, but has since gone bad.
            self.problems.append(str(error))
            self.pictures = {setting: self._stored_look(setting) for setting in LOOKS}
            self._set_look(field)

    def choose_theme(self, name: str) -> None:
        self.theme_name = name
        self._store.remember(theme=name)

    def choose_picture(self, setting: str, look: str) -> None:
        """`look` is a name or a path. A bad file raises ValueError, and the old look stays."""
        if look not in LOOKS[setting]:
            check_picture(self._playfield, look)
        self.pictures[setting] = look
        self._store.remember(**{setting: look})

    def toggle_animations(self) -> None:
        self._playfield.animations = not self._playfield.animations
        self._store.remember(animations=self._playfield.animations)

    def _set_look(self, field: Field) -> None:
        mine, flag = self.pictures.values()
        self._playfield.set_look(self.theme(field), mine, flag, self.dark)

    def _stored_look(self, setting: str) -> str:
        look: str = getattr(self._store.settings, setting)
        if os.path.isabs(look):
            try:
                check_picture(self._playfield, look)
            except ValueError as error:
                self.problems = [str(error)]
            else:
                return look
        return look if look in LOOKS[setting] else LOOKS[setting][0]
