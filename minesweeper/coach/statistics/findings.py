"""Find what would gain a player most, from the analyses of their recent games.

A time is compared with a fixed allowance that grows with the player's time for a click. It is never
compared with their own best games, because those look better in every part by chance alone.
docs/findings.md describes the method.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from minesweeper.coach.puzzles.topics import TOPIC_OF_PART, Topic
from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.statistics.analysis import GameAnalysis, Risk, thinking_by_technique
from minesweeper.coach.techniques import PATTERNS, Technique
from minesweeper.coach.timing.account import TimePart
from minesweeper.language import _, format_number, format_time, join_sentences, ngettext

FEWEST_WINS, FEWEST_GAMES = 10, 20  # Fewer say nothing about time, or about losses.
MAX_EXAMPLES = 10
_MAX_FINDINGS = 3

# A practised player spends about this much on each part, for each second of useful clicking.
_PART_ALLOWANCES = {TimePart.WASTED: 0.1, TimePart.MOVING: 0.35, TimePart.LOOKING: 0.4}
# Thinking may take this many times as long as a whole step to an easy cell.
_PATTERN_ALLOWANCE, _HARD_STEP_ALLOWANCE = 1.5, 3.0
# A loss of time must be this many standard errors above zero, and be worth the player's while.
_STANDARD_ERRORS = 2.5
_LEAST_SHARE_OF_TIME, _LEAST_MS = 0.02, 200
_FEWEST_LOSSES, _LEAST_WINS_IN_100 = 4, 2


class PlayedGame(NamedTuple):
    """This is a recent game. Its analysis is None if it has none, or none yet."""

    game_id: str
    is_won: bool
    cleared: float  # The share of its 3BV that was solved.
    analysis: GameAnalysis | None


class Example(NamedTuple):
    """This is a place in one of the player's games: a move, a part of the time, or neither."""

    game_id: str
    move: int | None = None
    part: TimePart | None = None


class Finding(NamedTuple):
    """This is one thing to work on. It gains either time or wins."""

    cause: TimePart | MomentKind
    text: str
    topic: Topic | None  # The practice that trains it, if there is any.
    examples: list[Example]
    # The gain as a share of a game's time, or of the games played. It orders the findings.
    share: float
    ms_a_game: float | None = None

    @property
    def size(self) -> str:
        """The gain in words, such as "About 5 s a game"."""
        if self.ms_a_game is not None:
            time = format_time(self.ms_a_game, decimals=0 if self.ms_a_game >= 2000 else 1)
            return _("About {time} a game").format(time=time)
        wins = round(100 * self.share)
        text = ngettext("About {count} win in 100", "About {count} wins in 100", wins)
        return text.format(count=format_number(wins))


def findings(wins: Mapping[str, GameAnalysis], games: Sequence[PlayedGame]) -> list[Finding]:
    """Return the largest findings first. `wins` has the analyses of recent wins, by game id."""
    found: list[Finding] = []
    if len(wins) >= FEWEST_WINS:
        on_board = (sum(win.parts.values()) - win.parts[TimePart.AWAY] for win in wins.values())
        game_ms = fmean(on_board)
        found += _slow_parts(wins, game_ms)
        found += _slow_techniques(wins, game_ms)
    if len(games) >= FEWEST_GAMES:
        found += _costly_losses(games)
    return nlargest(_MAX_FINDINGS, found, key=lambda finding: finding.share)


# Time


def _slow_parts(wins: Mapping[str, GameAnalysis], game_ms: float) -> Iterator[Finding]:
    texts = {
        TimePart.WASTED: _("You waste clicks, or place flags that you never use."),
        TimePart.MOVING: _("You take a long time to move from one cell to the next."),
        TimePart.LOOKING: _("You take a long time to find the next easy move."),
    }
    for part, allowance in _PART_ALLOWANCES.items():
        excess = {
            game: win.parts[part] - allowance * win.parts[TimePart.CLICKING]
            for game, win in wins.items()
        }
        if ms := _sure_gain(excess, game_ms):
            examples = [Example(game, part=part) for game in _worst_games(excess)]
            yield Finding(part, texts[part], TOPIC_OF_PART.get(part), examples, ms / game_ms, ms)


def _slow_techniques(wins: Mapping[str, GameAnalysis], game_ms: float) -> Iterator[Finding]:
    for technique, times in thinking_by_technique(wins).items():
        allowance = _PATTERN_ALLOWANCE if technique in PATTERNS else _HARD_STEP_ALLOWANCE
        excess = dict.fromkeys(wins, 0.0)
        for game, time in times.items():
            excess[game] = time.ms - allowance * wins[game].easy_step_ms * time.steps
        if ms := _sure_gain(excess, game_ms):
            each = sum(time.ms for time in times.values()) / sum(
                time.steps for time in times.values()
            )
            examples = [Example(game, times[game].slowest_move) for game in _worst_games(excess)]
            text = _slow_technique_text(technique).format(
                pattern=technique.label, time=format_time(each, decimals=1)
            )
            yield Finding(TimePart.THINKING, text, technique, examples, ms / game_ms, ms)


