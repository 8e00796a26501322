"""The window must appear without first importing the slow parts of the program."""

import subprocess
import sys

from tests.shared import ROOT

# This starts the game, and prints the modules that it has imported by its first paint.
PROBE = """
import sys, tkinter as tk
before = set(sys.modules)
mainloop = tk.Tk.mainloop
def probed(root):
    def painted(event):
        print(*sorted(set(sys.modules) - before))
        root.unbind_class("Canvas", "<Expose>")
        root.quit()
    root.bind_class("Canvas", "<Expose>", painted)
    mainloop(root)
tk.Tk.mainloop = probed
exec(open("minesweeper.pyw").read())
"""
SLOW_LIBRARIES = {
    "argparse",
    "csv",
    "dataclasses",
    "json",
    "shutil",
    "sqlite3",
    "subprocess",
    "tempfile",
}
LATER_PARTS = (
    "minesweeper.coach",
    "minesweeper.formats",
    "minesweeper.solver.",
    "minesweeper.terminal",
    "minesweeper.gui.dialogs.framework.base",
    "minesweeper.gui.playfield.effects.chooser",
)


def test_the_first_paint_loads_only_what_it_needs(screen):
    done = subprocess.run(
        [sys.executable, "-c", PROBE], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    loaded = set(done.stdout.split())
    assert "minesweeper.gui.window" in loaded, done.stderr
    assert loaded & SLOW_LIBRARIES == set()
    loaded.discard("minesweeper.solver.task")  # It is tiny, and imports none of the solver.
    assert [name for name in loaded if name.startswith(LATER_PARTS)] == []
