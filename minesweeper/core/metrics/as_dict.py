"""This module turns metrics into a dict, with the keys that `info` and `history` print."""

from __future__ import annotations

from minesweeper.core.metrics.catalogue import METRICS
from minesweeper.core.metrics.over_time import Metrics, MetricsOverTime
from minesweeper.core.rules.game_state import Status
from minesweeper.core.rules.mode import Mode

MetricsDict = dict[str, bool | int | float | str | None]

_COUNTS = "solved_bbbv", "bbbv_per_second", "clicks", "left", "right", "chords", "efficiency"
_RANKED = "estimated_seconds", "correctness", "throughput", "rqp", "stnb", "path", "no_flags"


def metrics_dict(over_time: MetricsOverTime) -> MetricsDict:
    """Return the metrics of a replay as a dict. A board with no moves gets fewer keys."""
    record = over_time.record
    if not record.moves:
        return {
            **record.board.field._asdict(),
            **over_time.board._asdict(),
            "seconds": None,
            "won": None,
        }
    known = record.origin.mines_were_seen
    status = over_time.play.status
    return metrics_dict_of_past_game(
        over_time.final, status, record.player, record.mode, record.helped, known
    )


def metrics_dict_of_past_game(
    metrics: Metrics, status: Status, player: str, mode: Mode, helped: bool, known: bool
) -> MetricsDict:
    """Return the same dict from metrics that are already known, without reading a replay."""
    return {
        **metrics.field._asdict(),
        **metrics.board._asdict(),
        "seconds": metrics.seconds,
        "won": status == "won",
        "status": status,
        "player": player,
        **{key: METRICS[key].value(metrics) for key in (*_COUNTS, *_RANKED)},
        "no_guess": mode.needs_no_guess,
        "helped": helped,
        "known": known,
    }
