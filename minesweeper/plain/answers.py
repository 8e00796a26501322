"""This module words the answers about a game: what a move did, how it stands, and how it ended."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.controller.activity import Activity
from minesweeper.controller.advisor import HintStage
from minesweeper.controller.game.activity import START_HERE, GameActivity
from minesweeper.controller.game.caption import why_no_best_time
from minesweeper.controller.scene import Scene
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.places import place_name
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG
from minesweeper.core.text.rich_text import text_of
from minesweeper.language import _, format_time, join_sentences, ngettext
from minesweeper.plain.commands import Word
from minesweeper.plain.reading import cell_text, grouped_lines, neighbours_of, tile_at


def opened(before: Scene, after: Scene, cells: list[Cell]) -> Iterator[str]:
    """Yield what these cells show now that they are open, and how many cells the move cleared."""
    yield from grouped_lines(after, cells)
    cleared = _open_count(after) - _open_count(before)
    if cleared > 1 and EXPLODED not in after.tiles:
        yield ngettext("Cleared {count} cell.", "Cleared {count} cells.", cleared).format(
            count=cleared
        )


def why_not_opened(scene: Scene, cell: Cell) -> Iterator[str]:
    """Yield what a cell shows, and why it cannot be opened."""
    yield cell_text(scene, cell)
    if tile_at(scene, cell) == FLAG:
        command = f"{Word.FLAG.text} {place_name(cell)}"
        yield _("To open it, first take the flag off with: {command}").format(command=command)
    else:
        yield _("It is open already.")


def why_no_chord(scene: Scene, cell: Cell) -> Iterator[str]:
    """Yield what a cell shows, and why a chord on it opened nothing."""
    yield cell_text(scene, cell)
    around = [tile_at(scene, near) for near in neighbours_of(scene, cell)]
    if tile_at(scene, cell) >= COVERED:
        yield _("A chord needs an open number.")
    elif COVERED not in around:
        yield _("Nothing is left to open around it.")
    else:
        flags = around.count(FLAG)
        yield ngettext(
            "It has {count} flag around it, so nothing was opened.",
            "It has {count} flags around it, so nothing was opened.",
            flags,
        ).format(count=flags)


def introduction(activity: Activity) -> Iterator[str]:
    """Yield what is being played, the size of its board, and how it stands."""
    field = activity.scene().field
    yield activity.name
    last = place_name((field.width - 1, field.height - 1))
    yield _("The cells run from a1 at the top left to {last}.").format(last=last)
    yield from status(activity)


def status(activity: Activity) -> Iterator[str]:
    """Yield the result, or else the mines left, the covered cells and the time."""
    game = activity if isinstance(activity, GameActivity) else None
    if game and game.play.is_over:
        yield game.caption().headline
        return
    scene = activity.scene()
    covered = scene.field.area - _open_count(scene) - scene.tiles.count(FLAG)
    cells = ngettext("{count} cell is covered.", "{count} cells are covered.", covered)
    sentences = [mines_left(scene), cells.format(count=covered)]
    if game and game.game.is_under_way and not scene.timer_hidden:
        sentences.append(_("The time is {time}.").format(time=format_time(game.game.ms, 1)))
    yield join_sentences(*sentences)
    if game:
        yield why_no_best_time(game.game)
        if where_to_start(game):  # The remark says so if this board cannot be started now.
            yield remark(game) or where_to_start(game)


def mines_left(scene: Scene) -> str:
    """Return a sentence that gives the mine counter."""
    count = abs(scene.counter)
    if scene.counter < 0:
        text = ngettext(
            "There is {count} flag too many.", "There are {count} flags too many.", count
        )
    else:
        text = ngettext("{count} mine is left.", "{count} mines are left.", count)
    return text.format(count=count)


def where_to_start(activity: Activity) -> str:
    """Return a sentence that names the cell to begin at, or "" if there is no such cell now."""
    if isinstance(activity, GameActivity) and activity.start and activity.play.status == "ready":
        return _("Start at {cell}.").format(cell=place_name(activity.start))
    return ""


def after_move(activity: Activity) -> Iterator[str]:
    """Yield the ending if the move ended the game, and any remark that the game has on the move."""
    if isinstance(activity, GameActivity) and activity.play.is_over:
        yield activity.caption().headline
    yield remark(activity)


def remark(activity: Activity) -> str:
    """Return what the window would say under the board, in words that need no picture."""
    caption, advice = activity.caption(), activity.advisor.advice
    if advice is None and caption.is_idle:
        return ""
    text = advice_text(advice) if advice else text_of(caption.words)
    return where_to_start(activity) if text == _(START_HERE) else text


def advice_text(advice: HintStage) -> str:
    """Return a hint or a remark, with its cells named by their places."""
    return advice.by_place or text_of(advice.words)


def _open_count(scene: Scene) -> int:
    return sum(map(scene.tiles.count, range(COVERED)))
