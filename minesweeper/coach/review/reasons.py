"""Answer "Why?" about a moment: the proof of a cell, or where the risk of a guess came from."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.review.groups import MomentGroup
from minesweeper.coach.review.guesses import (
    GuessExplainer,
    fifty_fifty_reasons,
)
from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.review.passage import Passage, marked, sentence, together
from minesweeper.coach.review.position_analysis import ProvenCell
from minesweeper.coach.review.remarks import remark_on
from minesweeper.coach.techniques import Technique
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import _
from minesweeper.solver.explain.lines import Line


class Reason(NamedTuple):
    """This is an answer to one "Why?", which the player can step through."""

    label: str
    passage: Passage


class Explanation(NamedTuple):
    """This is all that the review says about an entry in its list."""

    remark: Passage
    reasons: tuple[Reason, ...]
    technique: Technique | None  # The technique whose puzzles would help.


def explain_group(group: MomentGroup) -> Explanation:
    """Return the remark on a group of moments, and the reasons behind it."""
    return Explanation(remark_on(group), _reasons(group), _technique_to_practise(group))


def guess_reasons(group: MomentGroup) -> Passage | None:
    """Return why a guess had its risk and why another was better, or None if it is no guess."""
    moment = group.main
    if not moment.is_guess or moment.is_first_click or (odds := moment.analysis.odds) is None:
        return None
    lines = fifty_fifty_reasons(moment)
    if not lines and not moment.is_spared:
        is_mistake = moment.kind is MomentKind.NEEDLESS and not group.is_burst
        lines = GuessExplainer(moment, odds).reasons(
            Highlight.WRONG if is_mistake else Highlight.MOVE
        )
    return Passage(moment.position.field, lines) if lines else None


def _technique_to_practise(group: MomentGroup) -> Technique | None:
    moment = group.main
    if group.is_burst or moment.is_break or moment.unavoidable or moment.is_first_click:
        return None
    is_fair_guess = moment.mode is Mode.FAIR and moment.technique is Technique.GUESS
    return None if is_fair_guess else moment.technique


def _reasons(group: MomentGroup) -> tuple[Reason, ...]:
    moment, found = group.main, []
    if moment.kind is not MomentKind.FORCED and not (moment.is_break or group.is_burst):
        main = moment.analysis.main_cell
        cells = [main] if main else []
        is_certain_mine = main and main.is_mine and moment.kind is MomentKind.CERTAIN_MINE
        if is_certain_mine and moment.analysis.safe:
            cells.append(moment.analysis.safe)
        for cell in cells:
            if lines := _proof(moment, cell):
                label = _("Why a Mine?") if cell.is_mine else _("Why Safe?")
                found.append(Reason(label, Passage(moment.position.field, lines)))
    if passage := guess_reasons(group):
        found.append(Reason(_("Why This Risk?"), passage))
    if len(found) == 1:
        return (found[0]._replace(label=_("Why?")),)
    return tuple(found)


def _proof(moment: Moment, found: ProvenCell) -> list[Line]:
    """Return a proof's lines. If they start away from its cell, they first say where they lead."""
    lines, index = moment.analysis.proof(found), moment.position.field.index_of(found.cell)
    if found.is_mine:
        is_opened = found.cell in moment.cells
        goal = marked(index, Highlight.WRONG if is_opened else Highlight.MOVE)
        question = sentence(_("Why was {cell} sure to be a mine?"), cell=goal)
    elif found.cell in moment.wrong_flags:
        goal = marked(index, Highlight.WRONG)
        question = sentence(_("Why was a flag on {cell} wrong?"), cell=goal)
    else:
        goal = marked(index, Highlight.SAFE)
        question = sentence(_("Why was {cell} safe?"), cell=goal)
    for number, line in enumerate(lines):
        if index in line.marks or goal.mark in line.marks.values():
            break
        text = line.say if number else together([question, line]).say
        lines[number] = Line(text, line.marks | question.marks)
    return lines
