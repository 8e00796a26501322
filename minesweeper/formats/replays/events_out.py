"""From a record to the mouse events that play the same game in another program.

Replay formats know no undo and disagree on question marks, so a script holds the moves that
stand at the end, and of the marks only a flag's coming and going.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from minesweeper.core.record.record import MARKS, POINTS_PER_CELL, Move, Point, Press, Record, Verb
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.formats.replays.events_in import Event, EventKind, check_length

# The buttons that go down for a move, and those that come up.
_BUTTONS = {
    Verb.OPEN: ([EventKind.LEFT_DOWN], [EventKind.LEFT_UP]),
    Verb.FLAG: ([EventKind.RIGHT_DOWN], [EventKind.RIGHT_UP]),
    Verb.CHORD: (
        [EventKind.LEFT_DOWN, EventKind.RIGHT_DOWN],
        [EventKind.LEFT_UP, EventKind.RIGHT_UP],
    ),
}


class EventWriter(NamedTuple):
    events: list[Event]  # At POINTS_PER_CELL pixels to a cell.
    ms: int
    won: bool
    has_flags: bool


def script_of(record: Record) -> EventWriter:
    if not record.moves:
        raise ValueError("a board with no moves is not a replay: save it as .txt or .mbf")
    play = GameState(record.board)
    clicks = _clicks(play, record.moves)
    events = list(_events(record, clicks))
    check_length(
        sum(kind is not EventKind.MOVE for _, kind, _, _ in events)
    )  # So that it reads back.
    return EventWriter(
        events=events,
        ms=clicks[-1].ms,
        won=play.status == "won",
        has_flags=any(move.verb is Verb.FLAG for move in play.effective_moves),
    )


def _clicks(play: GameState, moves: Sequence[Move]) -> list[Move]:
    """Make the moves, and list the clicks that reach the same end. FLAG is any right click."""
    # A step is a move that changed something, then the useless clicks made before the next one.
    # Those are useless only in that very position, so an undo takes them away with the move.
    steps: list[list[Move]] = [[]]
    undone: list[list[Move]] = []
    for move in moves:
        if play.is_over and move.verb is not Verb.UNDO:
            continue
        clicks = _as_clicks(play, move)
        if not play.apply(move):
            steps[-1] += clicks
        elif move.verb is Verb.UNDO:
            undone.append(steps.pop())
        elif move.verb is Verb.REDO:
            steps.append([click._replace(ms=move.ms) for click in undone.pop()])
        else:
            steps.append(clicks)
    return _timed(play, [click for step in steps for click in step])


def _as_clicks(play: GameState, move: Move) -> list[Move]:
    """The click that stands for a move about to be made, if it needs one."""
    if move.verb not in MARKS:
        return [move] if move.verb in _BUTTONS else []
    tile = 0 if move.cell is None else play.tiles[play.field.index_of(move.cell)]
    moves_a_flag = (tile == FLAG) != (move.verb is Verb.FLAG)
    return [move._replace(verb=Verb.FLAG)] if tile < COVERED or moves_a_flag else []


def _timed(play: GameState, clicks: list[Move]) -> list[Move]:
    """The clicks, such that a reader's clock shows the game's own time."""
    # That clock starts at the first open that stands, which an undo may have made a late one.
    again = GameState(play.board)
    for number, click in enumerate(clicks):
        clicks[number] = click._replace(ms=0)
        if click.verb is Verb.FLAG and click.cell is not None:
            click = click._replace(verb=again.next_mark(click.cell, question_marks=False))
        again.apply(click)
        if again.status != "ready":
            break
    # It stops at the last click. A game left off after an undo gets one, beside the board.
    end = play.moves[-1].ms if play.status == "playing" else 0
    if not clicks or clicks[-1].ms < end:
        clicks.append(Move(end, Verb.OPEN, None))
    return clicks


def _events(record: Record, clicks: list[Move]) -> Iterator[Event]:
    field, path, done = record.board.field, record.path, 0
    for click in clicks:
        start, done = done, bisect_right(path, click.ms, done, key=lambda point: point.ms)
        approach = path[start:done]
        spot = _spot(field, click, path[max(start - 1, 0) : done])
        down, up = _BUTTONS[click.verb]
        # A right click acts as its button goes down, so only the others can be held.
        held = len(approach) if click.verb is Verb.FLAG else _held_from(field, approach, click.ms)
        pressed = approach[held] if held < len(approach) else spot
        yield from _motions(approach[:held])
        yield from ((pressed.ms, kind, pressed.x, pressed.y) for kind in down)
        yield from _motions(approach[held + 1 :])
        yield from ((spot.ms, kind, spot.x, spot.y) for kind in up)


def _motions(points: Sequence[Point]) -> Iterator[Event]:
    return ((point.ms, EventKind.MOVE, point.x, point.y) for point in points)


def _spot(field: Field, click: Move, approach: Sequence[Point]) -> Point:
    """Where a click lands: under the pointer if that was there, else at the cell's centre."""
    for point in reversed(approach):
        if (point.cell if field.holds(point.cell) else None) == click.cell:
            return point._replace(ms=click.ms)
        if point.ms < click.ms:
            break
    x, y = (POINTS_PER_CELL * n + POINTS_PER_CELL // 2 for n in click.cell or field[:2])
    return Point(click.ms, x, y)


def _held_from(field: Field, approach: Sequence[Point], ms: int) -> int:
    """The index at which the press released at `ms` began, or the length if the path has none."""
    end = len(approach)
    while end and approach[end - 1].ms == ms and approach[end - 1].press is Press.NONE:
        end -= 1
    start = end
    while start and approach[start - 1].press is not Press.NONE:
        if not field.holds(approach[start - 1].cell):
            break  # Other readers ignore a first press that is made off the board.
        start -= 1
    return start if start < end else len(approach)
