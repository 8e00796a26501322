"""Explain a guess: where a cell's risk comes from, which guess was best, and what a 50/50 is."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from math import isclose
from statistics import fmean

from minesweeper.coach.review.moments import Moment
from minesweeper.coach.review.passage import Marked, marked, sentence, together
from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.game_state import touches_number
from minesweeper.core.rules.tiles import COVERED, Highlight
from minesweeper.language import _, format_number, format_share, ngettext
from minesweeper.solver.explain.lines import BLUE, ORANGE, Line
from minesweeper.solver.odds.guess import chances_to_go_on
from minesweeper.solver.odds.judgement import Judge
from minesweeper.solver.proof.deduction import Clue
from minesweeper.solver.work import WorkLimitReached

# Risks this close are the same to a player.
_SAME_RISK = 0.005
# A risk this close to an even share needs no further reason.
_NEARLY_EVEN = 0.05


def fifty_fifty_cells(moment: Moment) -> Marked | None:
    """Return all the cells of an unavoidable 50/50, or None if the move was no such simple one."""
    one, other = _sides(moment)
    return marked({*one, *other}, BLUE) if one else None


def fifty_fifty_reasons(moment: Moment) -> list[Line]:
    """Show the two ways to place a 50/50's mines, and that nothing can tell them apart."""
    one, other = _sides(moment)
    if not one:
        return []
    position = moment.position
    around = neighbours(position.width, position.height)
    numbers = {at for cell in (*one, *other) for at in around[cell] if position.tiles[at] < COVERED}
    ways = sentence(
        ngettext(
            "The mine is either in {blue} or in {orange}.",
            "The mines are either in {blue} or in {orange}.",
            len(one),
        ),
        blue=marked(one, BLUE),
        orange=marked(other, ORANGE),
    )
    reasons = [
        sentence(
            _("No cell that could still be opened would show a different number for the two ways.")
        ),
        sentence(_("Both ways use as many mines, so the mine counter cannot help either.")),
    ]
    if numbers:
        fit = _("Both ways fit {numbers} equally well.")
        reasons.insert(0, sentence(fit, numbers=marked(numbers, Highlight.LOOK)))
    return [ways, *(Line(line.say, ways.marks | line.marks) for line in reasons)]


def _sides(moment: Moment) -> list[tuple[int, ...]]:
    """Return the two ways to place the mines of a 50/50. Both are empty if there are not just two.

    A 50% cell can also be unavoidable as part of a larger pocket, where another guess would tell.
    """
    odds, field = moment.analysis.odds, moment.position.field
    if not (moment.is_fifty_fifty and odds):
        return [(), ()]
    try:
        cell = max(moment.cells, key=odds.__getitem__)
        sides = Judge(moment.position).fifty_fifty_sides(field.index_of(cell))
    except WorkLimitReached:
        return [(), ()]
    around, own = neighbours(field.width, field.height), {*sides[0], *sides[1]}
    seen_from = [
        sorted(
            near
            for mine in side
            for near in around[mine]
            if near not in own and odds.get(field.cell_at(near), 0) < 1
        )
        for side in sides
    ]
    return sides if len(sides[0]) == len(sides[1]) and seen_from[0] == seen_from[1] else [(), ()]


