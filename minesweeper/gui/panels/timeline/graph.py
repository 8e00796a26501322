"""This module draws the pace graph: the 3BV cleared over time, with a badge for each moment."""

from __future__ import annotations

import tkinter as tk
from bisect import bisect_right
from collections.abc import Callable

from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.review.pace import Pace
from minesweeper.controller.review.timeline_model import TimelineModel
from minesweeper.gui.desktop.fonts import line_height, named_font, text_width
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.panels.timeline.symbols import disc
from minesweeper.gui.theme.palette import LIGHT, Palette
from minesweeper.gui.theme.themes import mix

# Each kind has a palette colour and a sign, so that colour is never the only difference.
# They are in order of seriousness, with the most serious last.
_BADGES = {
    MomentKind.PAUSE: ("faint", "II"),
    MomentKind.TANGLED: ("faint", "~"),
    MomentKind.FORCED: ("purple", "%"),
    MomentKind.WRONG_FLAG: ("error", "×"),
    MomentKind.NEEDLESS: ("orange", "?"),
    MomentKind.CERTAIN_MINE: ("error", "!"),
}
_SEPARATOR = "   "

Corner = tuple[int, int]


class PaceGraph(tk.Canvas):
    """The graph is also the review's slider: a click or a drag on it goes to that time."""

    def __init__(self, master: tk.Misc, refresh: Callable[[], None]) -> None:
        self._badge_size = pixels(master, 17)
        self._top = line_height(master) + 2
        self._floor = self._top + pixels(master, 50)
        self._badge_y = self._floor + pixels(master, 14)
        super().__init__(master, width=1, height=self._badge_y + pixels(master, 12))
        self.configure(highlightthickness=0, cursor="hand2")
        self._refresh = refresh
        self._track: TimelineModel | None = None
        self._palette = LIGHT
        self._drawn: tuple[object, ...] = ()
        self._curve: list[Corner] = []
        self._badge_xs: list[int] = []  # The x of each badge, after spreading them apart.
        self._hover: int | None = None
        self._discs: dict[tuple[int, str, str], tk.PhotoImage] = {}
        self.bind("<Configure>", lambda _: refresh())
        self.bind("<ButtonPress-1>", self._on_press)
        self.bind("<B1-Motion>", self._on_drag)
        self.bind("<Motion>", lambda event: self._point_at(self._badge_at(event)))
        self.bind("<Leave>", lambda _: self._point_at(None))

    def show(self, timeline_model: TimelineModel, palette: Palette) -> None:
        """Move the marker to the model's time. The rest is redrawn only if it has changed."""
        self._track, self._palette = timeline_model, palette
        drawn = (
            self.winfo_width(),
            timeline_model.pace,
            timeline_model.best_pace,
            timeline_model.marks,
            timeline_model.current,
            palette,
        )
        if drawn != self._drawn:
            self._drawn = drawn
            self.delete("all")
            self.configure(background=palette.ground)
            self._draw_pace(timeline_model, palette)
            self._draw_badges(timeline_model, palette)
        x = self._x(timeline_model, timeline_model.ms)
        past = self._curve[: max(bisect_right(self._curve, (x, self._floor)), 1)]
        past.append((x, past[-1][1]))
        outline = [place for corner in past for place in corner]
        self.coords("past", [*outline, x, self._floor])
        self.coords("edge", outline)
        self.coords("now", x, self._top, x, self._floor + 1)
        self._show_text(timeline_model, palette)

    def _draw_pace(self, timeline_model: TimelineModel, palette: Palette) -> None:
        left, right = (
            self._x(timeline_model, timeline_model.start_ms),
            self._x(timeline_model, timeline_model.end_ms),
        )
        thick, floor = pixels(self, 2), self._floor
        self._curve = self._steps(timeline_model, timeline_model.pace)
        self.create_rectangle(left, self._top, right, floor, fill=palette.card, width=0)
        self.create_polygon([*self._curve, (right, floor)], fill=palette.hover)
        self.create_line(self._curve, fill=mix(palette.line, palette.faint, 0.4), width=thick)
        tint = mix(palette.card, palette.accent, 0.3)
        self.create_polygon(0, 0, 0, 0, 0, 0, fill=tint, tags="past")
        self.create_rectangle(left, self._top, right, floor, outline=palette.line)
        if timeline_model.best_pace:
            self.create_line(
                self._steps(timeline_model, timeline_model.best_pace),
                fill=palette.orange,
                tags="best",
            )
        self.create_line(0, 0, 0, 0, fill=palette.accent, width=thick, tags="edge")
        self.create_line(0, 0, 0, 0, fill=palette.text, width=thick, tags="now")
        self.create_text(left, 0, anchor="nw", tags="progress")
        self.create_text(right, 0, anchor="ne", tags="gap")

    def _steps(self, timeline_model: TimelineModel, pace: Pace) -> list[Corner]:
        """Return the corners of a pace's staircase line, with at most one step per pixel column."""
        scale = (self._floor - self._top - pixels(self, 3)) / timeline_model.peak
        heights = {
            self._x(timeline_model, ms): share for ms, share in pace if ms <= timeline_model.end_ms
        }
        corners = [(self._x(timeline_model, timeline_model.start_ms), self._floor)]
        for x, share in heights.items():
            corners += [(x, corners[-1][1]), (x, self._floor - round(share * scale))]
        return [*corners, (self._x(timeline_model, timeline_model.end_ms), corners[-1][1])]

    def _draw_badges(self, timeline_model: TimelineModel, palette: Palette) -> None:
        times = [self._x(timeline_model, mark.ms) for mark in timeline_model.marks]
        inset = self._badge_size // 2  # This keeps a badge at either end fully under the graph.
        ends = (
            self._x(timeline_model, timeline_model.start_ms) + inset,
            self._x(timeline_model, timeline_model.end_ms) - inset,
        )
        self._badge_xs = _spread(times, self._badge_size + pixels(self, 2), *ends)
        font = named_font(self).actual("family"), -pixels(self, 11), "bold"

        def prominence(number: int) -> tuple[bool, int]:
            return number == timeline_model.current, list(_BADGES).index(
                timeline_model.marks[number].kind
            )

        # If several badges share an x, draw only the current one or else the most serious.
        ranked = sorted(range(len(times)), key=prominence)
        for number in sorted({self._badge_xs[n]: n for n in ranked}.values(), key=prominence):
            x, (name, sign) = self._badge_xs[number], _BADGES[timeline_model.marks[number].kind]
            colour, under = getattr(palette, name), palette.ground
            self.create_line(
                times[number],
                self._floor + 1,
                x,
                self._badge_y - self._badge_size // 3,
                fill=colour,
            )
            if number == timeline_model.current:
                ring = self._disc(self._badge_size + 2 * pixels(self, 3), palette.text, under)
                self.create_image(x, self._badge_y, image=ring)
                self.create_image(
                    x, self._badge_y, image=self._disc(self._badge_size + 2, under, palette.text)
                )
            self.create_image(x, self._badge_y, image=self._disc(self._badge_size, colour, under))
            self.create_text(
                x, self._badge_y, text=sign, font=font, fill=palette.card, tags="badge"
            )

    def _show_text(self, timeline_model: TimelineModel, palette: Palette) -> None:
        """Write the time and progress above the graph, or the hovered badge's label."""
        parts, gap = [timeline_model.clock, *timeline_model.progress], timeline_model.gap
        if self._hover is not None:
            parts, gap = [timeline_model.marks[self._hover].label], ""
        room = self._length - text_width(self, _SEPARATOR + gap if gap else "")
        while len(parts) > 1 and text_width(self, _SEPARATOR.join(parts)) > room:
            parts.pop()
        self.itemconfigure("progress", text=_SEPARATOR.join(parts), fill=palette.text)
        self.itemconfigure("gap", text=gap, fill=palette.orange)

    def _disc(self, size: int, colour: str, ground: str) -> tk.PhotoImage:
        if (size, colour, ground) not in self._discs:
            self._discs[size, colour, ground] = disc(self, size, colour, ground)
        return self._discs[size, colour, ground]

    def _x(self, timeline_model: TimelineModel, ms: int) -> int:
        return self._margin + round(timeline_model.share(ms) * self._length)

    @property
    def _margin(self) -> int:
        return pixels(self, 12)

    @property
    def _length(self) -> int:
        return max(self.winfo_width() - 2 * self._margin, 1)

    def _badge_at(self, event: tk.Event[tk.Canvas]) -> int | None:
        """Return the number of the badge under the pointer, or None."""
        near = [(abs(x - event.x), number) for number, x in enumerate(self._badge_xs)]
        distance, number = min(near, default=(self._badge_size, 0))
        return number if event.y > self._floor and 2 * distance <= self._badge_size else None

    def _point_at(self, badge: int | None) -> None:
        if badge != self._hover and self._track is not None:
            self._hover = badge
            self._show_text(self._track, self._palette)

    def _on_press(self, event: tk.Event[tk.Canvas]) -> None:
        self._point_at(self._badge_at(event))
        if self._hover is None:
            self._on_drag(event)
        elif self._track is not None:
            self._track.show_mark(self._hover)
            self._refresh()

    def _on_drag(self, event: tk.Event[tk.Canvas]) -> None:
        """Go to the time under the pointer, unless the drag began on a badge.

        Otherwise a slight movement while clicking a badge would leave its moment.
        """
        if self._track is not None and self._hover is None:
            self._track.seek(self._track.ms_at((event.x - self._margin) / self._length))
            self._refresh()


def _spread(places: list[int], apart: int, left: int, right: int) -> list[int]:
    """Move sorted positions until they are `apart`, or as far apart as `left` and `right` allow."""
    apart = min(apart, (right - left) // max(len(places) - 1, 1))
    spread = [max(place, left) for place in places]
    for number in range(1, len(spread)):
        spread[number] = max(spread[number], spread[number - 1] + apart)
    for number in reversed(range(len(spread))):
        spread[number] = right = min(spread[number], right)
        right -= apart
    return spread