def _slow_technique_text(technique: Technique) -> str:
    texts = {
        Technique.REDUCED: _("You think for {time} at a pattern with its known mines taken off."),
        Technique.SEVERAL: _("You think for {time} where several numbers work together."),
        Technique.COUNTING: _("You think for {time} when you have to count the mines."),
        Technique.GUESS: _("You think for {time} before a guess."),
    }
    # Translators: {pattern} is a pattern's numbers, such as 1-2-1.
    return texts.get(technique) or _("You think for {time} at a {pattern} pattern.")


def _sure_gain(excess: Mapping[str, float], game_ms: float) -> float | None:
    """Return the mean excess in milliseconds, or None if it is small or could be chance."""
    mean = fmean(excess.values())
    if mean < max(_LEAST_MS, _LEAST_SHARE_OF_TIME * game_ms):
        return None
    standard_error = stdev(excess.values()) / sqrt(len(excess))
    return mean if mean > _STANDARD_ERRORS * standard_error else None


def _worst_games(excess: Mapping[str, float]) -> list[str]:
    worst = nlargest(MAX_EXAMPLES, excess, key=excess.__getitem__)
    return [game for game in worst if excess[game] > 0]


# Wins


def _costly_losses(games: Sequence[PlayedGame]) -> Iterator[Finding]:
    by_kind: dict[MomentKind, dict[str, Risk]] = {}
    for game in games:
        if game.analysis and (loss := game.analysis.loss) and loss.preventable:
            by_kind.setdefault(loss.kind, {})[game.game_id] = loss
    for kind, losses in by_kind.items():
        gain = _win_rate_without(games, losses) - _win_rate_without(games, {})
        if len(losses) >= _FEWEST_LOSSES and 100 * gain >= _LEAST_WINS_IN_100:
            examples = [Example(game, loss.move) for game, loss in losses.items()]
            text = _loss_text(kind, len(losses), len(games))
            technique = Technique.GUESS if kind is MomentKind.FORCED else None
            missed = Counter(loss.technique for loss in losses.values() if loss.technique)
            if kind is MomentKind.NEEDLESS and missed:
                technique = max(missed, key=missed.__getitem__)
                text = join_sentences(text, _missed_technique_text(technique))
            yield Finding(kind, text, technique, examples[:MAX_EXAMPLES], gain)


def _win_rate_without(games: Sequence[PlayedGame], spared: Mapping[str, Risk]) -> float:
    """Estimate the share of games won, had the player been spared some losses.

    A spared game is not simply won. It goes on to meet the dangers that the other games met after
    the same point, which is the Kaplan-Meier estimate.
    """
    ordered = sorted(games, key=lambda game: (game.is_won, game.cleared))
    survival = 1.0
    for place, game in enumerate(ordered):
        if not game.is_won:
            danger = 1 - spared[game.game_id].preventable if game.game_id in spared else 1
            survival *= 1 - danger / (len(ordered) - place)
    return survival


def _loss_text(kind: MomentKind, lost: int, count: int) -> str:
    texts = {
        MomentKind.NEEDLESS: ngettext(
            "You lost {lost} of {count} recent game to an avoidable guess.",
            "You lost {lost} of {count} recent games to an avoidable guess.",
            count,
        ),
        MomentKind.CERTAIN_MINE: ngettext(
            "You lost {lost} of {count} recent game by opening a certain mine.",
            "You lost {lost} of {count} recent games by opening a certain mine.",
            count,
        ),
        MomentKind.WRONG_FLAG: ngettext(
            "You lost {lost} of {count} recent game by chording beside a wrong flag.",
            "You lost {lost} of {count} recent games by chording beside a wrong flag.",
            count,
        ),
        MomentKind.FORCED: ngettext(
            "You lost {lost} of {count} recent game by guessing where the odds were worse.",
            "You lost {lost} of {count} recent games by guessing where the odds were worse.",
            count,
        ),
    }
    return texts[kind].format(lost=format_number(lost), count=format_number(count))


def _missed_technique_text(technique: Technique) -> str:
    texts = {
        Technique.SINGLE: _("Most often you missed an easy move."),
        Technique.REDUCED: _("Most often you missed a pattern with its known mines taken off."),
        Technique.SEVERAL: _("Most often several numbers together showed a safe cell."),
        Technique.COUNTING: _("Most often counting the mines showed a safe cell."),
    }
    text = texts.get(technique) or _("Most often you missed a {pattern} pattern.")
    return text.format(pattern=technique.label)
