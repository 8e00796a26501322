"""Define the stops: the moments and worst cases at which a review can halt and explain."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minesweeper.coach.review.groups import MomentGroup
from minesweeper.coach.review.reasons import Explanation, explain_group
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimePart
from minesweeper.coach.timing.cases import TimeCase
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.review.model import ReviewCard, StopRow
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import words
from minesweeper.language import _, format_time
from minesweeper.solver.explain.wording import ProofStep
from minesweeper.solver.task import Task

# Most explanations are ready within this time, so they appear in the same frame as their stop.
_FIRST_WORK_SECONDS = 0.02
_REASON_COMMANDS = Command.HINT, Command.OTHER_REASON


class Stop(NamedTuple):
    """This is one stop. Its board is shown just before `move`, an index into the game's moves."""

    move: int
    cell: Cell | None  # Where to draw the pointer.
    row: StopRow
    explain: Callable[[], Explanation]  # It may run the solver, so call it in a task.
    jump_from: Cell | None = None
    moves: tuple[int, ...] = ()  # All the moves of a moment that has several.
    aside: str = ""


def moment_stop(group: MomentGroup) -> Stop:
    kind = None if group.is_burst else group.kind
    row = StopRow(group.ms, group.title, format_time(group.ms, 1), kind, group.count)
    moves = tuple(moment.move for moment in group.moments)
    return Stop(group.move, group.main.cell, row, partial(explain_group, group), moves=moves)


def case_stop(case: TimeCase, rank: int) -> Stop:
    aside = ""
    if case.part in (TimePart.MOVING, TimePart.WASTED):  # The other titles give the time.
        aside = _("That took {time}.").format(time=format_time(case.cost_ms, 1))
    row = StopRow(case.ms, case.title, format_time(case.ms, 1), None, rank)
    explanation = Explanation(case.remark, (), case.technique)
    return Stop(case.move, case.cell, row, lambda: explanation, case.jump_from, aside=aside)


def _step_note(step: int, total: int) -> str:
    return _("Step {step} of {total}.").format(step=step, total=total)


class StopShown:
    """This is the stop that `find` returns, with its remark and its reasons step by step.

    Call `work` while it is `busy`. With `with_reason` it starts at the first step of a reason.
    """

    def __init__(self, find: Callable[[], Stop], with_reason: bool = False) -> None:
        self.stop: Stop | None = None
        self.technique: Technique | None = None
        self._labels: list[str] = []
        self._reasons: list[tuple[ProofStep, ...]] = []
        self._remark: ProofStep | None = None
        self._reason = 0
        self._presses = int(with_reason)  # How often that reason's button has been pressed.
        self._task = Task(lambda: self._explain(find()))
        self.work(_FIRST_WORK_SECONDS)

    @property
    def busy(self) -> bool:
        return not self._task.done

    @property
    def highlights(self) -> dict[Cell, Highlight]:
        return self._step.highlights if self._step else {}

    def card(self) -> ReviewCard:
        """Return the remark, or the step of a reason that the player has reached."""
        if self._remark is None or self._step is None:
            return ReviewCard(words(_("Thinking…")))
        aside = longest = self.stop.aside if self.stop else ""
        if (most := max(map(len, self._reasons), default=0)) > 1:
            longest = max(longest, _step_note(most, most), key=len)
        if self._place and (total := len(self._reasons[self._reason])) > 1:
            aside = _step_note(self._place, total)
        buttons: tuple[Command, ...] = _REASON_COMMANDS[: len(self._reasons)]
        if self.technique:
            buttons += (Command.PRACTISE,)
        pages = (self._remark.words, *(step.words for steps in self._reasons for step in steps))
        labels = tuple((label, _("More")) for label in self._labels)
        return ReviewCard(
            self._step.words, self._step.plain, aside, buttons, pages, labels, longest
        )

    def actions(self) -> Actions:
        """Return a command for each reason. A press that comes before the answer is not lost."""
        if self.busy:
            return {Command.HINT: Action(partial(self._go_on, 0), label=_("Why?"))}
        actions = {}
        for number, label in enumerate(self._labels):
            is_shown = number == self._reason and self._place > 0
            if is_shown and self._place < len(self._reasons[number]):
                label = _("More")
            # This is no toggle in the menus, so it is ticked or else None.
            action = Action(partial(self._go_on, number), is_shown or None, label)
            actions[_REASON_COMMANDS[number]] = action
        return actions

    def work(self, seconds: float) -> None:
        if self._task.run_for(seconds):
            self._task.result()

    def drop(self) -> None:
        self._task.drop()

    @property
    def _place(self) -> int:
        """Return the step on screen. 0 is the remark, which comes again after the last step."""
        return self._presses % (len(self._reasons[self._reason]) + 1) if self._reasons else 0

    @property
    def _step(self) -> ProofStep | None:
        return self._reasons[self._reason][self._place - 1] if self._place else self._remark

    def _go_on(self, reason: int) -> None:
        self._presses = self._presses + 1 if reason == self._reason else 1
        self._reason = reason

    def _explain(self, stop: Stop) -> None:
        self.stop = stop
        remark, reasons, technique = stop.explain()
        remark_step, steps = remark.step, [reason.passage.steps for reason in reasons]
        self._labels = [reason.label for reason in reasons]
        self._remark, self._reasons, self.technique = remark_step, steps, technique
