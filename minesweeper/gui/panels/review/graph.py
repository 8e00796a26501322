"""This module draws the timeline: the gap to the best game, the time, and a badge for each stop."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from itertools import count

from minesweeper.controller.review.model import ReviewModel, StopList, TimelineModel
from minesweeper.gui.panels.review.pen import DRAWN, Pen
from minesweeper.gui.panels.zoom import text_zoom
from minesweeper.gui.theme.colour_maths import mix
from minesweeper.gui.theme.palette import Palette
from minesweeper.language import _, format_time

# These are in pixels at 96 dpi.
MARGIN = 12
_GRAPH_HEIGHT, _MOST_GRAPH_HEIGHT = 76, 150
_TRACK_HEIGHT, _MOST_TRACK_HEIGHT = 16, 26
_ROOMY_SCREEN = 620  # On a screen that is less tall, the graph gets half its height.
_TICK_SECONDS = (1, 2, 5, 10, 20, 30)


class TimelineGraph(tk.Canvas):
    """The timeline is also the review's slider: a click or a drag on it goes to that time.

    Without a best game to compare with, it is a plain track.
    """

    def __init__(self, master: tk.Misc, refresh: Callable[[], None]) -> None:
        super().__init__(master, width=1, height=1, highlightthickness=0, cursor="hand2")
        self._pen, self._refresh = Pen(self), refresh
        self._model: ReviewModel | None = None
        self._drawn: tuple[object, ...] = ()
        self._note = ""
        self._top = self._bottom = self._left = 0
        self._length = 1
        self._badges: dict[int, int] = {}  # The number of the stop whose badge is at each x.
        self._hover: int | None = None
        self._is_dragging = False
        self.bind("<Configure>", lambda _event: self._redraw())
        self.bind("<ButtonPress-1>", self._on_press)
        self.bind("<B1-Motion>", self._on_drag)
        self.bind("<Motion>", lambda event: self._point_at(self._badge_at(event)))
        self.bind("<Leave>", lambda _event: self._point_at(None))

    @property
    def least_height(self) -> int:
        if self._model is None or not self._model.timeline.gaps:
            return self._labels_height + self._pen.px(_TRACK_HEIGHT)
        return self._labels_height + self._pen.px(_GRAPH_HEIGHT // (2 if self.is_cramped else 1))

    @property
    def most_height(self) -> int:
        has_gaps = self._model is not None and self._model.timeline.gaps
        most = _MOST_GRAPH_HEIGHT if has_gaps else _MOST_TRACK_HEIGHT
        return self._labels_height + self._pen.px(most)

    @property
    def is_cramped(self) -> bool:
        """Return whether the text is so large that a full timeline would crowd out the board."""
        return self._pen.px(_ROOMY_SCREEN) > self.winfo_screenheight()

    def show(self, model: ReviewModel, palette: Palette, note: str) -> None:
        """Move the marker to the model's time. The rest is redrawn only if it has changed."""
        self._model, self._note, timeline = model, note, model.timeline
        size = self.winfo_width(), self.winfo_height(), text_zoom(self)
        drawn = size, timeline.end_ms, timeline.gaps, timeline.spans, model.stops[:3], palette
        if drawn != self._drawn:
            self._drawn = drawn
            self._pen.clear(palette)
            self._draw(model)
        x, reach = self._x(timeline.ms), self._pen.px(2)
        self.coords("now", x, self._top - reach, x, self._bottom + reach + 1)
        self.coords("past", self._left + 1, self._top + 1, x, self._bottom)
        self._show_text(model)

    @property
    def _labels_height(self) -> int:
        """Return the height of the text above the graph, and of the times and badges below it."""
        return 2 * self._pen.line + self._pen.px(38)

    def _redraw(self) -> None:
        if self._model is not None:
            self.show(self._model, self._pen.palette, self._note)

    def _draw(self, model: ReviewModel) -> None:
        pen, palette, timeline = self._pen, self._pen.palette, model.timeline
        margin, self._top = pen.px(MARGIN), pen.line + pen.px(6)
        words = [
            word for label in _axis_labels(timeline, self.is_cramped) for word in label.split("\n")
        ]
        self._left = margin + max(
            (pen.small.measure(word) + pen.px(5) for word in words), default=0
        )
        self._length = max(self.winfo_width() - self._left - margin, 1)
        height = max(self.winfo_height(), self.least_height) - self._labels_height
        self._bottom, right = self._top + height, self._left + self._length
        pen.box(self._left, self._top, right, self._bottom, palette.card, palette.line)
        if model.part is not None:
            self._draw_spans(timeline, pen.colour_of(model.part))
        elif timeline.gaps:
            self._draw_gaps(timeline)
        else:
            self.create_rectangle(0, 0, 0, 0, fill=palette.selection, width=0, tags=(DRAWN, "past"))
        self._draw_times(timeline)
        self._draw_badges(model.stops)
        self.create_line(0, 0, 0, 0, fill=palette.accent, width=pen.px(2), tags=(DRAWN, "now"))
        pen.text(margin, pen.px(2), " ", pen.bold, tag="clock")
        pen.text(right, pen.px(2), " ", pen.bold, anchor="ne", tag="gap")

    def _draw_gaps(self, timeline: TimelineModel) -> None:
        """Draw the gap to the best game, with ahead above the middle line and behind below it."""
        pen, palette = self._pen, self._pen.palette
        ahead, behind = timeline.axis_ends
        inset = pen.px(4)
        scale = (self._bottom - self._top - 2 * inset) / (ahead + behind)
        level = self._top + inset + round(ahead * scale)
        heights = {self._x(0): level}
        heights |= {self._x(ms): level + round(gap * scale) for ms, gap in timeline.gaps}
        corners, right = list(heights.items()), self._left + self._length
        corners.append((corners[-1][0], corners[-1][1]))  # A line needs two corners.
        for side, colour in ((min, palette.good), (max, palette.error)):
            area = [corners[0], *((x, side(y, level)) for x, y in corners), (corners[-1][0], level)]
            self.create_polygon(area, fill=mix(palette.card, colour, 0.25), tags=DRAWN)
        self.create_line(self._left, level, right, level, fill=palette.faint, tags=DRAWN)
        self.create_line(corners, fill=palette.text, tags=(DRAWN, "curve"))
        upper, lower = _axis_labels(timeline, self.is_cramped)
        x = self._left - pen.px(5)
        pen.text(x, self._top, upper, pen.small, palette.good, "ne", tag="axis")
        pen.text(x, self._bottom, lower, pen.small, palette.error, "se", tag="axis")

    def _draw_spans(self, timeline: TimelineModel, colour: str) -> None:
        """Draw a bar wherever time went to the chosen part. The taller it is, the more went."""
        pen, height = self._pen, self._bottom - self._top - 2
        if timeline.gaps and timeline.spans:  # Only then is there room for a label.
            x, most = self._left - pen.px(5), format_time(timeline.spans[-1][2], 1)
            pen.text(x, self._top, most, pen.small, pen.palette.faint, "ne", tag="axis")
            pen.text(
                x, self._bottom, format_time(0, 0), pen.small, pen.palette.faint, "se", tag="axis"
            )
        for start, end, ms in timeline.spans:
            weight = ms / timeline.spans[-1][2]
            left, top = self._x(start), self._bottom - max(round(height * weight), 1)
            box = left, top, max(self._x(end) - 1, left + 1), self._bottom
            self.create_rectangle(box, fill=colour, width=0, tags=(DRAWN, "span"))

    def _draw_times(self, timeline: TimelineModel) -> None:
        """Label the time axis at round numbers of seconds, as densely as the labels allow."""
        pen = self._pen
        room = pen.small.measure(format_time(timeline.end_ms, 0)) + pen.px(36)
        steps = (seconds * 1000 * 60**power for power in count() for seconds in _TICK_SECONDS)
        step = next(ms for ms in steps if self._x(ms) - self._x(0) >= room)
        for ms in range(0, timeline.end_ms + 1, step):
            x, label = self._x(ms), format_time(ms, 0)
            half = pen.small.measure(label) // 2
            tick = x, self._bottom, x, self._bottom + pen.px(3)
            self.create_line(tick, fill=pen.palette.faint, tags=DRAWN)
            x = min(max(x, self._left + half), self._left + self._length - half)
            pen.text(
                x, self._bottom + pen.px(3), label, pen.small, pen.palette.faint, "n", tag="axis"
            )

    def _draw_badges(self, stops: StopList) -> None:
        pen, rows = self._pen, stops.rows
        radius, y = pen.px(10), self._bottom + pen.line + pen.px(15)
        apart, left = 2 * radius + pen.px(2), self._left + radius
        # Where badges would lie on each other, only the current or the most serious one is drawn.
        ranked = sorted(
            range(len(rows)), key=lambda at: (at == stops.current, rows[at].seriousness)
        )
        if len(rows) * apart > self._length:
            ranked = list({(self._x(rows[at].ms) - left) // apart: at for at in ranked}.values())
        shown = sorted(ranked, key=lambda at: (rows[at].ms, at))
        times = [self._x(rows[at].ms) for at in shown]
        places = spread(times, apart, left, self._left + self._length - radius)
        self._badges, self._hover = dict(zip(places, shown, strict=True)), None
        for x, number in self._badges.items():
            if number == stops.current:
                pen.disc(x, y, radius + pen.px(3), pen.palette.accent)
                pen.disc(x, y, radius + pen.px(1), pen.palette.ground)
            pen.badge(x, y, rows[number])

    def _show_text(self, model: ReviewModel) -> None:
        """Write the time, or the title of the badge pointed at, and what the graph shows."""
        pen, timeline = self._pen, model.timeline
        left, right, gap_ms = self._note or timeline.clock, timeline.gap, timeline.gap_ms
        if model.part is not None:  # The bars are those of the part, so the gap would mislead.
            right, gap_ms = model.part.label, 0
        if self._hover is not None:
            left = model.stops.rows[self._hover].title
        room = self.winfo_width() - 2 * pen.px(MARGIN)
        if pen.bold.measure(left) + pen.bold.measure(right) + pen.px(8) > room:
            # The gap matters more than the time, which the board's own timer shows too.
            left, right = ("", right) if left == timeline.clock else (left, "")
        colour = pen.palette.error if gap_ms > 0 else pen.palette.good
        if pen.bold.measure(right) > room:
            right = format_time(gap_ms, 1, signed=True) if gap_ms else ""
        self.itemconfigure("clock", text=left)
        self.itemconfigure("gap", text=right, fill=colour if gap_ms else pen.palette.faint)

    def _x(self, ms: int) -> int:
        assert self._model is not None
        return self._left + round(self._model.timeline.share(ms) * self._length)

    def _badge_at(self, event: tk.Event[tk.Canvas]) -> int | None:
        """Return the number of the stop whose badge is under the pointer, or None."""
        x = min(self._badges, key=lambda x: abs(x - event.x), default=None)
        is_below = event.y > self._bottom + self._pen.line
        if x is None or not is_below or abs(x - event.x) > self._pen.px(11):
            return None
        return self._badges[x]

    def _point_at(self, badge: int | None) -> None:
        if badge != self._hover and self._model is not None:
            self._hover = badge
            self._show_text(self._model)

    def _on_press(self, event: tk.Event[tk.Canvas]) -> None:
        badge = self._badge_at(event)
        # A slight movement while clicking a badge must not leave its stop.
        self._is_dragging = badge is None
        if badge is None:
            self._on_drag(event)
        elif self._model is not None:
            self._model.stops.choose(badge)
            self._refresh()

    def _on_drag(self, event: tk.Event[tk.Canvas]) -> None:
        if self._model is not None and self._is_dragging:
            timeline = self._model.timeline
            timeline.seek(timeline.ms_at((event.x - self._left) / self._length))
            self._refresh()


def _axis_labels(timeline: TimelineModel, is_short: bool) -> tuple[str, ...]:
    """Return the labels of the graph's top and bottom, or none if there is no graph."""
    if not timeline.gaps:
        return ()
    if is_short:
        ahead_ms, behind_ms = timeline.axis_ends
        return format_time(-ahead_ms, 0, signed=True), format_time(behind_ms, 0, signed=True)
    ahead, behind = (format_time(ms, 0) for ms in timeline.axis_ends)
    # Translators: These two stand beside the graph of the gap to the best game, on two lines.
    return _("{time}\nahead").format(time=ahead), _("{time}\nbehind").format(time=behind)


def spread(places: list[int], apart: int, left: int, right: int) -> list[int]:
    """Move sorted positions until they are `apart`, or as far apart as `left` and `right` allow."""
    apart = min(apart, (right - left) // max(len(places) - 1, 1))
    moved = [max(place, left) for place in places]
    for number in range(1, len(moved)):
        moved[number] = max(moved[number], moved[number - 1] + apart)
    for number in reversed(range(len(moved))):
        moved[number] = right = min(moved[number], right)
        right -= apart
    return moved
