"""Describe a moment in words: what the move was, what would have been better, and why."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.review.position_analysis import ProvenCell
from minesweeper.coach.techniques import Technique
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import words
from minesweeper.language import _, format_share, format_time
from minesweeper.solver.explain.wording import Step

_SHOWN_BY = {
    Technique.SINGLE: "It takes only one number at a time.",
    Technique.REDUCED: "With the known mines taken off, two numbers show it.",
    Technique.SEVERAL: "It takes several numbers together.",
    Technique.COUNTING: "It takes counting the mines.",
}
# Risks this close are the same to a player.
_SAME_RISK = 0.005


class Remark(NamedTuple):
    """The text about a moment, and the cells that it refers to."""

    text: str
    highlights: dict[Cell, Highlight]


def headline(moment: Moment) -> str:
    """Return the moment's title. It needs no solver, so it can be shown at once."""
    if moment.kind is MomentKind.PAUSE:
        return f"A pause of {format_time(moment.pause_ms, 1)}."
    if moment.is_coin_toss:
        return "Unavoidable 50/50."
    if moment.is_guess:
        return f"{moment.kind.label}, {format_share(moment.risk or 0)} risk."
    return f"{moment.kind.label}."


def remark(moment: Moment, by_coordinates: bool = False) -> Remark:
    """Describe a moment.

    The text refers to highlights on the board. With `by_coordinates` it names cells by their
    coordinates instead, for output that has no board.
    """
    writer = _RemarkWriter(moment, by_coordinates)
    text = " ".join(filter(None, writer.sentences()))
    return Remark(text, writer.highlights)


def on_wrong_flags(chord: Moment) -> str:
    many = len(chord.wrong_flags) > 1
    return _("The chord trusted wrong flags.") if many else _("The chord trusted a wrong flag.")


def proof(moment: Moment) -> tuple[Step, ...]:
    """Return the proof's steps.

    If they start away from the target cell, say the goal first and keep that cell highlighted.
    """
    found = None if moment.kind is MomentKind.FORCED else moment.analysis.main_cell
    if found is None:
        return ()
    steps = list(moment.analysis.proof(found))
    if found.is_mine and moment.kind is MomentKind.PAUSE:
        return tuple(steps)  # Its highlight would look like one of the mines that the proof uses.
    mark, question = _goal(moment, found)
    for number, step in enumerate(steps):
        if found.cell in step.highlights or mark in step.highlights.values():
            break
        lead = question if number == 0 else ""
        marks = step.highlights | {found.cell: mark}
        steps[number] = Step(words(lead, step.words), f"{lead} {step.plain}".lstrip(), marks)
    return tuple(steps)


def _goal(moment: Moment, found: ProvenCell) -> tuple[Highlight, str]:
    """Return the highlight for the cell that a proof leads to, and the question that it answers."""
    if found.is_mine:
        return Highlight.WRONG, "Why was this move sure to hit a mine?"
    if found.cell in moment.wrong_flags:
        return Highlight.WRONG, "Why was the flag wrong?"
    return Highlight.SAFE, "Why was the ticked cell safe?"


