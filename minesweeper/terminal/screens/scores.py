"""This screen shows the Overview and the best times, with a page for each mode and level."""

from __future__ import annotations

from minesweeper.controller.player_name import name_label
from minesweeper.controller.statistics.overview import Overview, counts_text, overview
from minesweeper.controller.statistics.selection import (
    Selection,
    first_selection,
    past_field_name,
    where_games_are,
)
from minesweeper.controller.statistics.texts import FigureTile
from minesweeper.core.rules.field import CUSTOM, LEVELS
from minesweeper.language import _, format_stored_date, format_time, join_sentences, pgettext
from minesweeper.store.ini.scores import CATEGORIES, Category, LevelStats
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Panel, inner_width
from minesweeper.terminal.drawing.style import ACCENT, FAINT, GOOD, PLAIN, STRONG
from minesweeper.terminal.drawing.text import Line, centred, pad, pad_left, width, wrap
from minesweeper.terminal.screens.base import Key, Screen, Screens, back_key, tab_key

_WIDTH = 70
_TIME_COLUMNS, _DATE_COLUMNS = 15, 11
_PAGE_STEPS = {"left": -1, "right": 1, "tab": len(LEVELS) + 1, "backtab": -len(LEVELS) - 1}


class ScoresScreen(Screen):
    """The screen opens where the player's games are. The Custom page is about one custom field."""

    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        store, main_game = self.controller.store, self.controller.main_game
        first = first_selection(store, main_game.category.mode, main_game.field)
        level = next((name for name, field in LEVELS.items() if field == first.field), CUSTOM)
        self._custom_field = first.field if level == CUSTOM else self.controller.custom_field
        self._scores = store.scores()
        self._page = CATEGORIES.index(Category(first.mode, level))
        self._panel = Panel()
        self._kept: tuple[tuple[Selection, int], Overview] | None = None

    def press(self, key: str) -> None:
        if key in ("escape", "enter", " "):
            self.screens.pop()
        if key in _PAGE_STEPS:
            self._page = (self._page + _PAGE_STEPS[key]) % len(CATEGORIES)
            self._panel.first = 0
        self._panel.scroll(key)

    def draw(self, canvas: Canvas) -> None:
        mode, level = CATEGORIES[self._page]
        selection = Selection(self.controller.store, mode, LEVELS.get(level, self._custom_field))
        room = inner_width(canvas, _WIDTH)
        # Translators: This names a page of best times, as in "Expert, no guessing".
        name = _("{level}, {mode}").format(
            level=past_field_name(selection.field), mode=mode.label_in_sentence
        )
        model = self._overview(selection)
        if model.is_empty:
            figures = wrap([(where_games_are(selection).text, FAINT)], room)
        else:
            figures = _overview_lines(model, room)
        why = _("Custom games set no best times.") if level == CUSTOM else _("No best times yet.")
        lines = [
            [(centred(f"◂ {name} ▸", room), ACCENT)],
            [],
            *figures,
            [],
            # Translators: "Here" means in this program, as opposed to imported.
            [(_("Best times played here"), ACCENT)],
            *(_times(canvas, self._scores[mode][level], room) or wrap([(why, FAINT)], room)),
        ]
        if counts := counts_text(selection):
            lines += [[], *wrap([(counts, FAINT)], room)]
        self._panel.draw(canvas, _("Best Times and Statistics"), lines, room)
        level_keys = Key("◂ ▸", pgettext("key line", "level"), "right")
        self.draw_keys(canvas, [level_keys, tab_key(pgettext("key line", "mode")), back_key()])

    def _overview(self, selection: Selection) -> Overview:
        """Return the Overview, which is worked out again only when more games are analysed."""
        analyser = self.controller.analyser
        key = selection, analyser.finished
        if self._kept is None or self._kept[0] != key:
            if self._kept is None or self._kept[0][0] != selection:
                analyser.prefer(selection.mode, selection.field)
            self._kept = key, overview(selection)
        return self._kept[1]


def _overview_lines(model: Overview, room: int) -> list[Line]:
    lines = _tiles(model.tiles, room)
    if remarks := join_sentences(model.today, model.win_rate_note):
        lines += wrap([(remarks, FAINT)], room)
    lines += [[], [(_("What would gain you most"), ACCENT)]]
    for finding in model.findings:
        lines += [*wrap([(finding.size, STRONG)], room), *wrap([(finding.text, PLAIN)], room)]
    return lines + wrap([(model.note, FAINT)], room)


def _tiles(tiles: list[FigureTile], room: int) -> list[Line]:
    """Write each figure on a line, with its label before it and its note after it."""
    label_room = max(width(tile.label) for tile in tiles) + 2
    value_room = max(width(tile.value) for tile in tiles) + 2
    lines: list[Line] = []
    for tile in tiles:
        figure = [(pad(tile.label, label_room), FAINT), (pad(tile.value, value_room), STRONG)]
        note = tile.note, GOOD if tile.is_good else FAINT
        if label_room + value_room + width(tile.note) <= room:
            lines.append([*figure, note])
        else:
            lines += [figure, *wrap([note], room)]
    return lines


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
            (pad(f" {format_stored_date(time.date)}", date_room), FAINT),
        ]
        for rank, time in enumerate(stats.times, 1)
    ]
