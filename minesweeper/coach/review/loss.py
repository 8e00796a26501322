"""Explain why a game was lost, in the sentences that appear under its board."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.coach.review.guesses import GuessExplainer, fifty_fifty_cells
from minesweeper.coach.review.moments import Moment, MomentKind, fatal_moment
from minesweeper.coach.review.passage import Passage, marked, sentence
from minesweeper.coach.review.remarks import wrong_chord_line
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import _, format_share
from minesweeper.solver.explain.lines import Line


class Verdict(NamedTuple):
    """The sentence that explains a loss, and the cells that it refers to."""

    text: str
    highlights: dict[Cell, Highlight]
    by_place: str = ""  # The same words with cells named as on a chess board.
    plain: str = ""  # The same words with letters for colours.


def verdict(play: GameState, mode: Mode = Mode.CLASSIC) -> Verdict:
    """Explain the move that lost a game. Raise ValueError if the game is not lost."""
    if play.status != "lost":
        raise ValueError("only a lost game has a verdict")
    step = Passage(play.field, _verdict_lines(fatal_moment(play), mode)).step
    return Verdict(step.text, step.highlights, step.by_place, step.plain)


def _verdict_lines(fatal: Moment, mode: Mode) -> Iterator[Line]:
    if fatal.is_first_click:
        yield sentence(_("The very first click hit a mine."))
    elif fatal.kind is MomentKind.TANGLED and mode is Mode.FAIR:
        yield sentence(_("Too tangled to judge, so the board was left as it was."))
    elif not fatal.was_seen and (cells := fifty_fifty_cells(fatal)):
        template = _("That was bad luck: {cells} were an unavoidable 50/50.")
        yield sentence(template, cells=cells)
    elif fatal.kind is MomentKind.FORCED:
        if fatal.is_chord:
            yield wrong_chord_line(fatal)
        risk = format_share(fatal.risk or 0)
        yield sentence(_("It was a forced guess, with a risk of {risk}."), risk=risk)
        if odds := fatal.analysis.odds:
            yield from GuessExplainer(fatal, odds).best_guess_remark()
    elif fatal.is_chord:
        yield wrong_chord_line(fatal)
    else:
        yield from _missed_safe_cell(fatal)


def _missed_safe_cell(fatal: Moment) -> Iterator[Line]:
    if fatal.kind is MomentKind.CERTAIN_MINE:
        yield sentence(_("That was provably a mine."))
    if (safe := fatal.analysis.safe) is None:
        if fatal.kind is MomentKind.TANGLED:
            yield sentence(_("Too tangled to judge."))
        return
    cell = marked(fatal.position.field.index_of(safe.cell), Highlight.SAFE)
    if fatal.kind is MomentKind.NEEDLESS:
        template = _("{cell} was safe, so your {risk} guess could have waited.")
        yield sentence(template, cell=cell, risk=format_share(fatal.risk or 0))
    else:
        yield sentence(_("{cell} was safe."), cell=cell)
