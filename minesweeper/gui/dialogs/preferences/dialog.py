"""Preferences: the look, the way of playing, and the keys. Each change takes effect at once."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from minesweeper.controller.input.keymap import Keymap
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.dialogs.preferences.keys_page import KeysPage
from minesweeper.store.ini.settings import Setting, Settings, player_name

_SWITCHES = (
    (
        Settings.left_click_chords,
        "Left click chords",
        "A click on a number opens the rest around it, once it has all its flags.",
    ),
    (
        Settings.hide_timer,
        "Hide the timer until the game ends",
        "The clock still runs, and your times still count.",
    ),
    (
        Settings.show_figures,
        "Show a speed player’s figures after each game",
        "3BV, 3BV/s, clicks and efficiency. A review always has them.",
    ),
)


class Preferences(Dialog):
    stands_aside = True

    def __init__(
        self,
        stack: DialogStack,
        settings: Settings,
        keys: Keymap,
        look_page: Callable[[tk.Misc], ttk.Frame],
    ) -> None:
        super().__init__(stack, "Preferences", lambda: play.keep_name())
        self.pages = ttk.Notebook(self.body)
        self.pages.pack(fill="both", expand=True)
        look, play = look_page(self.pages), PlayPage(self.pages, settings)
        for name, page in (("Look", look), ("Play", play), ("Keys", KeysPage(self.pages, keys))):
            self.pages.add(page, text=name, underline=0, padding=(0, 3 * self.gap // 2, 0, 0))
        self.pages.enable_traversal()
        self.button("OK", self.close, default=True)


class PlayPage(ttk.Frame):
    def __init__(self, master: tk.Misc, settings: Settings) -> None:
        super().__init__(master)
        self._settings, gap = settings, pixels(self, 8)
        self._ticks: list[tk.BooleanVar] = []  # Tk forgets a variable that Python lets go of.
        for setting, label, meaning in _SWITCHES:
            self._add_switch(setting, label)
            note = ttk.Label(self, text=meaning, style="Faint.TLabel")
            note.pack(anchor="w", padx=(3 * gap, 0), pady=(0, 2 * gap))
        ttk.Label(self, text="Your name, for best times and replays").pack(anchor="w", pady=gap)
        self._name = ttk.Entry(self, width=30)
        self._name.insert(0, settings.name)
        self._name.pack(anchor="w")
        self._name.bind("<FocusOut>", lambda _: self.keep_name())

    def keep_name(self) -> None:
        if (name := player_name(self._name.get())) != self._settings.name:
            self._settings.name = name

    def _add_switch(self, setting: Setting[bool], label: str) -> None:
        tick = tk.BooleanVar(self, self._settings.get(setting))
        self._ticks.append(tick)
        switch = ttk.Checkbutton(self, text=label, variable=tick)
        switch.configure(command=lambda: self._settings.set(setting, tick.get()))
        switch.pack(anchor="w")
