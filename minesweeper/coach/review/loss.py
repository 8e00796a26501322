"""Why a game was lost: a verdict for its player, and a kind for the statistics."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.review.moments import Moment, MomentKind, fatal_moment
from minesweeper.coach.review.remarks import on_wrong_flags
from minesweeper.coach.techniques import Technique
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver.explain.cell_names import percent


class Loss(NamedTuple):
    kind: MomentKind
    technique: Technique | None  # What would have avoided it. None if it is too tangled to tell.


class Verdict(NamedTuple):
    text: str
    highlights: dict[Cell, Highlight]


def why_lost(record: Record) -> Loss | None:
    """Of the game's first ending, by which it counts. None unless that was a loss."""
    play = GameState(record.board)
    for move in record.moves:
        play.apply(move)
        if play.is_over:
            break
    if play.status != "lost":
        return None
    moment = fatal_moment(play)
    # A chord is lost by its flag, unless trusting that flag was a forced guess.
    is_by_flag = moment.is_chord and moment.kind is not MomentKind.FORCED
    return Loss(MomentKind.WRONG_FLAG if is_by_flag else moment.kind, moment.technique)


def verdict(play: GameState, mode: Mode = Mode.CLASSIC) -> Verdict:
    if play.status != "lost":
        raise ValueError("only a lost game has a verdict")
    fatal = fatal_moment(play)
    if fatal.is_first_click:
        return Verdict("The very first click hit a mine.", {})
    if fatal.kind is MomentKind.TANGLED and mode is Mode.FAIR:
        return Verdict("Too tangled to judge, so the board was left as it was.", {})
    if fatal.is_chord and not fatal.is_coin_toss:
        return _wrong_chord(fatal)
    if fatal.kind is MomentKind.FORCED:
        return _forced(fatal)
    safe = fatal.insight.safe
    shown = {safe.cell: Highlight.SAFE} if safe else {}
    if fatal.kind is MomentKind.CERTAIN_MINE:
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
    if fatal.kind is MomentKind.FORCED:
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
