"""Chooses the effects that follow a change of scene, and when each part of them happens."""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from minesweeper.controller.scene import AnimationTrigger, Face, Scene
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG
from minesweeper.gui.playfield.effects import kinds, motion, particles
from minesweeper.gui.playfield.effects.animator import Effect
from minesweeper.gui.playfield.effects.kinds import Reveal, Spray
from minesweeper.gui.playfield.stage import Stage

_RED, _GOLD = "#ff1e14", "#ffc61e"
_FLASH_GAP = 0.5  # Seconds. Holding undo and redo must not make a strobe.
_MOST_CELLS = 3000  # On a larger field a frame would take too long, so only small things move.


class EffectChooser:
    def __init__(self, stage: Stage, clock: Callable[[], float]) -> None:
        self._stage = stage
        self._clock = clock
        self._flashed = -inf

    def follow(self, scene: Scene, changed: list[int], trigger: AnimationTrigger) -> list[Effect]:
        """The effects that lead to `scene` from the one that the stage still shows."""
        if trigger.origin is None:
            return [] if scene.face is Face.DEAD else [kinds.FaceBounce(self._stage)]
        ended = scene.face is not self._stage.scene.face
        won = ended and scene.face is Face.COOL
        opened = [index for index in changed if scene.tiles[index] < COVERED]
        flagged = [index for index in changed if scene.tiles[index] == FLAG]
        lost = ended and scene.face is Face.DEAD
        drops: list[Effect] = []
        if len(flagged) == 1 and not won:
            drops.append(kinds.FlagDrop(self._stage, flagged[0]))
        if scene.field.area > _MOST_CELLS:
            return [kinds.FaceDance(self._stage)] if won else drops
        shown = sorted({*flagged, *self._under_flags(scene)}) if won else []
        found = self._opening(scene, opened + shown, trigger.origin)
        if won:
            return found + self._win()
        return found + (self._loss(scene, changed, trigger.origin) if lost else drops)

    def rest(self) -> list[Effect]:
        """What goes on after a loss."""
        return [kinds.Skull(self._stage)] if self._stage.look.effects.moods else []

    def _under_flags(self, scene: Scene) -> list[int]:
        """The mines that an ending brings out from under their flags."""
        mines = sorted(scene.mines) if self._stage.look.effects.flagged_mines else []
        return [index for index in mines if scene.tiles[index] == FLAG]

    def _opening(self, scene: Scene, indexes: list[int], origin: Cell) -> list[Effect]:
        if not indexes:
            return []
        waves = motion.cascade(scene.field, origin, indexes)
        # The clicked cell, or the cells of a chord, are what the player is waiting to read.
        first, *others = waves
        found: list[Effect] = [Reveal(self._stage, [first._replace(delay=0.0)], motion.CLICKED)]
        return [*found, Reveal(self._stage, others, motion.OPENING)] if others else found

    def _win(self) -> list[Effect]:
        stage = self._stage
        pieces = particles.confetti(
            stage.layout.cells, stage.layout.cell_size, stage.look.theme.particles
        )
        return [
            kinds.Lighting(stage, _GOLD, self._flash(0.74)),
            Spray(stage, pieces, "polygon", particles.confetti_outline),
            kinds.FaceDance(stage),
        ]

    def _loss(self, scene: Scene, changed: list[int], origin: Cell) -> list[Effect]:
        stage, field, tiles = self._stage, scene.field, scene.tiles
        theme, effects, size = stage.look.theme, stage.look.effects, stage.layout.cell_size

        def centre(index: int) -> tuple[int, int]:
            return stage.layout.centre_of(field.cell_at(index))

        hits = [index for index in changed if tiles[index] == EXPLODED]
        others = [index for index in changed if tiles[index] in (MINE, WRONG_FLAG)]
        others += self._under_flags(scene)
        source = field.cell_at(hits[0]) if hits else origin
        waves = motion.chain_reaction(field, source, others)
        mines = [(delay, centre(index)) for delay, (index,) in waves if tiles[index] == MINE]
        sparks = particles.puffs(mines, size, theme.particles)
        for hit in hits:
            sparks += particles.blast(centre(hit), size, theme.particles)
        dusk = (waves[-1].delay if waves else motion.MINES_BEGIN) + motion.POPPING[-1].until
        found: list[Effect] = [
            kinds.Lighting(stage, _RED, self._flash(0.55), dusk if effects.dusk else inf),
            kinds.Shake(stage),
        ]
        if waves:
            found.append(Reveal(stage, waves, motion.POPPING))
        if sparks:
            found.append(Spray(stage, sparks, "oval", particles.spark_outline))
        if effects.moods:
            found.append(kinds.Skull(stage, swap=dusk + kinds.DUSK_TIME))
        return found

    def _flash(self, strength: float) -> float:
        now = self._clock()
        if now - self._flashed < _FLASH_GAP:
            return 0.0
        self._flashed = now
        return strength
