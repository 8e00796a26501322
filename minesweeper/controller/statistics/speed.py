"""Build the Speed page: the time account over time, and the thinking time by technique."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

from minesweeper.coach.statistics.analysis import GameAnalysis, thinking_by_technique
from minesweeper.coach.statistics.findings import MAX_EXAMPLES, Example
from minesweeper.coach.statistics.trend import USUAL_WINS, Measure
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.statistics.recent import recent_games
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.texts import FigureTile, recent_wins_text, waiting_text
from minesweeper.controller.statistics.trends import adjustment_for, latest_wins, usual_in
from minesweeper.core.metrics.past_game import Result
from minesweeper.language import _, format_number, join_sentences, ngettext, pgettext
from minesweeper.store.history.query import TimeTotal

MAX_BLOCKS = 24
_MAX_SINGLE_WINS = 500  # More wins than this are read as the totals of whole days.
_LEAST_THINKING_MS = 10  # Any less a game would be written as 0.00 s.


class TimeBlock(NamedTuple):
    """This is the mean time account of some wins in a row, in milliseconds."""

    first: int  # The date of its first win.
    last: int
    games: int
    parts: dict[TimePart, float]


class Thinking(NamedTuple):
    """This is the thinking time on one technique in the recent wins."""

    technique: Technique
    ms_a_game: float
    examples: list[Example]


class Speed(NamedTuple):
    """This is what the Speed page shows, apart from the trends in `trends.py`."""

    tiles: list[FigureTile]
    blocks: list[TimeBlock]  # Oldest first. Together they hold every analysed win of the period.
    note: str
    thinking: list[Thinking]  # The most time first.
    thinking_note: str
    waiting: int
    is_empty: bool


def speed(selection: Selection) -> Speed:
    """Return the page, with as much of the analysis as is ready."""
    query = selection.query()
    wins, waiting = query.count(Result.WON), query.count_unanalysed(Result.WON)
    blocks = _blocks(query.time_totals(by_day=wins > _MAX_SINGLE_WINS))
    timed = sum(block.games for block in blocks)
    text = ngettext("This is based on {count} win.", "This is based on {count} wins.", timed)
    basis = text.format(count=format_number(timed)) if timed else ""
    if not waiting and timed < wins:
        text = ngettext("{count} win has no replay.", "{count} wins have no replay.", wins - timed)
        basis = join_sentences(basis, text.format(count=format_number(wins - timed)))
    recent = recent_games(query, [Result.WON], USUAL_WINS).analyses
    return Speed(
        _tiles(selection),
        blocks,
        join_sentences(basis, waiting_text(waiting)),
        _thinking(recent),
        recent_wins_text(len(recent)) if recent else "",
        waiting,
        is_empty=not wins,
    )


def _tiles(selection: Selection) -> list[FigureTile]:
    """Return the usual in each measure of pace, with a note that says what the measure is."""
    wins = latest_wins(selection)
    # Translators: This explains 3BV/s. A board's 3BV is the fewest clicks that clear it.
    speed_note = _("needed clicks per second")
    # Translators: This explains efficiency, which is the 3BV divided by the player's clicks.
    efficiency_note = _("needed clicks per actual click")
    # Translators: This stands under a time that was adjusted to a board of typical difficulty.
    adjusted_note = _("for a board with a 3BV of {bbbv}").format(
        bbbv=format_number(adjustment_for(wins).typical_bbbv)
    )
    tiles = (
        (Measure.SPEED, pgettext("figure", "Usual 3BV/s"), speed_note),
        (Measure.EFFICIENCY, pgettext("figure", "Usual efficiency"), efficiency_note),
        (Measure.ADJUSTED_TIME, pgettext("figure", "Usual adjusted time"), adjusted_note),
    )
    return [
        FigureTile(label, measure.text(usual_in(wins, measure)), note)
        for measure, label, note in tiles
    ]


def _blocks(totals: Sequence[TimeTotal]) -> list[TimeBlock]:
    """Group the totals into blocks that hold about equally many wins."""
    wins = sum(total.wins for total in totals)
    groups: dict[int, list[TimeTotal]] = {}
    wins_before = 0
    for total in totals:
        groups.setdefault(wins_before * MAX_BLOCKS // wins, []).append(total)
        wins_before += total.wins
    blocks = []
    for group in groups.values():
        games = sum(total.wins for total in group)
        columns = zip(*(total.parts for total in group), strict=True)
        means = {part: sum(times) / games for part, times in zip(TimePart, columns, strict=True)}
        blocks.append(TimeBlock(group[0].date, group[-1].date, games, means))
    return blocks


def _thinking(wins: Mapping[str, GameAnalysis]) -> list[Thinking]:
    found = []
    for technique, times in thinking_by_technique(wins).items():
        ms = sum(time.ms for time in times.values())
        if ms and ms >= _LEAST_THINKING_MS * len(wins):
            slowest = nlargest(MAX_EXAMPLES, times.items(), key=lambda item: item[1].ms)
            examples = [Example(game, time.slowest_move) for game, time in slowest]
            found.append(Thinking(technique, ms / len(wins), examples))
    return sorted(found, key=lambda thinking: -thinking.ms_a_game)