class GuessExplainer:
    """This explains the risks in the position of a moment, whose `odds` are known."""

    def __init__(self, moment: Moment, odds: dict[Cell, float]) -> None:
        self._moment, self._odds = moment, odds
        self._field, self._tiles = moment.position.field, moment.position.tiles
        self._around = neighbours(self._field.width, self._field.height)

    def best_guess_remark(self) -> list[Line]:
        """Name the best guess, or say that the player's own was as good.

        The caption after a loss and the review both use this, so they name the same cell.
        """
        best = self._moment.best_guess
        if best is None:
            return []
        if self._moment.unavoidable:
            if self._is_sound(best):
                return []
            template = _("{cell} was the safer choice, with a risk of {risk}.")
            risk = format_share(self._odds[best])
            return [sentence(template, cell=self._mark(best, Highlight.GUESS), risk=risk)]
        if self._is_sound(best):
            if (self._moment.risk or 0) <= min(self._odds.values()) + _SAME_RISK:
                return [sentence(_("No other cell was safer."))]
            return [sentence(_("It was a sound choice."))]
        lines = [
            sentence(
                _("The best guess was {cell}, with a risk of {risk}."),
                cell=self._mark(best, Highlight.GUESS),
                risk=format_share(self._odds[best]),
            )
        ]
        if equals := sum(isclose(risk, self._odds[best]) for risk in self._odds.values()) - 1:
            template = ngettext(
                "{count} other cell had the same risk.",
                "{count} other cells had the same risk.",
                equals,
            )
            lines.append(sentence(template, count=format_number(equals)))
        return lines

    def reasons(self, mark: Highlight) -> list[Line]:
        """Explain the risk of the move, whose cell has `mark`, and then any better guess."""
        own = max(self._moment.cells, key=self._odds.__getitem__)
        lines = list(self._risk_lines(own, mark))
        best = None if self._moment.unavoidable else self._moment.analysis.guess
        if best is None:
            return lines
        if best in self._moment.cells:
            return [*lines, self._why_best(best, mark)]
        if not self._is_sound(best):
            lines += self._risk_lines(best, Highlight.GUESS)
            lines.append(self._why_best(best, Highlight.GUESS))
        elif better := self._leads_on(best, Highlight.GUESS, own, mark):
            lines.append(better)
        return lines

    def _is_sound(self, best: Cell) -> bool:
        risk = self._moment.risk
        if risk is None:
            return False  # The moment is a pause or a flag, so the player has not guessed yet.
        is_same = format_share(risk) == format_share(self._odds[best])
        return is_same or risk <= self._odds[best] + _SAME_RISK

    def _mark(self, cell: Cell, mark: Highlight) -> Marked:
        return marked(self._field.index_of(cell), mark)

    def _risk(self, index: int) -> float:
        return self._odds[self._field.cell_at(index)]

    def _why_best(self, best: Cell, mark: Highlight) -> Line:
        safest = min(self._odds, key=self._odds.__getitem__)
        least, cell = format_share(self._odds[safest]), self._mark(best, mark)
        if least == format_share(self._odds[best]):
            return sentence(_("{cell} was the best guess because no cell was safer."), cell=cell)
        safer = sentence(
            _("{cell} was a little safer, at {risk}."), cell=self._mark(safest, BLUE), risk=least
        )
        better = self._leads_on(best, mark, safest, BLUE) or sentence(
            _("{cell} was still the best guess, because it leaves better moves to follow."),
            cell=cell,
        )
        return together([safer, better])

    def _leads_on(
        self, best: Cell, mark: Highlight, other: Cell, other_mark: Highlight
    ) -> Line | None:
        """Say that `best` was more likely than `other` to give a safe move, if that is so."""
        with suppress(WorkLimitReached):
            chance, lower = chances_to_go_on(self._moment.position, self._odds, [best, other])
            if chance > lower + 2 * _SAME_RISK:
                return sentence(
                    _(
                        "{best} was the best guess because it leads on to a safe move {chance} "
                        "of the time, against {lower} for {other}."
                    ),
                    best=self._mark(best, mark),
                    other=self._mark(other, other_mark),
                    chance=format_share(min(chance, 1)),
                    lower=format_share(lower),
                )
        return None

    def _clues_at(self, index: int) -> list[Clue]:
        """Return the numbers that touch a cell, with their certain cells taken off."""
        clues = []
        for at in self._around[index]:
            if self._tiles[at] < COVERED:
                covered = frozenset(n for n in self._around[at] if self._tiles[n] >= COVERED)
                safe = frozenset(near for near in covered if self._risk(near) == 0)
                mines = frozenset(near for near in covered if self._risk(near) == 1)
                clues.append(
                    Clue(at, self._tiles[at], covered, self._tiles[at]).without(safe, mines)
                )
        return clues

    def _risk_lines(self, cell: Cell, mark: Highlight) -> Iterator[Line]:
        """Explain a cell's risk from the number beside it that comes closest to giving it."""
        index, risk = self._field.index_of(cell), self._odds[cell]
        clues = self._clues_at(index)
        if not clues:
            yield self._far_from_numbers(cell, mark)
            return
        clue = min(
            clues, key=lambda each: (round(abs(_even_share(each) - risk), 3), len(each.cells))
        )
        shared = self._shared_mines(clue, marked(index, mark))
        yield shared
        fields = {"cell": marked(index, mark), "risk": format_share(risk)}
        even = format_share(_even_share(clue))
        if even == format_share(risk):
            result = sentence(_("That gives {cell} a risk of {risk}."), **fields)
            yield Line(result.say, shared.marks | result.marks)
            return
        if abs(_even_share(clue) - risk) < _NEARLY_EVEN:
            template = _("That is about {even} each, and the exact risk of {cell} was {risk}.")
            result = sentence(template, even=even, **fields)
            yield Line(result.say, shared.marks | result.marks)
            return
        template = _("Shared evenly, that would be {even} each, but {cell} had a risk of {risk}.")
        shift, *causes = self._why_uneven(clue, index, mark)
        result = together([sentence(template, even=even, **fields), shift])
        yield Line(result.say, shared.marks | result.marks)
        yield from causes

    def _shared_mines(self, clue: Clue, cell: Marked) -> Line:
        """Say how many mines a number still needs, and which cells share them."""
        known = [at for at in clue.settled if self._risk(at) == 1]
        if known:
            template = ngettext(
                "Besides its known mines, {number} needs {count} more, in {cell} or {others}.",
                "Besides its known mines, {number} needs {count} more, among {cell} and {others}.",
                clue.need,
            )
        else:
            template = ngettext(
                "{number} has {count} mine, in {cell} or {others}.",
                "{number} has {count} mines, among {cell} and {others}.",
                clue.need,
            )
        line = sentence(
            template,
            number=marked(clue.at, Highlight.LOOK),
            count=clue.need,
            cell=cell,
            others=marked(clue.cells - cell.cells, BLUE),
        )
        return Line(line.say, dict.fromkeys(known, Highlight.MINE) | line.marks)

    def _why_uneven(self, clue: Clue, index: int, mark: Highlight) -> Iterator[Line]:
        """Point to the cell that takes most of a number's mines off this one, or leaves them."""
        others = sorted(clue.cells - {index}, key=lambda at: (self._risk(at), at))
        is_likelier = self._risk(index) < _even_share(clue)
        if is_likelier:
            other = others[-1]
            template = _(
                "The other numbers and the mines left make a mine likelier in {other}, at {risk}."
            )
        else:
            other = others[0]
            template = _(
                "The other numbers and the mines left make a mine less likely in {other}, "
                "at {risk}."
            )
        yield sentence(template, other=marked(other, ORANGE), risk=format_share(self._risk(other)))
        # Name the number that pulls that cell's risk furthest in the same direction.
        sign = 1 if is_likelier else -1
        rivals = (each for each in self._clues_at(other) if index not in each.cells)
        rival = max(rivals, key=lambda each: sign * _even_share(each), default=clue)
        if sign * (_even_share(rival) - _even_share(clue)) > 0:
            template = ngettext(
                "For example, {other} also touches {number}, "
                "which still needs {count} mine in {total} cells.",
                "For example, {other} also touches {number}, "
                "which still needs {count} mines in {total} cells.",
                rival.need,
            )
            line = sentence(
                template,
                other=marked(other, ORANGE),
                number=marked(rival.at, Highlight.LOOK),
                count=rival.need,
                total=len(rival.cells),
            )
            yield Line(line.say, dict.fromkeys(rival.cells, BLUE) | line.marks)
        elif is_likelier:
            yield from self._serves_more(other, ORANGE, index)
        else:
            yield from self._serves_more(index, mark, other)

    def _serves_more(self, likely: int, mark: Highlight, unlikely: int) -> Iterator[Line]:
        """Say that the likelier of two cells touches more numbers, if it does."""
        clues = self._clues_at(likely)
        # A mine that counts for several numbers leaves more mines for the rest of the board. That
        # gives more layouts only while most covered cells are safe.
        is_sparse = fmean(risk for risk in self._odds.values() if 0 < risk < 1) < 0.5
        if is_sparse and len(clues) > len(self._clues_at(unlikely)):
            yield sentence(
                _(
                    "A mine in {cell} would also count for {numbers}, "
                    "and a mine that more numbers share is usually likelier."
                ),
                cell=marked(likely, mark),
                numbers=marked(
                    (one.at for one in clues if unlikely not in one.cells), Highlight.LOOK
                ),
            )

    def _far_from_numbers(self, cell: Cell, mark: Highlight) -> Line:
        far = sum(not touches_number(self._field, self._tiles, each) for each in self._odds)
        mines = self._odds[cell] * far
        if far == 1:
            template = _("No number touches {cell}. The mines left give it a risk of {risk}.")
        else:
            template = _(
                "No number touches {cell}. Such cells share the mines that the numbers leave over: "
                "about {mines} in {count}, or {risk} each."
            )
        return sentence(
            template,
            cell=self._mark(cell, mark),
            count=format_number(far),
            mines=format_number(mines, 1 if mines < 10 and round(mines, 1) % 1 else 0),
            risk=format_share(self._odds[cell]),
        )


def _even_share(clue: Clue) -> float:
    return clue.need / len(clue.cells)
