"""This module turns a record into the mouse events that play the same game in another program.

Replay formats have no undo, and they disagree about question marks. So the events hold only the
moves that were not undone, and of the marks only the placing and removing of flags.

Wherever the recorded buttons make a move, they are written as they were. For any other move, such
as one from the keyboard, a plain click is made up.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from minesweeper.core.record.buttons import ButtonEvent, EventKind
from minesweeper.core.record.record import MARKS, POINTS_PER_CELL, Move, Point, Press, Record, Verb
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.formats.replays.button_matching import match_buttons
from minesweeper.formats.replays.events_in import Event, check_length
from minesweeper.language import Message

# The buttons that go down for a move, and those that come up.
_BUTTONS = {
    Verb.OPEN: ([EventKind.LEFT_DOWN], [EventKind.LEFT_UP]),
    Verb.FLAG: ([EventKind.RIGHT_DOWN], [EventKind.RIGHT_UP]),
    Verb.CHORD: (
        [EventKind.LEFT_DOWN, EventKind.RIGHT_DOWN],
        [EventKind.LEFT_UP, EventKind.RIGHT_UP],
    ),
}
_MAX_POINTS_AT_ONE_TIME = 100  # No more are searched, so that an odd file cannot take long.


class MouseReplay(NamedTuple):
    """A mouse replay is a game as mouse events, with the facts that a file's header needs."""

    events: list[Event]  # At POINTS_PER_CELL pixels to a cell. Times before the first open are < 0.
    ms: int
    won: bool
    has_flags: bool


def mouse_events_of(record: Record, kinds: Collection[EventKind]) -> MouseReplay:
    """Convert a record to mouse events of the kinds that a format has.

    Raises ValueError if it has no moves, or too many.
    """
    if not record.moves:
        raise ValueError(Message("a board with no moves is not a replay: save it as .txt or .mbf"))
    state = GameState(record.board)
    clicks = _play_as_clicks(state, record.moves)
    events = list(_in_order(_events(record, match_buttons(record, clicks, kinds))))
    # Never write a replay that this game would refuse to read.
    check_length(sum(kind is not EventKind.MOVE for _ms, kind, _x, _y in events))
    return MouseReplay(
        events=events,
        ms=clicks[-1].ms,
        won=state.status == "won",
        has_flags=any(move.verb is Verb.FLAG for move in state.effective_moves),
    )


def _play_as_clicks(state: GameState, moves: Sequence[Move]) -> list[Move]:
    """Make the moves, and return the clicks that lead to the same end.

    In the result, FLAG stands for any right click.
    """
    # A step is a move that changed something, then the useless clicks made before the next one.
    # Those are useless only in that very position, so an undo takes them away with the move.
    steps: list[list[Move]] = [[]]
    undone: list[list[Move]] = []
    for move in moves:
        if state.is_over and move.verb is not Verb.UNDO:
            continue
        clicks = _as_clicks(state, move)
        if not state.apply(move):
            steps[-1] += clicks
        elif move.verb is Verb.UNDO:
            undone.append(steps.pop())
        elif move.verb is Verb.REDO:
            steps.append([click._replace(ms=move.ms) for click in undone.pop()])
        else:
            steps.append(clicks)
    return _fit_to_clock(state, [click for step in steps for click in step])


def _as_clicks(state: GameState, move: Move) -> list[Move]:
    """Return the click for a move that is about to be made, or an empty list if it needs none."""
    if move.verb not in MARKS:
        return [move] if move.verb in _BUTTONS else []
    tile = 0 if move.cell is None else state.tiles[state.field.index_of(move.cell)]
    moves_a_flag = (tile == FLAG) != (move.verb is Verb.FLAG)
    return [move._replace(verb=Verb.FLAG)] if tile < COVERED or moves_a_flag else []


