"""Work out what Statistics needs to know about one game, and convert it to text for storing.

After any change that gives some game another result, raise `METHOD` in `store/statistics`.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from minesweeper.coach.review.moments import (
    LEAST_RISK,
    Moment,
    MomentKind,
    fatal_moment,
    moments_of,
)
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimeAccount, TimedStep, TimePart, time_account
from minesweeper.core.record.record import Record
from minesweeper.core.rules.game_state import GameState


class Risk(NamedTuple):
    """This is a move that lost a game, or a needless guess that the player survived."""

    kind: MomentKind
    technique: Technique | None  # What would have avoided it, if anything would.
    move: int | None  # Its place in the record's moves.
    preventable: float  # The share of its risk that better play would have spared, from 0 to 1.


class TechniqueTime(NamedTuple):
    """This is the thinking time of one game on one technique."""

    steps: int
    ms: int
    slowest_move: int


class GameAnalysis(NamedTuple):
    """This is what is stored about a game: `loss` if it was lost, and the rest if it was won."""

    loss: Risk | None
    risks: list[Risk]
    parts: dict[TimePart, int]
    thinking: dict[Technique, TechniqueTime]
    easy_step_ms: int  # The mean time of a step that ends in an easy move, or 0 without any.


def analyse(record: Record) -> GameAnalysis:
    """Analyse a finished game. This runs the solver, so do it in a `Task`."""
    play = GameState(record.board)
    for move in record.moves:
        play.apply(move)
        if play.is_over:
            break
    if play.status == "lost":
        return GameAnalysis(_risk_of(fatal_moment(play)), [], {}, {}, 0)
    moments = list(moments_of(record))
    account = time_account(record, moments)
    risks = [
        _risk_of(moment)
        for moment in moments
        if moment.kind is MomentKind.NEEDLESS and not moment.is_in_burst
    ]
    easy = [step.ms for step, parts in account.steps if step.is_easy and not parts[TimePart.AWAY]]
    return GameAnalysis(None, risks, account.parts, _thinking(account), round(fmean(easy or [0])))


def thinking_by_technique(
    wins: Mapping[str, GameAnalysis],
) -> dict[Technique, dict[str, TechniqueTime]]:
    """Return each technique that came up in these wins, with its time in each, by game id."""
    found: dict[Technique, dict[str, TechniqueTime]] = defaultdict(dict)
    for game, win in wins.items():
        for technique, time in win.thinking.items():
            found[technique][game] = time
    return found


def to_text(analysis: GameAnalysis) -> str:
    """Return an analysis as compact JSON."""

    def listed(risk: Risk) -> list[object]:
        technique = risk.technique.value if risk.technique else None
        return [risk.kind.value, technique, risk.move, risk.preventable]

    values = {
        "loss": listed(analysis.loss) if analysis.loss else None,
        "risks": [listed(risk) for risk in analysis.risks],
        "parts": {part.value: ms for part, ms in analysis.parts.items()},
        "thinking": {technique.value: time for technique, time in analysis.thinking.items()},
        "easy": analysis.easy_step_ms,
    }
    return json.dumps(values, separators=(",", ":"))


def from_text(text: str) -> GameAnalysis | None:
    """Read what `to_text` wrote. Return None if it is damaged."""

    def risk(kind: str, technique: str | None, move: int, preventable: float) -> Risk:
        known = Technique(technique) if technique else None
        return Risk(MomentKind(kind), known, int(move), float(preventable))

    try:
        values = json.loads(text)
        loss = risk(*values["loss"]) if values["loss"] else None
        parts = {} if loss else {part: int(values["parts"][part.value]) for part in TimePart}
        thinking = {
            Technique(technique): TechniqueTime(*map(int, time))
            for technique, time in values["thinking"].items()
        }
        risks = [risk(*each) for each in values["risks"]]
        return GameAnalysis(loss, risks, parts, thinking, int(values["easy"]))
    except (ValueError, TypeError, KeyError, AttributeError):
        return None


def from_old_verdict(cause: str, technique: str) -> GameAnalysis | None:
    """Return what release 1.1 stored about a loss, or None if it never judged the game."""
    try:
        kind, known = MomentKind(cause), Technique(technique) if technique else None
    except ValueError:
        return None
    # That release did not store whether a needless guess was avoidable, or only early.
    is_preventable = kind in (MomentKind.CERTAIN_MINE, MomentKind.WRONG_FLAG)
    return GameAnalysis(Risk(kind, known, None, float(is_preventable)), [], {}, {}, 0)


def _risk_of(moment: Moment) -> Risk:
    """Sum up a move with the same cause, technique and excess risk as its review gives."""
    is_mistake = moment.cause not in (MomentKind.FORCED, MomentKind.TANGLED)
    technique = moment.technique if is_mistake and moment.technique is not Technique.GUESS else None
    return Risk(moment.cause, technique, moment.move, _preventable_share(moment))


def _preventable_share(moment: Moment) -> float:
    if moment.cause is MomentKind.WRONG_FLAG:
        return 1
    if not moment.risk or (moment.kind is MomentKind.FORCED and moment.excess_risk < LEAST_RISK):
        return 0
    return round(moment.excess_risk / moment.risk, 3)


def _thinking(account: TimeAccount) -> dict[Technique, TechniqueTime]:
    by_technique: dict[Technique, list[TimedStep]] = defaultdict(list)
    for timed in account.steps:
        if timed.step.clicks and not (timed.step.is_easy or timed.step.is_in_burst):
            by_technique[timed.step.technique].append(timed)
    found = {}
    for technique, steps in by_technique.items():
        slowest = max(steps, key=lambda timed: timed.parts[TimePart.THINKING])
        ms = account.thinking_by_technique.get(technique, 0)
        found[technique] = TechniqueTime(len(steps), ms, slowest.step.clicks[0].move)
    return found
