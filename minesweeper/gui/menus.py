"""The menu bar. One table gives each command its label, its key and when it can act."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.core.field import CUSTOM, LEVELS
from minesweeper.gui import dialogs
from minesweeper.gui.desktop.system import is_mac, is_x11
from minesweeper.gui.theme.appearance import AUTO, LOOKS
from minesweeper.gui.theme.palette import DISABLED, Palette
from minesweeper.gui.theme.themes import THEMES

if TYPE_CHECKING:
    from minesweeper.gui.window import Window


class Item(NamedTuple):
    label: str  # The letter after `&` is its mnemonic.
    action: Callable[[], object]
    key: str = ""
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None
    remark: Callable[[], str] = str  # Shown after the label, in brackets.


class Submenu(NamedTuple):
    label: str
    entries: Sequence[Item | Submenu | None]  # None is a separator.


class MenuBar:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._mac = is_mac(window.root)
        self._menus: list[tk.Menu] = []
        self._checks: dict[tuple[str, int], tk.BooleanVar] = {}
        table = (_game_menu(window), _view_menu(window), _help_menu(window))
        self.items = list(_items(table))
        self.bar = self._build(window.root, table)
        window.root.configure(menu=self.bar)
        if self._mac:
            window.root.createcommand("tk::mac::Quit", window.close)

    def run(self, item: Item) -> None:
        # On macOS the menu bar stays live over a dialog.
        if item.enabled() and not self._window.dialogs:
            item.action()
        self._window.refresh()

    def paint(self, palette: Palette) -> None:
        for menu in self._menus:
            paint_menu(menu, palette, is_bar=menu is self.bar)

    def _build(self, master: tk.Misc, entries: Sequence[Item | Submenu | None]) -> tk.Menu:
        menu = tk.Menu(master, tearoff=False)
        menu.configure(postcommand=partial(self._update, menu, entries))
        self._menus.append(menu)
        for index, entry in enumerate(entries):
            if entry is None:
                menu.add_separator()
                continue
            label, underline = entry.label.replace("&", ""), entry.label.find("&")
            options: dict[str, object] = {"label": label, "underline": underline}
            if isinstance(entry, Submenu):
                menu.add_cascade(options | {"menu": self._build(menu, entry.entries)})
                continue
            key = entry.key.replace("Ctrl+", "Command-") if self._mac else entry.key
            options |= {"command": partial(self.run, entry), "accelerator": key}
            if entry.checked is None:
                menu.add_command(options)
            else:
                options["variable"] = self._checks[str(menu), index] = tk.BooleanVar(menu)
                menu.add_checkbutton(options)
        return menu

    def _update(self, menu: tk.Menu, entries: Sequence[Item | Submenu | None]) -> None:
        for index, entry in enumerate(entries):
            if isinstance(entry, Item):
                remark = entry.remark()
                menu.entryconfigure(
                    index,
                    label=entry.label.replace("&", "") + (f" ({remark})" if remark else ""),
                    state="normal" if entry.enabled() else "disabled",
                )
                if entry.checked is not None:
                    self._checks[str(menu), index].set(entry.checked())


def paint_menu(menu: tk.Menu, palette: Palette, is_bar: bool = False) -> None:
    """Only on X11 does Tk draw the menus. Elsewhere they are the system's."""
    if is_x11(menu):
        menu.configure(
            background=palette.ground if is_bar else palette.card,
            foreground=palette.text,
            activebackground=palette.selection,
            activeforeground=palette.text,
            disabledforeground=DISABLED,
            selectcolor=palette.text,
            relief="flat" if is_bar else "raised",
            borderwidth=0 if is_bar else 1,
            activeborderwidth=0,
        )


def _items(entries: Sequence[Item | Submenu | None]) -> Iterator[Item]:
    for entry in entries:
        if isinstance(entry, Submenu):
            yield from _items(entry.entries)
        elif entry is not None:
            yield entry


