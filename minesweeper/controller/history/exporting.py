"""Write the history as JSON or CSV, one line at a time."""

from __future__ import annotations

import codecs
import csv
import io
import json
import re
import time
from collections.abc import Generator, Iterable, Iterator
from itertools import starmap

from minesweeper.controller.files import saving
from minesweeper.core.metrics.as_dict import MetricsDict, metrics_dict_of_past_game
from minesweeper.core.metrics.basic import Counts
from minesweeper.core.metrics.board import BoardMetrics
from minesweeper.core.metrics.over_time import Metrics
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, PastGame, Result
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.game_state import Status
from minesweeper.core.rules.mode import Mode
from minesweeper.formats import FileError
from minesweeper.language import N_
from minesweeper.store import Store
from minesweeper.store.history.history import History

EXPORT_TYPES = ((N_("CSV table"), (".csv",)), ("JSON", (".json",)))
# These can only be worked out from a replay, and release 1.0 deleted its older replays.
_FROM_REPLAY = "openings", "islands", "zini", "correctness", "throughput", "path", "no_flags"
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    "|nov(ember)?|dec(ember)?"
)
# A spreadsheet would run these as a formula, or turn them into a number, a date or the like.
_NOT_TEXT = re.compile(
    rf"(?i)[=+\-@＝＋－＠#]|(true|false)$|(?=.*\d)(\W|\d|{_MONTH}|(?<=\d)e|[ap]m)+$"
)


def json_lines(history: History) -> Iterator[str]:
    """Yield the lines of one JSON list, with a line for each game."""
    line = "["
    for number, game in enumerate(history.games()):
        yield f"{line}," if number else line
        line = json.dumps(_as_dict(game, history.replays.path(game.id)))
    yield line
    yield "]"


def csv_lines(history: History) -> Iterator[str]:
    """Yield a line of headings, and then a line for each game."""
    # Every game has the same keys, so an example gives the headings even for an empty history.
    example = PastGame(
        "", 86_400, Mode.CLASSIC, LEVELS["expert"], Result.WON, Counts(1, 1, 1, 1, 1, 1)
    )
    yield _csv_line(_as_dict(example, None).keys())
    for game in history.games():
        yield _csv_line(starmap(_csv_cell, _as_dict(game, history.replays.path(game.id)).items()))


class Export:
    """This writes the history to a file: as JSON if it is a .json file, and otherwise as CSV."""

    def __init__(self, store: Store, path: str) -> None:
        self.share = 0.0
        self.games = 0
        self._store, self._path = store, path

    def steps(self) -> Generator[None, None, None]:
        """Yield after each short step, and write the file at the very end. May raise FileError."""
        yield from self._store.recover()
        history, is_json = self._store.history, self._path.lower().endswith(".json")
        self.games = history.count()
        # Without the byte order mark, Excel garbles names that are not ASCII.
        data = bytearray(b"" if is_json else codecs.BOM_UTF8)
        for number, line in enumerate(json_lines(history) if is_json else csv_lines(history)):
            data += f"{line}\n".encode(errors="replace")  # A path may not be valid Unicode.
            self.share = number / (self.games + 1)
            yield
        if history.error:
            raise FileError(self._path, history.error)
        saving.write(self._path, bytes(data))


def _as_dict(game: PastGame, replay: str | None) -> MetricsDict:
    """Return a game's exported values. Those that are not known are None."""
    status: Status = "won" if game.result.is_win else "playing"
    status = "lost" if game.hit_mine else status
    board = BoardMetrics(game.counts.bbbv, 0, 0, 0)
    metrics = game.metrics or Metrics(game.field, board, game.counts, 0, 0, False, None)
    facts: MetricsDict = {
        "date": time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(game.date)),
        "mode": game.mode.value,
        "imported": game.imported,
        **metrics_dict_of_past_game(
            metrics, status, game.player, game.mode, game.helped, game.known
        ),
        "replay": replay,
    }
    if game.metrics is None:
        facts.update(dict.fromkeys(_FROM_REPLAY))
    if game.field == UNKNOWN_FIELD:
        facts.update(width=None, height=None, mines=None)
    return facts


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(cells)
    return line.getvalue()


def _csv_cell(key: str, value: object) -> object:
    """Return a value for CSV, in a form that a spreadsheet does not misread."""
    if isinstance(value, bool):
        return "true" if value else "false"
    return _as_text(value) if key in ("player", "replay") and isinstance(value, str) else value


def _as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would not take as text.

    In much of Europe a spreadsheet splits the line at semicolons, even inside quotation marks that
    do not start its cell. So the text after each semicolon is treated as a cell too.
    """
    first, *rest = text.split(";")
    parts = [f"'{first}" if _NOT_TEXT.match(first) or _NOT_TEXT.match(text) else first]
    parts += [f"'{part}" if _NOT_TEXT.match(part.lstrip('" ')) else part for part in rest]
    return ";".join(parts)
