"""Read history/games.log, in which release 1.0 kept its past games."""

from __future__ import annotations

from minesweeper.core.metrics.basic import Counts
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, PastGame, result_of
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode


def logged_game(line: str) -> PastGame | None:
    """Parse one line, ignoring extra fields. Return None if it is damaged or cut short.

    The fields are the mode, level, ending and id, then eight numbers, then a full stop.
    """
    try:
        mode_id, level, ending, game_id, *rest, stop = line.lower().split()
        numbers = [int(number) for number in rest[:8]]
        ended, helped, ms, bbbv, solved, left, right, chords = numbers
        mode = Mode(mode_id)
    except ValueError:
        return None
    if "." not in (stop, *rest) or not game_id.isalnum():
        return None
    if not all(0 <= number < 10**10 for number in numbers):
        return None
    counts = Counts(ms, bbbv, solved, left, right, chords)
    field, result = LEVELS.get(level, UNKNOWN_FIELD), result_of(ending, counts, bool(helped))
    return PastGame(game_id, ended, mode, field, result, counts, bool(helped))
