"""Show where each part of a game's time went: on the board, on the timeline, and case by case."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from minesweeper.coach.review.passage import Passage, marked, sentence
from minesweeper.coach.techniques import Technique, distance
from minesweeper.coach.timing.account import TimeAccount, TimedStep, TimePart
from minesweeper.coach.timing.jumps import Jump, jumps_of, states_before
from minesweeper.coach.timing.nearby import numbers_showing
from minesweeper.coach.timing.steps import Click, Step, Waste
from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION, Highlight
from minesweeper.language import N_, _, format_time, ngettext
from minesweeper.solver.explain.lines import Line

_MOST_CASES = 10
_LEAST_MS = 50  # Anything less would be shown as 0.0 s.
_LEAST_SEARCH_MS = 250  # A player would not notice a shorter look or thought.
_CLOSE = 2  # A flag or a chord further than this from a cell was not meant to open it.

_THINKING = {
    Technique.REDUCED: N_("Opening {cells} took a pattern, with the known mines taken off."),
    Technique.SEVERAL: N_("Opening {cells} took several numbers together."),
    Technique.COUNTING: N_("Opening {cells} took counting the mines."),
    Technique.GUESS: N_("Opening {cells} was a guess."),
}


class TimeCase(NamedTuple):
    """This is one place in a game at which a part of the time was spent."""

    part: TimePart
    move: int  # The board is shown as it was before this move.
    ms: int  # When that move was made.
    cost_ms: int  # What it added to the part.
    cell: Cell
    jump_from: Cell | None
    title: str
    remark: Passage
    technique: Technique | None = None  # The technique whose puzzles would help.


def spans(account: TimeAccount, part: TimePart) -> list[tuple[int, int, int]]:
    """Return a start, an end and their distance in ms for each step's share of a part.

    Each ends where its step does. The account does not know when in a step the time was spent.
    """
    return [
        (step.start_ms + step.ms - parts[part], step.start_ms + step.ms, parts[part])
        for step, parts in account.steps
        if parts[part]
    ]


def heat_map(account: TimeAccount, part: TimePart) -> dict[Cell, float]:
    """Return the cells that a part's time led to, as shares of the most that any of them took."""
    heat: dict[Cell, float] = {}
    for step, parts in account.steps:
        cells = (step.opened or [step.start_cell]) if parts[part] else []
        for cell in cells:
            heat[cell] = heat.get(cell, 0) + parts[part] / len(cells)
    most = max(heat.values(), default=1)
    return {cell: ms / most for cell, ms in heat.items()}


def worst_cases(record: Record, account: TimeAccount, part: TimePart) -> list[TimeCase]:
    """Return the places that added most to a part, worst first. Useful clicks have none."""
    if part is TimePart.CLICKING:
        return []
    if part is TimePart.MOVING:
        # A jump that left safe cells behind could have been saved, so those come first.
        jumps = (jump for jump in jumps_of(record, account) if jump.ms >= _LEAST_MS)
        worst = nlargest(_MOST_CASES, jumps, key=lambda jump: (bool(jump.left_behind), jump.ms))
        return [_jump_case(record, jump) for jump in worst]
    least = _LEAST_MS if part is TimePart.WASTED else _LEAST_SEARCH_MS
    steps = (each for each in account.steps if each.parts[part] >= least and each.step.clicks)
    chosen = {
        _first_click(timed.step, part).move: timed
        for timed in nlargest(_MOST_CASES, steps, key=lambda each: each.parts[part])
    }
    cases = {
        place: _step_case(record, state, chosen[place], part)
        for place, state in states_before(record, chosen)
    }
    return [cases[place] for place in chosen]


def _jump_case(record: Record, jump: Jump) -> TimeCase:
    field = record.board.field
    length = distance(jump.start, jump.end)
    title = ngettext("A jump of {count} cell", "A jump of {count} cells", length)
    end = marked(field.index_of(jump.end), Highlight.MOVE)
    if jump.left_behind:
        line = sentence(
            _("You jumped to {end}, and left {cells} behind, safe and easy to see."),
            end=end,
            cells=marked(jump.left_behind, Highlight.SAFE),
        )
    else:
        template = _(
            "You jumped to {end}. No easy safe cell was within two cells of your last move."
        )
        line = sentence(template, end=end)
    return TimeCase(
        TimePart.MOVING,
        jump.move,
        record.moves[jump.move].ms,
        jump.ms,
        jump.end,
        jump.start,
        title.format(count=length),
        Passage(field, [line]),
    )


def _first_click(step: Step, part: TimePart) -> Click:
    """Return the click before which a case is shown."""
    if part is not TimePart.WASTED:
        # A stray click often follows the last move at once, long before the search ends.
        effective = (click for click in step.clicks if click.waste is not Waste.NO_EFFECT)
        return next(effective, step.clicks[0])
    wastes = Counter(click.waste for click in step.clicks if click.waste)
    return next(click for click in step.clicks if click.waste is wastes.most_common(1)[0][0])


