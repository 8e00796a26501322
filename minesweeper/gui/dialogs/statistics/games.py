"""Show the page that lists every game, where games are reviewed and removed."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from tkinter import ttk

from minesweeper.controller.statistics.games import (
    RESULT_CHOICES,
    GameFilter,
    game_list,
    game_origin,
)
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.texts import flags_label
from minesweeper.core.metrics.past_game import Flags, Result
from minesweeper.gui.dialogs.framework.dropdown import Dropdown
from minesweeper.gui.dialogs.framework.messages import confirm, tell
from minesweeper.gui.dialogs.framework.widgets import follow_text, set_enabled
from minesweeper.gui.dialogs.statistics.cards import Paragraph
from minesweeper.gui.dialogs.statistics.game_table import (
    GameTable,
    ListedGames,
    Sorting,
    table_width,
)
from minesweeper.gui.dialogs.statistics.page import Page
from minesweeper.gui.dialogs.statistics.players import PlayersDialog
from minesweeper.language import (
    N_,
    NP_,
    _,
    format_number,
    join_sentences,
    ngettext,
    pgettext,
    translate,
)

_OTHERS = len(RESULT_CHOICES)  # The last choice in the menu of results lists other people's games.
_MOST_DIGITS = 5
_RESET = N_(
    "Erase the statistics and all past games, imported ones too, of every level and mode? "
    "The best times and the daily results are kept, with their replays."
)


@dataclass
class _Choices:
    """These are the page's filters, and the place in the list to return to after a review."""

    results: int = 0  # An index of RESULT_CHOICES, or _OTHERS.
    flags: Flags = Flags.ANY
    lowest_bbbv: str = ""
    highest_bbbv: str = ""
    sorting: Sorting = field(default_factory=Sorting)
    reviewed: int | None = None  # The row to return to.
    top_row: int = 0

    def as_filter(self) -> GameFilter:
        chosen = GameFilter(flags=self.flags)
        if self.results == _OTHERS:
            chosen = chosen._replace(results=tuple(Result), others=True)
        else:
            chosen = chosen._replace(results=RESULT_CHOICES[self.results][0])
        if self.lowest_bbbv or self.highest_bbbv:
            bounds = int(self.lowest_bbbv or 0), int(self.highest_bbbv or 10**_MOST_DIGITS)
            chosen = chosen._replace(bbbv=bounds)
        return chosen


