"""Describe a moment in words: what the move was, and what would have been better."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.coach.review.groups import MomentGroup
from minesweeper.coach.review.guesses import (
    GuessExplainer,
    fifty_fifty_cells,
)
from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.review.passage import Marked, Passage, marked, sentence
from minesweeper.coach.techniques import Technique
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import N_, _, format_share, format_time, ngettext
from minesweeper.solver.explain.lines import Line

_SHOWN_BY = {
    Technique.SINGLE: N_("It takes only one number at a time."),
    Technique.REDUCED: N_("With the known mines taken off, a pattern shows it."),
    Technique.SEVERAL: N_("It takes several numbers to see that."),
    Technique.COUNTING: N_("It takes counting the mines."),
}
_MOST_FRAMED = 5  # More numbers than this do not show a player where to look.


def remark_on(group: MomentGroup) -> Passage:
    """Return what happened in a group of moments, and what would have been better."""
    moment, first = group.main, group.moments[0]
    writer = _RemarkWriter(moment)
    if group.is_burst:
        lines = list(writer.burst(group))
    elif group.count > 1:
        lines = list(writer.run_of_flags(group))
    else:
        lines = list(writer.lines())
    if first.kind is MomentKind.PAUSE and first is not moment and not group.is_burst:
        time = format_time(first.pause_ms, 1)
        lines.append(sentence(_("You paused {time} before this move."), time=time))
    if moment.was_seen and moment.is_guess:
        # Translators: The player undid a loss or a move, and so knew what this cell held.
        lines.append(sentence(_("Before an undo, you had already seen what was there.")))
    return Passage(moment.position.field, lines)


def wrong_chord_line(chord: Moment) -> Line:
    """Say that a chord relied on wrong flags, and mark them."""
    index_of = chord.position.field.index_of
    return sentence(
        ngettext(
            "The chord on {number} trusted {flags}, which was wrong.",
            "The chord on {number} trusted {flags}, which were wrong.",
            len(chord.wrong_flags),
        ),
        number=marked(index_of(chord.cell), Highlight.LOOK),
        flags=marked(map(index_of, chord.wrong_flags), Highlight.WRONG, are_flags=True),
    )


class _RemarkWriter:
    """This writes the sentences about one moment."""

    def __init__(self, moment: Moment) -> None:
        self._moment, self._analysis = moment, moment.analysis
        self._index_of = moment.position.field.index_of

    def lines(self) -> Iterator[Line]:
        writers = {
            MomentKind.PAUSE: self._pause,
            MomentKind.WRONG_FLAG: self._wrong_flag,
            MomentKind.FORCED: self._forced,
            MomentKind.NEEDLESS: self._needless,
            MomentKind.CERTAIN_MINE: self._certain_mine,
            MomentKind.TANGLED: self._tangled,
        }
        return writers[self._moment.kind]()

    def burst(self, group: MomentGroup) -> Iterator[Line]:
        guesses = [moment for moment in group.moments if moment.kind is not MomentKind.PAUSE]
        cells = marked((self._index_of(guess.cell) for guess in guesses), Highlight.MOVE)
        template = ngettext(
            "After the first click, you opened {cells} as a quick guess.",
            "After the first click, you opened {cells} as quick guesses.",
            len(guesses),
        )
        yield sentence(template, cells=cells)
        if not group.risk:
            yield sentence(_("In Fair Guesses, a forced guess cannot lose."))
        elif group.is_fatal:
            template = _("That start had a risk of {risk}, and it hit a mine.")
            yield sentence(template, risk=format_share(group.risk))
        else:
            template = _("That start had a risk of {risk}.")
            yield sentence(template, risk=format_share(group.risk))

    def run_of_flags(self, group: MomentGroup) -> Iterator[Line]:
        cells = {self._index_of(moment.cell) for moment in group.moments}
        yield sentence(
            _("Within {time} you flagged {cells}, and none of them was a mine."),
            time=format_time(group.moments[-1].ms - group.ms, 1),
            cells=marked(cells, Highlight.WRONG),
        )
        safe = self._analysis.main_cell
        if safe and self._index_of(safe.cell) not in cells:
            yield from self._better()

    def _mark(self, cell: Cell, mark: Highlight) -> Marked:
        return marked(self._index_of(cell), mark)

    def _move(self, mark: Highlight) -> Line:
        """Say what the player opened, and mark it."""
        moment, odds = self._moment, self._analysis.odds or {}
        if moment.wrong_flags:
            return wrong_chord_line(moment)
        cells = marked((self._index_of(at) for at in moment.cells if odds.get(at) != 0), mark)
        if moment.is_chord:
            template = _("The chord on {number} opened {cells} without proof.")
            return sentence(template, number=self._mark(moment.cell, Highlight.LOOK), cells=cells)
        if moment.is_fatal:
            return sentence(_("You opened {cell}, and it was a mine."), cell=cells)
        return sentence(_("You opened {cell}."), cell=cells)

    def _forced(self) -> Iterator[Line]:
        moment, odds = self._moment, self._analysis.odds
        if not moment.wrong_flags and (cells := fifty_fifty_cells(moment)):
            template = _(
                "Nothing could ever have settled {cells}, so waiting would not have helped."
            )
            yield sentence(template, cells=cells)
        else:
            yield self._move(Highlight.MOVE)
            if moment.is_first_click:
                yield sentence(_("Nothing was open yet."))
            else:
                if moment.unavoidable:
                    yield sentence(_("No safe move could ever have settled it."))
                else:
                    yield sentence(_("No cell was certain to be safe."))
                if odds and not moment.is_spared:
                    yield from GuessExplainer(moment, odds).best_guess_remark()
        if moment.is_spared:
            yield sentence(_("In Fair Guesses, a forced guess cannot lose."))

    def _needless(self) -> Iterator[Line]:
        moment = self._moment
        yield self._move(Highlight.WRONG)
        if moment.wrong_flags and self._analysis.move_cell:
            yield self._flag_disproved()
        else:
            yield from self._better()
        if not moment.is_early:
            yield from self._how()
        if moment.is_avoidable:
            yield sentence(_("The guess was avoidable: opening safe cells would have settled it."))
        elif moment.is_early:
            template = _(
                "The guess was early: it could have waited, "
                "but opening safe cells would not have settled it."
            )
            yield sentence(template)

    def _certain_mine(self) -> Iterator[Line]:
        moment, own = self._moment, self._analysis.move_cell
        if moment.wrong_flags:
            yield wrong_chord_line(moment)
        if own is None:
            yield sentence(_("One of the cells that it opened had to be a mine."))
            yield from self._better()
            yield from self._how()
        elif own.is_mine:
            mark = Highlight.MINE if moment.wrong_flags else Highlight.WRONG
            yield sentence(_("{cell} had to be a mine."), cell=self._mark(own.cell, mark))
            yield from self._how()
            yield from self._better()
        else:
            yield self._flag_disproved()
            yield from self._how()

    def _flag_disproved(self) -> Line:
        if len(self._moment.wrong_flags) > 1:
            return sentence(_("The numbers proved that at least one of those flags was wrong."))
        return sentence(_("The numbers proved that there was no mine under that flag."))

    def _tangled(self) -> Iterator[Line]:
        yield self._move(Highlight.MOVE)
        yield sentence(_("Its exact risk is past the solver’s limit."))
        safe = self._analysis.safe
        if safe and safe.cell not in self._moment.cells:
            yield from self._better()

    def _wrong_flag(self) -> Iterator[Line]:
        odds, cell = self._analysis.odds, self._mark(self._moment.cell, Highlight.WRONG)
        if self._analysis.move_cell:
            yield sentence(_("You flagged {cell}, but the numbers proved it safe."), cell=cell)
            yield from self._how()
        elif odds is None:
            yield sentence(_("You flagged {cell}, which was not a mine."), cell=cell)
        else:
            yield sentence(
                _("You flagged {cell}, where the chance of a mine was {risk}."),
                cell=cell,
                risk=format_share(odds[self._moment.cell]),
            )
            if self._analysis.safe:
                yield from self._better()

    def _pause(self) -> Iterator[Line]:
        moment, analysis = self._moment, self._analysis
        if moment.is_break:
            yield sentence(_("The board did not change for over a minute, and the clock ran on."))
            return
        found = analysis.main_cell
        shown = analysis.guess if found is None else found.cell
        numbers = found.numbers if found and len(found.numbers) <= _MOST_FRAMED else ()
        stopped = moment.paused_at
        # A cell can show only one mark, and a number that the proof needs keeps its frame.
        if stopped and stopped != shown and self._index_of(stopped) not in numbers:
            stop = self._mark(stopped, Highlight.MOVE)
            if analysis.is_about_move:
                yield sentence(_("You stopped after {cell}."), cell=stop)
            else:
                yield sentence(_("You stopped after {cell}, and then went elsewhere."), cell=stop)
        if (own := analysis.move_cell) is not None:
            mark = Highlight.MINE if own.is_mine else Highlight.SAFE
            yield sentence(_("Your next move was on {cell}."), cell=self._mark(own.cell, mark))
        elif found is None and analysis.odds is None:
            yield sentence(_("The position is too tangled to judge."))
        else:
            yield from self._better()
        if analysis.technique is not Technique.SINGLE or not numbers:
            yield from self._how()
        if numbers:
            look = marked(numbers, Highlight.LOOK)
            yield sentence(_("The place to look was {numbers}."), numbers=look)

    def _better(self) -> Iterator[Line]:
        """Say which move would have been better: a safe cell, or else the best guess."""
        if safe := self._analysis.safe:
            template = _("{cell} was safe.") if safe.is_near else _("Further off, {cell} was safe.")
            yield sentence(template, cell=self._mark(safe.cell, Highlight.SAFE))
        elif (odds := self._analysis.odds) and self._analysis.guess:
            yield sentence(_("No cell was certain to be safe."))
            if self._moment.mode is Mode.FAIR:
                yield sentence(_("In Fair Guesses, a forced guess cannot lose."))
            else:
                yield from GuessExplainer(self._moment, odds).best_guess_remark()

    def _how(self) -> Iterator[Line]:
        """Say which technique proves the cell."""
        technique, found = self._analysis.technique, self._analysis.main_cell
        if technique is None or found is None:
            return
        if technique is Technique.REDUCED and found.pattern:
            template = _("With the known mines taken off, it is a {pattern} pattern.")
            yield sentence(template, pattern=found.pattern)
        elif technique in _SHOWN_BY:
            yield sentence(_(_SHOWN_BY[technique]))
        else:
            yield sentence(_("The {pattern} pattern shows it."), pattern=technique.label)
