"""This is a slow, plain solver to check the real one against. It shares no code with it."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

from minesweeper import Board, Game, Position
from minesweeper.core.rules.tiles import COVERED


def showing(board, is_open):
    """Return the position in which a safe cell is open if `is_open(x, y)` is true."""
    cells = map(board.field.cell_at, range(board.field.area))
    tiles = (
        number if cell not in board.mines and is_open(*cell) else COVERED
        for cell, number in zip(cells, board.numbers, strict=True)
    )
    return Position(board.field, bytes(tiles))


def small_position(seed, most_cells=16):
    """Return a small random position, with a random share of its safe cells open."""
    random = Random(seed)
    width = random.randint(1, 6)
    height = random.randint(1, most_cells // width)
    board = Board.random(width, height, random.randint(0, width * height // 2), seed=seed)
    share = random.random() * 0.7
    return showing(board, lambda x, y: random.random() < share)


def clues_of(position):
    """Return the covered cells, and each number as (its value, its covered neighbours)."""
    field = position.field
    tiles = {field.cell_at(index): tile for index, tile in enumerate(position.tiles)}
    covered = {cell for cell, tile in tiles.items() if tile >= COVERED}
    clues = [
        (tile, covered.intersection(field.block(cell)))
        for cell, tile in tiles.items()
        if cell not in covered
    ]
    return covered, clues


def all_layouts(position):
    """List every set of mines that fits the position."""
    covered, clues = clues_of(position)
    layouts = map(frozenset, combinations(sorted(covered), position.field.mines))
    return [mines for mines in layouts if all(len(mines & cells) == n for n, cells in clues)]


def brute_force_odds(position):
    """Return each covered cell's chance as an exact fraction, or None if no layout fits."""
    layouts = all_layouts(position)
    if not layouts:
        return None
    counts = Counter(cell for mines in layouts for cell in mines)
    return {cell: Fraction(counts[cell], len(layouts)) for cell in clues_of(position)[0]}


def wins_by_first_move(position):
    """Return, for each covered cell, how many layouts perfect play wins after opening it."""

    def after(cell, layouts, covered):
        outcomes = {}
        for mines in layouts:
            if cell not in mines:
                shown = len(mines.intersection(position.field.block(cell)))
                outcomes.setdefault(shown, []).append(mines)
        return sum(best(tuple(alike), covered - {cell}) for alike in outcomes.values())

    @cache
    def best(layouts, covered):
        return 1 if len(layouts) == 1 else max(after(cell, layouts, covered) for cell in covered)

    covered = frozenset(clues_of(position)[0])
    layouts = all_layouts(position)
    return {cell: after(cell, layouts, covered) for cell in covered}


def needs_no_guess(board, start):
    """Return whether logic wins the board, playing a real game and seeing only the position."""
    game = Game(board)
    game.open(*start)
    found = set()
    while game.status == "playing":
        covered, clues = clues_of(game.position)
        safe = set()
        while not safe:
            rest = {(n - len(cells & found), frozenset(cells - found)) for n, cells in clues}
            rest = [clue for clue in rest if clue[1]]
            safe, mines = _by_pairs(rest)
            if not (safe or mines):
                safe = _by_search(rest, covered - found, len(board.mines) - len(found))
                if not safe:
                    return False
            found |= mines
        for cell in safe:
            game.open(*cell)
    return game.status == "won"


def _by_pairs(clues):
    """Return the safe cells and the mines that one or two numbers prove."""
    over = {}
    for clue in clues:
        for cell in clue[1]:
            over.setdefault(cell, []).append(clue)
    safe, mines = set(), set()
    for need, cells in clues:
        if not need:
            safe |= cells
        for other_need, others in {(0, frozenset())}.union(*(over[cell] for cell in cells)):
            if need - other_need == len(cells - others):
                mines |= cells - others
                safe |= others - cells
    return safe, mines


def _by_search(clues, unknown, mines):
    """Return the cells that are safe in every layout, by listing each linked part's layouts."""
    parts = []  # For each, the cells that can hold a mine, by the part's mine total.
    waiting = list(clues)
    outside = set(unknown)
    while waiting:
        cells, layouts = set(), [frozenset()]
        clue = waiting[0]
        while clue:
            waiting.remove(clue)
            need, around = clue
            layouts = [
                layout.union(more)
                for layout in layouts
                if len(layout & around) <= need
                for more in combinations(around - cells, need - len(layout & around))
            ]
            cells |= around
            touching = [other for other in waiting if other[1] & cells]
            clue = min(touching, key=lambda other: len(other[1] - cells), default=None)
        parts.append({})
        for layout in layouts:
            parts[-1].setdefault(len(layout), set()).update(layout)
        outside -= cells
    parts.append({total: outside if total else set() for total in range(len(outside) + 1)})

    safe = set(unknown)
    for part in parts:
        elsewhere = {0}
        for other in parts:
            if other is not part:
                elsewhere = {total + more for total in elsewhere for more in other}
        safe = safe.difference(*(part[total] for total in part if mines - total in elsewhere))
    return safe
