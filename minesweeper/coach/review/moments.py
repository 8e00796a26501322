"""Find the moments of a game that are worth reviewing: guesses, mistakes and long pauses.

This is quick, because the explanations and proofs are only made when a moment is shown.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from math import isclose

from minesweeper.coach.review.position_analysis import PositionAnalysis
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.pauses import BREAK_MS, longest_pauses
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.record.record import MARKS, Move, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import Changes, GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.rules.position import Position, position_of
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.language import NP_, pgettext
from minesweeper.solver.lazy import lazy
from minesweeper.solver.moves.burst import opening_burst
from minesweeper.solver.moves.tracker import ProofTracker
from minesweeper.solver.odds.judgement import Judge, Judgement, MoveKind
from minesweeper.solver.work import WORK_LIMIT, WorkLimitReached

# A wrong flag that comes off again within this time was a slip of the finger, not a belief.
_TAKEN_BACK_MS = 1500
# A click may be a slip if it is riskier than this, and comes this soon after the last move.
_SLIP_RISK, _SLIP_MS = 0.7, 1000
# A guess must be this much riskier than the best one for the player to be told to do better.
LEAST_RISK = 0.05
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
    board: Board
    cells: tuple[Cell, ...] = ()  # The cells that the click or the chord opened directly.
    risk: float | None = None  # The chance that any of those cells was a mine.
    unavoidable: bool = False  # Whether no later move could have made this guess safe.
    is_fatal: bool = False
    wrong_flags: tuple[Cell, ...] = ()  # The wrong flag it placed, or those its chord relied on.
    pause_ms: int = 0
    paused_at: Cell | None = None  # The cell of the move before a pause.
    wait_ms: int = 0  # The time since the last move that changed the board.
    is_in_burst: bool = False
    mode: Mode = Mode.CLASSIC
    # Whether moves that were since undone had shown the player what its cells held. The move is
    # still judged by the numbers, but it took no luck.
    was_seen: bool = False

    @property
    def cause(self) -> MomentKind:
        """What a loss at this moment is blamed on, in the review and in Statistics.

        A chord is blamed on its wrong flag, unless it was a forced guess or could not be judged.
        """
        is_mistake = self.kind in (MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE)
        return MomentKind.WRONG_FLAG if is_mistake and self.wrong_flags else self.kind

    @property
    def is_chord(self) -> bool:
        return bool(self.cells) and self.cell not in self.cells

    @property
    def is_guess(self) -> bool:
        return self.kind in (MomentKind.FORCED, MomentKind.NEEDLESS)

    @property
    def is_fifty_fifty(self) -> bool:
        """Whether this was a guess with even odds that nothing could ever have settled."""
        return self.unavoidable and isclose(self.risk or 0, 0.5)

    @property
    def is_first_click(self) -> bool:
        return min(self.position.tiles) >= COVERED

    @property
    def is_break(self) -> bool:
        return self.pause_ms > BREAK_MS

    @property
    def is_spared(self) -> bool:
        """Whether Fair Guesses made sure that this guess could not lose."""
        return self.mode is Mode.FAIR and self.kind is MomentKind.FORCED and not self.is_fatal

    @property
    def is_avoidable(self) -> bool:
        """Whether this was a needless guess that opening safe cells would have settled."""
        return self._safe_play_settles is True

    @property
    def is_early(self) -> bool:
        """Whether this was a needless guess that opening safe cells would not have settled."""
        return self._safe_play_settles is False

    @lazy
    def _safe_play_settles(self) -> bool | None:
        """This is None if the move was no needless guess, or if the solver gives up."""
        if self.kind is not MomentKind.NEEDLESS:
            return None
        cells = list(map(self.position.field.index_of, self.cells))
        try:
            return ProofTracker(self.position).play_safely(self.board, cells)
        except WorkLimitReached:
            return None

    @property
    def is_slip(self) -> bool:
        """Whether this looks like a quick click that was meant for the safe cell beside it."""
        is_mistake = self.kind in (MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE)
        is_quick_click = self.wait_ms < _SLIP_MS and not (self.is_chord or self.is_in_burst)
        if not (is_mistake and is_quick_click and (self.risk or 0) > _SLIP_RISK):
            return False
        if self.kind is MomentKind.CERTAIN_MINE and self.technique is not Technique.SINGLE:
            return False
        odds = self.analysis.odds or {}
        return any(odds.get(near) == 0 for near in self.position.field.block(self.cell))

    @property
    def excess_risk(self) -> float:
        """The risk of this move that better play would certainly have saved."""
        if self.kind is MomentKind.CERTAIN_MINE or self.is_avoidable:
            return self.risk or 0
        if self.kind is not MomentKind.FORCED or self.is_spared:
            return 0
        odds, best = self.analysis.odds, self.best_guess
        return max((self.risk or 0) - odds[best], 0) if odds and best else 0

    @property
    def best_guess(self) -> Cell | None:
        """The best guess, if one was needed and there was a choice.

        An unavoidable guess is compared only with the cells that share a number with it.
        """
        if not self.unavoidable:
            return self.analysis.guess
        if self.is_fifty_fifty or not (odds := self.analysis.odds):
            return None
        field, own = self.position.field, max(self.cells, key=odds.__getitem__)
        numbers = (near for near in field.block(own) if near not in odds)
        rivals = (cell for number in numbers for cell in field.block(number) if odds.get(cell))
        return min((own, *rivals), key=odds.__getitem__)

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
        """The technique that would have helped here.

        It is None for an early guess, which no technique would have saved, and if the solver
        gives up.
        """
        if self.kind is MomentKind.FORCED:
            return Technique.GUESS
        return None if self.is_early else self.analysis.technique


def moments_of(record: Record) -> Iterator[Moment]:
    """Yield a game's moments in order. A pause comes before the moment of the move that ends it."""
    play, pauses = GameState(record.board), longest_pauses(record)
    tracker, burst_end = ProofTracker(play.position), opening_burst(record).end
    last_ms, seen = 0, _moves_on_seen_cells(record)
    for place, move in enumerate(record.moves):
        checkpoint()
        has_begun, last_cell = play.status != "ready", play.last_cell
        opened = play.targets(move.verb, move.cell)
        if not (changes := play.apply(move)):
            continue
        wait_ms, last_ms = move.ms - last_ms, move.ms
        is_lost = play.status == "lost"
        # A half-played board from a file is set up by moves at time 0, which nobody chose.
        is_chosen = has_begun and (move.ms > 0 or record.origin is not Origin.FILE)
        if move.cell is None or not (is_chosen or is_lost):
            tracker.follow(changes)
            continue
        is_thorough = tracker.spent < _GAME_WORK_LIMIT or is_lost
        judgement = tracker.judge(opened, WORK_LIMIT if is_thorough else _SMALL_WORK_LIMIT)
        tracker.follow(changes)
        is_wrong = move.verb is Verb.FLAG and move.cell not in play.board.mines
        is_wrong = is_wrong and not _is_taken_back(record.moves, place)
        if judgement.kind is MoveKind.SAFE and not is_wrong and place not in pauses:
            continue
        moment = Moment(
            MomentKind.PAUSE,
            place,
            move.ms,
            move.cell,
            _position_before(play, changes),
            record.board,
            tuple(map(play.field.cell_at, opened)),
            wait_ms=wait_ms,
            mode=record.mode,
            was_seen=place in seen,
        )
        if place in pauses:
            yield replace(moment, pause_ms=pauses[place], paused_at=last_cell)
        if is_wrong:
            yield replace(moment, kind=MomentKind.WRONG_FLAG, wrong_flags=(move.cell,))
        elif judgement.kind is not MoveKind.SAFE:
            yield _judged(moment, judgement, is_lost, place < burst_end)


