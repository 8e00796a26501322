"""A day's board. The first try is the day's result, and waits whenever it is left."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta

from minesweeper.coach import daily
from minesweeper.controller.activity import ActivityHost
from minesweeper.controller.daily.calendar import Calendar, day_text, days_text
from minesweeper.controller.game.activity import START_HERE, GameActivity
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import Caption
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.mode import Origin
from minesweeper.core.text.rich_text import words
from minesweeper.store.history.daily import daily_results, days_under_way
from minesweeper.store.saved.save_file import SaveFile

_ELSEWHERE = "Your first try is under way in another window."
_LATE = "A missed day does not mend the streak."


def today() -> date:
    return date.today()


class DailyActivity(GameActivity):
    def __init__(self, host: ActivityHost, saved: SavedGame, slot: SaveFile | None = None) -> None:
        super().__init__(host, saved, slot)
        self.day = date.fromisoformat(saved.day)
        self._results = daily_results(host.store)
        self._is_copied = False
        self._is_elsewhere = slot is None and self._is_begun_elsewhere()

    @staticmethod
    def of_day(host: ActivityHost, day: date | None) -> DailyActivity:
        """The first try at a day's board, by default today's, or if it is taken a later one."""
        day = day or today()
        if waiting := _saved(host, day):
            waiting.resume()
            return waiting
        is_taken = day in daily_results(host.store)
        level, mode, _ = daily.kind_of(day)
        board = daily.board_of(day)
        record = Record(board, mode=mode, origin=Origin.RETRY if is_taken else Origin.DAILY)
        game = SavedGame(record, level, day=str(day), late=day < today(), start=board.field.centre)
        return DailyActivity(host, game)

    @staticmethod
    def left_lately(host: ActivityHost) -> DailyActivity | None:
        """For a start of the program. An older one waits in the calendar, and bothers nobody."""
        return _saved(host, today()) or _saved(host, today() - timedelta(days=1))

    # What there is to show

    @property
    def name(self) -> str:
        return f"Daily board, {day_text(self.day)}"

    @property
    def title(self) -> str:
        return ", ".join(filter(None, (self.name, super().title)))

    def caption(self) -> Caption:
        caption = super().caption()
        if self.game.is_under_way:
            return caption
        caption = caption._replace(is_optional=False)
        if self.play.is_over:
            caption = caption._replace(words=words(self._reward()) or caption.words)
        elif caption.is_idle:
            caption = self._greeting()
        if self._is_copied:
            caption = caption._replace(words=words(self._copied()), aside="")
        return caption._replace(buttons=(*self._next_steps(), Command.BACK))

    @property
    def _is_first_try(self) -> bool:
        return self.game.conditions.origin is Origin.DAILY

    def _greeting(self) -> Caption:
        headline = f"{day_text(self.day)}: {daily.kind_of(self.day).name}."
        if result := self._results.get(self.day):
            return Caption(
                headline, words(daily.outcome(result)), aside="Another try is not counted."
            )
        if self._is_elsewhere:
            return Caption(headline, words(_ELSEWHERE))
        at_stake = f"{self._streak()} Only the first try counts.".strip()
        return Caption(
            headline, words(START_HERE), aside=_LATE if self.game.setup.late else at_stake
        )

    def _reward(self) -> str:
        """What a win on the first try has done for the streak."""
        result = self._results.get(self.day)
        if not (self._is_first_try and result and result.won and self.play.status == "won"):
            return ""
        waiting = "Today’s board is waiting in the calendar." * self._is_outdated
        return _LATE if result.late else f"{self._streak()} {waiting}".strip()

    @property
    def _is_outdated(self) -> bool:
        """This day is done, and today's is not."""
        return self.day in self._results and self.day < today() and today() not in self._results

    def _streak(self) -> str:
        days = daily.streak(self._results, self.day).current
        return f"Streak: {days_text(days)}." if days else ""

    def _copied(self) -> str:
        if not self.host.is_terminal:
            return "The result is on the clipboard."
        # A terminal does not say whether it took the text, so it is shown as well.
        text = daily.shared_text(self.day, self._results).replace("\n", " ")
        return f"Copied, if this terminal allows it: {text}"

    # Commands

    def actions(self) -> Actions:
        actions = super().actions() | {Command.CALENDAR: Action(self._show_calendar)}
        if self.day in self._results:
            actions[Command.COPY_RESULT] = Action(self._copy)
        elif self._is_first_try and not self.play.is_over:
            del actions[Command.RETRY]  # One slip of a key would cost the day.
        return actions

    def suggestions(self) -> list[Command]:
        usual = super().suggestions()
        if self.play.is_over:
            return [*self._next_steps(), Command.RETRY, Command.UNDO]
        if self.game.is_under_way:
            return usual
        return [*usual[:2], *self._next_steps(), *usual[2:]]

    def _next_steps(self) -> tuple[Command, ...]:
        copy = (Command.COPY_RESULT,) * (self.day in self._results)
        review = (Command.REVIEW,) * self.play.is_over
        return *copy, Command.CALENDAR, *review

    @property
    def saver(self) -> Callable[[str], None] | None:
        # Until a first try has begun it is not stored, and so would forget having had help.
        return None if self._is_first_try and self.play.first_click is None else super().saver

    def retry(self) -> None:
        self.host.daily(self.day)

    def _show_calendar(self) -> None:
        host = self.host
        chosen = today() if self._is_outdated and not self.game.setup.late else self.day
        host.show_calendar(Calendar(host.store, today(), chosen, host.daily, host.copy))

    def _copy(self) -> None:
        self.host.copy(daily.shared_text(self.day, self._results))
        self._is_copied = True

    # Moves

    def mark(self, cell: Cell, question_marks: bool) -> None:
        # A flag alone would be saved, and so hold a day open for the streak without playing it.
        if self.play.status == "ready":
            self._point_to_start()
        else:
            super().mark(cell, question_marks)

    def open(self, cell: Cell | None) -> None:
        # Any other first click would be a guess, and a habit could lose the day.
        if self.play.status == "ready" and cell != self.start:
            self._point_to_start()
        elif self.play.first_click is not None or self._may_begin():
            super().open(cell)

    def _may_begin(self) -> bool:
        """Another window may have begun the day's first try, or ended it, since this one opened."""
        self._results = daily_results(self.host.store)
        if self.day in self._results:
            self.game.conditions = self.game.conditions._replace(origin=Origin.RETRY)
        self._is_elsewhere = self._is_begun_elsewhere()
        return not self._is_elsewhere

    def _is_begun_elsewhere(self) -> bool:
        return self.day not in self._results and self.day in days_under_way(self.host.store)

    def _point_to_start(self) -> None:
        self._is_copied = False
        self.advisor.say(START_HERE)

    def _make(self, verb: Verb, cell: Cell | None) -> bool:
        changed = super()._make(verb, cell)
        if changed:
            self._is_copied = False
        if changed and self.play.is_over:
            self._results = daily_results(self.host.store)
        return changed


def _saved(host: ActivityHost, day: date) -> DailyActivity | None:
    found = host.store.resume(lambda _: True, day=str(day))
    return DailyActivity(host, found[1], found[0]) if found else None
