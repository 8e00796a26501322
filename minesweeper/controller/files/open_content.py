"""This module opens whatever a file or the clipboard holds, and writes a position to copy."""

from __future__ import annotations

from functools import partial

from minesweeper.controller.activity import ActivityHost
from minesweeper.controller.game.activity import GameActivity
from minesweeper.controller.practice.study import StudyActivity
from minesweeper.controller.preparing import prepare
from minesweeper.controller.scene import Scene
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Origin
from minesweeper.core.rules.position import position_of
from minesweeper.core.rules.tiles import COVERED, FLAG, WRONG_FLAG
from minesweeper.formats import Content
from minesweeper.formats.boards.partial_board import PartialBoard, played_up_to
from minesweeper.formats.replays.evfs import ReplaySet
from minesweeper.language import _

_OLD_BEGINNER = Field(8, 8, 10)  # Older versions of winmine, and most ranked programs, use this.


def show(host: ActivityHost, content: Content) -> None:
    """Start the activity that suits `content`. Raise ValueError if it cannot be shown."""
    if isinstance(content, PartialBoard):
        _show_partial_board(host, content)
    elif isinstance(content, ReplaySet) and len(content) > 1:
        from minesweeper.controller.review.series import SeriesActivity, games_of

        prepare(host, partial(SeriesActivity, host, games_of(content)), host.push)
    elif isinstance(content, ReplaySet):
        prepare(host, partial(content.game, 0), partial(show, host))
    elif content.moves:
        host.review(content)
    else:
        _play(host, content)


def position_text(scene: Scene) -> str:
    """Return what the player sees as position text, without the mines that a loss uncovers."""
    tiles = scene.tiles.replace(bytes([WRONG_FLAG]), bytes([FLAG]))
    return f"{position_of(scene.field, tiles)}\n"


def _show_partial_board(host: ActivityHost, view: PartialBoard) -> None:
    """Play on from a half-played board if its mines are known, or else study it."""
    if view.board is None:
        _study(host, view)
    elif sum(tile >= COVERED for tile in view.tiles) == view.mines:
        # The game is already won, so play its board from the start.
        _play(host, Record(view.board))
    else:
        _play(host, played_up_to(view.tiles, view.board))


def _study(host: ActivityHost, view: PartialBoard) -> None:
    """Show a position to study. If it gives no mine total, assume the usual one for its size."""
    total, remark = view.mines, ""
    if total is None:
        usual = (*LEVELS.values(), _OLD_BEGINNER, host.main_field)
        total = next((each.mines for each in usual if each[:2] == view[:2]), None)
        remark = _("It gives no mine total, so {total} is assumed, from its size.").format(
            total=total
        )
    position = view.position(total)
    host.check_fit(position.field)
    host.push(StudyActivity(host, position, remark))


def _play(host: ActivityHost, record: Record) -> None:
    host.check_fit(record.board.field)
    game = GameActivity.known(host, record._replace(origin=Origin.FILE))
    host.push_or_swap(game)
