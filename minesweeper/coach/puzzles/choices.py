"""Judge the puzzles that take one click: the best guess, and whether a 50/50 must be guessed."""

from __future__ import annotations

from minesweeper.coach.puzzles.answer import Answer, after_verdict, framed, plain_step
from minesweeper.coach.puzzles.fifty_fifty import open_pairs
from minesweeper.coach.puzzles.guessing import worst_numbers
from minesweeper.coach.puzzles.proofs import steps_for
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import _, format_share, ngettext
from minesweeper.solver.explain.lines import BLUE, Line, paint
from minesweeper.solver.explain.names import say, spelled
from minesweeper.solver.explain.wording import ProofStep, steps_of


def judge_fifty_fifty(puzzle: Puzzle, cell: Cell) -> Answer:
    """Judge the choice between guessing a 50/50 and opening a safe cell."""
    is_right = cell in puzzle.answers
    if is_right:
        headline = _("Right.")
    elif puzzle.odds[cell] == 1:
        headline = _("That one is a mine.")
    elif cell in puzzle.safe:
        headline = _("That cell is safe, but a 50/50 must be guessed.")
    elif puzzle.fifty_fifty:
        headline = _("That is not the 50/50.")
    else:
        headline = _("That guess could wait.")
    if puzzle.fifty_fifty:
        summary, proof = _why_unavoidable(puzzle)
    else:
        argument = puzzle.argument([cell] if is_right else puzzle.safe, near=cell)
        marks = {puzzle.field.cell_at(argument.proof.cell): Highlight.SAFE}
        text = _("Safe cells, such as the ticked one, will settle everything here without a guess.")
        summary = plain_step(text, marks)
        proof = (_why_it_can_wait(puzzle, cell), *steps_for(puzzle, argument))
    return Answer(is_right, headline, summary, proof, None if is_right else cell)


def _why_unavoidable(puzzle: Puzzle) -> tuple[ProofStep, tuple[ProofStep, ...]]:
    stars = dict.fromkeys(puzzle.fifty_fifty, Highlight.GUESS)
    around = {near for cell in stars for near in puzzle.field.block(cell)} - stars.keys()
    mines = {cell: Highlight.MINE for cell in around if puzzle.odds.get(cell) == 1}
    numbers = {cell: Highlight.LOOK for cell in around if cell not in puzzle.odds}
    summary = _("Nothing can ever settle the starred cells, so guess now: waiting gains nothing.")
    two_ways = _(
        "The starred cells can hold their mines in more than one way, and each way fits every "
        "number."
    )
    no_help = _(
        "Every cell beside them is a mine, or has the same number whichever way is right. "
        "The mine counter is the same too."
    )
    proof = plain_step(two_ways, numbers | stars), plain_step(no_help, mines | stars)
    return plain_step(summary, stars), proof


def _why_it_can_wait(puzzle: Puzzle, cell: Cell) -> ProofStep:
    """Point at what can settle a pair of cells that looks like a 50/50."""
    pairs = open_pairs(puzzle)
    pair = next((pair for pair in pairs if cell in pair), pairs[0])
    one, other = (set(puzzle.field.block(each)) for each in pair)
    if (one ^ other) & puzzle.undecided - pair:
        template = _(
            "{cells} look like a 50/50. But a covered cell touches only one of them, "
            "and its number could tell them apart."
        )
    else:
        template = _("{cells} look like a 50/50, but opening other cells will settle them.")
    return _about_blue_cells(puzzle, template, pair)


def fifty_fifty_hint(puzzle: Puzzle) -> tuple[ProofStep, ...]:
    """Return a hint that points at a pair of cells, without saying whether it can be settled."""
    cells = puzzle.fifty_fifty or open_pairs(puzzle)[0]
    template = _("Look at {cells}. Could a number that is still covered tell them apart?")
    return (_about_blue_cells(puzzle, template, cells),)


