"""Explain why a game was lost, as a sentence for the player and as a cause for the statistics."""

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
from minesweeper.language import _, format_share


class Loss(NamedTuple):
    """The cause of a loss, as the statistics count it."""

    kind: MomentKind
    technique: Technique | None  # What would have avoided it, or None if the solver gave up.


class Verdict(NamedTuple):
    """The sentence that explains a loss, and the cells that it refers to."""

    text: str
    highlights: dict[Cell, Highlight]


def why_lost(record: Record) -> Loss | None:
    """Return why the game was lost, or None if it was not.

    Only the first ending counts, even if it was undone.
    """
    play = GameState(record.board)
    for move in record.moves:
        play.apply(move)
        if play.is_over:
            break
    if play.status != "lost":
        return None
    moment = fatal_moment(play)
    # A losing chord is blamed on its wrong flag, unless relying on that flag was a forced guess.
    is_by_flag = moment.is_chord and moment.kind is not MomentKind.FORCED
    return Loss(MomentKind.WRONG_FLAG if is_by_flag else moment.kind, moment.technique)


def verdict(play: GameState, mode: Mode = Mode.CLASSIC) -> Verdict:
    """Explain the move that lost a game. Raise ValueError if the game is not lost."""
    if play.status != "lost":
        raise ValueError("only a lost game has a verdict")
    fatal = fatal_moment(play)
    if fatal.is_first_click:
        return Verdict(_("The very first click hit a mine."), {})
    if fatal.kind is MomentKind.TANGLED and mode is Mode.FAIR:
        return Verdict(_("Too tangled to judge, so the board was left as it was."), {})
    if fatal.is_chord and not fatal.is_coin_toss:
        return _wrong_chord(fatal)
    if fatal.kind is MomentKind.FORCED:
        return _forced(fatal)
    safe = fatal.analysis.safe
    shown = {safe.cell: Highlight.SAFE} if safe else {}
    if fatal.kind is MomentKind.CERTAIN_MINE:
        if safe:
            return Verdict(_("That was provably a mine. The ticked cell was safe."), shown)
        return Verdict(_("That was provably a mine."), shown)
    if fatal.risk is None:
        return Verdict(
            _("The ticked cell was safe.") if safe else _("Too tangled to judge."), shown
        )
    risk = format_share(fatal.risk)
    return Verdict(
        _("The ticked cell was safe, so your {risk} risk was not needed.").format(risk=risk), shown
    )


def _wrong_chord(fatal: Moment) -> Verdict:
    flags = dict.fromkeys(fatal.wrong_flags, Highlight.WRONG)
    text = on_wrong_flags(fatal)
    if fatal.kind is MomentKind.FORCED:
        forced = _("It was a forced guess, at {risk} risk.")
        text = " ".join([text, forced.format(risk=format_share(fatal.risk or 0))])
    return Verdict(text, {fatal.cell: Highlight.LOOK, **flags})


def _forced(fatal: Moment) -> Verdict:
    """Explain a forced guess that lost, and point to a safer cell if there was one."""
    if fatal.is_coin_toss:
        return Verdict(_("An unavoidable 50/50: pure bad luck."), {})
    risk, odds = format_share(fatal.risk or 0), fatal.analysis.odds
    if fatal.unavoidable or odds is None:
        return Verdict(_("A forced guess, at a risk of {risk}.").format(risk=risk), {})
    x, y = fatal.cell
    safest = min(odds, key=lambda at: (round(odds[at], 9), abs(at[0] - x) + abs(at[1] - y)))
    if (least := format_share(odds[safest])) == risk:
        return Verdict(_("A forced guess, and {risk} was the lowest risk.").format(risk=risk), {})
    text = _("A forced guess at {risk}. The safest, marked, was {least}.")
    return Verdict(text.format(risk=risk, least=least), {safest: Highlight.GUESS})
