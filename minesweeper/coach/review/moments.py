"""Find the moments of a game that are worth reviewing: guesses, mistakes and long pauses.

This is quick, because the explanations and proofs are only made when a moment is shown.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from heapq import nlargest
from itertools import pairwise
from math import isclose
from statistics import median_low

from minesweeper.coach.review.position_analysis import PositionAnalysis
from minesweeper.coach.techniques import Technique
from minesweeper.core.record.record import Record, Verb
from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.game_state import Changes, GameState
from minesweeper.core.rules.mode import Origin
from minesweeper.core.rules.position import Position, position_of
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.language import NP_, pgettext
from minesweeper.solver.lazy import lazy
from minesweeper.solver.odds.judgement import Judge, MoveKind
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import WORK_LIMIT

_MAX_PAUSES = 3
# A pause must be at least this long, and this many times the player's usual gap between moves.
_MIN_PAUSE_MS, _TIMES_THE_USUAL = 500, 3
# Once a game has cost this much work, further moves get the small limit, except a losing move.
_GAME_WORK_LIMIT, _SMALL_WORK_LIMIT = 3 * WORK_LIMIT, WORK_LIMIT // 100


class MomentKind(Enum):
    """What happened at a moment. The values are stored and printed, so they never change."""

    FORCED = "forced-guess"
    NEEDLESS = "needless-guess"
    CERTAIN_MINE = "certain-mine"
    WRONG_FLAG = "wrong-flag"
    PAUSE = "pause"
    TANGLED = "too-tangled"

    @property
    def label(self) -> str:
        """The kind's name in the player's language, for the review and for Statistics."""
        return pgettext("kind of moment", _LABELS[self])


_LABELS = {
    MomentKind.FORCED: NP_("kind of moment", "Forced guess"),
    MomentKind.NEEDLESS: NP_("kind of moment", "Needless guess"),
    MomentKind.CERTAIN_MINE: NP_("kind of moment", "Certain mine"),
    MomentKind.WRONG_FLAG: NP_("kind of moment", "Wrong flag"),
    # Translators: A moment of a game at which the player stopped to think.
    MomentKind.PAUSE: NP_("kind of moment", "Pause"),
    MomentKind.TANGLED: NP_("kind of moment", "Too tangled to judge"),
}


@dataclass(frozen=True)
class Moment:
    """One move of a game that is worth reviewing, or the pause before a move."""

    kind: MomentKind
    move: int  # The index in the record's moves. For a pause, it is the move that ended it.
    ms: int
    cell: Cell  # The cell that was clicked.
    position: Position  # The position before the move.
    cells: tuple[Cell, ...] = ()  # The cells that the click or the chord opened directly.
    risk: float | None = None  # The chance that any of those cells was a mine.
    unavoidable: bool = False  # Whether no later move could have made this guess safe.
    is_fatal: bool = False
    wrong_flags: tuple[Cell, ...] = ()  # The wrong flag it placed, or those its chord relied on.
    pause_ms: int = 0
    paused_at: Cell | None = None  # The cell of the move before a pause.

    @property
    def is_chord(self) -> bool:
        return bool(self.cells) and self.cell not in self.cells

    @property
    def is_guess(self) -> bool:
        return self.kind in (MomentKind.FORCED, MomentKind.NEEDLESS)

    @property
    def is_coin_toss(self) -> bool:
        return self.unavoidable and isclose(self.risk or 0, 0.5)

    @property
    def is_first_click(self) -> bool:
        return min(self.position.tiles) >= COVERED

    @lazy
    def analysis(self) -> PositionAnalysis:
        if self.paused_at is not None:
            return PositionAnalysis.for_pause(
                self.position, self.paused_at, self.cells or (self.cell,)
            )
        is_tangled = self.kind is MomentKind.TANGLED
        return PositionAnalysis(self.position, self.cell, self.wrong_flags, self.cells, is_tangled)

    @property
    def technique(self) -> Technique | None:
        """The technique that would have helped here, or None if the solver gives up."""
        return Technique.GUESS if self.kind is MomentKind.FORCED else self.analysis.technique


def moments_of(record: Record) -> Iterator[Moment]:
    """Yield a game's moments in order. A pause comes before the moment of the move that ends it."""
    play, pauses = GameState(record.board), _longest_pauses(record)
    known: Judge | None = None  # Cells that it proved safe stay proven, until an undo.
    spent = 0
    for place, move in enumerate(record.moves):
        checkpoint()
        has_begun, last_cell = play.status != "ready", play.last_cell
        changes = play.apply(move)
        if move.verb is Verb.UNDO:
            known = None
        # A half-played board from a file is set up by moves at time 0, which nobody chose.
        is_chosen = has_begun and (move.ms > 0 or record.origin is not Origin.FILE)
        if not changes or move.cell is None or not (is_chosen or play.status == "lost"):
            continue
        opened = _cells_chosen(play, changes)
        is_wrong = move.verb is Verb.FLAG and move.cell not in play.board.mines
        is_proven = all(map(known.knows_safe, opened)) if known else not opened
        if is_proven and not is_wrong and place not in pauses:
            continue
        cells = tuple(map(play.field.cell_at, opened))
        moment = Moment(
            MomentKind.PAUSE, place, move.ms, move.cell, _position_before(play, changes), cells
        )
        if place in pauses:
            yield replace(moment, pause_ms=pauses[place], paused_at=last_cell)
        if is_wrong:
            yield replace(moment, kind=MomentKind.WRONG_FLAG, wrong_flags=(move.cell,))
        elif not is_proven:
            is_thorough = spent < _GAME_WORK_LIMIT or play.status == "lost"
            known = Judge(moment.position, WORK_LIMIT if is_thorough else _SMALL_WORK_LIMIT)
            if judged := _judged(moment, known, play):
                yield judged
            spent += known.spent


