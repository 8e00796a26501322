"""Choose the effects that follow a change of scene, and when each of them happens."""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from minesweeper.controller.scene import AnimationTrigger, Face, Scene
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG
from minesweeper.gui.playfield.effects import kinds, motion, particles
from minesweeper.gui.playfield.effects.animator import Effect
from minesweeper.gui.playfield.effects.kinds import ParticleEffect, Reveal
from minesweeper.gui.playfield.renderer import SceneRenderer

_RED, _GOLD = "#ff1e14", "#ffc61e"
_FLASH_GAP = 0.5  # Seconds. Holding undo and redo must not make a strobe.
# On a larger field a frame would take too long, so only small things move.
_MAX_ANIMATED_CELLS = 3000


class EffectChooser:
    """This class compares two scenes and builds the effects that lead from one to the other."""

    def __init__(self, renderer: SceneRenderer, clock: Callable[[], float]) -> None:
        self._renderer = renderer
        self._clock = clock
        self._flashed = -inf

    def follow(self, scene: Scene, changed: list[int], trigger: AnimationTrigger) -> list[Effect]:
        """Return the effects that lead to `scene` from the one that the renderer still shows."""
        if trigger.origin is None:
            return [] if scene.face is Face.DEAD else [kinds.FaceBounce(self._renderer)]
        ended = scene.face is not self._renderer.scene.face
        won = ended and scene.face is Face.COOL
        opened = [index for index in changed if scene.tiles[index] < COVERED]
        flagged = [index for index in changed if scene.tiles[index] == FLAG]
        lost = ended and scene.face is Face.DEAD
        drops: list[Effect] = []
        if len(flagged) == 1 and not won:
            drops.append(kinds.FlagDrop(self._renderer, flagged[0]))
        if scene.field.area > _MAX_ANIMATED_CELLS:
            return [kinds.FaceDance(self._renderer)] if won else drops
        shown = sorted({*flagged, *self._under_flags(scene)}) if won else []
        found = self._opening(scene, opened + shown, trigger.origin)
        if won:
            return found + self._win()
        return found + (self._loss(scene, changed, trigger.origin) if lost else drops)

    def rest(self) -> list[Effect]:
        """Return the effects that keep running after a loss."""
        return [kinds.Skull(self._renderer)] if self._renderer.look.effects.animated_faces else []

    def _under_flags(self, scene: Scene) -> list[int]:
        """Return the flagged mines, if this look shows them at the end of a game."""
        mines = sorted(scene.mines) if self._renderer.look.effects.flagged_mines else []
        return [index for index in mines if scene.tiles[index] == FLAG]

    def _opening(self, scene: Scene, indexes: list[int], origin: Cell) -> list[Effect]:
        if not indexes:
            return []
        waves = motion.cascade(scene.field, origin, indexes)
        # The clicked cell, or the cells of a chord, are what the player is waiting to read.
        first, *others = waves
        found: list[Effect] = [Reveal(self._renderer, [first._replace(delay=0.0)], motion.CLICKED)]
        return [*found, Reveal(self._renderer, others, motion.OPENING)] if others else found

    def _win(self) -> list[Effect]:
        renderer = self._renderer
        pieces = particles.confetti(
            renderer.layout.cells, renderer.layout.cell_size, renderer.look.theme.particles
        )
        return [
            kinds.Lighting(renderer, _GOLD, self._flash(0.74)),
            ParticleEffect(renderer, pieces, "polygon", particles.confetti_outline),
            kinds.FaceDance(renderer),
        ]

    def _loss(self, scene: Scene, changed: list[int], origin: Cell) -> list[Effect]:
        renderer, field, tiles = self._renderer, scene.field, scene.tiles
        theme, effects, size = renderer.look.theme, renderer.look.effects, renderer.layout.cell_size

        def centre(index: int) -> tuple[int, int]:
            return renderer.layout.centre_of(field.cell_at(index))

        hits = [index for index in changed if tiles[index] == EXPLODED]
        others = [index for index in changed if tiles[index] in (MINE, WRONG_FLAG)]
        others += self._under_flags(scene)
        source = field.cell_at(hits[0]) if hits else origin
        waves = motion.chain_reaction(field, source, others)
        mines = [(delay, centre(index)) for delay, (index,) in waves if tiles[index] == MINE]
        sparks = particles.puffs(mines, size, theme.particles)
        for hit in hits:
            sparks += particles.blast(centre(hit), size, theme.particles)
        dim_at = (waves[-1].delay if waves else motion.MINES_BEGIN) + motion.POPPING[-1].until
        found: list[Effect] = [
            kinds.Lighting(renderer, _RED, self._flash(0.55), dim_at if effects.dimming else inf),
            kinds.Shake(renderer),
        ]
        if waves:
            found.append(Reveal(renderer, waves, motion.POPPING))
        if sparks:
            found.append(ParticleEffect(renderer, sparks, "oval", particles.spark_outline))
        if effects.animated_faces:
            found.append(kinds.Skull(renderer, swap=dim_at + kinds.DIMMING_TIME))
        return found

    def _flash(self, strength: float) -> float:
        """Return the strength to use for a flash, which is 0 if the last one was too recent."""
        now = self._clock()
        if now - self._flashed < _FLASH_GAP:
            return 0.0
        self._flashed = now
        return strength
