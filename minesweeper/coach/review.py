"""Looking back at a game, knowing only what its player could see at the time."""

from __future__ import annotations

from math import isclose
from typing import NamedTuple

from minesweeper.core.field import Cell
from minesweeper.core.play import Changes, Play
from minesweeper.core.position import Position, position_of
from minesweeper.core.record import Record, Verb
from minesweeper.core.tiles import COVERED, FLAG, Highlight
from minesweeper.solver.explain.hints import safe_hint
from minesweeper.solver.explain.voices import percent
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import TooTangled


class Verdict(NamedTuple):
    text: str
    highlights: dict[Cell, Highlight]


class Guess(NamedTuple):
    move: int  # Its place in the record's moves.
    ms: int
    forced: bool  # No cell was safe, and this one was not certainly a mine.


def verdict(play: Play) -> Verdict:
    """Why a game was lost, in one line."""
    if play.status != "lost":
        raise ValueError("only a lost game has a verdict")
    last = play.standing[-1]
    assert last.cell is not None
    if last.verb is Verb.CHORD:
        return _wrong_chord(play, last.cell)
    # A position shows the mine that was hit as the covered cell that it was.
    if min(play.tiles) >= COVERED:
        return Verdict("Bad luck: the very first click hit a mine.", {})
    return _wrong_open(play.position, last.cell)


def _wrong_chord(play: Play, number: Cell) -> Verdict:
    wrong = [
        cell
        for cell in play.field.block(number)
        if play.tiles[play.field.index_of(cell)] == FLAG and cell not in play.board.mines
    ]
    flags = "a wrong flag" if len(wrong) == 1 else "wrong flags"
    return Verdict(
        f"You chorded on {flags}, so the marked number opened a real mine.",
        {number: Highlight.LOOK, **dict.fromkeys(wrong, Highlight.WRONG)},
    )


def _wrong_open(position: Position, cell: Cell) -> Verdict:
    odds = _odds(position)
    safe = _easiest_safe_cell(position, odds, cell)
    shown = {} if safe is None else {safe: Highlight.SAFE}
    if odds is None:
        if shown:
            return Verdict("No need to guess: the marked cell was safe.", shown)
        return Verdict("This position was too tangled to tell whether a safe cell existed.", {})
    risk, least = percent(odds[cell]), percent(min(odds.values()))
    if odds[cell] == 1:
        instead = "The marked cell was safe" if shown else f"The safest guess had a risk of {least}"
        return Verdict(f"That cell was provably a mine. {instead}.", shown or _safest(odds, cell))
    if shown:
        return Verdict(f"No need to guess: the marked cell was safe. Your risk was {risk}.", shown)
    if risk == least:
        best = "the best" if isclose(odds[cell], min(odds.values())) else "about the best"
        return Verdict(f"A forced guess, and bad luck: your {risk} risk was {best} there was.", {})
    return Verdict(
        f"A forced guess. Your risk was {risk}; the best, marked, was {least}.", _safest(odds, cell)
    )


def _safest(odds: dict[Cell, float], near: Cell) -> dict[Cell, Highlight]:
    def rank(cell: Cell) -> tuple[float, int]:
        return odds[cell], abs(cell[0] - near[0]) + abs(cell[1] - near[1])

    return {min(odds, key=rank): Highlight.GUESS}


def _odds(position: Position) -> dict[Cell, float] | None:
    try:
        return probabilities(position)
    except TooTangled:
        return None


def _easiest_safe_cell(
    position: Position, odds: dict[Cell, float] | None, near: Cell
) -> Cell | None:
    try:
        found = safe_hint(position, odds, near)
    except TooTangled:
        return next((cell for cell, chance in (odds or {}).items() if chance == 0), None)
    return found.cell if found else None


def guesses(record: Record) -> list[Guess]:
    """Each move after the first click that opened a cell which was not provably safe.

    A move in a position too tangled to judge is left out.
    """
    play, field, found = Play(record.board), record.board.field, []
    safe: set[Cell] = set()  # What is proven stays so until an undo takes knowledge away.
    for place, move in enumerate(record.moves):
        checkpoint()
        started = play.status == "playing"
        changes = play.apply(move)
        if move.verb is Verb.UNDO:
            safe = set()
        if not (started and changes and move.cell and move.verb in (Verb.OPEN, Verb.CHORD)):
            continue
        # Cells that a blank went on to clear were not the player's choice.
        chosen = [move.cell] if move.verb is Verb.OPEN else field.block(move.cell)
        after = {cell: changes.get(field.index_of(cell), (FLAG, FLAG))[1] for cell in chosen}
        opened = {cell for cell, tile in after.items() if tile != FLAG}
        if not opened <= safe and (odds := _odds(_before(play, changes))) is not None:
            safe = {cell for cell, chance in odds.items() if chance == 0}
            if not opened <= safe:
                is_blunder = any(odds[cell] == 1 for cell in opened)
                found.append(Guess(place, move.ms, forced=not safe and not is_blunder))
    return found


def _before(play: Play, changes: Changes) -> Position:
    tiles = bytearray(play.tiles)
    for index, (old, _) in changes.items():
        tiles[index] = old
    return position_of(play.field, tiles)
