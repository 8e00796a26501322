"""Say what a player can learn from a losing move or a risky guess, and what each guess cost.

A move's *risk* is its chance of hitting a mine. There are these kinds of guess:

- A *forced* guess had no safe alternative. It is *unavoidable* if cells elsewhere may have been
  safe, but nothing could ever have settled this one.
- A *needless* guess was made while a cell was provably safe. It was *avoidable* if opening the
  safe cells would have settled it, and *early* if it might still have been needed afterwards.
- The *opening burst* is the run of quick guesses with which a speed player starts.
- A *slip* is a quick, very risky click that was probably meant for the safe cell beside it.

In the Fair Guesses mode, a forced guess never hits a mine.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from math import prod
from typing import NamedTuple

from minesweeper.coach.review.moments import LEAST_RISK, Moment, MomentKind
from minesweeper.coach.techniques import Technique, practice_tip
from minesweeper.core.rules.game_state import touches_number
from minesweeper.core.rules.mode import Mode
from minesweeper.language import _, format_share, format_time, join_sentences, ngettext

# An early guess may have been needed anyway, so it costs only this share of its risk.
_COST_SHARE_OF_EARLY_GUESS = 0.2
# A mine in the opening burst means only a restart, so a click there costs this share of its risk.
_COST_SHARE_IN_BURST = 0.1
# The opening burst takes risks on purpose, so only a click with at least this risk gets advice.
_RASH_RISK_IN_BURST = 0.4
# A cell with more risk than this is a poor guess at any time.
_POOR_GUESS_RISK = 0.55
# Working out a guess's cost runs the solver, so it is done only for this many, the riskiest.
_MOST_GUESSES_COSTED = 8


class MoveAdvice(NamedTuple):
    """This is the advice on one move."""

    text: str  # Whole sentences in the player's language.
    technique: Technique | None = None  # The way of reading numbers whose puzzles would help.
    move: int | None = None  # The move to show, as an index in the record's moves.


# The move that lost the game


def advice_on_loss(fatal: Moment) -> MoveAdvice | None:
    """Return the advice on a move that hit a mine, or None if the player cannot be blamed."""
    is_unjudged = fatal.kind is MomentKind.TANGLED  # The solver gave up on it.
    knew_outcome = fatal.is_guess and fatal.was_seen  # An undone move had shown the cell.
    if fatal.is_first_click or is_unjudged or knew_outcome:
        return None
    if fatal.is_in_burst:
        if _is_rash(fatal):
            return _advice_on_burst_click(fatal)
        return MoveAdvice(_("A quick start sometimes ends like this, and costs only a restart."))
    if fatal.is_slip:
        text = _("That may have been a slip, as the cell beside it was safe. Aim before you click.")
        return MoveAdvice(text, move=fatal.move)
    if fatal.kind is MomentKind.FORCED:
        had_clearly_safer_guess = fatal.excess_risk >= LEAST_RISK
        return _advice_on_forced_guess(fatal) if had_clearly_safer_guess else None
    if fatal.is_chord:
        return _advice_on_losing_chord(fatal)
    if fatal.kind is MomentKind.CERTAIN_MINE:
        return _advice_on_certain_mine(fatal)
    return _advice_on_needless_guess(fatal)


def _advice_on_losing_chord(chord: Moment) -> MoveAdvice:
    """Return the advice on a chord that trusted a wrong flag, when no guess was needed."""
    numbers_prove_the_mistake = chord.kind is MomentKind.CERTAIN_MINE or chord.analysis.move_cell
    if numbers_prove_the_mistake:
        return _with_practice_tip(
            _("Check the flags around a number before you chord on it."), chord
        )
    text = _("Chord only on flags that the numbers prove: this one risked {risk}.")
    return MoveAdvice(text.format(risk=format_share(_risk(chord))), move=chord.move)


def _advice_on_certain_mine(click: Moment) -> MoveAdvice:
    """Return the advice on a click on a cell that the numbers proved to be a mine."""
    if click.technique is Technique.SINGLE:  # One number at a time was enough to see it.
        text = _("Before you open a cell, check whether a number needs a mine there.")
        return MoveAdvice(text, Technique.SINGLE, click.move)
    return _with_practice_tip(_("That mine was not easy to see."), click)


# What the guesses cost


def costly_guesses(moments: Sequence[Moment]) -> Iterator[tuple[float, MoveAdvice]]:
    """Yield a cost, as a chance of winning, and the advice for each fault in a game's guessing.

    Guesses that the same technique would have saved are one fault, named after the worst of them.
    """
    riskiest = nlargest(_MOST_GUESSES_COSTED, filter(_may_be_a_fault, moments), key=_risk)
    by_technique: dict[Technique | None, list[Moment]] = {}
    for guess in riskiest:
        if _cost(guess) < LEAST_RISK:
            continue
        if guess.is_in_burst:
            yield _COST_SHARE_IN_BURST * _risk(guess), _advice_on_burst_click(guess)
        else:
            by_technique.setdefault(guess.technique, []).append(guess)
    for guesses in by_technique.values():
        cost, worst = _chance_of_any(map(_cost, guesses)), max(guesses, key=_cost)
        if worst.kind is MomentKind.FORCED:
            yield cost, _advice_on_forced_guess(worst)
        else:
            yield cost, _advice_on_needless_guess(worst, _total_risk_sentence(guesses))


def _may_be_a_fault(moment: Moment) -> bool:
    """Tell, without the solver, whether a moment is a guess that could deserve advice."""
    could_not_lose = moment.is_spared or moment.was_seen  # By Fair Guesses, or after an undo.
    if not moment.is_guess or moment.is_fifty_fifty or could_not_lose:
        return False
    return _is_rash(moment) if moment.is_in_burst else _risk(moment) >= LEAST_RISK


def _is_rash(burst_click: Moment) -> bool:
    """Tell whether a click of the opening burst ignored a number that warned of a high risk."""
    position = burst_click.position
    is_beside_number = touches_number(position.field, position.tiles, burst_click.cell)
    return is_beside_number and _risk(burst_click) >= _RASH_RISK_IN_BURST


def _cost(guess: Moment) -> float:
    """Return the chance of winning that better play would have gained at a guess."""
    risk = _risk(guess)
    if not guess.is_early:
        # That is all the risk of an avoidable guess, or a forced one's risk above the best guess.
        return guess.excess_risk
    if guess.mode is Mode.FAIR:
        return risk  # Had it been needed later, it could not have lost.
    # Even if a guess had been needed later, it would seldom have been worse than a coin toss.
    return max(_COST_SHARE_OF_EARLY_GUESS * risk, risk - 0.5)


def _risk(moment: Moment) -> float:
    return moment.risk or 0


def _chance_of_any(chances: Iterable[float]) -> float:
    """Return the chance that at least one of several independent things happens."""
    return 1 - prod(1 - chance for chance in chances)


# The words for each kind of guess


def _advice_on_burst_click(click: Moment) -> MoveAdvice:
    text = _("The quick click at {time} risked {risk}. Keep such clicks away from the numbers.")
    return MoveAdvice(_fill_in(text, click), move=click.move)


def _advice_on_forced_guess(guess: Moment) -> MoveAdvice:
    """Return the advice on a forced guess for which a safer cell could have been chosen."""
    if guess.unavoidable:  # It is compared only with the cells that share a number with it.
        text = _("The guess at {time} risked {risk}, where a cell nearby risked {least}.")
    else:
        text = _("The guess at {time} risked {risk}, where the best risked {least}.")
    least = format_share(_risk(guess) - guess.excess_risk)
    return _with_practice_tip(_fill_in(text, guess, least=least), guess)


def _advice_on_needless_guess(guess: Moment, total_risk: str = "") -> MoveAdvice:
    """Return the advice on a needless guess. `total_risk` is a sentence about others like it."""

    def said(text: str) -> str:
        return join_sentences(_fill_in(text, guess), total_risk)

    if guess.is_slip:
        text = _("The click at {time} risked {risk}, and looks like a lucky slip.")
        return MoveAdvice(said(text), move=guess.move)
    if guess.is_early:
        text = _early_guess_template(guess)
    elif not guess.is_avoidable:  # The solver gave up before it could tell which it was.
        text = _("The guess at {time} risked {risk}, and could have waited.")
    elif guess.technique is Technique.SINGLE:  # It took patience, and no skill.
        text = _("Opening the safe cells first would have saved you the {risk} risk at {time}.")
    else:
        text = _("The guess at {time} risked {risk}, and was avoidable.")
        return _with_practice_tip(said(text), guess)
    return MoveAdvice(said(text), guess.technique, guess.move)


def _early_guess_template(guess: Moment) -> str:
    if guess.mode is Mode.FAIR:
        return _(
            "The guess at {time} risked {risk}. Fair Guesses protects only a forced guess, "
            "so open the safe cells first."
        )
    if _risk(guess) > _POOR_GUESS_RISK:
        return _(
            "The guess at {time} risked {risk}. Open the safe cells first, "
            "and then guess where a mine is least likely."
        )
    return _(
        "The guess at {time} risked {risk}, and was early. It might still have been needed, "
        "but open the safe cells first."
    )


def _total_risk_sentence(guesses: Sequence[Moment]) -> str:
    """Say what several avoidable guesses risked together. Return "" for any other guesses."""
    others = len(guesses) - 1  # The sentence before this one names the worst.
    if not others or not all(guess.is_avoidable for guess in guesses):
        return ""
    return ngettext(
        "With {count} more guess like it, the risk came to {risk}.",
        "With {count} more guesses like it, the risk came to {risk}.",
        others,
    ).format(count=others, risk=format_share(_chance_of_any(map(_risk, guesses))))


def _fill_in(template: str, guess: Moment, **other_fields: str) -> str:
    """Put a guess's time and risk into a message."""
    time, risk = format_time(guess.ms, 1), format_share(_risk(guess))
    return template.format(time=time, risk=risk, **other_fields)


def _with_practice_tip(text: str, moment: Moment) -> MoveAdvice:
    """Return advice that ends by naming the technique to practise, if one would have helped."""
    tip = practice_tip(moment.technique) if moment.technique else ""
    return MoveAdvice(join_sentences(text, tip), moment.technique, moment.move)
