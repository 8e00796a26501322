"""Measure how long a 190,000-move Expert game blocks the window at a time.

Run it with: python -m tests.benchmarks.long_replay

The longest wait must be at most half a second. The baseline, which says what half a second is worth
on this machine, is to read the file and play its moves in one go.
"""

import gc
import os
import tempfile
import time
import tkinter as tk
from pathlib import Path

from minesweeper import formats
from minesweeper.cli.play import collect_garbage_rarely
from minesweeper.controller.controller import Launch
from minesweeper.controller.input.commands import Command
from minesweeper.core.record.game_file import SavedGame, dump
from minesweeper.core.record.timeline import Timeline
from minesweeper.gui.window import Window
from minesweeper.store import Store
from tests.games import long_record
from tests.screen import virtual_screen

MOVES = 190_000
TARGET_MS = 500


def longest_wait(window, act, is_done=lambda: True):
    """Do something, run the window until it is done, and return its longest step in CPU ms."""
    waits = []

    def timed(step):
        began = time.process_time()
        step()
        waits.append(1000 * (time.process_time() - began))

    timed(lambda: (act(), window.refresh()))
    while window.controller.activity.busy or not is_done():
        timed(window.root.tk.dooneevent)
    timed(window.root.update_idletasks)
    return max(waits)


def report_wait(name, ms, baseline_ms):
    verdict = "met" if ms <= TARGET_MS else "MISSED"
    ratio = ms / baseline_ms
    print(f"{name:<44} {ms:9.2f} vs {baseline_ms:9.2f} ms  {ratio:13.2f}x  (500 ms: {verdict})")


def measure_review(path, baseline_ms):
    window = Window(tk.Tk(), Store(), Launch(), 100)
    controller = window.controller
    window.root.update()

    def measure(name, act, is_done=lambda: True):
        report_wait(f"{name} {Path(path).suffix}", longest_wait(window, act, is_done), baseline_ms)

    measure("open", lambda: controller.load(lambda: formats.load_content(path)))
    review = controller.activity
    measure("seek to the end", lambda: window.run(Command.TO_END))
    measure("seek to the start", lambda: window.run(Command.TO_START))
    measure("seek to the middle", lambda: review.navigator.seek(review.timeline.end_ms // 2))
    measure("analyse", review.pause, lambda: review.ms_to_wake is None)
    measure("seek, once analysed,", lambda: review.navigator.seek(review.timeline.end_ms - 100))
    measure("play from here", lambda: window.run(Command.PLAY_FROM_HERE))
    assert len(controller.activity.play.moves) > MOVES * 0.99
    # A full collection is rare, so the steps above may not have met one.
    measure("a full garbage collection,", gc.collect)
    window.close()


def measure_resume(baseline_ms):
    root = tk.Tk()
    began = time.process_time()
    window = Window(root, Store(), Launch(), 100)
    start_ms = 1000 * (time.process_time() - began)
    report_wait(
        "start with it saved", max(start_ms, longest_wait(window, root.update)), baseline_ms
    )
    game = window.controller.main_game
    assert len(game.play.moves) == MOVES

    def go_on():
        window.run(Command.PAUSE)
        game.mark(min(game.play.board.mines), False)

    report_wait("go on, and make a move", longest_wait(window, go_on), baseline_ms)
    window.close()


def write_files(folder):
    """Write the game as two kinds of replay, and as the saved game of a data folder."""
    record = long_record(MOVES)
    Path(folder, "long.evf").write_bytes(formats.encode("long.evf", record))
    Path(folder, "long.game").write_bytes(dump(SavedGame(record, ended=1)))
    Path(folder, "saved").mkdir()
    Path(folder, "saved", "1.game").write_bytes(dump(SavedGame(record, "expert")))


def main():
    collect_garbage_rarely()  # As every start of the game does.
    with tempfile.TemporaryDirectory() as folder, virtual_screen():
        write_files(folder)
        for name in "long.evf", "long.game":
            os.environ["MINESWEEPER_HOME"] = os.path.join(folder, f"home of {name}")
            path = os.path.join(folder, name)
            began = time.process_time()
            Timeline(formats.load_content(path))
            baseline_ms = 1000 * (time.process_time() - began)
            measure_review(path, baseline_ms)
            gc.collect()  # The next window should not pay for this one's game.
        os.environ["MINESWEEPER_HOME"] = folder
        measure_resume(baseline_ms)


if __name__ == "__main__":
    main()
