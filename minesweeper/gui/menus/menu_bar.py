"""This module says which command stands in which menu, and builds the menu bar from that."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.gui.desktop.fonts import scaled_font, text_width
from minesweeper.gui.desktop.system import is_mac, is_x11
from minesweeper.gui.input.keyboard import us_letter
from minesweeper.gui.menus.colours import paint_menu
from minesweeper.gui.menus.mnemonics import text_and_underline, with_mnemonics, without_brackets
from minesweeper.gui.theme.palette import LIGHT, Palette
from minesweeper.language import NP_, pgettext

# A function that returns the values of one setting. Each action has a label, and one is checked.
Choices = Callable[[], Sequence[Action]]
# A function that looks up an entry's action at the moment when the player picks it.
FindAction = Callable[[], Action | None]

SEPARATOR = None
_MENU_FONT = "TkMenuFont"
_TITLE_MARGINS = 14  # The pixels that Tk adds around each title in the bar on X11.
_LEAST_FONT_SCALE = 0.85


class Menu(NamedTuple):
    """A menu holds commands, submenus and separators, or else the values of one setting."""

    label: str  # In English. It is translated when it is shown.
    entries: Sequence[Entry] | Choices


Entry = Command | Menu | None  # None is a separator.


def menu_table(modes: Choices, themes: Choices) -> list[Menu]:
    """Return the menus of the bar, from left to right."""
    game: list[Entry] = [
        Command.NEW,
        Command.RETRY,
        Command.DAILY,
        Command.PAUSE,
        SEPARATOR,
        Command.BEGINNER,
        Command.INTERMEDIATE,
        Command.EXPERT,
        Command.CUSTOM,
        # Translators: In a menu's title, & goes before the letter that is underlined.
        Menu(NP_("menu", "Mo&de"), modes),
        SEPARATOR,
        Command.MARKS,
        Command.SOUND,
        SEPARATOR,
        Command.BEST_TIMES,
        Command.STATISTICS,
        SEPARATOR,
        Command.OPEN_FILE,
        Command.SAVE_AS,
        SEPARATOR,
        Command.EXIT,
    ]
    view: list[Entry] = [
        Menu(NP_("menu", "&Theme"), themes),
        Command.ANIMATIONS,
        SEPARATOR,
        Command.ZOOM_IN,
        Command.ZOOM_OUT,
        Command.USUAL_SIZE,
        SEPARATOR,
        Command.PREFERENCES,
    ]
    learn = [
        Command.HINT,
        Command.ODDS,
        Command.UNDO,
        Command.REDO,
        SEPARATOR,
        Command.REVIEW,
        SEPARATOR,
        Command.LESSONS,
        Command.PUZZLES,
        Command.CHOOSE_PUZZLES,
    ]
    return [
        # Translators: Game, View, Learn and Help must fit a very narrow window. Keep them short.
        Menu(NP_("menu", "&Game"), game),
        Menu(NP_("menu", "&View"), view),
        Menu(NP_("menu", "&Learn"), learn),
        Menu(NP_("menu", "&Help"), [Command.HOW_TO_PLAY, SEPARATOR, Command.ABOUT]),
    ]


class MenuBar(tk.Menu):
    """The menu bar updates each menu as it opens, from the actions that are possible then.

    A command without an action is greyed. A command whose action sets `checked` is a toggle.
    """

    def __init__(
        self,
        root: tk.Tk,
        table: Sequence[Menu],
        keys: Keymap,
        actions: Callable[[], Actions],
        perform: Callable[[FindAction], object],
        note_for: Callable[[Command], str],
    ) -> None:
        """`perform` runs a picked entry. `note_for` gives any words to add after a label."""
        super().__init__(root, tearoff=False)
        self._keys, self._actions, self._perform = keys, actions, perform
        self._note_for = note_for
        self._palette = LIGHT
        self._fitted_to = 0  # The window's width when the font was chosen.
        self._ticks: dict[tuple[tk.Menu, int], tk.BooleanVar] = {}  # By menu and entry's index.
        self._titles: dict[tuple[tk.Menu, str], str] = {}  # In English, by parent and submenu.
        self._table = table
        self._hidden_letters: dict[str, int] = {}  # Each with the index of its menu.
        for menu in table:
            self._add_submenu(self, menu)
        root.configure(menu=self)
        if is_x11(self):
            root.bind_all("<Alt-KeyPress>", self._open_by_hidden_letter, add="+")

    def fit(self, width: int) -> None:
        """Keep the bar to one row in a narrow window, where Tk would wrap it on X11.

        The font gets smaller. If that is not enough, titles such as "游戏(G)" lose their brackets.
        """
        if width == self._fitted_to or not is_x11(self):
            return
        self._fitted_to = width
        titles = [pgettext("menu", menu.label) for menu in self._table]
        shown = titles
        if self._scale_to_fit(titles, width) < _LEAST_FONT_SCALE:
            shown = [without_brackets(title) for title in titles]
        self._hidden_letters = {}
        for index, title in enumerate(titles):
            self.entryconfigure(index, _label_options(self, shown[index]))
            if shown[index] != title:
                self._hidden_letters[title[title.index("&") + 1].upper()] = index
        scale = max(self._scale_to_fit(shown, width), _LEAST_FONT_SCALE)
        # Font sizes are whole numbers, so leave room for the size to be rounded up.
        font = _MENU_FONT if scale >= 1 else scaled_font(self, scale - 0.05, _MENU_FONT)
        self.configure(font=font)

    def retranslate(self) -> None:
        """Write the menus' titles in a new language. The entries are written as a menu opens."""
        for (parent, submenu), title in self._titles.items():
            for index in range((parent.index("end") or 0) + 1):
                if (
                    parent.type(index) == "cascade"
                    and str(parent.entrycget(index, "menu")) == submenu
                ):
                    parent.entryconfigure(index, _label_options(self, pgettext("menu", title)))
        self._fitted_to = 0

    def paint(self, palette: Palette) -> None:
        """Colour the bar now, and each menu when it next opens."""
        self._palette = palette
        paint_menu(self, palette, is_bar=True)

    def _scale_to_fit(self, titles: Sequence[str], width: int) -> float:
        """Return the size of font, next to the usual one, at which these titles fill the bar."""
        room = width - len(titles) * _TITLE_MARGINS
        return room / text_width(self, "".join(titles).replace("&", ""), _MENU_FONT)

    def _open_by_hidden_letter(self, event: tk.Event[tk.Misc]) -> None:
        """Let Alt and a menu's letter open it, although its title has no room for the letter."""
        index = self._hidden_letters.get(us_letter(event, "x11") or event.keysym.upper())
        if index is not None:
            # Tk finds a menu only by an underlined character, so give it one for a moment.
            self.entryconfigure(index, underline=0)
            self.tk.call("tk::TraverseToMenu", event.widget, self.entrycget(index, "label")[0])
            self.entryconfigure(index, underline=-1)

    def _add_submenu(self, parent: tk.Menu, menu: Menu) -> None:
        """Add an empty menu. It is filled when it first opens, which keeps start-up quick."""
        child = tk.Menu(parent, tearoff=False)
        child.configure(postcommand=partial(self._update, child, menu))
        parent.add_cascade(_label_options(self, pgettext("menu", menu.label)) | {"menu": child})
        self._titles[parent, str(child)] = menu.label

    def _update(self, widget: tk.Menu, menu: Menu) -> None:
        """Bring the labels, keys, ticks and greying of a menu up to date, just before it opens."""
        if widget.index("end") is None:
            self._fill(widget, menu)
        paint_menu(widget, self._palette)
        if callable(menu.entries):
            choices = menu.entries()
            labels = with_mnemonics([choice.label for choice in choices])
            for index, choice in enumerate(choices):
                self._show_entry(widget, index, labels[index], choice)
            return
        actions = self._actions()
        for index, entry in enumerate(menu.entries):
            if isinstance(entry, Command):
                self._show_entry(widget, index, self._label(entry), actions.get(entry))
                widget.entryconfigure(index, accelerator=self._accelerator(entry))

    def _fill(self, widget: tk.Menu, menu: Menu) -> None:
        """Add a menu's entries, still without labels."""
        if callable(menu.entries):
            for index in range(len(menu.entries())):
                widget.add_command(command=partial(self._pick_choice, menu.entries, index))
            return
        for entry in menu.entries:
            if isinstance(entry, Command):
                widget.add_command(command=partial(self._pick_command, entry))
            elif isinstance(entry, Menu):
                self._add_submenu(widget, entry)
            else:
                widget.add_separator()

    def _pick_command(self, command: Command) -> None:
        self._perform(lambda: self._actions().get(command))

    def _pick_choice(self, choices: Choices, index: int) -> None:
        self._perform(lambda: choices()[index])

    def _show_entry(self, widget: tk.Menu, index: int, label: str, action: Action | None) -> None:
        checked = action.checked if action else None
        if checked is not None and (widget, index) not in self._ticks:
            self._make_toggle(widget, index)
        if (widget, index) in self._ticks:
            self._ticks[widget, index].set(bool(checked))
        state = "normal" if action else "disabled"
        widget.entryconfigure(index, _label_options(self, label) | {"state": state})

    def _make_toggle(self, widget: tk.Menu, index: int) -> None:
        """Replace a plain entry with one that can show a tick. Tk cannot change an entry's type."""
        tick = self._ticks[widget, index] = tk.BooleanVar(self)
        command = widget.entrycget(index, "command")
        # Deleting an entry also deletes its callback, so take that off the old entry first.
        widget.entryconfigure(index, command="")
        widget.delete(index)
        widget.insert_checkbutton(index, command=command, variable=tick)

    def _label(self, command: Command) -> str:
        note = self._note_for(command)
        if not note:
            return command.menu_label
        # Translators: A menu entry with a note, as in "Sound (no audio device)".
        return pgettext("menu", "{label} ({note})").format(label=command.menu_label, note=note)

    def _accelerator(self, command: Command) -> str:
        """Return a command's key, written as this system's menus write it."""
        key = self._keys.name(command)
        if is_mac(self):
            return key.replace("+", "-", 1)
        if key and is_x11(self):
            return f"     {key}  "  # Tk leaves no space between the label, the key and the edge.
        return key


def _label_options(widget: tk.Menu, label: str) -> dict[str, object]:
    """Turn a label with `&` into Tk's options for its text and its underlined letter."""
    text, underline = text_and_underline(widget, label)
    return {"label": text, "underline": underline}
