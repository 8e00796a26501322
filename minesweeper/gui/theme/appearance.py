"""Turn the player's settings into the playfield's `Look` and the window's `Palette`."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.gui.playfield import Playfield
from minesweeper.gui.playfield.look import Look, look_for
from minesweeper.gui.playfield.shapes import BEVELLED, SHAPES, Shape
from minesweeper.gui.theme.labels import AUTO
from minesweeper.gui.theme.palette import Palette, palette_on
from minesweeper.gui.theme.themes import FLAG_PICTURES, MINE_PICTURES, THEMES, Theme, theme_for
from minesweeper.language import _, translate
from minesweeper.store.ini.settings import Setting, Settings

if TYPE_CHECKING:
    from minesweeper.formats.skins.skin import Skin
    from minesweeper.gui.playfield.art.own_picture import Picture

BUILT_IN_PICTURES = {Settings.mine_look: MINE_PICTURES, Settings.flag_look: FLAG_PICTURES}


class Appearance:
    """This class reads and changes the settings for theme, shape, pictures and skin.

    The `choose_` methods raise ValueError for a file that cannot be used, and change nothing.
    """

    def __init__(self, playfield: Playfield, settings: Settings) -> None:
        self._playfield = playfield
        self._settings = settings
        self.tile_picture = playfield.tile_picture
        self.field = LEVELS["beginner"]  # The field that was last passed to `apply`.
        # Files are kept by path, so the look stays even if a file is deleted during the game.
        self._pictures: dict[str, Picture] = {}
        self._skins: dict[str, Skin] = {}
        self._unusable: set[str] = set()  # Files that have gone bad since they were chosen.
        self.problems: list[str] = []  # A sentence about each of those, for the window to show.

    def apply(self, field: Field) -> None:
        """Make the playfield follow the settings. The default theme depends on `field`."""
        self.field = field
        self._playfield.animations = self._settings.animations
        self._playfield.set_look(self.look)

    @property
    def look(self) -> Look:
        return self.look_with(self.theme(self.field), self.shape, self.skin)

    def look_with(self, theme: Theme, shape: Shape, skin: Skin | None = None) -> Look:
        """Return the look for this theme, shape and skin, with the player's mine and flag."""
        mine, flag = map(self.picture, BUILT_IN_PICTURES)
        return look_for(theme, shape, mine, flag, self._settings.dark_desktop, skin)

    @property
    def palette(self) -> Palette:
        """Return the colours for everything around the playfield."""
        look = self.look
        return palette_on(look.backdrop, look.is_dark, look.theme.text_contrast)

    @property
    def theme_name(self) -> str:
        return self._settings.theme if self._settings.theme in THEMES else AUTO

    def theme(self, field: Field) -> Theme:
        """Return the chosen theme, or the default one for this field."""
        return THEMES.get(self.theme_name) or theme_for(field)

    @property
    def shape(self) -> Shape:
        return SHAPES.get(self._settings.shape, BEVELLED)

    def has_no_margin(self, field: Field) -> bool:
        """Return whether the look has no margin around the frame, as winmine's has none."""
        return not any(self.look_with(self.theme(field), self.shape, self.skin).shape.margin)

    @property
    def skin(self) -> Skin | None:
        """The chosen skin, or None if there is none or its file cannot be used."""
        path = self._settings.skin
        if path not in self._skins:
            self._read_once(self._read_skin, path)
        return self._skins.get(path)

    def picture(self, setting: Setting[str]) -> str | Picture:
        """Return the mine or flag to draw, as a built-in picture's name or the player's picture.

        If the player's file cannot be used, return the default picture's name.
        """
        choice, built_in = self._settings.get(setting), BUILT_IN_PICTURES[setting]
        if choice not in self._pictures:
            self._read_once(self._read_picture, choice)
        return choice if choice in built_in else self._pictures.get(choice, built_in[0])

    def chosen(self, setting: Setting[str]) -> str:
        """Return a setting as it is stored, even if it names a file that cannot be used."""
        return self._settings.get(setting)

    def choose_theme(self, name: str) -> None:
        self._choose_without_skin(Settings.theme, name)

    def choose_shape(self, name: str) -> None:
        self._choose_without_skin(Settings.shape, name)

    def choose_picture(self, setting: Setting[str], choice: str) -> None:
        """Choose a mine or a flag, by a built-in picture's name or by a file's path."""
        if choice not in BUILT_IN_PICTURES[setting]:
            self._read_picture(choice := os.path.abspath(choice))
        self._choose_without_skin(setting, choice)

    def choose_skin(self, path: str) -> None:
        """Use the skin in this file. An empty path means no skin."""
        if path:
            self._read_skin(path := os.path.abspath(path))
        self._settings.skin = path

    def _choose_without_skin(self, setting: Setting[str], value: str) -> None:
        """Change a setting and turn off the skin, which would otherwise hide the change."""
        with self._settings.batch():
            self._settings.set(setting, value)
            if self._settings.skin:
                self._settings.skin = ""

    def _read_once(self, read: Callable[[str], None], choice: str) -> None:
        """Read `choice` if it is a path. If that fails, note the problem and never try again."""
        if os.path.isabs(choice) and choice not in self._unusable:
            try:
                read(choice)
            except ValueError as error:
                self._unusable.add(choice)
                self.problems.append(unusable_file_message(choice, error))

    def _read_picture(self, path: str) -> None:
        from minesweeper.gui.playfield.art.own_picture import read_picture

        self._pictures[path] = read_picture(self._playfield, path)

    def _read_skin(self, path: str) -> None:
        from minesweeper.formats.skins.skin import load_skin

        self._skins[path] = load_skin(path)


def unusable_file_message(path: str, error: ValueError) -> str:
    """Return the sentence that tells the player why a picture or a skin cannot be used."""
    cause = translate(getattr(error, "cause", error))
    # Translators: {cause} is a clause such as "it is not a PNG or GIF picture".
    return _("{file} cannot be used: {cause}.").format(file=os.path.basename(path), cause=cause)