class GamesPage(Page):
    title = NP_("statistics page", "Games")

    @staticmethod
    def least_width(widget: tk.Misc) -> int:
        return table_width(widget)

    def build(self) -> None:
        self._choices = self.host.kept_state(_Choices)
        self._build_filters()
        self.rows = GameTable(
            self.content_frame, self.palette, self._choices.sorting, self.host.refresh
        )
        self.remark = Paragraph(self.content_frame)
        self.remark.pack(side="bottom", fill="x", padx=self.gap // 2, pady=(self.gap, 0))
        self.rows.pack(fill="both", expand=True)
        self.rows.on_activate(self._review)
        self.rows.bind("<<TreeviewSelect>>", lambda _event: self._show_selected())
        for key in ("<Delete>", "<BackSpace>"):
            self.rows.bind(key, lambda _event: self._ask_remove())
        self.footer.configure(padding=(0, self.gap, 0, 0))
        self._review_button = self._add_button(pgettext("button", "Review"), self._review)
        self._remove_button = self._add_button(_("Remove..."), self._ask_remove)
        self._players_button = ttk.Button(
            self.footer, text=_("Whose Games..."), command=self._show_players
        )
        reset = ttk.Button(self.footer, text=_("Reset..."), command=self._ask_reset)
        reset.pack(side="right")
        self._players_button.pack(side="right", padx=self.gap)

    def _add_button(self, text: str, action: Callable[[], None]) -> ttk.Button:
        button = ttk.Button(self.footer, text=text, command=action)
        button.pack(side="left", padx=(0, self.gap))
        return button

    def _build_filters(self) -> None:
        row = self.host.filter_row
        self.results = Dropdown(row, self.palette, self._choose_results)
        self.flags = Dropdown(row, self.palette, self._choose_flags)
        bounds = ttk.Frame(row)
        self._lowest = tk.StringVar(self, self._choices.lowest_bbbv)
        self._highest = tk.StringVar(self, self._choices.highest_bbbv)
        check = self.register(_is_bound), "%P"
        for label, text in ((_("3BV"), self._lowest), ("–", self._highest)):
            ttk.Label(bounds, text=label).pack(side="left", padx=self.gap // 3)
            entry = ttk.Entry(bounds, width=3, textvariable=text, justify="center")
            entry.configure(validate="key", validatecommand=check)
            entry.pack(side="left")
            follow_text(entry, text, self._on_bounds_change)
        self.filters = [self.results, self.flags, bounds]

    def fill(self, selection: Selection) -> bool:
        choices = self._choices
        labels = [_(label) for _results, label in RESULT_CHOICES]
        labels.append(_("Other people’s games"))
        self.results.set_choices(dict(enumerate(labels)), choices.results)
        self.flags.set_choices({each: flags_label(each) for each in Flags}, choices.flags)
        sorting = choices.sorting
        found = game_list(selection, choices.as_filter(), sorting.order, sorting.descending)
        self.rows.show(found)
        self._show_selected()
        has_names = bool(self.host.store.players.names())
        set_enabled(self._players_button, has_names)
        return found.count > 0

    def empty_text(self) -> str:
        is_filtered = self._choices.as_filter() != GameFilter()
        return _("No games match these filters.") if is_filtered else ""

    def resume(self) -> tk.Widget | None:
        if self._choices.reviewed is None:
            return None
        self.rows.return_to(self._choices.reviewed, self._choices.top_row)
        return self.rows

    def _show_selected(self) -> None:
        """Say how many games there are, or where the selected one came from."""
        selected, count = self.rows.selected_games(), self.rows.count
        has_replay = len(selected) == 1 and self.host.store.history.has_replay(selected[0].id)
        if len(selected) > 1:
            text = ngettext(
                "You have selected {selected} of {count} game.",
                "You have selected {selected} of {count} games.",
                count,
            )
        else:
            text = ngettext("The list has {count} game.", "The list has {count} games.", count)
        text = text.format(selected=format_number(len(selected)), count=format_number(count))
        if len(selected) == 1:
            gone = "" if has_replay else self._why_no_replay(selected[0].id)
            text = join_sentences(game_origin(selected[0]), gone) or text
        self.remark.configure(text=text)
        set_enabled(self._review_button, has_replay)
        set_enabled(self._remove_button, selected)

    def _why_no_replay(self, game_id: str) -> str:
        if self.host.store.history.is_replay_missing(game_id):
            return _("This game’s replay is missing. Importing its file or a backup restores it.")
        return _("The replay of this game is no longer kept.")

    # Filters

    def _choose_results(self, index: int) -> None:
        self._choices.results = index
        self.host.refresh()

    def _choose_flags(self, flags: Flags) -> None:
        self._choices.flags = flags
        self.host.refresh()

    def _on_bounds_change(self) -> None:
        self._choices.lowest_bbbv = self._lowest.get()
        self._choices.highest_bbbv = self._highest.get()
        self.host.refresh()

    # Buttons

    def _review(self) -> None:
        if self._review_button.instate(["disabled"]):
            return
        self._choices.top_row = self.rows.top_row

        def note_place(index: int) -> None:
            self._choices.reviewed = index

        games = ListedGames(self.rows.games, self.past_game)
        self.host.review(games, self.rows.index(self.rows.selection()[0]), note_place)

    def _ask_remove(self) -> None:
        ids = [game.id for game in self.rows.selected_games()]
        if not ids:
            return
        question = ngettext(
            "Remove {count} game for good? Your records and Best Times will be updated.",
            "Remove {count} games for good? Your records and Best Times will be updated.",
            len(ids),
        ).format(count=format_number(len(ids)))
        first = self.rows.index(self.rows.selection()[0])
        remove = partial(self._remove, ids, first, self.rows.top_row)
        verb = pgettext("button", "Remove")
        confirm(self.host.stack, question, verb, remove, _("Remove Games"))

    def _remove(self, ids: list[str], first: int, top_row: int) -> None:
        is_removed = self.host.store.remove_games(ids)
        self.host.refresh()
        if self.winfo_exists():  # New colours during the question would have replaced this page.
            self.rows.return_to(first, top_row)
        if not is_removed:
            text = _("The games could not be removed yet.")
            cause = translate(self.host.store.history.error)
            tell(self.host.stack, _("Remove Games"), join_sentences(text, cause))

    def _show_players(self) -> None:
        PlayersDialog(self.host.stack, self.host.store, self.host.refresh).show()

    def _ask_reset(self) -> None:
        confirm(self.host.stack, _(_RESET), _("Erase"), self.host.reset)


def _is_bound(text: str) -> bool:
    """Return whether this may stand in a box of the 3BV filter: a few digits, or nothing."""
    return text == "" or (text.isdecimal() and len(text) <= _MOST_DIGITS)
