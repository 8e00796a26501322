"""A board or a replay as plain values, under the keys that `info` and `history` print."""

from __future__ import annotations

from minesweeper.core.figure_table import FIGURES
from minesweeper.core.mode import Mode
from minesweeper.core.play import Status
from minesweeper.core.readings import Reading, Readings

Facts = dict[str, bool | int | float | str | None]

_COUNTS = "solved_bbbv", "bbbv_per_second", "clicks", "left", "right", "chords", "efficiency"
_RANKED = "estimated_seconds", "correctness", "throughput", "rqp", "stnb", "path", "no_flags"


def facts(readings: Readings) -> Facts:
    record = readings.record
    if not record.moves:
        return {
            **record.board.field._asdict(),
            **readings.board._asdict(),
            "seconds": None,
            "won": None,
        }
    known = record.origin.is_known
    status = readings.play.status
    return game_facts(readings.final, status, record.player, record.mode, record.helped, known)


def game_facts(
    reading: Reading, status: Status, player: str, mode: Mode, helped: bool, known: bool
) -> Facts:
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