def _fit_to_clock(state: GameState, clicks: list[Move]) -> list[Move]:
    """Adjust the clicks so that another program's clock shows the game's own time."""
    # A reader's clock starts at the first open. After an undo that may be a late move,
    # so every click up to it is moved to time 0.
    again = GameState(state.board)
    for number, click in enumerate(clicks):
        clicks[number] = click._replace(ms=0)
        if click.verb is Verb.FLAG and click.cell is not None:
            click = click._replace(verb=again.next_mark(click.cell, question_marks=False))
        again.apply(click)
        if again.status != "ready":
            break
    # The clock stops at the last click. If the game went on longer, add a click off the board.
    end = state.moves[-1].ms if state.status == "playing" else 0
    if not clicks or clicks[-1].ms < end:
        clicks.append(Move(end, Verb.OPEN, None))
    return clicks


def _events(record: Record, inputs: Sequence[ButtonEvent | Move]) -> Iterator[Event]:
    """Yield the events of each recorded button or made-up click, and the motions between them."""
    field, path, done = record.board.field, record.path, 0
    for each in inputs:
        start, done = done, bisect_right(path, max(each.ms, 0), done, key=lambda point: point.ms)
        if isinstance(each, Move):
            target = _click_point(field, each, path[max(start - 1, 0) : done])
            yield from _click_events(field, each, path[start:done], target)
            continue
        # Several points can have the button's time. The one at its place stands for the event.
        first = bisect_left(path, each.ms, start, key=lambda point: point.ms)
        same_time = range(first, min(done, first + _MAX_POINTS_AT_ONE_TIME))
        own = next((at for at in same_time if (path[at].x, path[at].y) == (each.x, each.y)), None)
        done = first if own is None else own
        for point in path[start:done]:
            yield min(point.ms, each.ms), EventKind.MOVE, point.x, point.y
        yield each
        if own is not None:
            done += 1


def _in_order(events: Iterator[Event]) -> Iterator[Event]:
    """Yield the events, with any time that is before the one of an earlier event raised to it."""
    latest = None
    for ms, kind, x, y in events:
        latest = ms if latest is None else max(latest, ms)
        yield latest, kind, x, y


def _click_events(
    field: Field, click: Move, approach: Sequence[Point], target: Point
) -> Iterator[Event]:
    """Yield the events of a made-up click at `target`, and of the motions that lead to it."""
    down, up = _BUTTONS[click.verb]
    # A right click acts as its button goes down, so only the others can be held.
    held = len(approach) if click.verb is Verb.FLAG else _press_start(field, approach, click.ms)
    pressed = approach[held] if held < len(approach) else target
    yield from _motions(approach[:held])
    yield from ((pressed.ms, kind, pressed.x, pressed.y) for kind in down)
    yield from _motions(approach[held + 1 :])
    yield from ((target.ms, kind, target.x, target.y) for kind in up)


def _motions(points: Sequence[Point]) -> Iterator[Event]:
    return ((point.ms, EventKind.MOVE, point.x, point.y) for point in points)


def _click_point(field: Field, click: Move, approach: Sequence[Point]) -> Point:
    """Return where a click lands: at the pointer if it was on the cell, or else at the centre."""
    for point in reversed(approach):
        if (point.cell if field.holds(point.cell) else None) == click.cell:
            return point._replace(ms=click.ms)
        if point.ms < click.ms:
            break
    x, y = (POINTS_PER_CELL * n + POINTS_PER_CELL // 2 for n in click.cell or field[:2])
    return Point(click.ms, x, y)


def _press_start(field: Field, approach: Sequence[Point], ms: int) -> int:
    """Return the index in `approach` at which the button that is released at `ms` went down.

    If the path shows no such press, return the length of `approach`.
    """
    end = len(approach)
    while end and approach[end - 1].ms == ms and approach[end - 1].press is Press.NONE:
        end -= 1
    start = end
    while start and approach[start - 1].press is not Press.NONE:
        if not field.holds(approach[start - 1].cell):
            break  # Other readers ignore a first press that is made off the board.
        start -= 1
    return start if start < end else len(approach)
