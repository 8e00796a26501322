"""Measure effects and rescaling against a bare Canvas with one image for each cell.

Run it with: python -m tests.benchmarks.effects
"""

import os
import time
import tkinter as tk
from random import Random
from statistics import mean, median

from minesweeper.controller.scene import NEW_GAME
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.gui.playfield import Playfield
from minesweeper.gui.playfield.layout import size_for
from minesweeper.gui.playfield.look import Look
from minesweeper.gui.theme.themes import THEMES
from tests.benchmarks.report import report
from tests.playfield.scenes import SteppedPlayfield, game_scenes
from tests.screen import virtual_screen
from tests.visits import megabytes_in_use

EXPERT = LEVELS["expert"]
CELL = 32
ROUNDS = 5


def timed(widget, work):
    """Return the milliseconds that `work` takes, including painting the screen."""
    began = time.perf_counter()
    work()
    widget.update_idletasks()
    widget.winfo_pointerxy()  # A round trip, so that the X server has done its part.
    return 1000 * (time.perf_counter() - began)


class BareCanvas(tk.Canvas):
    """This canvas is the baseline. It does the least that Tk needs to show cells and particles."""

    def __init__(self, master):
        self.room = size_for(EXPERT, CELL)
        super().__init__(master, width=self.room[0], height=self.room[1], highlightthickness=0)
        self.photos = [tk.PhotoImage(master=self, width=CELL, height=CELL) for _ in range(2)]
        for photo, colour in zip(self.photos, ("#c0c0c0", "#e0e0e0"), strict=True):
            photo.put(colour, to=(0, 0, CELL, CELL))
        self.cells = [
            self.create_image(20 + CELL * x, 106 + CELL * y, image=self.photos[0], anchor="nw")
            for x, y in map(EXPERT.cell_at, range(EXPERT.area))
        ]
        self.ovals = []
        self.chance = Random(1)

    def swap(self, indexes=range(EXPERT.area)):
        self.photos.reverse()
        for index in indexes:
            self.itemconfigure(self.cells[index], image=self.photos[0])

    def time_moving(self, count):
        while len(self.ovals) < count:
            self.ovals.append(self.create_oval(0, 0, 6, 6, fill="#ff8000", outline=""))
        while len(self.ovals) > count:
            self.delete(self.ovals.pop())
        self.update_idletasks()
        places = [[self.chance.randrange(side) for side in self.room] for _ in self.ovals]

        def move():
            for oval, (x, y) in zip(self.ovals, places, strict=True):
                self.coords(oval, x, y, x + 6, y + 6)

        return timed(self, move)


def frames(playfield, bare, before, after, trigger):
    """Return the mean time of a frame with particles, and of moving as many bare items."""
    playfield.show(before)
    playfield.update_idletasks()
    playfield.now += 10
    playfield.show(after, trigger)
    ours, peer = [], []
    for _ in range(180):
        cost = timed(playfield, lambda: playfield.advance(1 / 60))
        if moving := len(playfield.find_withtag("particle")):
            ours.append(cost)
            peer.append(bare.time_moving(moving))
    bare.time_moving(0)
    return mean(ours), mean(peer)


def report_rounds(name, measure, at_most):
    ours, peer = zip(*(measure() for _ in range(ROUNDS)), strict=True)
    report(name, median(ours), median(peer), at_most=at_most)


def opening(playfield, bare):
    """Return the time to first paint a large opening, and to change as many bare cells."""
    game = game_scenes(Field(30, 16, 30), seed=2)
    playfield.show(game.fresh)
    playfield.update_idletasks()
    pairs = enumerate(zip(game.fresh.tiles, game.opened.tiles, strict=True))
    indexes = [index for index, (old, new) in pairs if old != new]
    ours = timed(playfield, lambda: playfield.show(game.opened, game.click))
    return ours, timed(bare, lambda: bare.swap(indexes))


def rescaling(playfield, bare):
    """Return the mean time to change the cell size, and to change every bare cell."""
    ours, peer = [], []
    for size in (*range(24, CELL), *range(40, CELL - 1, -1)):
        ours.append(timed(playfield, lambda size=size: playfield.fit(EXPERT, size, margin=30)))
        peer.append(timed(bare, bare.swap))
    return mean(ours), mean(peer)


def frame_rate(root, before, after, trigger):
    """Return the frames a second in an effect's first two seconds, on the real clock."""
    width, height = size_for(before.field, CELL)
    playfield = Playfield(root)
    playfield.configure(width=width, height=height)
    playfield.place(x=0, y=0)
    playfield.set_look(Look(THEMES["inferno"]))
    playfield.show(before)
    root.update()
    steps, step = [], playfield.animator.step
    playfield.animator.step = lambda: (step(), steps.append(root.winfo_pointerxy()))
    playfield.show(after, trigger)
    root.after(2000, root.quit)
    root.mainloop()
    playfield.destroy()
    return len(steps) / 2


def drag(playfield):
    """Resize the playfield 200 times, and return the megabytes then in use."""
    for step in range(200):
        playfield.resize(300 + 5 * step, 900)
    return megabytes_in_use()


def main():
    with virtual_screen("2560x1440"):
        root = tk.Tk()
        root.geometry("2400x1000+0+0")
        bare = BareCanvas(root)
        bare.place(x=1400, y=0)
        playfield = SteppedPlayfield(root, EXPERT, CELL, "inferno")
        root.wait_visibility()
        root.update()
        game = game_scenes(EXPERT)
        endings = {"loss": game.lost, "win": game.won}
        for name, ending in endings.items():
            report_rounds(
                f"A frame of the {name}",
                lambda ending=ending: frames(playfield, bare, game.flagged, ending, game.hit),
                at_most=2,
            )
        report_rounds("First paint of a large opening", lambda: opening(playfield, bare), at_most=2)
        playfield.show(game.fresh, NEW_GAME)
        playfield.show(game.flagged)
        report_rounds("Rescaling", lambda: rescaling(playfield, bare), at_most=3)
        if os.path.exists("/proc/self/statm"):
            before = drag(playfield)
            report("Memory after 200 more sizes", drag(playfield), before, "MB", at_most=1.05)
        playfield.destroy()
        crowded = game_scenes(Field(30, 24, 667))
        for name, ending in endings.items():
            rate = frame_rate(root, game.flagged, ending, game.hit)
            print(f"The {name}: {rate:.0f} frames a second")
        rate = frame_rate(root, crowded.flagged, crowded.lost, crowded.hit)
        print(f"The loss with 667 mines: {rate:.0f} frames a second")
        root.destroy()


if __name__ == "__main__":
    main()
