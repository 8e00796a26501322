"""The menu bar: which commands stand where. Their labels and keys come from the command table."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from minesweeper.controller.input.commands import Action, Actions
from minesweeper.controller.input.commands import Command as C
from minesweeper.controller.input.keymap import Keymap
from minesweeper.gui.desktop.system import is_mac, is_x11, pixels, scaled_font
from minesweeper.gui.theme.palette import DISABLED, LIGHT, Palette

# The values of one setting: for each, its label and how to choose it.
Choices = Callable[[], Mapping[str, Action]]
_NARROW = 200


class Menu(NamedTuple):
    label: str
    entries: Sequence[C | Menu | None] | Choices  # None is a separator.


def menus(modes: Choices, themes: Choices) -> tuple[Menu, ...]:
    game = (
        *(C.NEW, C.RETRY, C.DAILY, C.PAUSE, None),
        *(C.BEGINNER, C.INTERMEDIATE, C.EXPERT, C.CUSTOM, Menu("Mo&de", modes), None),
        *(C.MARKS, C.SOUND, None, C.BEST_TIMES, C.STATISTICS, None),
        *(C.OPEN_FILE, C.SAVE_AS, None, C.EXIT),
    )
    view = (
        *(Menu("&Theme", themes), C.ANIMATIONS, None),
        *(C.ZOOM_IN, C.ZOOM_OUT, C.USUAL_SIZE, None, C.PREFERENCES),
    )
    return (
        Menu("&Game", game),
        Menu("&View", view),
        Menu(
            "&Learn", (C.HINT, C.ODDS, C.UNDO, C.REDO, None, C.REVIEW, None, C.LESSONS, C.PUZZLES)
        ),
        Menu("&Help", (C.HOW_TO_PLAY, None, C.ABOUT)),
    )


class MenuBar(tk.Menu):
    """A menu is filled as it is posted, so start-up pays only for the bar."""

    def __init__(
        self,
        root: tk.Tk,
        table: Sequence[Menu],
        keys: Keymap,
        actions: Callable[[], Actions],
        perform: Callable[[Callable[[], Action | None]], object],
        remark: Callable[[C], str],
    ) -> None:
        """`perform` runs the action that its argument finds. `remark` follows a label."""
        super().__init__(root, tearoff=False)
        self._keys, self._actions, self._perform, self._remark = keys, actions, perform, remark
        self._palette = LIGHT
        self._checks: dict[str, tk.BooleanVar] = {}
        for menu in table:
            self._add_menu(self, menu)
        root.configure(menu=self)
        if is_x11(root):
            self._font = self.tk.splitlist(self.tk.call("font", "actual", "TkMenuFont"))
            self._is_narrow = False

    def fit(self, width: int) -> None:
        """Tk's own bar would wrap in a window as narrow as winmine's."""
        if is_x11(self) and (width < pixels(self, _NARROW)) != self._is_narrow:
            self._is_narrow = not self._is_narrow
            font = scaled_font(self._font, 0.8) if self._is_narrow else "TkMenuFont"
            self.tk.call(self, "configure", "-font", font)

    def paint(self, palette: Palette) -> None:
        self._palette = palette
        paint_menu(self, palette, is_bar=True)

    def _add_menu(self, parent: tk.Menu, menu: Menu) -> None:
        child = tk.Menu(parent, tearoff=False)
        child.configure(postcommand=partial(self._update, child, menu))
        parent.add_cascade(_named(menu.label) | {"menu": child})

    def _update(self, widget: tk.Menu, menu: Menu) -> None:
        if widget.index("end") is None:
            self._fill(widget, menu)
        paint_menu(widget, self._palette)
        if callable(menu.entries):
            for index, choice in enumerate(menu.entries().values()):
                self._checks[f"{widget}{index}"].set(bool(choice.checked))
            return
        actions = self._actions()
        for index, command in enumerate(menu.entries):
            if isinstance(command, C):
                action, remark = actions.get(command), self._remark(command)
                label = command.row.label.replace("&", "")
                self._checks[f"{widget}{index}"].set(bool(action and action.checked))
                widget.entryconfigure(
                    index,
                    label=f"{label} ({remark})" if remark else label,
                    accelerator=self._accelerator(command),
                    state="normal" if action else "disabled",
                )

    def _fill(self, widget: tk.Menu, menu: Menu) -> None:
        def add(label: str, find: Callable[[], Action | None], has_tick: bool = True) -> None:
            last = widget.index("end")
            check = self._checks[f"{widget}{0 if last is None else last + 1}"] = tk.BooleanVar(self)
            options = _named(label) | {"command": partial(self._perform, find)}
            if has_tick:
                widget.add_checkbutton(options | {"variable": check})
            else:
                widget.add_command(options)

        if callable(choices := menu.entries):
            for label in choices():
                add(label, partial(lambda label: choices()[label], label))
            return
        for entry in choices:
            if entry is None:
                widget.add_separator()
            elif isinstance(entry, Menu):
                self._add_menu(widget, entry)
            else:
                add(
                    entry.row.label,
                    partial(lambda c: self._actions().get(c), entry),
                    entry in _TICKED,
                )

    def _accelerator(self, command: C) -> str:
        key = self._keys.name(command)
        # Tk's own menus set a key hard against its label, and against the edge.
        return f"     {key}  " if key and is_x11(self) else key.replace("+", "-", is_mac(self))


_TICKED = {C.PAUSE, C.BEGINNER, C.INTERMEDIATE, C.EXPERT, C.CUSTOM, C.MARKS, C.SOUND}
_TICKED |= {C.ANIMATIONS, C.ODDS}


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
            activeborderwidth=pixels(menu, 5) - 5 if is_bar else pixels(menu, 2),
        )


def with_mnemonics(labels: Sequence[str]) -> list[str]:
    """Each label with `&` before its first letter that is still free."""
    taken, marked = set(" ,"), []
    for label in labels:
        at = next(index for index, letter in enumerate(label.lower()) if letter not in taken)
        taken.add(label[at].lower())
        marked.append(f"{label[:at]}&{label[at:]}")
    return marked


def _named(label: str) -> dict[str, object]:
    return {"label": label.replace("&", ""), "underline": label.find("&")}