class _RemarkWriter:
    """Writes the sentences of a remark, and collects the highlights that they refer to."""

    def __init__(self, moment: Moment, by_coordinates: bool) -> None:
        self._moment, self._analysis = moment, moment.analysis
        self._by_coordinates = by_coordinates
        self.highlights: dict[Cell, Highlight] = {}

    def sentences(self) -> list[str]:
        moment = self._moment
        if moment.kind is MomentKind.PAUSE:
            return self._pause()
        if moment.kind is MomentKind.WRONG_FLAG:
            return self._wrong_flag()
        odds = self._analysis.odds or {}
        is_mistake = moment.kind in (MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE)
        doubtful = [cell for cell in moment.cells if odds.get(cell) != 0]
        self.highlights[moment.cell] = Highlight.LOOK
        self.highlights |= dict.fromkeys(
            doubtful, Highlight.WRONG if is_mistake else Highlight.LOOK
        )
        if moment.kind is MomentKind.FORCED:
            return [
                self._chord(doubtful) or ("It hit a mine." if moment.is_fatal else ""),
                self._forced(),
            ]
        if moment.kind is MomentKind.TANGLED:
            return ["Its exact risk is past the solver’s limit.", self._better()]
        return [self._chord(doubtful), *self._mistake()]

    def _chord(self, doubtful: list[Cell]) -> str:
        moment = self._moment
        if moment.wrong_flags:
            self.highlights |= dict.fromkeys(moment.wrong_flags, Highlight.WRONG)
            return on_wrong_flags(moment)
        if len(doubtful) > 1:
            return f"The chord opened {len(doubtful)} unproven cells at once."
        return "The chord opened an unproven cell." if moment.is_chord else ""

    def _mistake(self) -> list[str]:
        own = self._analysis.move_cell
        if own is None:
            return [self._better(), self._how()]
        if own.is_mine:
            return [
                f"{self._name(own.cell, 'This cell')} had to be a mine.",
                self._how(),
                self._better(),
            ]
        self.highlights[own.cell] = Highlight.SAFE
        return [f"{self._name(own.cell, 'The ticked cell')} was safe.", self._how()]

    def _forced(self) -> str:
        moment, odds = self._moment, self._analysis.odds
        if moment.is_first_click:
            return "Nothing was open yet."
        if moment.unavoidable:
            return "No other cell could ever have settled it, so waiting would not have helped."
        if odds is None or moment.risk is None:
            return "Nothing was safe."
        if moment.risk <= min(odds.values()) + _SAME_RISK:
            return "Nothing was safe, and no cell was safer."
        if (best := self._analysis.guess) and moment.risk <= odds[best] + _SAME_RISK:
            return "Nothing was safe, and this was a sound choice."
        return self._better()

    def _wrong_flag(self) -> list[str]:
        cell, odds = self._moment.cell, self._analysis.odds
        self.highlights[cell] = Highlight.WRONG
        if self._analysis.move_cell:
            return [f"{self._name(cell, 'This cell')} was provably safe.", self._how()]
        if odds is None:
            return ["There was no mine here. The position is too tangled to say more."]
        unproven = f"Nothing proved a mine here: the chance was {format_share(odds[cell])}."
        return [unproven, self._better() if self._analysis.safe else ""]

    def _pause(self) -> list[str]:
        own = self._analysis.move_cell
        if self._analysis.odds is None and not self._analysis.safe:
            self.highlights[self._moment.cell] = Highlight.LOOK
            return ["The position is too tangled to judge."]
        if own is None:
            return [
                "" if self._analysis.is_about_move else "Play then moved elsewhere.",
                self._better(),
                self._how(),
            ]
        self.highlights[own.cell] = Highlight.MINE if own.is_mine else Highlight.SAFE
        if own.is_mine:
            return [f"Next came the mine {self._place(own.cell, 'marked here')}.", self._how()]
        return [f"Next came the safe cell {self._place(own.cell, 'ticked here')}.", self._how()]

    def _better(self) -> str:
        """Say which move would have been better: a safe cell, or else the best guess."""
        if safe := self._analysis.safe:
            return self._safe(safe)
        if (guess := self._analysis.guess) and (odds := self._analysis.odds):
            self.highlights[guess] = Highlight.GUESS
            place, risk = self._place(guess, "marked “?”"), format_share(odds[guess])
            return f"Nothing was safe. The best guess, {place}, had a risk of {risk}."
        return ""

    def _safe(self, safe: ProvenCell) -> str:
        self.highlights[safe.cell] = Highlight.SAFE
        name = self._name(safe.cell, "The ticked cell")
        return f"{name} was safe." if safe.is_near else f"{name}, further off, was safe."

    def _how(self) -> str:
        """Say which technique proves the cell."""
        technique, found = self._analysis.technique, self._analysis.main_cell
        if technique is None or found is None:
            return ""
        if technique is Technique.SINGLE and found.pattern:
            return f"A chain of single numbers shows it, and so does a {found.pattern} pattern."
        if technique is Technique.REDUCED and found.pattern:
            return f"With the known mines taken off, it is a {found.pattern} pattern."
        return _SHOWN_BY.get(technique, f"The {technique.label} pattern shows it.")

    def _name(self, cell: Cell, by_mark: str) -> str:
        return f"The cell at {cell}" if self._by_coordinates else by_mark

    def _place(self, cell: Cell, by_mark: str) -> str:
        return f"at {cell}" if self._by_coordinates else by_mark
