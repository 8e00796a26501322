"""Compare a history of 100,000 games with a short one, and importing with ms_toollib's reading.

python -m tests.benchmarks.history
"""

import gc
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tkinter as tk
import tracemalloc
from contextlib import closing
from functools import partial
from pathlib import Path

from minesweeper import formats
from minesweeper.coach.statistics.analysis import analyse, to_text
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.history.importing import Import
from minesweeper.controller.statistics.selection import Period
from minesweeper.core.metrics.past_game import Result
from minesweeper.store import Store
from minesweeper.store.history import schema
from minesweeper.store.history.query import SortOrder
from minesweeper.store.statistics import analyses
from tests.benchmarks.report import report
from tests.games import begin, lose, start, store_settings
from tests.players import Habits, play
from tests.screen import virtual_screen
from tests.shared import ROOT, SHARED
from tests.store.past import EXPERT, played, simulated_games
from tests.window.statistics.pages import click_heading
from tests.window.support.driver import WindowDriver

LONG, SHORT, ROUNDS = 100_000, 100, 3
NOISE = 1.1  # A ratio up to this counts as "no slower".
START = """
import time
from minesweeper.controller.controller import Controller, Launch
from minesweeper.store import Store
Controller(Store(), Launch())
print(time.process_time() * 1000)
"""


def cpu_ms(action):
    before = time.process_time()
    action()
    return (time.process_time() - before) * 1000


def make_home(home, games):
    """Create a data folder with 100 games a day, all on one field, which is the worst case."""
    with closing(Store(str(home))) as store:
        store_settings(store, level="expert", animations=False)
        rows = []
        for number, game in enumerate(simulated_games(games, days=games / 100)):
            is_kept = game.result.is_win or number >= games - 200
            rows.append(schema.insert(game, number, schema.pool_of(game) if is_kept else 0))
            if is_kept:
                (home / "history").mkdir(exist_ok=True)
                (home / "history" / f"{game.id}.game.gz").touch()
        assert not rows or store.history.database.write_all(rows)
        assert not rows or analyses.save(store.history.database, made_up_analyses(store))
        for _ in store.recover():
            pass
    return str(home)


def made_up_analyses(store):
    """Give every win and loss the analysis of one simulated Expert game with that result."""
    samples = {}
    for seed in itertools.count():
        analysis = analyse(play(Habits(guessing=0.005), EXPERT, seed))
        parts = [analysis.parts.get(part) for part in TimePart]
        samples[Result.LOST if analysis.loss else Result.WON] = to_text(analysis), parts
        if len(samples) == 2:
            break
    games = (game for game in store.history.games() if game.result in samples)
    return [analyses.NewAnalysis(game.id, *samples[game.result]) for game in games]


def dialog_times(home):
    """Return the best time for each action in the Statistics dialog, including its drawing."""
    os.environ["MINESWEEPER_HOME"] = home
    root = tk.Tk()
    driver, times = WindowDriver(root), {}
    while driver.controller.has_background_work:  # It is no part of opening a page.
        driver.controller.do_background_work()

    def timed(kind, name, action):
        times.setdefault((kind, name), []).append(cpu_ms(lambda: (action(), root.update())))

    def open_dialog():
        driver.pick("Game", "Statistics")
        while not (driver.window.dialogs.open[-1].page and driver.dialog.page.trend.chart.places):
            root.update()

    for _ in range(2):
        timed("opening", "", open_dialog)
        dialog = driver.dialog
        for title in ("Overview", "Speed", "Losses", "Records", "Games"):
            timed("turning", title, partial(driver.press, title, dialog.page_list))
            for period in Period:
                choose = partial(dialog.periods.choices.invoke, period.label)
                timed("filtering", f"{title} {period.label}", choose)
        for period in Period:
            dialog.periods.choices.invoke(period.label)
            root.update()
            for number, order in enumerate(SortOrder):
                for turn in range(2):
                    name = f"{order.name} {turn} {period.label}"
                    timed("sorting", name, partial(click_heading, dialog.page.rows, number))
        for menu in (dialog.page.results.choices, dialog.page.flags.choices):
            for index in (*range(1, menu.index("end") + 1), 0):
                timed("filtering", menu.entrycget(index, "label"), partial(menu.invoke, index))
        dialog.close()
    driver.window.close()
    return {key: min(found) for key, found in times.items()}


def start_up(home):
    environment = {**os.environ, "MINESWEEPER_HOME": home}
    return float(subprocess.check_output([sys.executable, "-c", START], cwd=ROOT, env=environment))


def ending(controller):
    controller.new_game()
    begin(controller)
    return cpu_ms(partial(lose, controller))


def measure_alternately(measure, subjects, rounds, pick=statistics.median):
    results = [[measure(subject) for subject in subjects] for _ in range(rounds)]
    return [pick(column) for column in zip(*results, strict=True)]


def long_history(top):
    long, short, none = (make_home(top / str(games), games) for games in (LONG, SHORT, 0))
    with virtual_screen():
        runs = [(dialog_times(short), dialog_times(long)) for _ in range(ROUNDS)]
    theirs, ours = (
        {key: min(run[key] for run in side) for key in side[0]} for side in zip(*runs, strict=True)
    )
    for kind in dict.fromkeys(kind for kind, _ in ours):
        worst = max((key for key in ours if key[0] == kind), key=lambda k: ours[k] / theirs[k])
        report(f"{kind}, at worst {worst[1]}", ours[worst], theirs[worst], at_most=3)
    report(
        "start-up, against no history",
        *measure_alternately(start_up, (long, none), 15),
        at_most=NOISE,
    )
    endings = measure_alternately(ending, (start(long), start(none)), 101)
    report("the end of a game, against no history", *endings, at_most=NOISE)


def import_into(home, folder, after_step=lambda: None):
    with closing(Store(str(home))) as store:
        job = Import(store, [str(folder)])
        for _ in job.steps():
            after_step()
    assert job.added.total() == job.total
    shutil.rmtree(home)


def importing(top):
    import ms_toollib

    archive = SHARED / "samples" / "archive"

    def peer():
        for path in archive.iterdir():
            video = ms_toollib.AvfVideo(str(path))
            video.parse()
            video.analyse()

    times = measure_alternately(cpu_ms, (partial(import_into, top / "home", archive), peer), 7, min)
    report("importing the archive, against ms_toollib", *times, at_most=12)


def most_held_kb(home, folder):
    """Return the most memory held between two files of an import.

    The peak within a file is a read buffer, which would hide any growth.
    """
    most, steps = 0, itertools.count()

    def note():
        nonlocal most
        if next(steps) % 100 == 99:
            gc.collect()  # Also empties Python's lists of spare tuples.
            most = max(most, tracemalloc.get_traced_memory()[0])

    tracemalloc.start()
    import_into(home, folder, note)
    tracemalloc.stop()
    return most / 1024


def import_memory(top):
    peaks = []
    for files in (1000, 200):
        folder = top / f"files-{files}"
        folder.mkdir()
        for seed in range(files):
            (folder / f"{seed}.evf").write_bytes(formats.encode("a.evf", played(seed)))
        peaks.append(most_held_kb(top / "home", folder))
    report("memory to import 1,000 files, against 200", *peaks, unit="kB", at_most=1.5)


def main():
    with tempfile.TemporaryDirectory() as folder:
        if SHARED.is_dir():
            importing(Path(folder))
        import_memory(Path(folder))
        long_history(Path(folder))


if __name__ == "__main__":
    main()
