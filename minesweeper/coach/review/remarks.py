"""A moment in words: what the move was, what was better, and the proof of it."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.review.position_analysis import Finding
from minesweeper.coach.techniques import Technique
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import words
from minesweeper.solver.explain.cell_names import percent
from minesweeper.solver.explain.wording import Step

_LABELS = {
    MomentKind.FORCED: "Forced guess",
    MomentKind.NEEDLESS: "Needless guess",
    MomentKind.CERTAIN_MINE: "Certain mine",
    MomentKind.WRONG_FLAG: "Wrong flag",
    MomentKind.PAUSE: "Pause",
    MomentKind.TANGLED: "Too tangled to judge",
}
_SHOWN_BY = {
    Technique.SINGLE: "It takes only one number at a time.",
    Technique.REDUCED: "With the known mines taken off, two numbers show it.",
    Technique.SEVERAL: "It takes several numbers together.",
    Technique.COUNTING: "It takes counting the mines.",
}
# Risks this close are the same to a player.
_AS_SAFE = 0.005


class Remark(NamedTuple):
    text: str
    highlights: dict[Cell, Highlight]


def headline(moment: Moment) -> str:
    """It costs nothing, so it can be on show while the remark is being made."""
    if moment.kind is MomentKind.PAUSE:
        return f"A pause of {moment.pause_ms / 1000:.1f}\xa0s."
    if moment.is_coin_toss:
        return "Unavoidable 50/50."
    if moment.is_guess:
        return f"{_LABELS[moment.kind]}, {percent(moment.risk or 0)} risk."
    return f"{_LABELS[moment.kind]}."


def remark(moment: Moment, by_coordinates: bool = False) -> Remark:
    """It points at the board's marks, or at coordinates where there is no board to look at."""
    teller = _Teller(moment, by_coordinates)
    text = " ".join(filter(None, teller.sentences()))
    return Remark(text, teller.highlights)


def on_wrong_flags(chord: Moment) -> str:
    many = len(chord.wrong_flags) > 1
    return "The chord trusted wrong flags." if many else "The chord trusted a wrong flag."


def proof(moment: Moment) -> tuple[Step, ...]:
    """One that starts elsewhere says where it is leading, and keeps that cell marked on the way."""
    found = None if moment.kind is MomentKind.FORCED else moment.insight.finding
    if found is None:
        return ()
    steps = list(moment.insight.proof(found))
    if found.is_mine and moment.kind is MomentKind.PAUSE:
        return tuple(steps)  # Its mark would be taken for one of the mines that lead to it.
    mark, question = _goal(moment, found)
    for number, step in enumerate(steps):
        if found.cell in step.highlights or mark in step.highlights.values():
            break
        lead = question * (number == 0)
        marks = step.highlights | {found.cell: mark}
        steps[number] = Step(words(lead, step.words), f"{lead} {step.plain}".lstrip(), marks)
    return tuple(steps)


def _goal(moment: Moment, found: Finding) -> tuple[Highlight, str]:
    if found.is_mine:
        return Highlight.WRONG, "Why was this move sure to hit a mine?"
    if found.cell in moment.wrong_flags:
        return Highlight.WRONG, "Why was the flag wrong?"
    return Highlight.SAFE, "Why was the ticked cell safe?"


class _Teller:
    def __init__(self, moment: Moment, by_coordinates: bool) -> None:
        self._moment, self._insight = moment, moment.insight
        self._by_coordinates = by_coordinates
        self.highlights: dict[Cell, Highlight] = {}

    def sentences(self) -> list[str]:
        moment = self._moment
        if moment.kind is MomentKind.PAUSE:
            return self._pause()
        if moment.kind is MomentKind.WRONG_FLAG:
            return self._wrong_flag()
        odds = self._insight.odds or {}
        is_mistake = moment.kind in (MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE)
        doubtful = [cell for cell in moment.cells if odds.get(cell) != 0]
        self.highlights[moment.cell] = Highlight.LOOK
        self.highlights |= dict.fromkeys(
            doubtful, Highlight.WRONG if is_mistake else Highlight.LOOK
        )
        if moment.kind is MomentKind.FORCED:
            return [self._chord(doubtful) or "It hit a mine." * moment.is_fatal, self._forced()]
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
        return "The chord opened an unproven cell." * moment.is_chord

    def _mistake(self) -> list[str]:
        own = self._insight.own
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
        moment, odds = self._moment, self._insight.odds
        if moment.is_first_click:
            return "Nothing was open yet."
        if moment.unavoidable:
            return "No other cell could ever have settled it, so waiting would not have helped."
        if odds is None or moment.risk is None:
            return "Nothing was safe."
        if moment.risk <= min(odds.values()) + _AS_SAFE:
            return "Nothing was safe, and no cell was safer."
        if (best := self._insight.guess) and moment.risk <= odds[best] + _AS_SAFE:
            return "Nothing was safe, and this was a sound choice."
        return self._better()

    def _wrong_flag(self) -> list[str]:
        cell, odds = self._moment.cell, self._insight.odds
        self.highlights[cell] = Highlight.WRONG
        if self._insight.own:
            return [f"{self._name(cell, 'This cell')} was provably safe.", self._how()]
        if odds is None:
            return ["There was no mine here. The position is too tangled to say more."]
        unproven = f"Nothing proved a mine here: the chance was {percent(odds[cell])}."
        return [unproven, self._better() if self._insight.safe else ""]

    def _pause(self) -> list[str]:
        own = self._insight.own
        if self._insight.odds is None and not self._insight.safe:
            self.highlights[self._moment.cell] = Highlight.LOOK
            return ["The position is too tangled to judge."]
        if own is None:
            return [
                "Play then moved elsewhere." * (not self._insight.is_of_move),
                self._better(),
                self._how(),
            ]
        self.highlights[own.cell] = Highlight.MINE if own.is_mine else Highlight.SAFE
        if own.is_mine:
            return [f"Next came the mine {self._place(own.cell, 'marked here')}.", self._how()]
        return [f"Next came the safe cell {self._place(own.cell, 'ticked here')}.", self._how()]

    def _better(self) -> str:
        if safe := self._insight.safe:
            return self._safe(safe)
        if (guess := self._insight.guess) and (odds := self._insight.odds):
            self.highlights[guess] = Highlight.GUESS
            place, risk = self._place(guess, "marked “?”"), percent(odds[guess])
            return f"Nothing was safe. The best guess, {place}, had a risk of {risk}."
        return ""

    def _safe(self, safe: Finding) -> str:
        self.highlights[safe.cell] = Highlight.SAFE
        name = self._name(safe.cell, "The ticked cell")
        return f"{name} was safe." if safe.is_near else f"{name}, further off, was safe."

    def _how(self) -> str:
        technique, found = self._insight.technique, self._insight.finding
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
