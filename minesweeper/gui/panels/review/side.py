"""This module draws the column beside a review's board, and handles its clicks and keys."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.review.model import ReviewModel
from minesweeper.gui.panels.buttons import button_states
from minesweeper.gui.panels.review import sections
from minesweeper.gui.panels.review.side_canvas import ClickArea, SideCanvas
from minesweeper.gui.panels.zoom import text_zoom
from minesweeper.gui.theme.palette import Palette

# The panel shows these, and the buttons of its card. A change to any other must not redraw it.
_COMMANDS = (
    *(Command.ADVICE, Command.FIGURES, Command.MOMENTS),
    *(Command.NEXT_PART, Command.NEXT_MOMENT, Command.PREVIOUS_MOMENT),
)
_WHEEL_STEP = 48  # In pixels at 96 dpi.
_MEANING_LINES = 2
_CARD_HEIGHT = 110  # What a moment usually adds to the list when it is opened, at 96 dpi.


class SidePanel(tk.Frame):
    """The summary stays at the top and the buttons at the foot. The body between them scrolls.

    The body is one stop for Tab. While it has the focus, Up and Down go through its rows.
    """

    def __init__(
        self,
        master: tk.Misc,
        keys: Keymap,
        run: Callable[[Command], object],
        refresh: Callable[[], None],
    ) -> None:
        super().__init__(master, width=1, height=1)
        self._keys, self._refresh = keys, refresh
        self.head, self.body, self.foot = (SideCanvas(self, keys, run) for _unused in range(3))
        self._scrollbar = ttk.Scrollbar(self, style="Slim.Vertical.TScrollbar", takefocus=False)
        self._scrollbar.configure(command=self.body.yview)
        self.body.configure(yscrollcommand=self._show_scrollbar, yscrollincrement=1, takefocus=True)
        self._shown: tuple[ReviewModel, Actions, Palette, int] | None = None
        self._drawn: tuple[object, ...] = ()
        self._followed: tuple[object, ...] = ()
        self._bar_ends: list[tuple[int, TimePart]] = []
        self._picked: int | None = None  # The figure that is explained, by pointer or by key.
        self._asked: int | None = None  # The figure that was last chosen by key.
        body = self.body
        body.bind("<Configure>", lambda _event: self._show_chosen_row())
        body.bind("<ButtonPress-1>", self._on_click)
        body.bind("<Motion>", self._on_motion)
        self._bind_wheel(body)
        for sequence in ("<FocusIn>", "<FocusOut>"):
            body.bind(sequence, lambda _event: self._show_edges())
        body.bind("<Up>", partial(self._on_arrow, -1))
        body.bind("<Down>", partial(self._on_arrow, 1))

    def show(self, model: ReviewModel, actions: Actions, palette: Palette, width: int) -> None:
        """Show the model. While a replay runs, only the figures that changed are redrawn."""
        before = self._shown[0].figures if self._shown else ()
        self._shown = model, actions, palette, width
        if model.explained != self._asked or not model.figures:
            self._picked = self._asked = model.explained
        commands = _COMMANDS + (model.card.buttons if model.card else ())
        drawn = (
            *(model.overview, model.time, model.part, model.part_note, model.stops[:4], model.card),
            *(len(model.figures), self._picked, palette, width, text_zoom(self)),
            button_states(commands, actions, self._keys),
            self.body.buttons.height,
        )
        if drawn != self._drawn:
            self._drawn = drawn
            self._draw(model, actions, palette, width)
            return
        for number, (old, new) in enumerate(zip(before, model.figures, strict=True)):
            if old != new:
                self.body.itemconfigure(f"value{number}", text=new.value)

    @property
    def wanted_height(self) -> int:
        """Return the height at which nothing scrolls, even once a moment is opened."""
        height = self.head.y + self.body.y + self.foot.y
        model = self._shown[0] if self._shown else None
        if model and model.stops.rows and not model.card and not model.figures:
            height += self.body.pen.px(_CARD_HEIGHT)
        return height

    def _draw(self, model: ReviewModel, actions: Actions, palette: Palette, width: int) -> None:
        head, body, foot = canvases = self.head, self.body, self.foot
        self.configure(background=palette.ground)
        for canvas in canvases:
            canvas.begin(palette, width, actions)
        sections.draw_summary(head, model.overview, Command.ADVICE in actions)
        self._draw_body(model)
        self._draw_foot(model)
        for canvas in canvases:
            canvas.finish()
        for button in body.buttons.buttons.values():
            self._bind_wheel(button)
        head.place(relwidth=1, height=head.y)
        foot.place(rely=1, anchor="sw", relwidth=1, height=foot.y)
        body.place(y=head.y, relwidth=1, relheight=1, height=-head.y - foot.y)
        end = max(body.y, int(body.canvasy(body.winfo_height())))
        body.configure(scrollregion=(0, 0, width, end))
        self._show_edges()
        followed = model.part, model.stops.current, model.card, self._asked, bool(model.figures)
        if followed != self._followed:
            self._followed = followed
            self._show_chosen_row()

    def _draw_body(self, model: ReviewModel) -> None:
        body, self._bar_ends = self.body, []
        body.skip(1)
        if model.figures:
            sections.draw_figures(body, model.figures, self._picked)
            return
        sections.draw_key_figures(body, model.overview.figures)
        self._bar_ends = sections.draw_time(body, model)
        if model.card is not None and model.stops.current is None:
            sections.draw_card_without_row(body, model.card)
        sections.draw_stops(body, model.stops, model.card)

    def _draw_foot(self, model: ReviewModel) -> None:
        foot, palette = self.foot, self.foot.pen.palette
        if model.figures:
            if self._picked is None:
                foot.paragraph(model.how_to_explain, palette.faint, "meaning")
            else:
                foot.paragraph(model.figures[self._picked].meaning, tag="meaning")
            foot.y = max(foot.y, _MEANING_LINES * foot.pen.line + foot.pen.px(6))
        commands = [Command.FIGURES, Command.MOMENTS] if model.part else [Command.FIGURES]
        foot.button_rows(commands, foot.left, foot.right)
        foot.skip(12)

    # Scrolling

    def _show_chosen_row(self) -> None:
        """Scroll as little as is needed to bring the chosen row into view, its top above all."""
        body, height = self.body, self.body.winfo_height()
        chosen = [area for area in body.areas if area.is_chosen]
        top = int(body.canvasy(0))
        if not chosen or body.y <= height:
            top = 0
        elif height > 1:
            margin = body.pen.px(4)
            if top < (least := chosen[-1].bottom + margin - height):
                # Stop at the top of a row or a heading, so that no text is cut in half.
                starts = [*body.heading_tops, *(area.top for area in body.areas)]
                top = min((y - margin for y in starts if y - margin >= least), default=least)
            top = min(top, chosen[-1].top - margin)
        end = max(body.y, top + height)
        body.configure(scrollregion=(0, 0, body.right, end))
        body.yview_moveto(max(top, 0) / end)
        self._show_edges()

    def _show_scrollbar(self, first: float, last: float) -> None:
        self._scrollbar.set(first, last)
        if float(last) - float(first) < 1:
            self._scrollbar.place(in_=self.body, relx=1, x=-2, anchor="ne", relheight=1)
        else:
            self._scrollbar.place_forget()
        self._show_edges()

    def _bind_wheel(self, widget: tk.Misc) -> None:
        for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
            if not widget.bind(sequence):
                widget.bind(sequence, self._on_wheel)

    def _on_wheel(self, event: tk.Event[tk.Misc]) -> None:
        if self.body.yview() != (0, 1):
            step = self.body.pen.px(_WHEEL_STEP)
            self.body.yview_scroll(-step if event.num == 4 or event.delta > 0 else step, "units")

    # The pointer and the keys

    def _area_at(self, event: tk.Event[tk.Canvas]) -> ClickArea | None:
        """Return the row under the pointer. A piece of the time bar counts as its row."""
        body, y = self.body, self.body.canvasy(event.y)
        if self._bar_ends and 0 < body.areas[0].top - y <= body.pen.px(21):
            after = [at for at, (end, _part) in enumerate(self._bar_ends) if event.x <= end]
            return body.areas[after[0]] if after else None
        return next((each for each in body.areas if each.top <= y < each.bottom), None)

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        if area := self._area_at(event):
            area.run()
            self._refresh()

    def _on_motion(self, event: tk.Event[tk.Canvas]) -> None:
        area = self._area_at(event)
        has_figures = self._shown is not None and bool(self._shown[0].figures)
        self.body.configure(cursor="hand2" if area and not has_figures else "")
        if area and has_figures:
            self._pick(self.body.areas.index(area))

    def _on_arrow(self, step: int, _event: object) -> str:
        """Choose the row above or below the chosen one."""
        areas = self.body.areas
        chosen = [at for at, area in enumerate(areas) if area.is_chosen]
        wanted = chosen[-1] + step if chosen else 0
        if 0 <= wanted < len(areas) and self._shown is not None:
            if self._shown[0].figures:
                self._pick(wanted)
                self._show_chosen_row()
            else:
                areas[wanted].run()
                self._refresh()
        return "break"

    def _pick(self, figure: int) -> None:
        if figure != self._picked and self._shown is not None:
            self._picked = figure
            self.show(*self._shown)

    def _show_edges(self) -> None:
        """Draw a line where the body is cut off, and a ring around it while it has the focus."""
        body = self.body
        body.delete("edge", "focus")
        top, bottom = body.canvasy(0), body.canvasy(body.winfo_height() - 1)
        for y, is_cut in ((top, top > 0), (bottom, bottom < body.y - body.pen.px(8))):
            if is_cut:
                line = 0, y, body.winfo_width(), y
                body.create_line(line, fill=body.pen.palette.line, tags="edge")
        if self.tk.eval("focus") == str(body):
            box = 1, top + 1, body.right + body.pen.px(4), bottom
            body.create_rectangle(box, outline=body.pen.palette.accent, width=2, tags="focus")