def _is_taken_back(moves: tuple[Move, ...], place: int) -> bool:
    """Tell whether the flag placed by a move was only passed through, or came off again at once."""
    flag = moves[place]
    # Even a very fast player makes only a few clicks in that time.
    following = moves[place + 1 : place + 10]
    if following and (following[0].verb, following[0].cell) == (Verb.QUESTION, flag.cell):
        return True
    for count, move in enumerate(following):
        if move.ms - flag.ms > _TAKEN_BACK_MS:
            break
        if move.verb is Verb.UNDO:
            return count == 0
        if move.verb in MARKS and move.verb is not Verb.FLAG and move.cell == flag.cell:
            return True
    return False


def _moves_on_seen_cells(record: Record) -> set[int]:
    """Return the indexes of the moves whose outcome the player had seen before an undo.

    A loss shows every mine. Any other move shows the cells that it opened.
    """
    if all(move.verb is not Verb.UNDO for move in record.moves):
        return set()
    play, has_lost = GameState(record.board), False
    seen_cells: set[int] = set()
    found = set()
    for place, move in enumerate(record.moves):
        cells = play.targets(move.verb, move.cell)
        if cells and (has_lost or seen_cells.issuperset(cells)):
            found.add(place)
        seen_cells.update(at for at, (_old, new) in play.apply(move).items() if new < COVERED)
        has_lost = has_lost or play.status == "lost"
    return found


def fatal_move(lost: GameState) -> int:
    """Return the index of the losing move among the game's moves."""
    move = lost.effective_moves[-1]
    return max(place for place, each in enumerate(lost.moves) if each is move)


def fatal_moment(lost: GameState) -> Moment:
    """Return the moment of the losing move, without judging any other move."""
    *earlier, move = lost.effective_moves
    assert move.cell is not None
    before, place = GameState(lost.board, earlier), fatal_move(lost)
    opened, record = before.targets(move.verb, move.cell), Record(lost.board, tuple(lost.moves))
    moment = Moment(
        MomentKind.TANGLED,
        place,
        move.ms,
        move.cell,
        before.position,
        lost.board,
        tuple(map(lost.field.cell_at, opened)),
        wait_ms=move.ms - (earlier[-1].ms if earlier else 0),
        was_seen=place in _moves_on_seen_cells(record),
    )
    burst = opening_burst(record)
    return _judged(moment, Judge(moment.position).opening(opened), True, place < burst.end)


def _judged(moment: Moment, judgement: Judgement, is_fatal: bool, is_in_burst: bool) -> Moment:
    """Return the moment of a move that was not safe, with its judgement filled in."""
    field = moment.position.field
    trusted = field.block(moment.cell) if moment.is_chord else []
    flags = (cell for cell in trusted if moment.position.tiles[field.index_of(cell)] == FLAG)
    return replace(
        moment,
        kind=MomentKind(judgement.kind.value),
        risk=judgement.risk,
        unavoidable=judgement.unavoidable,
        is_fatal=is_fatal,
        is_in_burst=is_in_burst,
        wrong_flags=tuple(cell for cell in flags if cell not in moment.board.mines),
    )


def _position_before(play: GameState, changes: Changes) -> Position:
    tiles = bytearray(play.tiles)
    for index, (old, _new) in changes.items():
        tiles[index] = old
    return position_of(play.field, tiles)
