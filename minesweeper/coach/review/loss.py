"""Why a game was lost: a verdict for its player, and a kind for the statistics."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.ideas import Idea
from minesweeper.coach.review.moments import Kind, Moment, fatal_moment
from minesweeper.coach.review.remarks import on_wrong_flags
from minesweeper.core.field import Cell
from minesweeper.core.mode import Mode
from minesweeper.core.play import Play
from minesweeper.core.record import Record
from minesweeper.core.tiles import Highlight
from minesweeper.solver.explain.voices import percent


class Loss(NamedTuple):
    kind: Kind
    idea: Idea | None  # What would have avoided it. None if it is too tangled to tell.


class Verdict(NamedTuple):
    text: str
    highlights: dict[Cell, Highlight]


def why_lost(record: Record) -> Loss | None:
    """Of the game's first ending, by which it counts. None unless that was a loss."""
    play = Play(record.board)
    for move in record.moves:
        play.apply(move)
        if play.is_over:
            break
    if play.status != "lost":
        return None
    moment = fatal_moment(play)
    # A chord is lost by its flag, unless trusting that flag was a forced guess.
    is_by_flag = moment.is_chord and moment.kind is not Kind.FORCED
    return Loss(Kind.WRONG_FLAG if is_by_flag else moment.kind, moment.idea)


def verdict(play: Play, mode: Mode = Mode.CLASSIC) -> Verdict:
    if play.status != "lost":
        raise ValueError("only a lost game has a verdict")
    fatal = fatal_moment(play)
    if fatal.is_first_click:
        return Verdict("The very first click hit a mine.", {})
    if fatal.kind is Kind.TANGLED and mode is Mode.FAIR:
        return Verdict("Too tangled to judge, so the board was left as it was.", {})
    if fatal.is_chord and not fatal.is_coin_toss:
        return _wrong_chord(fatal)
    if fatal.kind is Kind.FORCED:
        return _forced(fatal)
    safe = fatal.insight.safe
    shown = {safe.cell: Highlight.SAFE} if safe else {}
    if fatal.kind is Kind.CERTAIN_MINE:
        return Verdict(
            "That was provably a mine." + " The ticked cell was safe." * bool(safe), shown
        )
    if fatal.risk is None:
        return Verdict("The ticked cell was safe." if safe else "Too tangled to judge.", shown)
    risk = percent(fatal.risk)
    return Verdict(f"The ticked cell was safe, so your {risk} risk was not needed.", shown)


def _wrong_chord(fatal: Moment) -> Verdict:
    flags = dict.fromkeys(fatal.wrong_flags, Highlight.WRONG)
    text = on_wrong_flags(fatal)
    if fatal.kind is Kind.FORCED:
        text += f" It was a forced guess, at {percent(fatal.risk or 0)} risk."
    return Verdict(text, {fatal.cell: Highlight.LOOK, **flags})


def _forced(fatal: Moment) -> Verdict:
    if fatal.is_coin_toss:
        return Verdict("An unavoidable 50/50: pure bad luck.", {})
    risk, odds = percent(fatal.risk or 0), fatal.insight.odds
    if fatal.unavoidable or odds is None:
        return Verdict(f"A forced guess, at a risk of {risk}.", {})
    x, y = fatal.cell
    safest = min(odds, key=lambda at: (round(odds[at], 9), abs(at[0] - x) + abs(at[1] - y)))
    if (least := percent(odds[safest])) == risk:
        return Verdict(f"A forced guess, and {risk} was the lowest risk.", {})
    text = f"A forced guess at {risk}. The safest, marked, was {least}."
    return Verdict(text, {safest: Highlight.GUESS})
