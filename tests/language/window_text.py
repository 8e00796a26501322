"""This module reads all the text in a window, and finds any that is cut off or overlaps."""

import tkinter as tk
from itertools import combinations
from tkinter import ttk
from typing import NamedTuple

_SLACK = 2  # Pixels. A text's box is a little larger than its letters.


class Shown(NamedTuple):
    """This is a piece of text, its box on the screen, and the widget that shows it."""

    text: str
    box: tuple[int, int, int, int]
    widget: tk.Misc


def _box_of(widget):
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    return x, y, x + widget.winfo_width(), y + widget.winfo_height()


def _width(widget, text, font="TkDefaultFont"):
    return int(widget.tk.call("font", "measure", font, text))


def _scrolls(widget):
    return isinstance(widget, tk.Canvas) and bool(widget["scrollregion"])


def _visible(widget):
    for child in widget.winfo_children():
        if child.winfo_viewable() and not isinstance(child, tk.Toplevel | tk.Menu):
            yield child
            yield from _visible(child)


class WindowText:
    """This holds the `texts` that a window shows, and the `faults` in their layout."""

    def __init__(self, window):
        self.texts, self.faults, self._shown = [window.title()], [], []
        for widget in _visible(window):
            if isinstance(widget, tk.Canvas):
                self._read_canvas(widget)
            elif isinstance(widget, ttk.Treeview):
                self._read_table(widget)
            elif isinstance(widget, tk.Text):
                self._read_text(widget)
            elif isinstance(widget, ttk.Notebook):
                self.texts += [widget.tab(tab, "text") for tab in widget.tabs()]
            elif "text" in widget.keys() and str(widget["text"]):  # noqa: SIM118 - not a dict.
                self._read_label(widget)
        self.texts += [each.text for each in self._shown]
        for each in self._shown:
            self._check_inside(each)
        for first, second in combinations(self._shown, 2):
            self._check_apart(first, second)

    def _read_canvas(self, canvas):
        x = canvas.winfo_rootx() - int(canvas.canvasx(0))
        y = canvas.winfo_rooty() - int(canvas.canvasy(0))
        for item in canvas.find_all():
            if canvas.type(item) == "text" and canvas.bbox(item):
                left, top, right, bottom = canvas.bbox(item)
                box = x + left, y + top, x + right, y + bottom
                if text := canvas.itemcget(item, "text"):
                    self._shown.append(Shown(text, box, canvas))

    def _read_table(self, table):
        columns = table["displaycolumns"]
        columns = table["columns"] if "#all" in map(str, columns) else columns
        for column in columns:
            cells = [str(table.set(row, column)) for row in table.get_children()]
            for text in (str(table.heading(column, "text")), *cells):
                self.texts.append(text)
                if _width(table, text) > table.column(column, "width"):
                    self.faults.append(f"wider than its column: {text}")
        needed = sum(table.column(column, "width") for column in columns)
        if needed > table.winfo_width() + _SLACK and not table["xscrollcommand"]:
            self.faults.append(f"a table is cut off: {table}")

    def _read_text(self, widget):
        if text := widget.get("1.0", "end").strip():
            self._shown.append(Shown(text, _box_of(widget), widget))
            needed = int(widget.tk.call(widget, "count", "-update", "-ypixels", "1.0", "end"))
            if needed > widget.winfo_height() + _SLACK:
                self.faults.append(f"its last line is cut off: {text}")

    def _read_label(self, widget):
        if isinstance(widget, tk.Entry) or (widget["image"] and not str(widget["compound"])):
            return
        text, needed = str(widget["text"]), widget.winfo_reqwidth()
        self._shown.append(Shown(text, _box_of(widget), widget))
        if isinstance(widget, ttk.Button):  # Its padding may give way.
            font = ttk.Style(widget).lookup(widget["style"] or "TButton", "font")
            needed = _width(widget, text, font) + 2 * _SLACK
        elif widget.winfo_reqheight() > widget.winfo_height() + _SLACK:
            self.faults.append(f"taller than its label: {text}")
        if needed > widget.winfo_width() + _SLACK:
            self.faults.append(f"wider than its widget: {text}")

    def _check_inside(self, shown):
        (left, top, right, bottom), widget, scrolls = shown.box, shown.widget, False
        while widget is not None:
            scrolls = scrolls or _scrolls(widget)
            x0, y0, x1, y1 = _box_of(widget)
            past = max(x0 - left, right - x1, *(() if scrolls else (y0 - top, bottom - y1)))
            if past > 2 * _SLACK:
                self.faults.append(f"{past} px outside {type(widget).__name__}: {shown.text}")
                return
            widget = None if widget is widget.winfo_toplevel() else widget.master

    def _check_apart(self, first, second):
        if second.widget.master is first.widget and isinstance(first.widget, ttk.Button):
            return  # A button's key is inside the button.
        if _scrolled_in(first.widget) is not _scrolled_in(second.widget):
            return
        a, b = first.box, second.box
        across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
        if across > _SLACK and down > 3 * _SLACK:
            self.faults.append(f"they overlap: {first.text} | {second.text}")


def _scrolled_in(widget):
    """Return the nearest canvas that scrolls this widget, or None."""
    while widget is not None and not _scrolls(widget):
        widget = widget.master
    return widget


def menu_entries(menu):
    """Yield each menu under `menu` as a list of (label, underlined letter), freshly updated."""
    menu.tk.eval(menu.cget("postcommand"))
    entries = []
    for index in range(menu.index("end") + 1):
        if menu.type(index) == "cascade":
            yield from menu_entries(menu.nametowidget(menu.entrycget(index, "menu")))
        if menu.type(index) != "separator":
            label, at = menu.entrycget(index, "label"), str(menu.entrycget(index, "underline"))
            entries.append((label, label[int(at)].upper() if at.isdigit() else ""))
    yield entries
