"""Provide the scenes of a real game, and a playfield whose clock only the test moves."""

from random import Random
from typing import NamedTuple

from minesweeper.controller.scene import AnimationTrigger, Face, Scene
from minesweeper.core.rules.field import Field, neighbours
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG
from minesweeper.gui.playfield import Playfield
from minesweeper.gui.playfield.look import look_for
from minesweeper.gui.playfield.shapes import SHAPES
from minesweeper.gui.theme.themes import THEMES


class GameScenes(NamedTuple):
    """These are the scenes of one board that have an effect, and the triggers that lead to them."""

    fresh: Scene
    opened: Scene
    flagged: Scene
    lost: Scene
    won: Scene
    click: AnimationTrigger
    flag: AnimationTrigger
    hit: AnimationTrigger


def game_scenes(field: Field, seed=1):
    """Lay mines at random, and return the scenes of a game on that board."""
    mines = Random(seed).sample(field.mine_candidates(field.centre), field.mines)
    laid, around = set(mines), neighbours(field.width, field.height)
    won = bytes(
        FLAG if index in laid else sum(near in laid for near in around[index])
        for index in range(field.area)
    )
    opened, waiting = bytearray([COVERED]) * field.area, [field.index_of(field.centre)]
    while waiting:
        index = waiting.pop()
        if opened[index] == COVERED:
            opened[index] = won[index]
            waiting += [] if won[index] else around[index]
    wrong = next(i for i in range(field.area) if opened[i] == COVERED and i not in laid)
    flagged = opened.copy()
    flagged[wrong] = FLAG
    lost = bytearray(MINE if index in laid else tile for index, tile in enumerate(opened))
    lost[mines[0]], lost[wrong] = EXPLODED, WRONG_FLAG
    return GameScenes(
        Scene(field, bytes([COVERED]) * field.area, field.mines),
        Scene(field, bytes(opened), field.mines, 1),
        Scene(field, bytes(flagged), field.mines - 1, 2),
        Scene(field, bytes(lost), field.mines - 1, 3, Face.DEAD, mines=frozenset(mines)),
        Scene(field, won, 0, 3, Face.COOL, mines=frozenset(mines)),
        *(
            AnimationTrigger(cell)
            for cell in (field.centre, field.cell_at(wrong), field.cell_at(mines[0]))
        ),
    )


class SteppedPlayfield(Playfield):
    """This playfield's time stands still until `advance` is called."""

    def __init__(self, master, field, cell_size, theme="meadow", **choices):
        self.now = 0.0
        super().__init__(master, lambda: self.now)
        self.winfo_id()  # Makes the window, without which it gets no events.
        self.use_look(theme, **choices)
        self.fit(field, cell_size)

    def fit(self, field, cell_size, margin=0):
        width, height = self.size_for(field, cell_size)
        self.resize(width + 2 * margin, height)

    def resize(self, width, height):
        """Resize the widget directly, so that there is no window manager to wait for."""
        self.place(x=0, y=0, width=width, height=height)
        self.configure(width=width, height=height)
        self.update_idletasks()

    def use_look(self, theme, shape="bevelled", **choices):
        self.set_look(look_for(THEMES[theme], SHAPES[shape], **choices))

    def advance(self, seconds):
        """Let time pass, a frame at a time."""
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + 1 / 60)
            self.animator.step()
