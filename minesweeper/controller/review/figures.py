"""Put a game's figures into rows: the few that come first, the time account, and all the rest."""

from __future__ import annotations

from collections.abc import Mapping

from minesweeper.coach.timing.account import TimeAccount, TimePart
from minesweeper.controller.review.model import FigureRow, KeyFigure, PartRow, TimeTable
from minesweeper.core.metrics.catalogue import METRICS, defined_metrics
from minesweeper.core.metrics.over_time import Metrics
from minesweeper.language import NO_VALUE, NP_, _, format_share, format_time, pgettext

GROUPS = {
    NP_("group of figures", "Speed"): (
        "seconds",
        "estimated_seconds",
        "bbbv_per_second",
        "rqp",
        "stnb",
    ),
    NP_("group of figures", "Efficiency"): ("efficiency", "correctness", "throughput", "path"),
    NP_("group of figures", "Clicks"): (
        "clicks",
        "left",
        "right",
        "chords",
        "effective_clicks",
        "wasted",
        "no_flags",
    ),
    NP_("group of figures", "Board"): ("bbbv", "solved_bbbv", "openings", "islands", "zini"),
}
PART_ORDER = (
    TimePart.CLICKING,
    TimePart.MOVING,
    TimePart.LOOKING,
    TimePart.THINKING,
    TimePart.WASTED,
    TimePart.AWAY,
)
# A part stands out if it took longer than usual by both this time and this share of the game.
_NOTABLE_MS, _NOTABLE_SHARE = 500, 0.03


def key_figures(final: Metrics, luck: float | None) -> tuple[KeyFigure, ...]:
    """Return a won game's speed, its efficiency, and its luck if it needed any."""
    specs = METRICS["bbbv_per_second"], METRICS["efficiency"]
    figures = [KeyFigure(spec.text(final), spec.label) for spec in specs]
    if luck is not None and luck < 1:
        # Translators: This short label stands under the chance of surviving a game's guesses.
        label = pgettext("key figure", "Chance of surviving")
        figures.append(KeyFigure(format_share(luck), label))
    return tuple(figure for figure in figures if figure.value != NO_VALUE)


def time_table(
    account: TimeAccount, usual: Mapping[TimePart, float] | None, cleared: float
) -> TimeTable:
    """Return the parts of a game's time, each against the player's usual if that is known.

    The usual is that of whole games, so it is scaled to `cleared`, the share of the 3BV done.
    """
    total = sum(account.parts.values())
    if not total:
        return TimeTable()
    rows = []
    for part in PART_ORDER:
        ms = account.parts[part]
        if part is TimePart.AWAY and not ms:
            continue
        extra = ms - usual.get(part, 0) * cleared if usual else 0
        against = format_time(extra, 1, unit=False, signed=True) if usual else ""
        stands_out = extra >= max(_NOTABLE_MS, _NOTABLE_SHARE * total)
        rows.append(PartRow(part, ms / total, format_time(ms, 1), against, stands_out, extra))
    comparison = _("against your usual") if cleared == 1 else _("against your usual pace")
    return TimeTable(tuple(rows), comparison if usual else "")


def all_figures(now: Metrics, final: Metrics) -> tuple[FigureRow, ...]:
    """Return every figure that the game has, by group, with its value at one moment."""
    defined = {spec.id: spec for spec in defined_metrics(final)}
    return tuple(
        FigureRow(pgettext("group of figures", group), spec.label, spec.text(now), spec.meaning)
        for group, ids in GROUPS.items()
        for spec in map(defined.get, ids)
        if spec is not None
    )
