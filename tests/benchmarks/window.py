"""Compare the game's window with a bare Tk window, on Expert at 32 px with animations on.

python -m tests.benchmarks.window
"""

import compileall
import os
import random
import subprocess
import sys
import tempfile
import time
import tkinter as tk
from pathlib import Path
from statistics import median

from minesweeper import Board
from minesweeper.core.record.record import Move, Point, Record, Verb
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED
from minesweeper.store import Store
from tests.benchmarks.bare_window import bare_window
from tests.benchmarks.effects import timed
from tests.benchmarks.report import report
from tests.games import safe_cells, store_settings
from tests.screen import virtual_screen
from tests.visits import megabytes_in_use
from tests.window.support.driver import WindowDriver

ROOT = Path(__file__).resolve().parents[2]
EXPERT = LEVELS["expert"]
ROUNDS = 21

# This runs in both programs. It prints a line at the first paint, and the memory a second later.
PROBE = """
import tkinter as tk
mainloop = tk.Tk.mainloop
def probed(root):
    def painted(event):
        root.unbind_class("Canvas", "<Expose>")
        root.update_idletasks()
        root.winfo_pointerxy()
        print(flush=True)
        root.after(1000, root.quit)
    root.bind_class("Canvas", "<Expose>", painted)
    mainloop(root)
    print(int(open("/proc/self/statm").read().split()[1]) * 4096 / 1e6)
tk.Tk.mainloop = probed
"""
GAME = "exec(open('minesweeper.pyw').read())"
BARE = """
from tests.benchmarks.bare_window import bare_window
root = tk.Tk()
kept = bare_window(root)
root.mainloop()
"""


def launch(program):
    """Run a program, and return the milliseconds to its first paint and its megabytes."""
    began = time.perf_counter()
    command = [sys.executable, "-c", PROBE + program]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        return 1000 * (time.perf_counter() - began), float(process.stdout.read())


def start_up():
    compileall.compile_dir(ROOT / "minesweeper", quiet=1)
    runs = [(*launch(GAME), *launch(BARE)) for _ in range(2 * ROUNDS - 1)]
    ms, megabytes, bare_ms, bare_megabytes = map(median, zip(*runs, strict=True))
    report("Start to first paint", ms, bare_ms, at_most=1.5)
    report("Memory", megabytes, bare_megabytes, "MB", at_most=1.5)


class Bare:
    """This is the bare window, opened beside the game's."""

    def __init__(self, root):
        top = tk.Toplevel(root)
        top.geometry("+1300+0")
        self.canvas, self._items, self._photos = bare_window(top)
        self.canvas.wait_visibility()

    def change(self, indexes):
        """Return the milliseconds that it takes to repaint these cells."""

        def to(photo):
            for index in indexes:
                self.canvas.itemconfigure(self._items[index], image=photo)

        ms = timed(self.canvas, lambda: to(self._photos[1]))
        timed(self.canvas, lambda: to(self._photos[0]))
        return ms


def opened(play):
    return [index for index, tile in enumerate(play.tiles) if tile < COVERED]


def large_opening(driver, bare):
    """Time the first click on those of 300 Expert boards that have the largest openings."""
    boards = [Board.random(*EXPERT, start=(15, 8), seed=seed) for seed in range(300)]
    boards.sort(key=lambda board: -len(opened(GameState(board, [Move(0, Verb.OPEN, (15, 8))]))))
    runs = []
    for board in boards[:ROUNDS]:
        driver.key("F2")
        driver.controller.open(Record(board))
        driver.window.refresh()
        driver.point((15, 8))
        driver.down("L")
        driver.until(lambda: not driver.timers)
        ms = timed(driver.playfield, lambda: driver.up("L"))
        cells = opened(driver.controller.activity.play)
        runs.append((ms, bare.change(cells), len(cells)))
    ms, bare_ms, cells = map(median, zip(*runs, strict=True))
    report(f"Release to paint, opening {cells} cells", ms, bare_ms, at_most=2)


def saving(driver):
    driver.key("F2")
    driver.click((15, 8))
    game, costs = driver.controller.activity.game, []
    for cell in list(safe_cells(game.play))[:100]:
        game.play.apply(Move(game.ms, Verb.FLAG, cell))
        began = time.perf_counter()
        game.save()
        costs.append(1000 * (time.perf_counter() - began))
    print(f"Saving the game after a move: {median(costs):.2f} ms")


def wakes(driver):
    """Count how often the window sets a timer, with the clock running and when idle."""

    def count(seconds):
        before = int(driver.root.tk.eval("after cancel [set id [after idle {}]]; set id")[6:])
        driver.root.tk.eval(f"after {seconds * 1000} {{set waited 1}}; vwait waited")
        now = int(driver.root.tk.eval("after cancel [set id [after idle {}]]; set id")[6:])
        return now - before - 2  # Tcl numbers its timers, and two of these were ours.

    count(1)
    running = count(5)
    driver.key("F2")
    count(1)
    print(f"Timers set in 5 s: {running} with the clock running, {count(5)} when idle")


def long_record():
    """Return a ten-minute win with 5,000 moves and a pointer that never rests."""
    rng, play = random.Random(1), GameState(Board.random(*EXPERT, start=(15, 8), seed=1))
    mines = sorted(play.board.mines)
    for cell in safe_cells(play):
        play.apply(Move(120 * len(play.moves), Verb.OPEN, cell))
        for verb in (Verb.FLAG, Verb.CLEAR) * 11:
            play.apply(Move(120 * len(play.moves), verb, rng.choice(mines)))
    path = (Point(ms, ms // 9 % 480, ms // 13 % 256) for ms in range(0, play.moves[-1].ms, 16))
    return Record(play.board, tuple(play.moves), tuple(path))


def seeking(driver, bare):
    """Time a jump from one end of a long replay to the other."""
    driver.controller.review(long_record())
    driver.window.refresh()
    replay, slider = driver.controller.activity, driver.window.review.bar.graph
    driver.key("space")
    driver.until(lambda: replay.ms_to_wake is None)
    driver.settle()

    def seek(share):
        x = round(share * slider.winfo_width())
        return timed(slider, lambda: slider.event_generate("<ButtonPress-1>", x=x, y=9))

    runs = [(seek(n % 2 * 0.98), bare.change(range(EXPERT.area))) for n in range(1, 2 * ROUNDS)]
    ms, bare_ms = map(median, zip(*runs, strict=True))
    report(f"Seeking across {len(replay.timeline.record.moves)} moves", ms, bare_ms, at_most=3)
    driver.key("Escape")


def many_games(driver):
    """Check that memory, images and canvas items do not grow over 1,000 games."""

    def after(games):
        for _ in range(games):
            driver.lose()
            driver.root.update()
            driver.key("F2")
        driver.until(lambda: not driver.timers)
        return megabytes_in_use(), len(driver.root.image_names()), len(driver.playfield.find_all())

    rows = zip(("MB", "images", "canvas items"), after(100), after(1000), strict=True)
    for name, before, now in rows:
        report(f"After 1,000 more games: {name}", now, before, "", at_most=1.05)


def main():
    with virtual_screen("2560x1080"), tempfile.TemporaryDirectory() as home:
        os.environ["MINESWEEPER_HOME"] = home
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        store_settings(Store(), level="expert", zoom=200, window_x=0, window_y=0)
        start_up()
        root = tk.Tk()
        bare = Bare(root)
        driver = WindowDriver(root, zoom=200)
        large_opening(driver, bare)
        saving(driver)
        wakes(driver)
        seeking(driver, bare)
        many_games(driver)
        driver.window.close()


if __name__ == "__main__":
    main()
