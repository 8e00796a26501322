"""This benchmark times the reading of files. Run `python -m tests.benchmarks.formats`.

Reading real replays must take at most five times as long as `ms_toollib` takes to parse and analyse
them. A file that is ten times as long must take at most twelve times as long to read.
"""

import random
import tempfile
import time
from pathlib import Path

import ms_toollib

from minesweeper import Board
from minesweeper.core.record.record import Record
from tests.benchmarks.report import report
from tests.formats import replays
from tests.formats.games import load, saved
from tests.shared import SHARED

ROUNDS = 11
SHORT = 8_000  # Events, about those of a real Expert game.


def events(count):
    """Return an unfinished game's events. Nine in ten are motions, and the rest are clicks."""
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
    """Return each format's extension, and a function that builds a file of a given scale."""

    def board(name, scale):
        return saved(folder, name, Record(Board.random(250, 25 * scale, 1250 * scale, seed=1)))

    return {
        "AVF": (".avf", lambda scale: replays.avf(events(SHORT * scale))),
        "EVF 3": (".evf", lambda scale: replays.old_evf(3, events(SHORT * scale))),
        "EVF 4": (".evf", lambda scale: evf_4(SHORT * scale)),
        "MVF": (".mvf", lambda scale: replays.mvf(7, events(SHORT * scale))),
        "RMV": (".rmv", lambda scale: replays.rmv(2, replays.rmv_events(2, events(SHORT * scale)))),
        "RAWVF": (".rawvf", lambda scale: replays.rawvf(events(SHORT * scale))),
        "board text": (".txt", lambda scale: board("board.txt", scale)),
        "MBF": (".mbf", lambda scale: board("board.mbf", scale)),
    }


def cpu_ms(paths, read=load):
    """Return the CPU time that reading takes for each file, in milliseconds."""
    start = time.process_time()
    for path in paths:
        read(str(path))
    return (time.process_time() - start) * 1000 / len(paths)


def by_ms_toollib(path):
    video = ms_toollib.AvfVideo(path)
    video.parse()
    video.analyse()


def median_round(rounds):
    """Return the pair of times whose ratio is the median."""
    return sorted(rounds, key=lambda pair: pair[0] / pair[1])[len(rounds) // 2]


def against_ms_toollib():
    paths = [*map(str, sorted((SHARED / "samples" / "archive").glob("*.avf")))]
    if not paths:
        print("The archive in ../shared is absent, so reading is not compared with ms_toollib.")
        return
    rounds = [(cpu_ms(paths), cpu_ms(paths, by_ms_toollib)) for _ in range(ROUNDS)]
    report(f"read the archive's {len(paths)} replays", *median_round(rounds), at_most=5)


def main():
    against_ms_toollib()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for title, (extension, build) in files(folder).items():
            short, long = folder / f"short{extension}", folder / f"long{extension}"
            short.write_bytes(build(1))
            long.write_bytes(build(10))
            # Both sides read as many bytes in a round, so that noise hits them alike.
            rounds = [(cpu_ms([long]), cpu_ms([short] * 10)) for _ in range(ROUNDS)]
            report(f"read {title}, ten times as long", *median_round(rounds), at_most=12)


if __name__ == "__main__":
    main()
