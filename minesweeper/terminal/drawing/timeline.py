"""A replay's timeline, as a line of text."""

from __future__ import annotations

from minesweeper.controller.track import Track
from minesweeper.core.text import seconds_text
from minesweeper.terminal.drawing.style import ACCENT, FAINT, PLAIN, WARNING
from minesweeper.terminal.drawing.text import Line

_MOST_COLUMNS, _TIME_COLUMNS = 50, 20


def timeline_lines(track: Track, width: int) -> list[Line]:
    columns = min(_MOST_COLUMNS, width - _TIME_COLUMNS)

    def column(ms: int) -> int:
        return round(track.share(ms) * (columns - 1))

    bar = [("─", ACCENT if at < column(track.ms) else FAINT) for at in range(columns)]
    for ms, forced in track.guesses:
        bar[column(ms)] = "?" if forced else "!", WARNING
    bar[column(track.ms)] = "■", ACCENT
    time = f"{seconds_text(max(track.ms, 0))} s {track.speed}"
    return [[*bar, (time.rjust(_TIME_COLUMNS - 6).replace(" ", "\xa0"), PLAIN)]]
