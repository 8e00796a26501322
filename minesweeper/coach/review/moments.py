"""The moments of a game that are worth stopping at. Finding them makes no words and no proof."""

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

_MOST_PAUSES = 3
# A pause is long for anyone, and long for this player.
_LEAST_PAUSE_MS, _TIMES_THE_USUAL = 500, 3
# Once a game has taken this much work, each further move gets only a glance. A fatal one gets all.
_GAME_WORK, _GLANCE = 3 * WORK_LIMIT, WORK_LIMIT // 100


class MomentKind(Enum):
    """The values are stored and printed, so they never change."""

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
    kind: MomentKind
    move: int  # Its place in the record's moves. For a pause, that of the move which ended it.
    ms: int
    cell: Cell  # The one that was clicked.
    position: Position  # Before the move.
    cells: tuple[Cell, ...] = ()  # Those that the move chose to open.
    risk: float | None = None  # That any of them was a mine.
    unavoidable: bool = False
    is_fatal: bool = False
    wrong_flags: tuple[Cell, ...] = ()  # The one that it set, or those that its chord trusted.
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
    def insight(self) -> PositionAnalysis:
        if self.paused_at is not None:
            return PositionAnalysis.into_pause(
                self.position, self.paused_at, self.cells or (self.cell,)
            )
        is_tangled = self.kind is MomentKind.TANGLED
        return PositionAnalysis(self.position, self.cell, self.wrong_flags, self.cells, is_tangled)

    @property
    def technique(self) -> Technique | None:
        """What would have avoided it. None if it is too tangled to tell."""
        return Technique.GUESS if self.kind is MomentKind.FORCED else self.insight.technique


def moments_of(record: Record) -> Iterator[Moment]:
    """In the order of the game. A pause comes before whatever its move turns out to be."""
    play, pauses = GameState(record.board), _longest_pauses(record)
    known: Judge | None = None  # What it proved stays so, until an undo takes knowledge away.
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
        opened = _chosen(play, changes)
        is_wrong = move.verb is Verb.FLAG and move.cell not in play.board.mines
        is_proven = all(map(known.knows_safe, opened)) if known else not opened
        if is_proven and not is_wrong and place not in pauses:
            continue
        cells = tuple(map(play.field.cell_at, opened))
        moment = Moment(MomentKind.PAUSE, place, move.ms, move.cell, _before(play, changes), cells)
        if place in pauses:
            yield replace(moment, pause_ms=pauses[place], paused_at=last_cell)
        if is_wrong:
            yield replace(moment, kind=MomentKind.WRONG_FLAG, wrong_flags=(move.cell,))
        elif not is_proven:
            is_thorough = spent < _GAME_WORK or play.status == "lost"
            known = Judge(moment.position, WORK_LIMIT if is_thorough else _GLANCE)
            if judged := _judged(moment, known, play):
                yield judged
            spent += known.spent


def fatal_move(lost: GameState) -> int:
    """Its place among the moves."""
    move = lost.effective_moves[-1]
    return max(place for place, each in enumerate(lost.moves) if each is move)


def fatal_moment(lost: GameState) -> Moment:
    """The move that lost a game, without a look at the others."""
    move, after = lost.effective_moves[-1], GameState(lost.board, lost.effective_moves[:-1])
    assert move.cell is not None
    position = after.position
    cells = tuple(map(lost.field.cell_at, _chosen(after, after.apply(move))))
    moment = Moment(MomentKind.TANGLED, fatal_move(lost), move.ms, move.cell, position, cells)
    return _judged(moment, Judge(position), after) or moment


def _judged(moment: Moment, judge: Judge, after: GameState) -> Moment | None:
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


def _chosen(play: GameState, changes: Changes) -> list[int]:
    """The cells that the last move opened, less those that a blank went on to clear."""
    _ms, verb, cell = play.moves[-1]
    if cell is None or verb not in (Verb.OPEN, Verb.CHORD):
        return []
    index = play.field.index_of(cell)
    around = neighbours(play.field.width, play.field.height)[index]
    chosen = (index,) if verb is Verb.OPEN else around
    return [each for each in chosen if each in changes and changes[each][1] != FLAG]


def _before(play: GameState, changes: Changes) -> Position:
    tiles = bytearray(play.tiles)
    for index, (old, _new) in changes.items():
        tiles[index] = old
    return position_of(play.field, tiles)


def _longest_pauses(record: Record) -> dict[int, int]:
    """How long the board stood still, by the place of the move that changed it again."""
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
    least = max(_LEAST_PAUSE_MS, _TIMES_THE_USUAL * median_low(gaps.values() or [0]))
    longest = nlargest(_MOST_PAUSES, gaps, key=gaps.__getitem__)
    return {place: gaps[place] for place in longest if gaps[place] >= least}
