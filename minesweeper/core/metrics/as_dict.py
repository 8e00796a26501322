"""A board or a replay as plain values, under the keys that `info` and `history` print."""

from __future__ import annotations

from minesweeper.core.metrics.catalogue import FIGURES
from minesweeper.core.metrics.over_time import Metrics, MetricsOverTime
from minesweeper.core.rules.game_state import Status
from minesweeper.core.rules.mode import Mode

MetricsDict = dict[str, bool | int | float | str | None]

_COUNTS = "solved_bbbv", "bbbv_per_second", "clicks", "left", "right", "chords", "efficiency"
_RANKED = "estimated_seconds", "correctness", "throughput", "rqp", "stnb", "path", "no_flags"


def facts(readings: MetricsOverTime) -> MetricsDict:
    record = readings.record
    if not record.moves:
        return {
            **record.board.field._asdict(),
            **readings.board._asdict(),
            "seconds": None,
            "won": None,
        }
    known = record.origin.mines_were_seen
    status = readings.play.status
    return game_facts(readings.final, status, record.player, record.mode, record.helped, known)


def game_facts(
    reading: Metrics, status: Status, player: str, mode: Mode, helped: bool, known: bool
) -> MetricsDict:
    """The same for a game whose figures were kept, so that its replay need not be read."""
    return {
        **reading.field._asdict(),
        **reading.board._asdict(),
        "seconds": reading.seconds,
        "won": status == "won",
        "status": status,
        "player": player,
        **{key: FIGURES[key].value(reading) for key in (*_COUNTS, *_RANKED)},
        "no_guess": mode.needs_no_guess,
        "helped": helped,
        "known": known,
    }
