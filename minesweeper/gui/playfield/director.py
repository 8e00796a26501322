"""Chooses the effects that follow a change of scene."""

from __future__ import annotations

from minesweeper.gui.playfield.animator import Effect
from minesweeper.gui.playfield.stage import Stage
from minesweeper.gui.scene import Cue, Scene


def effects_for(stage: Stage, old: Scene, new: Scene, changed: list[int], cue: Cue) -> list[Effect]:
    return []


def resting_effects(stage: Stage) -> list[Effect]:
    return []
