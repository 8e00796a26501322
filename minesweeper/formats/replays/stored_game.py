"""This module reads the game's own stored games (.game, .game.gz) as replays."""

from __future__ import annotations

from minesweeper.core.record import game_file
from minesweeper.core.record.record import Record
from minesweeper.language import Message


def recognises(data: bytes) -> bool:
    return game_file.recognises(data)


def read(data: bytes) -> Record:
    game = game_file.unpack(data)
    if game.undealt is not None:
        raise ValueError(
            Message("this game was saved before its first click, so it has no mines yet")
        )
    return game.record