def _step_case(record: Record, state: GameState, timed: TimedStep, part: TimePart) -> TimeCase:
    step, first = timed.step, _first_click(timed.step, part)
    time, technique = format_time(timed.parts[part], 1), None
    cell = step.clicks[-1].cell or step.start_cell
    if part is TimePart.WASTED:
        count = sum(click.waste is not None for click in step.clicks)
        title = ngettext("{count} wasted click", "{count} wasted clicks", count).format(count=count)
        lines = [_wasted(record, state, step, first), *_cheaper_way(record, state, step)]
        cell = first.cell or cell
    elif part is TimePart.AWAY:
        title = _("Away for {time}").format(time=time)
        lines = [sentence(_("You opened nothing for over a minute."))]
    else:
        template = _("{time} of looking") if part is TimePart.LOOKING else _("{time} of thought")
        title, lines = template.format(time=time), list(_what_was_found(state, step))
        is_fair_guess = step.technique is Technique.GUESS and record.mode is Mode.FAIR
        technique = step.technique if step.opened and not is_fair_guess else None
    return TimeCase(
        part,
        first.move,
        record.moves[first.move].ms,
        timed.parts[part],
        cell,
        None,
        title,
        Passage(state.field, lines),
        technique,
    )


def _what_was_found(state: GameState, step: Step) -> Iterator[Line]:
    """Say which move a time of looking or thinking ended in."""
    field = state.field
    opened = list(map(field.index_of, step.opened))
    if not opened:
        yield sentence(_("You opened nothing more after this."))
    elif mines := state.board.mined & set(opened):
        yield sentence(_("You then hit a mine in {cells}."), cells=marked(mines, Highlight.WRONG))
    elif not step.is_easy:
        mark = Highlight.MOVE if step.technique is Technique.GUESS else Highlight.SAFE
        template = _THINKING.get(step.technique, N_("Opening {cells} took the {pattern} pattern."))
        yield sentence(_(template), cells=marked(opened, mark), pattern=step.technique.label)
    else:
        yield sentence(_("You then opened {cells}."), cells=marked(opened, Highlight.SAFE))
        if numbers := numbers_showing(state, opened):
            look = marked(numbers, Highlight.LOOK)
            yield sentence(_("The place to look was {numbers}."), numbers=look)


def _wasted(record: Record, state: GameState, step: Step, first: Click) -> Line:
    """Say what was wrong with the commonest kind of wasted click in a step."""
    field, tiles = state.field, state.tiles
    alike = [click for click in step.clicks if click.waste is first.waste]
    indexes = {field.index_of(click.cell) for click in alike if click.cell}
    cells = marked(indexes, Highlight.WRONG)
    if first.waste is Waste.UNUSED_FLAG:
        return sentence(_("You flagged {cells}, but no chord needed that."), cells=cells)
    if first.waste is Waste.TAKEN_BACK:
        return sentence(_("Marking {cells} was no use, because no flag stayed there."), cells=cells)
    if first.cell is None:
        return sentence(_("A click off the board changed nothing."))
    index = field.index_of(first.cell)
    if len(alike) > 1 or record.moves[first.move].verb is not Verb.CHORD or tiles[index] >= COVERED:
        return sentence(_("Clicking on {cells} changed nothing."), cells=cells)
    around = [tiles[near] for near in neighbours(field.width, field.height)[index]]
    if COVERED not in around and QUESTION not in around:
        return sentence(_("The chord on {cells} had nothing left to open."), cells=cells)
    if around.count(FLAG) < tiles[index]:
        return sentence(_("The chord on {cells} had too few flags around it."), cells=cells)
    return sentence(_("The chord on {cells} had too many flags around it."), cells=cells)


def _cheaper_way(record: Record, state: GameState, step: Step) -> Iterator[Line]:
    """Say how to open a step's cells without the flags and chords that were wasted on them.

    Stray clicks have no cheaper way worth telling, and neither has a guess.
    """
    opened = set(map(state.field.index_of, step.opened))
    if not opened or step.technique is Technique.GUESS or opened & state.board.mined:
        return
    *earlier, last = step.clicks
    assert last.cell is not None
    is_meant_for_them = any(
        distance(click.cell, cell) <= _CLOSE
        for click in earlier
        if click.cell and click.waste and record.moves[click.move].verb is not Verb.OPEN
        for cell in step.opened
    )
    # A cell cannot show two marks.
    if not is_meant_for_them or any(click.waste and click.cell in step.opened for click in earlier):
        return
    needed = 1
    if record.moves[last.move].verb is Verb.CHORD:
        block = state.field.block(last.cell)
        needed += sum(click.cell in block and not click.waste for click in earlier)
    cells = marked(opened, Highlight.SAFE)
    if len(opened) <= needed:
        template = ngettext(
            "It was cheaper to open {cells} directly, with {count} click.",
            "It was cheaper to open {cells} directly, with {count} clicks.",
            len(opened),
        )
        yield sentence(template, cells=cells, count=len(opened))
    else:
        yield sentence(_("Your last chord and its flags were enough to open {cells}."), cells=cells)