def _about_blue_cells(puzzle: Puzzle, template: str, cells: frozenset[Cell]) -> ProofStep:
    """Return a step that colours two or more cells, and names them in the template's {cells}."""
    group = frozenset(map(puzzle.field.index_of, cells))
    line = Line(lambda namer: say(template, cells=namer.group(group, BLUE)), paint((group, BLUE)))
    return steps_of([line], puzzle.field)[0]


def guess_hint(puzzle: Puzzle) -> tuple[ProofStep, ...]:
    """Return a hint that gives the rule of thumb, and then the best guess."""
    rule = _("Divide the mines that each number still needs by its covered cells.")
    return plain_step(rule, {}), _starred_reason(puzzle, _best_guess(puzzle))


def judge_guess(puzzle: Puzzle, cell: Cell) -> Answer:
    """Judge the choice of a guess by its risk."""
    is_right, risk = cell in puzzle.answers, format_share(puzzle.odds[cell])
    best = cell if is_right else _best_guess(puzzle)
    if is_right:
        headline, verdict = _("Right."), _("Its risk was {risk}.")
    elif puzzle.odds[cell] == 1:
        headline, verdict = (
            _("That one is a mine."),
            _("The starred cell had the lowest risk, {least}."),
        )
    else:
        headline = _("There was a safer guess.")
        verdict = _("Your risk was {risk}, and the starred cell’s was {least}.")
    verdict = verdict.format(risk=risk, least=format_share(puzzle.odds[best]))
    summary = after_verdict(verdict, _starred_reason(puzzle, best))
    odds = plain_step(_("These are the exact odds of a mine, over all the layouts that fit."), {})
    return Answer(is_right, headline, summary, (odds,), None if is_right else cell)


def _starred_reason(puzzle: Puzzle, best: Cell) -> ProofStep:
    reason = _why_safest(puzzle, best)
    return reason._replace(highlights=reason.highlights | {best: Highlight.GUESS})


def _best_guess(puzzle: Puzzle) -> Cell:
    """Return the safest cell. Among equals, prefer the one with the fewest neighbours."""

    def rank(cell: Cell) -> tuple[float, int, Cell]:
        return puzzle.odds[cell], len(puzzle.field.block(cell)), cell

    return min(puzzle.answers, key=rank)


def _why_safest(puzzle: Puzzle, best: Cell) -> ProofStep:
    """Explain by the rule of thumb why `best` has a low risk."""
    worst = worst_numbers(puzzle)
    if best not in worst:
        return plain_step(_far_cells_text(puzzle), {})
    clue = worst[best]
    if clue.need < clue.shown:
        # Translators: {cells} is a number, and always two or more.
        template = ngettext(
            "The framed {number} needs only {count} more mine among {cells} cells.",
            "The framed {number} needs only {count} more mines among {cells} cells.",
            clue.need,
        )
    else:
        # Translators: {cells} is a number, and always two or more.
        template = ngettext(
            "The framed {number} needs only {count} mine among {cells} cells.",
            "The framed {number} needs only {count} mines among {cells} cells.",
            clue.need,
        )
    text = template.format(
        number=clue.shown, count=spelled(clue.need), cells=spelled(len(clue.cells))
    )
    return plain_step(text, framed(puzzle, [clue.at]))


def _far_cells_text(puzzle: Puzzle) -> str:
    """Say how few mines are expected in the cells that touch no number."""
    far = puzzle.far_cells
    if len(far) == 1:
        return _("The cell that no number touches is seldom left with a mine.")
    mines = sum(puzzle.odds[cell] for cell in far)
    if mines < 0.95:
        return ngettext(
            "The {count} cell that no number touches has less than one mine.",
            "The {count} cells that no number touches share less than one mine.",
            len(far),
        ).format(count=spelled(len(far)))
    # Translators: {cells} is a number, and always two or more.
    template = ngettext(
        "The {cells} cells that no number touches share about {count} mine.",
        "The {cells} cells that no number touches share about {count} mines.",
        round(mines),
    )
    return template.format(cells=spelled(len(far)), count=spelled(round(mines)))
