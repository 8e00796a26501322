"""Build the Overview page: the main figures, the trend, and what would gain the player most."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from minesweeper.coach.daily import streak
from minesweeper.coach.statistics.findings import FEWEST_GAMES, FEWEST_WINS, Finding, findings
from minesweeper.coach.statistics.trend import USUAL_WINS, Measure, Trend, usual_of
from minesweeper.controller.statistics.recent import RecentGames, recent_games
from minesweeper.controller.statistics.selection import ALL_BUT_RESTARTS, Period, Selection
from minesweeper.controller.statistics.texts import FigureTile, day_text, waiting_text
from minesweeper.controller.statistics.trends import latest_wins, trend, usual_value
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.field import CUSTOM, level_of
from minesweeper.language import (
    NO_VALUE,
    _,
    format_number,
    format_share,
    format_time,
    join_sentences,
    ngettext,
    pgettext,
)
from minesweeper.store.history.daily import daily_results
from minesweeper.store.history.query import GameQuery

RECENT_GAMES = 200  # Findings about losses come from this many games.
_FEWEST_EARLIER_WINS = 20
_SAME_PACE = 0.02  # Times within this share of each other count as the same.


class Overview(NamedTuple):
    """This is everything that the Overview page shows."""

    tiles: list[FigureTile]  # The best, the usual, the win rate and the daily streak.
    win_rate_note: str  # It says what the win rate leaves out.
    today: str
    trend: Trend
    findings: list[Finding]
    note: str  # It says what the findings rest on, or why there are none.
    waiting: int
    is_empty: bool


def overview(selection: Selection) -> Overview:
    """Return the page. The best and the usual are the same in every period."""
    query = selection.query()
    wins = recent_games(query, [Result.WON], USUAL_WINS)
    games = recent_games(query, [Result.WON, Result.LOST, Result.ABANDONED], RECENT_GAMES)
    timed = {game: analysis for game, analysis in wins.analyses.items() if analysis.parts}
    found, waiting = findings(timed, games.games), len(wins.waiting | games.waiting)
    tiles = [_best(selection), _usual(selection), _win_rate(query), _daily_streak(selection)]
    return Overview(
        tiles,
        _win_rate_note(query),
        _today(selection),
        trend(selection, Measure.TIME),
        found,
        waiting_text(waiting) or _findings_note(found, len(timed), games),
        waiting,
        is_empty=not query.count(*ALL_BUT_RESTARTS),
    )


def counts_text(selection: Selection) -> str:
    """Return the INI file's counts for this level, or nothing if it has none."""
    level = level_of(selection.field)
    stats = selection.store.scores()[selection.mode][level]
    if not stats.played:
        return ""
    if level == CUSTOM:
        # Translators: "Here" means in this program, as opposed to imported.
        text = _(
            "Every custom game started here, restarts included: played {played}, won {won}, "
            "winning streak {streak}, longest {longest}."
        )
    else:
        # Translators: "Here" means in this program, as opposed to imported.
        text = _(
            "Every game started here, restarts included: played {played}, won {won}, "
            "winning streak {streak}, longest {longest}."
        )
    return text.format(
        played=format_number(stats.played),
        won=format_number(stats.won),
        streak=format_number(stats.streak),
        longest=format_number(stats.best_streak),
    )


def _best(selection: Selection) -> FigureTile:
    label = pgettext("figure", "Best")
    best = selection.store.best(selection.mode, selection.field)
    if best is None:
        return FigureTile(label, NO_VALUE)
    return FigureTile(label, format_time(best.ms), day_text(best.date), game_id=best.game_id)


