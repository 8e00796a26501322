"""Opening whatever a file or the clipboard holds, and copying the position on show."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from minesweeper.controller.activity import ActivityHost
from minesweeper.controller.game.activity import GameActivity
from minesweeper.controller.game.live import LiveGame
from minesweeper.controller.practice.study import StudyActivity
from minesweeper.controller.scene import Scene
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Origin
from minesweeper.core.rules.position import position_of
from minesweeper.core.rules.tiles import COVERED, FLAG, WRONG_FLAG
from minesweeper.formats import Content, read_pasted
from minesweeper.formats.boards.partial_board import PartialBoard, misfit, played_up_to
from minesweeper.formats.replays.evfs import ReplaySet

_OLD_BEGINNER = Field(8, 8, 10)


class Opener(ActivityHost, Protocol):
    main_game: GameActivity
    check_fit: Callable[[Field], None]

    @property
    def depth(self) -> int: ...

    @property
    def live_games(self) -> list[LiveGame]:
        """The game on show, and those that wait under it."""


def show(host: Opener, content: Content) -> None:
    """Raises ValueError if it cannot be shown."""
    if isinstance(content, PartialBoard):
        _show_view(host, content)
    elif isinstance(content, ReplaySet) and len(content) > 1:
        from minesweeper.controller.review.series import SeriesActivity

        host.push(SeriesActivity(host, content, host.check_fit))
    elif isinstance(content, ReplaySet):
        show(host, content.game(0))
    elif content.moves:
        host.review(content)
    else:
        _play(host, content)


def paste(host: Opener, text: str) -> None:
    """Raises ValueError with the cause."""
    show(host, read_pasted(text))


def position_text(scene: Scene) -> str:
    """What the player sees. After a loss, that is the position without the mines that it shows."""
    tiles = scene.tiles.replace(bytes([WRONG_FLAG]), bytes([FLAG]))
    return f"{position_of(scene.field, tiles)}\n"


def _show_view(host: Opener, view: PartialBoard) -> None:
    games = [game for game in host.live_games if _is_of(view, game)]
    if view.board is None:
        _study(host, view)
    elif sum(tile >= COVERED for tile in view.tiles) == view.mines:  # Won: only its board is left.
        _play(host, Record(view.board))
    else:
        _play(host, played_up_to(view.tiles, view.board))
    for game in games:  # Or else a copy would give its hints for nothing.
        game.take_help()


def _is_of(view: PartialBoard, game: LiveGame) -> bool:
    board = game.play.board
    if not game.is_under_way or (view.width, view.height) != (board.width, board.height):
        return False
    return min(view.tiles) < COVERED and misfit(view.tiles, board) is None


def _study(host: Opener, view: PartialBoard) -> None:
    total, remark = view.mines, ""
    if total is None:
        usual = (*LEVELS.values(), _OLD_BEGINNER, host.main_game.field)
        total = next((each.mines for each in usual if each[:2] == view[:2]), None)
        remark = f"It gives no mine total, so {total} is assumed, from its size."
    position = view.position(total)
    host.check_fit(position.field)
    host.push(StudyActivity(host, position, remark))


def _play(host: Opener, record: Record) -> None:
    host.check_fit(record.board.field)
    game = GameActivity.known(host, record._replace(origin=Origin.FILE))
    (host.push if host.depth or host.main_game.game.is_under_way else host.swap)(game)
