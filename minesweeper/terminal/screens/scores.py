"""Best times and statistics, a page for each mode and level."""

from __future__ import annotations

from minesweeper.coach.progress import Measure
from minesweeper.controller.history.progress import Progress
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.field import CUSTOM, LEVELS
from minesweeper.core.text.plain_text import seconds_text
from minesweeper.store.ini.scores import TABLES, TOP, Category, LevelStats
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Panel, inner_width
from minesweeper.terminal.drawing.style import ACCENT, FAINT, PLAIN, STRONG
from minesweeper.terminal.drawing.text import Line, pad
from minesweeper.terminal.screens.base import BACK, Key, Screen, Screens

_WIDTH = 62
_TIME_COLUMNS, _DATE_COLUMNS, _FIGURE_COLUMNS = 15, 11, 11
_TURNS = {"left": -1, "right": 1, "tab": len(LEVELS) + 1, "backtab": -len(LEVELS) - 1}


class ScoresScreen(Screen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._scores = self.controller.store.scores()
        self._page = TABLES.index(self.controller.main_game.table)
        self._panel = Panel()
        self._progress: dict[Category, list[tuple[str, ...]]] = {}

    def press(self, key: str) -> None:
        if key in ("escape", "enter", " "):
            self.screens.pop()
        self._page = (self._page + _TURNS.get(key, 0)) % len(TABLES)
        self._panel.scroll(key)

    def draw(self, canvas: Canvas) -> None:
        mode, level = TABLES[self._page]
        tally, room = self._scores[mode][level], inner_width(canvas, _WIDTH)
        heading = f"◂ {level.title()}, {mode.label.lower()} ▸".center(room)
        times = _times(canvas, tally, room)
        if not times:
            why = "Custom games set no best times." if level == CUSTOM else "No best times yet."
            times = [[(why.center(room), FAINT)]]
        times += [[]] * (TOP - len(times))
        lines = [[(heading, ACCENT)], [], *_statistics(tally, room), [], *times]
        if rows := self._progress_of(TABLES[self._page]):
            lines += [[], *_aligned(rows, room)]
        self._panel.draw(canvas, "Best Times and Statistics", lines, room)
        self.draw_keys(canvas, [Key("◂ ▸", "level", "right"), Key("Tab", "mode", "tab"), BACK])

    def _progress_of(self, table: Category) -> list[tuple[str, ...]]:
        """Today, the usual and the records, as rows. For Custom, on the last custom field."""
        if table not in self._progress:
            field = LEVELS.get(table.level, self.controller.custom_field)
            progress = Progress(self.controller.store.history, table.mode, field)
            corner = f"{field.width}×{field.height}" if table.level == CUSTOM else ""
            rows = [(corner, *(measure.value for measure in Measure))]
            for name, form in (("Today", progress.today()), ("Usual", progress.usual())):
                rows.append((name, *(measure.text(form.values[measure]) for measure in Measure)))
            *records, no_flags = progress.records()
            rows += [
                ("Record", *(record.value for record in records)),
                ("No flags", no_flags.value),
            ]
            self._progress[table] = rows if progress.query.count(*Result) else []
        return self._progress[table]


def _aligned(rows: list[tuple[str, ...]], room: int) -> list[Line]:
    """Under the headings of the first row. A narrow screen leaves out the last columns."""
    shown = max(2, min(len(rows[0]), room // _FIGURE_COLUMNS))
    each = room // shown
    return [
        [
            (name.center(each), FAINT),
            *((text.center(each), PLAIN if number else FAINT) for text in texts[: shown - 1]),
        ]
        for number, (name, *texts) in enumerate(rows)
    ]


def _statistics(tally: LevelStats, room: int) -> list[Line]:
    figures = {
        "Played": tally.played,
        "Won": tally.won,
        "Rate": tally.win_rate,
        "Streak": tally.streak,
        "Longest": tally.best_streak,
    }
    each = room // len(figures)
    return [
        [(name.center(each), FAINT) for name in figures],
        [(str(value).center(each), STRONG) for value in figures.values()],
    ]


def _times(canvas: Canvas, tally: LevelStats, room: int) -> list[Line]:
    date_room = _DATE_COLUMNS if room >= 4 * _DATE_COLUMNS else 0
    return [
        [
            (f"{rank:2}", FAINT),
            (f"{seconds_text(time.ms)} s  ".rjust(_TIME_COLUMNS - 2), STRONG),
            (pad(canvas.abilities.spell(time.name), room - _TIME_COLUMNS - date_room), PLAIN),
            (pad(f" {time.date}", date_room), FAINT),
        ]
        for rank, time in enumerate(tally.times, 1)
    ]
