"""The Look page of Preferences offers themes, shapes, skins, mines and flags as pictures."""

from __future__ import annotations

import os
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.tiles import COVERED, FLAG, MINE
from minesweeper.formats.skins.skin import SKIN_TYPES
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.files.open_save import FileTypes
from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel
from minesweeper.gui.playfield.art.own_picture import Picture
from minesweeper.gui.playfield.art.swatch import swatch
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.playfield.shapes import SHAPES
from minesweeper.gui.theme.appearance import BUILT_IN_PICTURES, Appearance, unusable_file_message
from minesweeper.gui.theme.labels import AUTO, picture_label, shape_label, theme_label
from minesweeper.gui.theme.themes import CLASSIC, THEMES, theme_for
from minesweeper.language import N_, _, pgettext
from minesweeper.store.ini.settings import Setting, Settings

AskFile = Callable[[str, FileTypes, Callable[[str], None]], None]  # Title, types, what to do.

_PICTURE_TYPES = ((N_("Pictures"), (".png", ".gif")),)
_SAMPLE = ((COVERED, FLAG, COVERED), (1, 2, 3))
_CLOSE_UP = ((2, COVERED),)
_SMALL_CELL, _LARGE_CELL = 20, 32
_LONGEST_NAME = 9


class LookChoice(NamedTuple):
    """This is one picture of a gallery, with its label and the value that is stored for it."""

    value: str
    name: str
    picture: tk.PhotoImage


class Gallery(ttk.Frame):
    """This is a row of pictures of which one is chosen. Tab stops on it once, and arrows choose."""

    def __init__(self, master: tk.Misc, title: str, choose: Callable[[str], None]) -> None:
        super().__init__(master)
        self.buttons: dict[str, ttk.Radiobutton] = {}
        self.file_button: ttk.Button | None = None
        self._choose = choose
        self._chosen = tk.StringVar(self)
        self._choices: list[LookChoice] = []  # Tk forgets a photo that Python lets go of.
        self.columnconfigure(9, weight=1)
        heading = ttk.Label(self, text=title, style="Bold.TLabel")
        heading.grid(row=0, column=0, columnspan=10, sticky="w", pady=(0, pixels(self, 3)))

    def show(self, choices: list[LookChoice], chosen: str) -> None:
        values = [choice.value for choice in choices]
        for value in self.buttons.keys() - values:
            self.buttons.pop(value).destroy()
        stop = chosen if chosen in values else values[0]
        for column, (value, name, picture) in enumerate(choices):
            button = self.buttons.get(value) or self._add(value)
            button.configure(text=name, image=picture, takefocus=value == stop)
            button.grid(row=1, column=column, sticky="ns", padx=(0, pixels(self, 4)))
        if self.file_button:
            self.file_button.lift()  # Tab follows the stacking order.
        self._choices = choices
        self._chosen.set(chosen)

    def offer_file(self, ask: Callable[[], None]) -> None:
        """Add a button that lets the player choose a file of their own."""
        self.file_button = ttk.Button(self, text=_("File…"), style="Small.TButton", command=ask)
        self.file_button.grid(row=1, column=8, padx=(pixels(self, 2), 0))

    def _add(self, value: str) -> ttk.Radiobutton:
        button = self.buttons[value] = ttk.Radiobutton(self, value=value, variable=self._chosen)
        button.configure(
            style="Picture.Toolbutton", compound="top", command=partial(self._choose, value)
        )
        for key, step in (("Left", -1), ("Up", -1), ("Right", 1), ("Down", 1)):
            button.bind(f"<{key}>", partial(self._step, value, step))
        return button

    def _step(self, start: str, step: int, _event: object) -> str:
        values = [choice.value for choice in self._choices]
        button = self.buttons[values[(values.index(start) + step) % len(values)]]
        button.focus_set()
        button.invoke()
        return "break"


