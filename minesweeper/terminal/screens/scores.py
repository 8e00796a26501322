"""This screen shows the best times and the statistics, with a page for each mode and level."""

from __future__ import annotations

from minesweeper.coach.progress import Measure
from minesweeper.controller.history.progress import Progress
from minesweeper.controller.player_name import name_label
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.field import CUSTOM, LEVELS, field_size, level_label
from minesweeper.language import _, format_number, format_time, pgettext
from minesweeper.store.ini.scores import CATEGORIES, MAX_BEST_TIMES, Category, LevelStats
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Panel, inner_width
from minesweeper.terminal.drawing.style import ACCENT, FAINT, PLAIN, STRONG
from minesweeper.terminal.drawing.text import Line, centred, pad, pad_left
from minesweeper.terminal.screens.base import Key, Screen, Screens, back_key, tab_key

_WIDTH = 62
_TIME_COLUMNS, _DATE_COLUMNS, _FIGURE_COLUMNS = 15, 11, 11
_PAGE_STEPS = {"left": -1, "right": 1, "tab": len(LEVELS) + 1, "backtab": -len(LEVELS) - 1}


class ScoresScreen(Screen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._scores = self.controller.store.scores()
        self._page = CATEGORIES.index(self.controller.main_game.table)
        self._panel = Panel()
        self._progress: dict[Category, list[tuple[str, ...]]] = {}

    def press(self, key: str) -> None:
        if key in ("escape", "enter", " "):
            self.screens.pop()
        self._page = (self._page + _PAGE_STEPS.get(key, 0)) % len(CATEGORIES)
        self._panel.scroll(key)

    def draw(self, canvas: Canvas) -> None:
        mode, level = CATEGORIES[self._page]
        stats, room = self._scores[mode][level], inner_width(canvas, _WIDTH)
        # Translators: This names a page of best times, as in "Expert, no guessing".
        name = _("{level}, {mode}").format(level=level_label(level), mode=mode.label_in_sentence)
        heading = centred(f"◂ {name} ▸", room)
        times = _times(canvas, stats, room)
        if not times:
            why = (
                _("Custom games set no best times.") if level == CUSTOM else _("No best times yet.")
            )
            times = [[(centred(why, room), FAINT)]]
        times += [[]] * (MAX_BEST_TIMES - len(times))
        lines = [[(heading, ACCENT)], [], *_statistics(stats, room), [], *times]
        if rows := self._progress_of(CATEGORIES[self._page]):
            lines += [[], *_aligned(rows, room)]
        self._panel.draw(canvas, _("Best Times and Statistics"), lines, room)
        level_keys = Key("◂ ▸", pgettext("key line", "level"), "right")
        self.draw_keys(canvas, [level_keys, tab_key(pgettext("key line", "mode")), back_key()])

    def _progress_of(self, table: Category) -> list[tuple[str, ...]]:
        """Return rows of today's, the usual and the record figures, or none without games.

        The Custom page shows them for the last custom field.
        """
        if table not in self._progress:
            field = LEVELS.get(table.level, self.controller.custom_field)
            progress = Progress(self.controller.store.history, table.mode, field)
            corner = field_size(field, with_mines=False) if table.level == CUSTOM else ""
            rows = [(corner, *(measure.label for measure in Measure))]
            for name, form in ((_("Today"), progress.today()), (_("Usual"), progress.usual())):
                rows.append((name, *(measure.text(form.values[measure]) for measure in Measure)))
            *records, no_flags = progress.records()
            rows += [
                (pgettext("best result", "Record"), *(record.value for record in records)),
                (_("No flags"), no_flags.value),
            ]
            self._progress[table] = rows if progress.query.count(*Result) else []
        return self._progress[table]


def _aligned(rows: list[tuple[str, ...]], room: int) -> list[Line]:
    """Lay rows out as a table headed by the first row. A narrow screen drops the last columns."""
    shown = max(2, min(len(rows[0]), room // _FIGURE_COLUMNS))
    each = room // shown
    return [
        [
            (centred(name, each), FAINT),
            *((centred(text, each), PLAIN if number else FAINT) for text in texts[: shown - 1]),
        ]
        for number, (name, *texts) in enumerate(rows)
    ]


def _statistics(stats: LevelStats, room: int) -> list[Line]:
    figures = (
        (_("Played"), format_number(stats.played)),
        (_("Won"), format_number(stats.won)),
        (pgettext("share of games won", "Rate"), stats.win_rate),
        (_("Streak"), format_number(stats.streak)),
        (pgettext("streak", "Longest"), format_number(stats.best_streak)),
    )
    each = room // len(figures)
    return [
        [(centred(name, each), FAINT) for name, _value in figures],
        [(centred(value, each), STRONG) for _name, value in figures],
    ]


def _times(canvas: Canvas, stats: LevelStats, room: int) -> list[Line]:
    date_room = _DATE_COLUMNS if room >= 4 * _DATE_COLUMNS else 0
    return [
        [
            (f"{rank:2}", FAINT),
            (pad_left(f"{format_time(time.ms)}  ", _TIME_COLUMNS - 2), STRONG),
            (
                pad(
                    canvas.abilities.spell(name_label(time.name)), room - _TIME_COLUMNS - date_room
                ),
                PLAIN,
            ),
            (pad(f" {time.date}", date_room), FAINT),
        ]
        for rank, time in enumerate(stats.times, 1)
    ]
