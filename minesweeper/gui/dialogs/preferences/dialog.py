"""The Preferences dialog has the pages Look, Play and Keys. Each change takes effect at once."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tkinter import ttk

from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.language_setting import LanguageSetting
from minesweeper.controller.player_name import name_label, stored_name
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.dropdown import Dropdown
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.preferences.keys_page import KeysPage
from minesweeper.gui.input.keyboard import us_letter
from minesweeper.gui.menus.colours import paint_menu
from minesweeper.gui.menus.mnemonics import text_and_underline
from minesweeper.gui.theme.palette import Palette
from minesweeper.language import N_, _, pgettext
from minesweeper.store.ini.settings import Setting, Settings

_PAGE_KEYS = {
    "<Control-Tab>": 1,
    "<Control-Next>": 1,
    "<Control-Shift-Tab>": -1,
    "<Control-ISO_Left_Tab>": -1,
    "<Control-Prior>": -1,
}
_SWITCHES = (
    (
        Settings.left_click_chords,
        N_("Left click chords"),
        N_("A click on a number opens the rest around it, once it has all its flags."),
    ),
    (
        Settings.one_button,
        N_("A long press flags"),
        N_("For a touch screen or a trackpad. A click on a number then chords, too."),
    ),
    (
        Settings.hide_timer,
        N_("Hide the timer until the game ends"),
        N_("The clock still runs, and your times still count."),
    ),
    (
        Settings.show_figures,
        N_("Show a speed player’s figures after each game"),
        N_("3BV, 3BV/s, clicks and efficiency. A review always has them."),
    ),
)


class Preferences(Dialog):
    opens_beside_window = True

    def __init__(
        self,
        stack: DialogStack,
        settings: Settings,
        keys: Keymap,
        look_page: Callable[[tk.Misc], ttk.Frame],
        language: LanguageSetting,
    ) -> None:
        super().__init__(stack, _("Preferences"), lambda: play.save_name())
        self._language = language
        self._reopened = partial(Preferences, stack, settings, keys, look_page, language)
        self.pages = ttk.Notebook(self.body)
        self.pages.pack(fill="both", expand=True)
        look, play = look_page(self.pages), PlayPage(self.pages, settings)
        # Translators: & goes before the letter that opens the page with Alt.
        labels = pgettext("page", "&Look"), pgettext("page", "&Play"), pgettext("page", "&Keys")
        self._labels = labels
        for label, page in zip(labels, (look, play, KeysPage(self.pages, keys)), strict=True):
            text, underline = text_and_underline(self, label)
            self.pages.add(
                page, text=text, underline=underline, padding=(0, 3 * self.gap // 2, 0, 0)
            )
        self.pages.enable_traversal()
        # ttk turns the page only while the focus is in the notebook, and it starts on OK.
        for sequence, step in _PAGE_KEYS.items():
            with suppress(tk.TclError):  # Not every system knows ISO_Left_Tab.
                self.bind(sequence, partial(self._turn_page_from_outside, step), add="+")
        self.pages.bind("<Left>", lambda _event: self._turn_page(-1))
        self.pages.bind("<Right>", lambda _event: self._turn_page(1))
        self.bind("<Alt-KeyPress>", self._open_page_by_place, add="+")
        self.button(_("OK"), self.close, default=True)
        # It is on every page, so that a player who cannot read the language can still find it.
        self.add_to_button_row(ttk.Label(self.button_row, text=_("Language")))
        self.languages: Dropdown[str] = Dropdown(
            self.button_row, stack.palette(), self._on_language
        )
        self.languages.set_choices(language.choices(), language.chosen)
        self.add_to_button_row(self.languages)

    def paint(self, palette: Palette) -> None:
        super().paint(palette)
        paint_menu(self.languages.choices, palette)

    def _on_language(self, code: str) -> None:
        # The list's menu is still in use, so the dialog cannot be destroyed yet.
        self.after_idle(self._change_language, code)

    def _change_language(self, code: str) -> None:
        """Choose a language, and open the dialog again in it, on the same page."""
        page = self.tk.call(self.pages, "index", "current")
        self.finish(partial(self._language.choose, code))
        again = self._reopened()
        self.tk.call(again.pages, "select", page)
        again.show(again.languages)

    def _turn_page(self, step: int) -> str:
        """Show the next or the previous page. ttk would also move the focus off the tabs."""
        current = int(self.tk.call(self.pages, "index", "current"))
        self.tk.call(self.pages, "select", (current + step) % len(self._labels))
        return "break"

    def _turn_page_from_outside(self, step: int, _event: object) -> str:
        self.pages.focus_set()
        return self._turn_page(step)

    def _open_page_by_place(self, event: tk.Event[tk.Misc]) -> None:
        """Make a page's Alt key work while the keyboard types another alphabet."""
        letter = us_letter(event, str(self.tk.call("tk", "windowingsystem")))
        for index, label in enumerate(self._labels):
            if letter and f"&{letter}" in label.upper():
                self.tk.call(self.pages, "select", index)


class PlayPage(ttk.Frame):
    """This page holds the switches for playing, and the player's name."""

    def __init__(self, master: tk.Misc, settings: Settings) -> None:
        super().__init__(master)
        self._settings, gap = settings, pixels(self, 8)
        self._ticks: list[tk.BooleanVar] = []  # Tk forgets a variable that Python lets go of.
        for setting, label, meaning in _SWITCHES:
            self._add_switch(setting, _(label))
            note = ttk.Label(self, text=_(meaning), style="Faint.TLabel")
            note.pack(anchor="w", padx=(3 * gap, 0), pady=(0, 2 * gap))
        ttk.Label(self, text=_("Your name, for best times and replays")).pack(anchor="w", pady=gap)
        self._name_entry = ttk.Entry(self, width=30)
        self._name_entry.insert(0, name_label(settings.name))
        self._name_entry.pack(anchor="w")
        self._name_entry.bind("<FocusOut>", lambda _event: self.save_name())

    def save_name(self) -> None:
        if (name := stored_name(self._name_entry.get())) != self._settings.name:
            self._settings.name = name

    def _add_switch(self, setting: Setting[bool], label: str) -> None:
        tick = tk.BooleanVar(self, self._settings.get(setting))
        self._ticks.append(tick)
        switch = ttk.Checkbutton(self, text=label, variable=tick)
        switch.configure(command=lambda: self._settings.set(setting, tick.get()))
        switch.pack(anchor="w")
