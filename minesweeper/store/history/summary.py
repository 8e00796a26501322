"""Work out what the history lists about a game: its result, its figures and its fingerprint."""

from __future__ import annotations

from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.metrics.past_game import PastGame, Result, result_of
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import MARKS, Record
from minesweeper.core.rules.game_state import GameState


def summarise(game_id: str, game: SavedGame, counts_only: bool = False) -> tuple[PastGame, int]:
    """Return a game's summary and fingerprint. `counts_only` skips the slower metrics."""
    record, metrics = game.record, None
    if counts_only:
        play = GameState(record.board, record.moves)
        counts = counts_of(play)
    else:
        over_time = MetricsOverTime(record)
        play, metrics = over_time.play, over_time.final
        counts = metrics.counts
    counts = counts if play.is_over else counts._replace(ms=game.ms)
    helped, known = record.helped, record.origin.mines_were_seen
    result = result_of(play.status, counts, helped or known)
    date = game.ended or int(record.started + game.ms / 1000)
    about = helped, known, game.imported, record.player, metrics
    past = PastGame(game_id, date, record.mode, play.field, result, counts, *about)
    if result is Result.LOST and is_burst_death(record):
        past = past._replace(result=Result.RESTART, is_burst_death=True)
    return past._replace(source=game.source), _fingerprint(play)


def is_burst_death(record: Record) -> bool:
    """Return whether a game was lost in its opening burst, which makes it a restart."""
    from minesweeper.solver.moves.burst import opening_burst  # Only a loss needs the solver.

    return opening_burst(record).is_fatal


def _fingerprint(play: GameState) -> int:
    """Hash the mines and the cells opened, to recognise the same game in any file format.

    Marks, times and clicks with no effect are left out, because formats differ in those.
    """
    from hashlib import blake2b  # It loads OpenSSL, which takes 4 MB that an idle window can spare.

    cells = [move.cell for move in play.effective_moves if move.verb not in MARKS]
    text = f"{tuple(play.field)} {sorted(play.board.mined)} {cells}"
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest(), "big")
