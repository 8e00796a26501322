"""Build the Losses page: luck against mistakes, and the needless risks taken in won games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.statistics.analysis import Risk
from minesweeper.coach.statistics.findings import Example
from minesweeper.coach.statistics.trend import USUAL_WINS
from minesweeper.coach.techniques import Technique
from minesweeper.controller.statistics.recent import recent_games
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.texts import recent_wins_text, waiting_text
from minesweeper.core.metrics.past_game import Result
from minesweeper.language import _, format_number, join_sentences, ngettext

MAX_LOSSES = 200
_MISTAKES = MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE, MomentKind.WRONG_FLAG

_RiskInGame = tuple[str, Risk]  # The first value is the game's id.


class LossGroup(NamedTuple):
    """This counts the losses or risks that have one cause, or that missed one technique."""

    label: str
    games: int
    technique: Technique | None  # Its puzzles help to avoid them.
    examples: list[Example]  # Newest first.


class Losses(NamedTuple):
    """This is everything that the Losses page shows."""

    headline: str
    judged: int  # The losses that were too tangled to judge are neither luck nor mistakes.
    luck: int
    mistakes: int
    causes: list[LossGroup]
    techniques: list[LossGroup]  # What would have saved the game, the most often missed first.
    risks_in_wins: str
    risks: list[LossGroup]
    note: str
    waiting: int
    is_empty: bool


def losses(selection: Selection) -> Losses:
    """Return the page for the period's latest losses and wins, as far as they are analysed."""
    query = selection.query()
    lost = recent_games(query, [Result.LOST], MAX_LOSSES)
    won = recent_games(query, [Result.WON], USUAL_WINS)
    fatal = [(game, analysis.loss) for game, analysis in lost.analyses.items() if analysis.loss]
    survived = [(game, risk) for game, analysis in won.analyses.items() for risk in analysis.risks]
    mistakes = sum(loss.kind in _MISTAKES for _game, loss in fatal)
    waiting = len(lost.waiting) + len(won.waiting)
    return Losses(
        _headline(len(fatal), mistakes, len(lost.games), bool(lost.waiting)),
        len(fatal),
        sum(loss.kind is MomentKind.FORCED for _game, loss in fatal),
        mistakes,
        _by_cause(fatal),
        _by_technique(fatal),
        _risks_text(len(survived), len(won.analyses)),
        _by_technique(survived),
        join_sentences(_restarts_text(query.count(Result.RESTART)), waiting_text(waiting)),
        waiting,
        is_empty=not (lost.games or won.games),
    )


def _by_cause(fatal: Sequence[_RiskInGame]) -> list[LossGroup]:
    groups = []
    for kind in (MomentKind.FORCED, *_MISTAKES, MomentKind.TANGLED):
        examples = [Example(game, loss.move) for game, loss in fatal if loss.kind is kind]
        technique = Technique.GUESS if kind is MomentKind.FORCED else None
        if examples or kind is not MomentKind.TANGLED:
            groups.append(LossGroup(kind.label, len(examples), technique, examples))
    return groups


def _by_technique(risks: Sequence[_RiskInGame]) -> list[LossGroup]:
    """Group the mistakes by the technique that they missed. Some guesses missed none."""
    mistakes = [(game, risk) for game, risk in risks if risk.kind in _MISTAKES]
    groups = []
    for technique in (*Technique, None):
        examples = [
            Example(game, risk.move) for game, risk in mistakes if risk.technique is technique
        ]
        # Translators: A group of guesses that were made while safe cells were left elsewhere.
        label = technique.label if technique else _("Could have waited")
        if examples:
            groups.append(LossGroup(label, len(examples), technique, examples))
    return sorted(groups, key=lambda group: -group.games)


def _headline(judged: int, mistakes: int, lost: int, is_waiting: bool) -> str:
    if not lost:
        # Translators: "Here" means on the chosen field and in the chosen mode.
        return _("You have no losses here in this period.")
    if not judged:
        return _("Judging your losses…") if is_waiting else _("No replays are left to judge.")
    if lost == 1:
        if mistakes:
            return _("Your only loss came from a mistake.")
        return _("Your only loss did not come from a mistake.")
    text = ngettext(
        "Mistakes caused {mistakes} of {count} recent loss.",
        "Mistakes caused {mistakes} of {count} recent losses.",
        judged,
    )
    return text.format(mistakes=format_number(mistakes), count=format_number(judged))


def _risks_text(risks: int, wins: int) -> str:
    if not wins:
        return ""
    if not risks:
        return join_sentences(_("You took no needless risk."), recent_wins_text(wins))
    text = ngettext(
        "You survived {count} needless guess.", "You survived {count} needless guesses.", risks
    )
    return join_sentences(text.format(count=format_number(risks)), recent_wins_text(wins))


def _restarts_text(restarts: int) -> str:
    if not restarts:
        return ""
    return _("Hitting a mine in your quick opening clicks counts as a restart, not as a loss.")
