"""Which theme and pictures the window wears, and whether its frame is light or dark."""

from __future__ import annotations

import os

from minesweeper.core.field import Field
from minesweeper.gui.playfield import Playfield, check_picture
from minesweeper.gui.theme.palette import DARK, LIGHT, Palette
from minesweeper.gui.theme.themes import FLAG_LOOKS, MINE_LOOKS, THEMES, Theme, theme_for
from minesweeper.store.settings import Setting, Settings

AUTO = "auto"
BUILT_IN_PICTURES = {Settings.mine_look: MINE_LOOKS, Settings.flag_look: FLAG_LOOKS}


class Appearance:
    def __init__(self, playfield: Playfield, settings: Settings) -> None:
        self._playfield = playfield
        self._settings = settings
        self.tile_picture = playfield.tile_picture
        self.problems: list[str] = []
        self._unusable: set[str] = set()  # The player's pictures that have gone bad.

    @property
    def palette(self) -> Palette:
        return DARK if self._settings.dark_desktop else LIGHT

    @property
    def theme_name(self) -> str:
        return self._settings.theme if self._settings.theme in THEMES else AUTO

    def theme(self, field: Field) -> Theme:
        return THEMES.get(self.theme_name) or theme_for(field)

    def is_bare(self, field: Field) -> bool:
        """Whether the window at rest is winmine's and nothing more."""
        return self.theme(field).name == "classic"

    def picture(self, setting: Setting[str]) -> str:
        """A built-in picture's name, or the path of the player's own."""
        look, built_in = self._settings.get(setting), BUILT_IN_PICTURES[setting]
        is_usable = look in built_in or (os.path.isabs(look) and look not in self._unusable)
        return look if is_usable else built_in[0]

    def choose_picture(self, setting: Setting[str], look: str) -> None:
        """A bad file raises ValueError, and the old look stays."""
        if look not in BUILT_IN_PICTURES[setting]:
            check_picture(self._playfield, look)
        self._unusable.discard(look)
        self._settings.set(setting, look)

    def apply(self, field: Field) -> None:
        self._playfield.animations = self._settings.animations
        try:
            self._set_look(field)
        except ValueError:
            for path in filter(os.path.isabs, map(self.picture, BUILT_IN_PICTURES)):
                try:
                    check_picture(self._playfield, path)
                except ValueError as error:
                    self._unusable.add(path)
                    self.problems.append(str(error))
            self._set_look(field)

    def _set_look(self, field: Field) -> None:
        mine, flag = map(self.picture, BUILT_IN_PICTURES)
        self._playfield.set_look(self.theme(field), mine, flag, self._settings.dark_desktop)
