"""Find the ways in which a game could have been faster, each with its size and a tip."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from minesweeper.coach.techniques import Technique, practice_tip
from minesweeper.coach.timing.account import TimeAccount, TimePart
from minesweeper.coach.timing.jumps import jumps_of
from minesweeper.coach.timing.pauses import Search, pauses_before_easy_moves
from minesweeper.coach.timing.steps import Waste
from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.mode import Mode
from minesweeper.language import N_, _, format_time, join_sentences, ngettext

_THINKING = {
    Technique.REDUCED: N_("Patterns hidden by known mines took you {time} of thought."),
    Technique.SEVERAL: N_("Moves that need several numbers took you {time} of thought."),
    Technique.COUNTING: N_("Counting the mines took you {time} of thought."),
    Technique.GUESS: N_("Making up your mind to guess took you {time}."),
}
_SEARCH_SHARES = {
    # Translators: "That" is the time of the player's pauses. {when} is a time in the game.
    Search.IN_VIEW: N_("Of that, {time} went on moves that were already in view, e.g. at {when}."),
    # Translators: "That" is the time of the player's pauses. {when} is a time in the game.
    Search.NEW_NUMBER: N_("Of that, {time} went on newly uncovered moves, e.g. at {when}."),
    # Translators: "That" is the time of the player's pauses. {when} is a time in the game.
    Search.CHAIN: N_("Of that, {time} went on chains of numbers, e.g. at {when}."),
    # Translators: "That" is the time of the player's pauses. {when} is a time in the game.
    Search.OVERLOOKED: N_("Of that, {time} passed with a safe cell close by, e.g. at {when}."),
    # Translators: "That" is the time of the player's pauses. {when} is a time in the game.
    Search.NEW_AREA: N_("Of that, {time} went on finding a new area, e.g. at {when}."),
}
_SEARCH_TIPS = {
    Search.IN_VIEW: N_("Look for the next move while you click."),
    Search.NEW_NUMBER: N_("After each click, check the numbers beside it first."),
    Search.CHAIN: N_("When you find a mine, check the other numbers that touch it."),
    Search.OVERLOOKED: N_("Check the numbers around you before you move on."),
    Search.NEW_AREA: N_("Pick your next area while you finish the current one."),
}
_OVER_USUAL = {
    TimePart.WASTED: N_("Wasted clicks took {time} more than your usual."),
    TimePart.MOVING: N_("Moving took {time} more than your usual."),
    TimePart.LOOKING: N_("Looking for easy moves took {time} more than your usual."),
    TimePart.THINKING: N_("Patterns and guesses took {time} more than your usual."),
}

# Practice can win back about this share of the time that pauses take, and of other lost time.
_PAUSES_WON_BACK, _OTHERS_WON_BACK = 0.3, 0.7
_LEAST_MS = 500  # Anything less is not worth mentioning.
# A step with this many idle clicks is time spent looking, and clicking less would not shorten it.
_FIDGETING = 6


class Saving(NamedTuple):
    """This is one way to save time."""

    part: TimePart
    ms: int  # The time that it is about.
    finding: str
    tip: str = ""
    technique: Technique | None = None  # The technique whose puzzles would help.
    won_back: float = _OTHERS_WON_BACK  # The share of that time that practice could save.
    move: int | None = None  # The index of the move that is the best example for the tip.


def savings(record: Record, account: TimeAccount, usual: Mapping[TimePart, int]) -> list[Saving]:
    """Return the ways to save time that are worth mentioning. `usual` may be empty."""
    found = [
        *_on_pauses(record),
        *_on_waste(record, account),
        _on_jumps(record, account),
        *_on_thinking(record, account),
    ]
    over_usual = []
    for part, template in _OVER_USUAL.items():
        ms = account.parts[part] - usual.get(part, account.parts[part])
        finding = _(template).format(time=format_time(ms, 1))
        # The tip comes from whatever took most of that part.
        causes = (each for each in found if each.part is part and each.ms)
        cause = max(causes, key=lambda each: each.ms, default=Saving(part, 0, ""))
        over_usual.append(cause._replace(ms=ms, finding=finding, won_back=1))
    return [each for each in (*found, *over_usual) if each.ms >= _LEAST_MS]


def _on_pauses(record: Record) -> Iterator[Saving]:
    """Count all the pauses before easy moves, and give a tip for the kind that took longest.

    The longest pause of that kind is the example, so that the player can look at it in the replay.
    """
    pauses, times = pauses_before_easy_moves(record), Counter[Search]()
    for pause in pauses:
        times[pause.search] += pause.ms
    for search, ms in times.most_common(1):
        finding = ngettext(
            "{count} pause before an easy move took {time}.",
            "{count} pauses before easy moves took {time}.",
            len(pauses),
        ).format(count=len(pauses), time=format_time(times.total(), 1))
        alike = (pause for pause in pauses if pause.search is search)
        example = max(alike, key=lambda pause: pause.ms).move
        if len(times) > 1:
            when = format_time(record.moves[example].ms, 1)
            share = _(_SEARCH_SHARES[search]).format(time=format_time(ms, 1), when=when)
            finding = join_sentences(finding, share)
        tip = _(_SEARCH_TIPS[search])
        yield Saving(
            TimePart.LOOKING, times.total(), finding, tip, won_back=_PAUSES_WON_BACK, move=example
        )


def _on_waste(record: Record, account: TimeAccount) -> Iterator[Saving]:
    counts, times = Counter[Waste](), Counter[Waste]()
    fidgeting_ms = idle_chords = 0
    idle, unused = Waste.NO_EFFECT, Waste.UNUSED_FLAG
    for step, parts in account.steps:
        wastes = [click.waste for click in step.clicks if click.waste]
        for waste in wastes:
            counts[waste] += 1
            times[waste] += parts[TimePart.WASTED] // len(wastes)
        idle_verbs = [record.moves[each.move].verb for each in step.clicks if each.waste is idle]
        idle_chords += idle_verbs.count(Verb.CHORD)
        if len(idle_verbs) >= _FIDGETING:
            fidgeting_ms += parts[TimePart.WASTED] // len(wastes) * len(idle_verbs)
    finding = ngettext(
        "{count} click that changed nothing took {time}.",
        "{count} clicks that changed nothing took {time}.",
        counts[idle],
    ).format(count=counts[idle], time=format_time(times[idle], 1))
    if 2 * idle_chords > counts[idle]:
        tip = _("Chord only on a number that has all its flags and a cell left to open.")
    else:
        tip = _("Check that a cell is still covered before you click it.")
    yield Saving(TimePart.WASTED, times[idle] - fidgeting_ms, finding, tip)
    finding = ngettext(
        "{count} flag that no chord used took {time}.",
        "{count} flags that no chord used took {time}.",
        counts[unused],
    ).format(count=counts[unused], time=format_time(times[unused], 1))
    tip = _("To be faster, flag a mine only when you will chord beside it.")
    yield Saving(TimePart.WASTED, times[unused], finding, tip)


def _on_jumps(record: Record, account: TimeAccount) -> Saving:
    jumps = [jump for jump in jumps_of(record, account) if jump.left_behind]
    ms = sum(jump.ms for jump in jumps)
    finding = ngettext(
        "{count} jump away from easy cells took {time}.",
        "{count} jumps away from easy cells took {time}.",
        len(jumps),
    ).format(count=len(jumps), time=format_time(ms, 1))
    return Saving(TimePart.MOVING, ms, finding, _("Finish an area before you leave it."))


def _on_thinking(record: Record, account: TimeAccount) -> Iterator[Saving]:
    for technique, ms in account.thinking_by_technique.items():
        if technique is Technique.GUESS and record.mode is not Mode.CLASSIC:
            continue  # No guess has to be chosen well there, so there is nothing to practise.
        template = _THINKING.get(technique, N_("The {pattern} pattern took you {time} of thought."))
        finding = _(template).format(pattern=technique.label, time=format_time(ms, 1))
        yield Saving(TimePart.THINKING, ms, finding, practice_tip(technique), technique)