def _game_menu(window: Window) -> Submenu:
    do, controller, store = window.commands, window.controller, window.store

    def level(name: str, label: str, action: Callable[[], None]) -> Item:
        return Item(label, action, checked=lambda: controller.next_level == name)

    def switch(label: str, setting: str) -> Item:
        toggle = partial(do.toggle, setting)
        return Item(label, toggle, checked=lambda: getattr(store.settings, setting))

    levels = [
        level(name, f"&{name.title()}", partial(do.start, partial(controller.choose_level, name)))
        for name in LEVELS
    ]
    entries = (
        Item("&New", do.new_game, "F2"),
        Item("&Retry", do.retry, "F3", lambda: do.can_retry),
        Item("&Pause", do.toggle_pause, "P", lambda: do.can_pause, lambda: do.is_paused),
        Item("&Undo", controller.undo, "Ctrl+Z", lambda: do.can_undo),
        Item("Re&do", do.redo, "Ctrl+Y", lambda: do.can_redo),
        None,
        *levels,
        level(CUSTOM, "&Custom...", lambda: dialogs.ask_field(window)),
        None,
        switch("&Marks (?)", "marks"),
        Item(
            "No &Guessing",
            lambda: controller.set_no_guess(not controller.no_guess),
            checked=lambda: controller.no_guess,
        ),
        switch("&Left Click Chords", "left_click_chords"),
        Item(
            "&Sound",
            do.toggle_sound,
            enabled=lambda: window.speaker.has_player,
            checked=lambda: store.settings.sound,
            remark=lambda: window.speaker.trouble,
        ),
        None,
        Item("Best &Times...", lambda: dialogs.show_best_times(window)),
        Item("St&atistics...", lambda: dialogs.show_statistics(window)),
        Item("&Open...", lambda: dialogs.open_file(window), "Ctrl+O"),
        Item("Sa&ve As...", lambda: dialogs.save_file(window), "Ctrl+S", lambda: do.can_retry),
        None,
        Item("E&xit", window.close),
    )
    return Submenu("&Game", entries)


def _view_menu(window: Window) -> Submenu:
    do, looks, placement = window.commands, window.looks, window.placement

    def theme(name: str, label: str) -> Item:
        choose = partial(looks.choose_theme, name)
        return Item(label, choose, checked=lambda: looks.theme_name == name)

    def pictures(label: str, setting: str) -> Submenu:
        def look(name: str, label: str) -> Item:
            choose = partial(looks.choose_picture, setting, name)
            return Item(label, choose, checked=lambda: looks.pictures[setting] == name)

        from_file = Item(
            "From a Fi&le...",
            lambda: dialogs.choose_picture(window, setting),
            checked=lambda: looks.pictures[setting] not in LOOKS[setting],
        )
        built_in = map(look, LOOKS[setting], _labels(LOOKS[setting], taken="l"))
        return Submenu(label, (*built_in, None, from_file))

    def zoom(label: str, direction: int, key: str) -> Item:
        can = partial(placement.can_zoom, direction)
        return Item(label, partial(placement.zoom, direction), key, can)

    themes = map(theme, THEMES, _labels(tuple(THEMES), taken="l"))
    entries = (
        Submenu("&Theme", (theme(AUTO, "By &Level"), None, *themes)),
        pictures("&Mine", "mine_look"),
        pictures("&Flag", "flag_look"),
        Item("&Animations", looks.toggle_animations, checked=lambda: window.playfield.animations),
        None,
        zoom("Zoom &In", 1, "Ctrl++"),
        zoom("Zoom &Out", -1, "Ctrl+-"),
        zoom("&Usual Size", 0, "Ctrl+0"),
        None,
        Item(
            "&Replay",
            lambda: do.watch(do.last_finished),
            "Ctrl+R",
            lambda: do.last_finished is not None,
        ),
    )
    return Submenu("&View", entries)


def _help_menu(window: Window) -> Submenu:
    do = window.commands
    entries = (
        Item("How to &Play", lambda: dialogs.show_how_to_play(window), "F1"),
        Item("&Hint", do.hint, "H", lambda: do.can_hint),
        Item(
            "&Odds",
            do.toggle_odds,
            "O",
            lambda: do.can_show_odds,
            lambda: do.odds_shown,
        ),
        None,
        Item("&About Minesweeper...", lambda: dialogs.show_about(window)),
    )
    return Submenu("&Help", entries)


def _labels(names: Sequence[str], taken: str) -> Iterator[str]:
    """A label for each name, whose mnemonic is its first letter that is still free."""
    for name in names:
        at = next(index for index, letter in enumerate(name) if letter not in taken)
        taken += name[at]
        yield f"{name.title()[:at]}&{name.title()[at:]}"