def fatal_move(lost: GameState) -> int:
    """Return the index of the losing move among the game's moves."""
    move = lost.effective_moves[-1]
    return max(place for place, each in enumerate(lost.moves) if each is move)


def fatal_moment(lost: GameState) -> Moment:
    """Return the moment of the losing move, without judging any other move."""
    move, after = lost.effective_moves[-1], GameState(lost.board, lost.effective_moves[:-1])
    assert move.cell is not None
    position = after.position
    cells = tuple(map(lost.field.cell_at, _cells_chosen(after, after.apply(move))))
    moment = Moment(MomentKind.TANGLED, fatal_move(lost), move.ms, move.cell, position, cells)
    return _judged(moment, Judge(position), after) or moment


def _judged(moment: Moment, judge: Judge, after: GameState) -> Moment | None:
    """Return the moment with its kind and risk filled in, or None if the move was safe."""
    field = after.field
    kind, risk, unavoidable = judge.opening(map(field.index_of, moment.cells))
    if kind is MoveKind.SAFE:
        return None
    trusted = field.block(moment.cell) if moment.is_chord else []
    flags = (cell for cell in trusted if moment.position.tiles[field.index_of(cell)] == FLAG)
    return replace(
        moment,
        kind=MomentKind(kind.value),
        risk=risk,
        unavoidable=unavoidable,
        is_fatal=after.status == "lost",
        wrong_flags=tuple(cell for cell in flags if cell not in after.board.mines),
    )


def _cells_chosen(play: GameState, changes: Changes) -> list[int]:
    """Return the cells that the last move opened directly, not those that a blank then opened."""
    _ms, verb, cell = play.moves[-1]
    if cell is None or verb not in (Verb.OPEN, Verb.CHORD):
        return []
    index = play.field.index_of(cell)
    around = neighbours(play.field.width, play.field.height)[index]
    chosen = (index,) if verb is Verb.OPEN else around
    return [each for each in chosen if each in changes and changes[each][1] != FLAG]


def _position_before(play: GameState, changes: Changes) -> Position:
    tiles = bytearray(play.tiles)
    for index, (old, _new) in changes.items():
        tiles[index] = old
    return position_of(play.field, tiles)


def _longest_pauses(record: Record) -> dict[int, int]:
    """Return the longest pauses in ms, by the index of the move that ended each one."""
    play, changed = GameState(record.board), []
    for place, move in enumerate(record.moves):
        checkpoint()
        if play.apply(move) and play.status != "ready":
            changed.append((place, move))
    gaps = {
        place: move.ms - last.ms
        for (_place, last), (place, move) in pairwise(changed)
        if move.cell is not None
    }
    least = max(_MIN_PAUSE_MS, _TIMES_THE_USUAL * median_low(gaps.values() or [0]))
    longest = nlargest(_MAX_PAUSES, gaps, key=gaps.__getitem__)
    return {place: gaps[place] for place in longest if gaps[place] >= least}
