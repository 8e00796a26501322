"""The history as JSON or CSV, a line at a time."""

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
from minesweeper.core.metrics.as_dict import MetricsDict, game_facts
from minesweeper.core.metrics.basic import Counts
from minesweeper.core.metrics.board import BoardMetrics
from minesweeper.core.metrics.over_time import Metrics
from minesweeper.core.metrics.past_game import UNKNOWN_FIELD, PastGame, Result
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.game_state import Status
from minesweeper.core.rules.mode import Mode
from minesweeper.formats import FileError
from minesweeper.store import Store
from minesweeper.store.history.history import History

EXPORT_TYPES = (("CSV table", (".csv",)), ("JSON", (".json",)))
# What only a replay tells. Version 1.0 kept none for its older games.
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
    """One list, with a line for each game."""
    line = "["
    for number, game in enumerate(history.games()):
        yield line + "," * bool(number)
        line = json.dumps(_facts(game, history.replays.path(game.id)))
    yield line
    yield "]"


def csv_lines(history: History) -> Iterator[str]:
    anything = PastGame("", 86_400, Mode.CLASSIC, LEVELS["expert"], Result.WON, Counts(*[1] * 6))
    yield _csv_line(_facts(anything, None).keys())
    for game in history.games():
        yield _csv_line(starmap(_cell, _facts(game, history.replays.path(game.id)).items()))


class Export:
    """Run `steps` to its end, which may raise FileError. Stopped before that, it writes nothing."""

    def __init__(self, store: Store, path: str) -> None:
        self.share = 0.0
        self.games = 0
        self._store, self._path = store, path

    def steps(self) -> Generator[None, None, None]:
        yield from self._store.recover()
        history, is_json = self._store.history, self._path.lower().endswith(".json")
        self.games = history.count()
        # Without the byte order mark, Excel garbles names that are not ASCII.
        data = bytearray(b"" if is_json else codecs.BOM_UTF8)
        for number, line in enumerate(json_lines(history) if is_json else csv_lines(history)):
            data += f"{line}\n".encode(errors="replace")  # The folder's name may be no text.
            self.share = number / (self.games + 1)
            yield
        if history.database.trouble:
            raise FileError(self._path, history.database.trouble)
        saving.write(self._path, bytes(data))


def _facts(game: PastGame, replay: str | None) -> MetricsDict:
    status: Status = "won" if game.result.is_win else "playing"
    status = "lost" if game.result is Result.LOST else status
    board = BoardMetrics(game.figures.bbbv, 0, 0, 0)
    reading = game.reading or Metrics(game.field, board, game.figures, 0, 0, False, None)
    facts: MetricsDict = {
        "date": time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(game.date)),
        "mode": game.mode.value,
        "imported": game.imported,
        **game_facts(reading, status, game.player, game.mode, game.helped, game.known),
        "replay": replay,
    }
    unknown = [*(() if game.reading else _FROM_REPLAY)]
    unknown += game.field._fields if game.field == UNKNOWN_FIELD else ()
    return facts | dict.fromkeys(unknown)


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(cells)
    return line.getvalue()


def _cell(key: str, value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    return f"'{value}" if key == "player" and _NOT_TEXT.match(str(value)) else value
