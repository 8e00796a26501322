"""This module has games for the tests of formats, and helpers that write and read them."""

import random

from minesweeper import Board
from minesweeper.controller.files.saving import save
from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.formats import load_content, records_in

# Opening (0, 0) shows two columns. (2, 1) is then the last safe cell.
BOARD = Board.parse("..*\n...")
WON = Record(BOARD, (Move(0, Verb.OPEN, (0, 0)), Move(500, Verb.OPEN, (2, 1))), player="Ann")
# Metasweeper's copied text.
COPIED = """# MINESWEEPER-BOARD v0.1
# Render: ascii

rows: 3
columns: 4
mines: 2
game_mode: classic

[real]
*100
1111
001*

[view]
F100
?111
UUUU
"""
_EMOJI = dict(zip("UF?*", "⬜🚩❓💣", strict=True)) | {n: f"{n}\ufe0f\u20e3" for n in "01"}
AS_EMOJI = COPIED[:90].replace("ascii", "emoji") + COPIED[90:].translate(str.maketrans(_EMOJI))


def load(path):
    """Return the first game or board in a file."""
    return next(records_in(path, load_content(path)))


def played(record):
    """Return the state at the end of a record."""
    return GameState(record.board, record.moves)


def outcome(record):
    """Return what must survive a conversion: the board, the result, the time and the position."""
    play = played(record)
    return record.board, play.status, counts_of(play).ms, play.position


def loaded(folder, name, data):
    """Write the data to a file, and return the first game or board that is read from it."""
    path = folder / name
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return load(str(path))


def saved(folder, name, record):
    """Save the record, and return the file's bytes."""
    save(str(folder / name), record)
    return (folder / name).read_bytes()


def round_trip(folder, name, record):
    """Save the record, and return what is read back."""
    save(str(folder / name), record)
    return load(str(folder / name))


def random_game(seed, undo=True):
    """Return a clumsy game with every kind of move. Half of the seeds give it a pointer."""
    rng = random.Random(seed)
    width, height = rng.randint(3, 12), rng.randint(3, 9)
    board = Board.random(width, height, rng.randint(1, width * height // 4), seed=seed)
    play, path, ms = GameState(board), [], 0
    has_pointer = rng.random() < 0.5
    for _ in range(rng.choice([3, 20, 150, 400])):
        verb, cell = _next_move(rng, play, undo)
        if play.is_over and verb is not Verb.UNDO:
            if not undo or rng.random() < 0.5:
                break
            continue
        press = {Verb.OPEN: Press.CELL, Verb.CHORD: Press.BLOCK}.get(verb, Press.NONE)
        wander = [(rng.randint(-30, 220), rng.randint(-30, 170)) for _ in range(2)]
        spot = (-5, 3) if cell is None else tuple(16 * n + rng.randrange(16) for n in cell)
        for (x, y), held in zip([*wander, spot], [Press.NONE, press, press], strict=True):
            path.append(Point(ms, x, y, held))
            ms += rng.choice([0, 7, 130]) if play.first_click else 0
        play.apply(Move(ms, verb, cell))
        path.append(Point(ms, *spot))
    return Record(board, tuple(play.moves), tuple(path) if has_pointer else ())


def _next_move(rng, play, undo):
    field, roll = play.field, rng.random()
    index = rng.randrange(field.area)
    cell = field.cell_at(index)
    if undo and roll < 0.2:
        return rng.choice([Verb.UNDO, Verb.UNDO, Verb.REDO]), None
    if roll < 0.23:
        return rng.choice([Verb.OPEN, Verb.FLAG]), None
    if roll < 0.4:
        return Verb.CHORD, cell
    if roll < 0.5 or (index in play.board.mined and roll < 0.98):
        return play.next_mark(cell, question_marks=rng.random() < 0.5), cell
    if play.tiles[index] == FLAG and index not in play.board.mined:
        return Verb.CLEAR, cell
    safe = [i for i in range(field.area) if play.tiles[i] == COVERED and i not in play.board.mined]
    return Verb.OPEN, field.cell_at(rng.choice(safe)) if safe and roll < 0.8 else cell