def _usual(selection: Selection) -> FigureTile:
    """Return the usual time, compared with the hundred wins before those that it comes from."""
    now = usual_value(selection, Measure.TIME)
    tile = FigureTile(pgettext("figure", "Usual"), Measure.TIME.text(now))
    if now is None:
        return tile
    wins = latest_wins(selection, 2 * USUAL_WINS)
    earlier = wins[:-USUAL_WINS]
    before = usual_of(win.ms for win in earlier)
    if before is None or len(earlier) < _FEWEST_EARLIER_WINS:
        count = len(wins) - len(earlier)
        text = ngettext("from {count} win", "from {count} wins", count)
        return tile._replace(note=text.format(count=format_number(count)))
    if abs(now - before) < 50:  # It would be written as 0.0 s.
        # Translators: "Before" means the 100 wins before the latest 100.
        return tile._replace(note=_("the same as before"))
    text = _("{time} faster than before") if now < before else _("{time} slower than before")
    gap = format_time(abs(now - before), decimals=1)
    return tile._replace(note=text.format(time=gap), is_good=now < before)


def _win_rate(query: GameQuery) -> FigureTile:
    label = pgettext("figure", "Won")
    played, won, _restarts = query.played_here()
    if not played:
        # Translators: This stands under the win rate if all the games are imported or restarts.
        return FigureTile(label, NO_VALUE, _("no games count yet"))
    text = ngettext("of {count} game", "of {count} games", played)
    return FigureTile(label, format_share(won / played), text.format(count=format_number(played)))


def _win_rate_note(query: GameQuery) -> str:
    played, _won, restarts = query.played_here()
    sentences = []
    if restarts:
        text = ngettext(
            "The win rate leaves out {count} restart.",
            "The win rate leaves out {count} restarts.",
            restarts,
        )
        sentences.append(text.format(count=format_number(restarts)))
    if query.count(*ALL_BUT_RESTARTS) > played:
        sentences.append(_("Imported games do not count towards the win rate."))
    return join_sentences(*sentences)


def _daily_streak(selection: Selection) -> FigureTile:
    current, longest = streak(daily_results(selection.store), date.today())
    days = ngettext("{count} day", "{count} days", current).format(count=format_number(current))
    # Translators: This is the longest daily streak, in days.
    note = _("longest {count}").format(count=format_number(longest)) if longest else ""
    return FigureTile(pgettext("figure", "Daily streak"), days, note)


def _today(selection: Selection) -> str:
    """Compare the median of today's wins with the usual."""
    query = selection.query(Period.TODAY)
    wins = query.wins(query.count(Result.WON))
    today, usual = usual_of(win.ms for win in wins), usual_value(selection, Measure.TIME)
    if today is None or usual is None:
        if query.count(Result.HELPED):
            return _("No win without help yet today.")
        return _("No win yet today.") if query.count(*Result) else _("No games yet today.")
    gap = abs(today - usual)
    if len(wins) == selection.query(Period.EVER).count(Result.WON):  # There is no other day yet.
        one, several = _("Today’s win took {time}."), _("Today’s typical win took {time}.")
        gap = today
    elif gap <= _SAME_PACE * usual:
        one = _("Today’s win was at your usual pace.")
        several = _("Today you are at your usual pace.")
    elif today < usual:
        one = _("Today’s win was {time} faster than usual.")
        several = _("Today you are {time} faster than usual.")
    else:
        one = _("Today’s win was {time} slower than usual.")
        several = _("Today you are {time} slower than usual.")
    return (one if len(wins) == 1 else several).format(time=format_time(gap))


def _findings_note(found: list[Finding], wins: int, recent: RecentGames) -> str:
    games = len(recent.games)
    if wins < FEWEST_WINS and games < FEWEST_GAMES:
        text = _("There are too few games to tell yet. It takes {wins} wins or {games} games.")
        return text.format(wins=format_number(FEWEST_WINS), games=format_number(FEWEST_GAMES))
    sentences = [] if found else [_("Nothing stands out.")]
    if wins >= FEWEST_WINS:
        text = ngettext(
            "Times are judged from {count} recent win.",
            "Times are judged from {count} recent wins.",
            wins,
        )
        sentences.append(text.format(count=format_number(wins)))
    else:
        sentences.append(_("There are too few wins to judge your times yet."))
    if games >= FEWEST_GAMES:
        text = ngettext(
            "Losses are judged from {count} recent game.",
            "Losses are judged from {count} recent games.",
            games,
        )
        sentences.append(text.format(count=format_number(games)))
    else:
        sentences.append(_("There are too few games to judge your losses yet."))
    return join_sentences(*sentences)
