"""This module reads the game's own stored games (.game, .game.gz) as replays."""

from __future__ import annotations

from minesweeper.core.record import game_file
from minesweeper.core.record.record import Record
from minesweeper.core.rules.game_state import GameState
from minesweeper.language import Message


class UnfinishedGameError(ValueError):
    """The file is a whole saved game, but it cannot be opened until the game has ended."""


def read(data: bytes) -> Record:
    game = game_file.unpack(data)
    if game.undealt is not None:
        raise UnfinishedGameError(
            Message("this game was saved before its first click, so it has no mines yet")
        )
    # Its review would show the mines to a player who can still set a best time with it.
    has_ended = game.ended or game.imported or game_file.is_version_1_replay(data)
    if not has_ended and not GameState(game.record.board, game.record.moves).is_over:
        raise UnfinishedGameError(
            Message(
                "this game is still under way, so it cannot be opened as a file: start "
                "Minesweeper without a file to go on with it"
            )
        )
    return game.record
