"""This module holds the activity of playing a daily board."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta

from minesweeper.coach import daily
from minesweeper.controller.activity import ActivityHost
from minesweeper.controller.daily.calendar import Calendar
from minesweeper.controller.game.activity import START_HERE, GameActivity
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import Caption
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.mode import Origin
from minesweeper.core.text.rich_text import words
from minesweeper.language import N_, DateStyle, _, format_date, join_sentences, ngettext, pgettext
from minesweeper.store.history.daily import daily_results, days_under_way
from minesweeper.store.saved.save_file import SaveFile

_LATE = N_("A missed day does not mend the streak.")


def today() -> date:
    """Return the local date. Tests replace this function."""
    return date.today()


class DailyActivity(GameActivity):
    """This activity plays one day's board.

    Only the first try gives the day's result. If the player leaves it unfinished, it is saved and
    can be resumed.
    """

    def __init__(
        self, host: ActivityHost, saved: SavedGame, save_file: SaveFile | None = None
    ) -> None:
        super().__init__(host, saved, save_file)
        self.day = date.fromisoformat(saved.day)
        self._results = daily_results(host.store)
        self._is_copied = False
        self._is_in_other_window = save_file is None and self._started_in_other_window()

    @staticmethod
    def of_day(host: ActivityHost, day: date | None) -> DailyActivity:
        """Return the game for a day, by default today.

        That is the saved game if there is one, a retry if the day has its result, or else the first
        try.
        """
        day = day or today()
        if waiting := _saved_game(host, day):
            waiting.resume()
            return waiting
        has_result = day in daily_results(host.store)
        level, mode, _name = daily.kind_of(day)
        board = daily.board_of(day)
        record = Record(board, mode=mode, origin=Origin.RETRY if has_result else Origin.DAILY)
        game = SavedGame(record, level, day=str(day), late=day < today(), start=board.field.centre)
        return DailyActivity(host, game)

    @staticmethod
    def recently_saved(host: ActivityHost) -> DailyActivity | None:
        """Return today's or yesterday's unfinished game, to resume when the program starts.

        An older one stays in the calendar, where it does not get in the player's way.
        """
        return _saved_game(host, today()) or _saved_game(host, today() - timedelta(days=1))

    # What there is to show

    @property
    def name(self) -> str:
        return _("Daily board, {day}").format(day=format_date(self.day, DateStyle.DAY_AND_MONTH))

    @property
    def title(self) -> str:
        result = super().title
        if not result:
            return self.name
        # Translators: For example, "Daily board, 12 March, won in 61.50 s".
        return pgettext("title bar", "{name}, {result}").format(name=self.name, result=result)

    def caption(self) -> Caption:
        caption = super().caption()
        if self.game.is_under_way:
            return caption
        caption = caption._replace(is_optional=False)
        if self.play.is_over:
            caption = caption._replace(words=words(self._win_remark()) or caption.words)
        elif caption.is_idle:
            caption = self._opening_caption()
        if self._is_copied:
            caption = caption._replace(words=words(self._copied_remark()), aside="")
        return caption._replace(buttons=(*self._next_steps(), Command.BACK))

    @property
    def _is_first_try(self) -> bool:
        return self.game.conditions.origin is Origin.DAILY

    def _opening_caption(self) -> Caption:
        """Return the caption before the first click, which says whether this try counts."""
        day = format_date(self.day, DateStyle.DAY_AND_MONTH)
        # Translators: {kind} is the kind of daily board, such as "Expert".
        headline = _("{day}: {kind}.").format(day=day, kind=daily.kind_of(self.day).name)
        if result := self._results.get(self.day):
            aside = _("Another try is not counted.")
            return Caption(headline, words(daily.outcome(result)), aside=aside)
        if self._is_in_other_window:
            return Caption(headline, words(_("Your first try is under way in another window.")))
        if self.game.setup.late:
            aside = _(_LATE)
        else:
            aside = join_sentences(self._streak(), _("Only the first try counts."))
        return Caption(headline, words(_(START_HERE)), aside=aside)

    def _win_remark(self) -> str:
        """Return what a win on the first try did for the streak, or "" after any other ending."""
        result = self._results.get(self.day)
        if not (self._is_first_try and result and result.won and self.play.status == "won"):
            return ""
        if result.late:
            return _(_LATE)
        waiting = _("Today’s board is waiting in the calendar.") if self._should_offer_today else ""
        return join_sentences(self._streak(), waiting)

    @property
    def _should_offer_today(self) -> bool:
        """Return whether this is an earlier day that has its result, while today has none yet."""
        return self.day in self._results and self.day < today() and today() not in self._results

    def _streak(self) -> str:
        """Return a sentence that gives the current streak, or "" if there is none."""
        days = daily.streak(self._results, self.day).current
        if not days:
            return ""
        return ngettext("Streak: {count} day.", "Streak: {count} days.", days).format(count=days)

    def _copied_remark(self) -> str:
        """Return what to say after the result was copied."""
        if not self.host.is_terminal:
            return _("The result is on the clipboard.")
        # A terminal does not say whether it took the text, so it is shown as well.
        text = daily.shared_text(self.day, self._results).replace("\n", " ")
        return _("Copied, if this terminal allows it: {text}").format(text=text)

    # Commands

    def actions(self) -> Actions:
        actions = super().actions() | {Command.CALENDAR: Action(self._show_calendar)}
        if self.day in self._results:
            actions[Command.COPY_RESULT] = Action(self._copy)
        elif self._is_first_try and not self.play.is_over:
            del actions[Command.RETRY]  # One wrong key would lose the day's only try.
        return actions

    def suggestions(self) -> list[Command]:
        usual = super().suggestions()
        if self.play.is_over:
            return [*self._next_steps(), Command.RETRY, Command.UNDO]
        if self.game.is_under_way:
            return usual
        return [*usual[:2], *self._next_steps(), *usual[2:]]

    @property
    def ending_buttons(self) -> tuple[Command, ...]:
        return Command.COPY_RESULT, Command.CALENDAR, Command.REVIEW, Command.BACK

    def _next_steps(self) -> list[Command]:
        """Return the commands for the caption's buttons."""
        commands = [Command.COPY_RESULT] if self.day in self._results else []
        commands.append(Command.CALENDAR)
        if self.play.is_over:
            commands.append(Command.REVIEW)
        return commands

    @property
    def saver(self) -> Callable[[str], None] | None:
        # Saving shows the mines, which counts as help. A first try is not stored before its first
        # click, so the player could leave, come back, and have that help forgotten.
        return None if self._is_first_try and self.play.first_click is None else super().saver

    def retry(self) -> None:
        self.host.daily(self.day)

    def _show_calendar(self) -> None:
        host = self.host
        chosen = today() if self._should_offer_today and not self.game.setup.late else self.day
        host.show_calendar(Calendar(host.store, today(), chosen, host.daily, host.copy))

    def _copy(self) -> None:
        self.host.copy(daily.shared_text(self.day, self._results))
        self._is_copied = True

    # Moves

    def mark(self, cell: Cell, question_marks: bool) -> None:
        # A flag would save the game, and so keep the day open for the streak without playing it.
        if self.play.status == "ready":
            self._point_to_start()
        else:
            super().mark(cell, question_marks)

    def open(self, cell: Cell | None) -> None:
        # Any other first click would be a guess, so a click out of habit could lose the day.
        if self.play.status == "ready" and cell != self.start:
            self._point_to_start()
        elif self.play.first_click is not None or self._may_begin():
            super().open(cell)

    def _may_begin(self) -> bool:
        """Return whether the first click may be made.

        Another window may have started the day's first try since this one opened, and then it may
        not. If that window has finished it, this game becomes a retry.
        """
        self._results = daily_results(self.host.store)
        if self.day in self._results:
            self.game.conditions = self.game.conditions._replace(origin=Origin.RETRY)
        self._is_in_other_window = self._started_in_other_window()
        return not self._is_in_other_window

    def _started_in_other_window(self) -> bool:
        return self.day not in self._results and self.day in days_under_way(self.host.store)

    def _point_to_start(self) -> None:
        self._is_copied = False
        self.advisor.say(_(START_HERE))

    def _make_move(self, verb: Verb, cell: Cell | None) -> bool:
        changed = super()._make_move(verb, cell)
        if changed:
            self._is_copied = False
        if changed and self.play.is_over:
            self._results = daily_results(self.host.store)
        return changed


def _saved_game(host: ActivityHost, day: date) -> DailyActivity | None:
    """Return the day's saved game, or None if there is none that this window can resume."""
    found = host.store.resume(lambda record: True, day=str(day))
    if found is None:
        return None
    save_file, saved = found
    return DailyActivity(host, saved, save_file)
