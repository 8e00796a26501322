"""Reading a file ten times as long takes at most twelve times the time.

python -m tests.benchmarks.formats
"""

import random
import tempfile
import time
from pathlib import Path

from minesweeper import Board
from minesweeper.core.record import Record
from minesweeper.formats import load
from tests.benchmarks.report import report
from tests.formats import replays
from tests.formats.games import saved

ROUNDS = 15
SHORT = 8_000  # Events, about those of a real Expert game.


def events(count):
    """A game that never ends: nine motions in ten, and otherwise a flag or a useless click."""
    rng = random.Random(1)
    found = replays.WINNING[:2]
    while len(found) < count:
        ms = 10 * len(found)
        found += [(ms, "mv", rng.randrange(48), rng.randrange(32)) for _ in range(18)]
        down, up, x = rng.choice([("rc", "rr", 40), ("lc", "lr", 8)])
        found += [(ms, down, x, 8), (ms, up, x, 8)]
    return found


def evf_4(count):
    body, before = [], (0, "", 0, 0)
    for event in events(count):
        ms, kind, x, y = event
        body.append(replays.step(kind, ms - before[0], x - before[2], y - before[3]))
        before = event
    return replays.new_evf(b"".join(body))


def files(folder):
    """For each format, its extension and a function from a scale to a file's bytes."""

    def board(name, scale):
        return saved(folder, name, Record(Board.random(250, 25 * scale, 1250 * scale, seed=1)))

    return {
        "AVF": (".avf", lambda scale: replays.avf(events(SHORT * scale))),
        "EVF 3": (".evf", lambda scale: replays.old_evf(3, events(SHORT * scale))),
        "EVF 4": (".evf", lambda scale: evf_4(SHORT * scale)),
        "RMV": (".rmv", lambda scale: replays.rmv(2, replays.rmv_events(2, events(SHORT * scale)))),
        "RAWVF": (".rawvf", lambda scale: replays.rawvf(events(SHORT * scale))),
        "board text": (".txt", lambda scale: board("board.txt", scale)),
        "MBF": (".mbf", lambda scale: board("board.mbf", scale)),
    }


def cpu_ms(path, repeats):
    start = time.process_time()
    for _ in range(repeats):
        load(str(path))
    return (time.process_time() - start) * 1000 / repeats


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for title, (extension, build) in files(folder).items():
            short, long = folder / f"short{extension}", folder / f"long{extension}"
            short.write_bytes(build(1))
            long.write_bytes(build(10))
            # Both sides read as many bytes in a round, so that noise hits them alike.
            rounds = [(cpu_ms(long, 1), cpu_ms(short, 10)) for _ in range(ROUNDS)]
            long_ms, short_ms = sorted(rounds, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]
            report(f"read {title}, ten times as long", long_ms, short_ms, at_most=12)


if __name__ == "__main__":
    main()
