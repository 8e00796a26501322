"""This module names cells for a sentence: by colour, by letter or by place.

Each sentence of a proof is written once, and asks a *namer* for the names that point at cells. So
the same sentence can go with a picture in colour, a picture with letters, or no picture.
A colour word stands in tags, such as <blue>blue</blue>, so that it can be shown in that colour.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import NP_, format_list, ngettext, npgettext, pgettext
from minesweeper.solver.explain.names import Name, spelled
from minesweeper.solver.proof.deduction import Cells, Clue

_LETTERS = {Highlight.BLUE: "'a'", Highlight.ORANGE: "'b'", Highlight.PURPLE: "'c'"}
_MARKED_CELLS = {
    Highlight.SAFE: NP_("name", "the ticked cell"),
    Highlight.MINE: NP_("name", "the cell with the mine sign"),
    Highlight.GUESS: NP_("name", "the starred cell"),
    Highlight.WRONG: NP_("name", "the crossed cell"),
    Highlight.MOVE: NP_("name", "the circled cell"),
}
_SEVERAL_MARKED_CELLS = {
    Highlight.SAFE: NP_("name", "the ticked cells"),
    Highlight.MINE: NP_("name", "the cells with the mine sign"),
    Highlight.GUESS: NP_("name", "the starred cells"),
    Highlight.WRONG: NP_("name", "the crossed cells"),
    Highlight.MOVE: NP_("name", "the circled cells"),
}
_MOST_LISTED = 8


class CellNamer:
    """This namer refers to cells by their colour in a picture.

    A picture usually highlights one number. If it highlights several, pass them as `highlighted`.
    """

    def __init__(self, field: Field, highlighted: Iterable[Clue] = ()) -> None:
        self._field = field
        self._highlighted = {clue.at: clue.shown for clue in highlighted}
        self._last: Clue | None = None

    def number(self, clue: Clue) -> Name:
        """Name a highlighted number, as "this 2", or "this other 2" after a different 2."""
        last, self._last = self._last, clue
        if not clue.shown:
            template = pgettext("name", "this blank cell")
        elif self._highlighted:
            template = self._marked_number(clue)
        elif last is None or last.shown != clue.shown:
            # Translators: Messages with the context "name" fill the fields of a proof's sentences.
            # Give every form that your sentences need, with | between them, always in the same
            # order. A sentence then picks the second form with {number:2}. See docs/languages.md.
            template = pgettext("name", "this {digit}")
        elif last.at == clue.at:
            template = pgettext("name", "this same {digit}")
        else:
            template = pgettext("name", "this other {digit}")
        return Name(template, digit=clue.shown)

    def group(self, cells: Cells, colour: Highlight) -> Name:
        """Name cells that are mentioned for the first time, as "the two blue cells"."""
        count = len(cells)
        if colour is Highlight.BLUE:
            template = npgettext(
                "name", "the <blue>blue</blue> cell", "the {count} <blue>blue</blue> cells", count
            )
        elif colour is Highlight.ORANGE:
            template = npgettext(
                "name",
                "the <orange>orange</orange> cell",
                "the {count} <orange>orange</orange> cells",
                count,
            )
        else:
            template = npgettext(
                "name",
                "the <purple>purple</purple> cell",
                "the {count} <purple>purple</purple> cells",
                count,
            )
        return Name(template, count=spelled(count))

    def again(self, cells: Cells, *colours: Highlight) -> Name:
        """Name cells that were just mentioned, as "the blue cells".

        Two colours are always blue and orange, and a third is purple.
        """
        if len(cells) == 1:
            return self.group(cells, colours[0])
        if len(set(colours)) == 3:
            template = pgettext(
                "name",
                "the <blue>blue</blue>, <orange>orange</orange> and <purple>purple</purple> cells",
            )
        elif len(set(colours)) == 2:
            template = pgettext("name", "the <blue>blue</blue> and <orange>orange</orange> cells")
        elif colours[0] is Highlight.BLUE:
            template = pgettext("name", "the <blue>blue</blue> cells")
        else:
            template = pgettext("name", "the <purple>purple</purple> cells")
        return Name(template)

    def cell(self, index: int, mark: Highlight) -> Name:
        """Name a cell by its mark, as "the ticked cell". It must be the only one with that mark."""
        return Name(pgettext("name", _MARKED_CELLS[mark]))

    def cells(self, cells: Cells, mark: Highlight) -> Name:
        """Name all the cells that have a mark, as "the ticked cells"."""
        if len(cells) == 1:
            return self.cell(min(cells), mark)
        return Name(pgettext("name", _SEVERAL_MARKED_CELLS[mark]))

    def flags(self, cells: Cells, mark: Highlight) -> Name:
        """Name the flags that are marked as wrong, or as proven mines."""
        count = len(cells)
        if mark is Highlight.WRONG:
            return Name(npgettext("name", "the crossed flag", "the crossed flags", count))
        return Name(
            npgettext("name", "the flag with the mine sign", "the flags with the mine sign", count)
        )

    def numbers(self, cells: Cells) -> Name:
        """Name all the highlighted numbers at once."""
        return Name(npgettext("name", "the framed number", "the framed numbers", len(cells)))

    def located(self, name: Name, cells: Cells) -> Name:
        """Add to a name where its cells are. A picture shows that, so this namer adds nothing."""
        return name

    def _marked_number(self, clue: Clue) -> str:
        """Return the template that tells a number from the other highlighted ones of its value."""
        x, y = self._field.cell_at(clue.at)
        others = [
            self._field.cell_at(at)
            for at, shown in self._highlighted.items()
            if shown == clue.shown and at != clue.at
        ]
        if not others:
            return pgettext("name", "the framed {digit}")
        columns, rows = zip(*others, strict=True)
        if x < min(columns):
            return pgettext("name", "the framed {digit} on the left")
        if x > max(columns):
            return pgettext("name", "the framed {digit} on the right")
        if y < min(rows):
            return pgettext("name", "the framed {digit} at the top")
        if y > max(rows):
            return pgettext("name", "the framed {digit} at the bottom")
        return pgettext("name", "the framed {digit} in the middle")


class LetterNamer(CellNamer):
    """This namer refers to cells by letter, for a picture without colours."""

    def group(self, cells: Cells, colour: Highlight) -> Name:
        template = npgettext("name", "the {letter} cell", "the {count} {letter} cells", len(cells))
        return Name(template, count=spelled(len(cells)), letter=_LETTERS[colour])

    def again(self, cells: Cells, *colours: Highlight) -> Name:
        if len(cells) == 1:
            return self.group(cells, colours[0])
        letters = format_list(_LETTERS[colour] for colour in dict.fromkeys(colours))
        return Name(pgettext("name", "the {letters} cells"), letters=letters)


class PlaceNamer(CellNamer):
    """This namer says where cells are, so it needs no picture.

    `write` gives the text for one place, which is "(2, 3)" by default.
    """

    def __init__(self, field: Field, write: Callable[[Cell], str] = str) -> None:
        super().__init__(field)
        self._write = write

    def number(self, clue: Clue) -> Name:
        template = pgettext("name", "the {digit} at {place}")
        return Name(template, digit=clue.shown, place=self._places([clue.at]))

    def group(self, cells: Cells, colour: Highlight) -> Name:
        return self._cells(cells)

    def again(self, cells: Cells, *colours: Highlight) -> Name:
        if len(cells) == 1:
            return Name(pgettext("name", "that cell"))
        return Name(pgettext("name", "those cells"))

    def cell(self, index: int, mark: Highlight) -> Name:
        return self._cells(frozenset([index]))

    def cells(self, cells: Cells, mark: Highlight) -> Name:
        return self._cells(cells)

    def flags(self, cells: Cells, mark: Highlight) -> Name:
        template = npgettext("name", "the flag at {places}", "the flags at {places}", len(cells))
        return Name(template, places=self._places(cells))

    def numbers(self, cells: Cells) -> Name:
        template = npgettext(
            "name", "the number at {places}", "the numbers at {places}", len(cells)
        )
        return Name(template, places=self._places(cells))

    def located(self, name: Name, cells: Cells) -> Name:
        return name.with_places(self._places(cells)) if 0 < len(cells) <= _MOST_LISTED else name

    def _cells(self, cells: Cells) -> Name:
        template = npgettext("name", "the cell at {places}", "the cells at {places}", len(cells))
        return Name(template, places=self._places(cells))

    def _places(self, cells: Iterable[int]) -> str:
        places = [self._write(self._field.cell_at(cell)) for cell in sorted(cells)]
        if len(places) > 2 * _MOST_LISTED:
            rest = len(places) - _MOST_LISTED
            # Translators: This ends a long list of cells, as in "c4, d4 and 12 more".
            places[_MOST_LISTED:] = [
                ngettext("{count} more", "{count} more", rest).format(count=rest)
            ]
        return format_list(places)