class LookPage(ttk.Frame):
    def __init__(self, master: tk.Misc, appearance: Appearance, ask_file: AskFile) -> None:
        super().__init__(master)
        self._appearance = appearance
        # The player's files stay on offer for as long as the page is open.
        self._own_pictures: dict[Setting[str], tuple[str, Picture]] = {}
        self._own_skin: tuple[str, Look] | None = None
        ttk.Style(self).configure("Picture.Toolbutton", padding=pixels(self, 3))

        def gallery(title: str, choose: Callable[[str], None], row: int, column: int) -> Gallery:
            made = Gallery(self, title, partial(self._choose, choose))
            span, gap = 1 if row else 2, pixels(self, 10)
            made.grid(row=row, column=column, columnspan=span, sticky="nw", pady=(0, gap))
            return made

        self.themes = gallery(_("Theme"), appearance.choose_theme, 0, 0)
        self.shapes = gallery(_("Shape"), appearance.choose_shape, 1, 0)
        self.skins = gallery(_("Minesweeper X skin"), appearance.choose_skin, 1, 1)
        on_skin = partial(self._choose, appearance.choose_skin)
        self.skins.offer_file(partial(ask_file, _("Choose a Skin"), SKIN_TYPES, on_skin))
        self.pictures: dict[Setting[str], Gallery] = {}
        titles = (
            (pgettext("picture", "Mine"), _("Choose a Picture of a Mine")),
            (pgettext("picture", "Flag"), _("Choose a Picture of a Flag")),
        )
        for column, setting in enumerate(BUILT_IN_PICTURES):
            (title, question), choose = titles[column], partial(appearance.choose_picture, setting)
            row = self.pictures[setting] = gallery(title, choose, 2, column)
            row.offer_file(
                partial(ask_file, question, _PICTURE_TYPES, partial(self._choose, choose))
            )
        self.note = WrappedLabel(self, wraplength=pixels(self, 540))
        self.note.grid(row=3, column=0, columnspan=2, sticky="w")
        self.columnconfigure((0, 1), weight=1, uniform="halves")
        self._show()

    def _choose(self, choose: Callable[[str], None], value: str) -> None:
        """Apply a choice and redraw the page. If a file cannot be used, say why."""
        try:
            choose(value)
        except ValueError as error:
            self._show()
            self.note.configure(text=unusable_file_message(value, error), style="Error.TLabel")
        else:
            self._show()

    def _show(self) -> None:
        """Redraw every gallery, since each one previews its choices in the current look."""
        appearance = self._appearance
        look = appearance.look_with(appearance.theme(appearance.field), appearance.shape)
        is_skinned, note = appearance.skin is not None, ""
        self._show_themes("" if is_skinned else appearance.theme_name)
        self._show_shapes(look, "" if is_skinned or look.theme is CLASSIC else look.shape.name)
        self._show_skins(look)
        for setting, tile in ((Settings.mine_look, MINE), (Settings.flag_look, FLAG)):
            self._show_pictures(setting, tile, look, is_skinned)
        if is_skinned:
            note = _("A skin has its own colours, shape, mine and flag.")
        elif look.theme is CLASSIC:
            note = _("Retro always has winmine’s own shape.")
        self.note.configure(text=note, style="Faint.TLabel")

    def _show_themes(self, chosen: str) -> None:
        look_for = partial(self._appearance.look_with, shape=self._appearance.shape)
        by_level = [look_for(theme_for(field)) for field in LEVELS.values()]
        choices = [LookChoice(AUTO, theme_label(AUTO), self._sample(*by_level))]
        for name, theme in THEMES.items():
            choices.append(LookChoice(name, theme_label(name), self._sample(look_for(theme))))
        self.themes.show(choices, chosen)

    def _show_shapes(self, look: Look, chosen: str) -> None:
        theme = theme_for(self._appearance.field) if look.theme is CLASSIC else look.theme
        size, border, choices = 2 * pixels(self, _SMALL_CELL), pixels(self, 2), []
        for name, shape in SHAPES.items():
            picture = swatch(
                self, [self._appearance.look_with(theme, shape)], _CLOSE_UP, size, border
            )
            choices.append(LookChoice(name, shape_label(name), picture))
        self.shapes.show(choices, chosen)

    def _show_skins(self, look: Look) -> None:
        chosen = self._appearance.chosen(Settings.skin) if self._appearance.skin else ""
        if chosen:
            self._own_skin = chosen, self._appearance.look
        choices = [LookChoice("", pgettext("skin", "None"), self._sample(look))]
        if self._own_skin:
            path, skinned = self._own_skin
            choices.append(LookChoice(path, _short_name(path), self._sample(skinned)))
        self.skins.show(choices, chosen)

    def _show_pictures(self, setting: Setting[str], tile: int, look: Look, is_hidden: bool) -> None:
        def picture(choice: str | Picture) -> tk.PhotoImage:
            changed = look._replace(mine=choice) if tile == MINE else look._replace(flag=choice)
            return swatch(self, [changed], [[tile]], pixels(self, _LARGE_CELL), border=0)

        current = self._appearance.picture(setting)
        chosen = current if isinstance(current, str) else self._appearance.chosen(setting)
        if not isinstance(current, str):
            self._own_pictures[setting] = chosen, current
        choices = [
            LookChoice(name, picture_label(name), picture(name))
            for name in BUILT_IN_PICTURES[setting]
        ]
        if setting in self._own_pictures:
            path, own = self._own_pictures[setting]
            choices.append(LookChoice(path, pgettext("picture", "Yours"), picture(own)))
        self.pictures[setting].show(choices, "" if is_hidden else chosen)

    def _sample(self, *looks: Look) -> tk.PhotoImage:
        """Return a picture of a few cells in these looks."""
        return swatch(self, looks, _SAMPLE, pixels(self, _SMALL_CELL), border=pixels(self, 2))


def _short_name(path: str) -> str:
    name = os.path.splitext(os.path.basename(path))[0]
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
