"""Compare the window's start-up in each language with its start-up in English.

python -m tests.benchmarks.languages
"""

import compileall
import os
import tempfile
from statistics import median

from minesweeper.language.choice import ENGLISH, language_codes
from minesweeper.store import Store
from tests.benchmarks.report import report
from tests.benchmarks.window import GAME, ROOT, ROUNDS, launch
from tests.games import store_settings
from tests.screen import virtual_screen


def main():
    compileall.compile_dir(ROOT / "minesweeper", quiet=1)
    times = {code: [] for code in language_codes()}
    with virtual_screen(), tempfile.TemporaryDirectory() as home:
        os.environ["MINESWEEPER_HOME"] = home
        # The languages take turns, so that a busy moment slows them all alike.
        for _ in range(ROUNDS):
            for code, runs in times.items():
                store_settings(Store(), language=code)
                runs.append(launch(GAME)[0])
    english = median(times.pop(ENGLISH))
    for code, runs in times.items():
        report(f"Start to first paint in {code}", median(runs), english, at_most=1.1)


if __name__ == "__main__":
    main()
