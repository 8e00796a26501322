"""This module holds the effects.

Each moves one part of the picture, and puts it back when cleared.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from math import inf

from minesweeper.gui.playfield.art.painter import Tile
from minesweeper.gui.playfield.art.sheets import SPIN_FRAMES, TILTS
from minesweeper.gui.playfield.art.tile_cache import DIMMING, NO_TINT, Tint
from minesweeper.gui.playfield.effects import motion
from minesweeper.gui.playfield.effects.animator import FRAME, Effect
from minesweeper.gui.playfield.effects.motion import Keyframe, Wave, progress
from minesweeper.gui.playfield.effects.particles import Particle
from minesweeper.gui.playfield.parts.header import FacePose
from minesweeper.gui.playfield.renderer import SceneRenderer

FLASH_TIME = 0.4
DIMMING_TIME = 0.35
SPIN_TIME = 0.3  # Of the dead face, and again of the skull.
PULSE_PERIOD = 1.8
_GLOW_LAYERS = 7
_LIGHT_STEPS = 6  # Each step repaints every tile in use.

_UPDATE_PARTICLES = """{canvas shape tag dead colours items outlines} {
    $canvas delete {*}$dead
    set new [lmap colour $colours {
        $canvas create $shape 0 0 0 0 -fill $colour -outline {} -width 0 -tags "particle $tag"
    }]
    foreach item [concat $items $new] outline $outlines {$canvas coords $item $outline}
    return $new
}"""
_effect_numbers = count()


class Reveal(Effect):
    """This effect shows changed cells wave by wave.

    Create it before the new scene is shown, because it holds each cell's old tile until its turn.
    """

    def __init__(
        self, renderer: SceneRenderer, waves: list[Wave], keyframes: tuple[Keyframe, ...]
    ) -> None:
        self.duration = waves[-1].delay + keyframes[-1].until
        self.cells = {index for wave in waves for index in wave.indexes}
        self._grid = renderer.grid
        self._waves = waves
        self._keyframes = keyframes
        self._shown: dict[int, Keyframe | None] = {}
        self._finished = 0
        self._grid.hold(self.cells)

    def draw(self, elapsed: float) -> None:
        moving: dict[int, Tile] = {}
        lifts: dict[int, int] = {}
        done: list[int] = []
        for number in range(self._finished, len(self._waves)):
            delay, indexes = self._waves[number]
            if elapsed < delay:
                break
            keyframe = motion.keyframe_at(self._keyframes, elapsed - delay)
            if keyframe is None:
                done += indexes
                self._finished = number + 1
            elif keyframe is not self._shown.get(number):
                self._shown[number] = keyframe
                lifts.update(dict.fromkeys(indexes, round(keyframe.lift * self._grid.painter.size)))
                for index in indexes:
                    tile = self._grid.wanted(index)
                    moving[index] = tile._replace(
                        scale=keyframe.scale if tile.icon else 1.0, cover_scale=keyframe.cover_scale
                    )
        self._grid.override(moving)
        self._grid.lift(lifts | dict.fromkeys(done, 0))
        self._grid.release(done)

    def clear(self) -> None:
        self._grid.lift(dict.fromkeys(self.cells, 0))
        self._grid.release(self.cells)


class FlagDrop(Effect):
    """This effect drops a new flag onto its cell, where it bounces."""

    duration = motion.DROP_TIME

    def __init__(self, renderer: SceneRenderer, index: int) -> None:
        self.cells = (index,)
        self._renderer = renderer
        self._index = index
        (flag,) = renderer.grid.painter.sprite_set.pieces(
            "flag", "covered", renderer.layout.cell_size
        )
        self._flag = flag.photo()
        self._item = renderer.canvas.create_image(0, 0, image=self._flag)

    def draw(self, elapsed: float) -> None:
        grid, layout = self._renderer.grid, self._renderer.layout
        grid.override({self._index: grid.wanted(self._index)._replace(icon="")})
        x, y = layout.centre_of(grid.scene.field.cell_at(self._index))
        height = round(motion.drop_height(elapsed) * layout.cell_size)
        self._renderer.canvas.coords(self._item, x, y - height)

    def clear(self) -> None:
        self._renderer.canvas.delete(self._item)
        self._renderer.grid.release(self.cells)


class ParticleEffect(Effect):
    """This effect moves sparks or confetti. Each particle is a canvas item while it lives."""

    def __init__(
        self,
        renderer: SceneRenderer,
        particles: list[Particle],
        shape: str,
        outline: Callable[[Particle, float], tuple[int, ...]],
    ) -> None:
        self.duration = max(particle.born + particle.life for particle in particles)
        self._canvas = renderer.canvas
        self._shape = shape
        self._outline = outline
        self._tag = f"particles{next(_effect_numbers)}"
        self._waiting = sorted(particles, reverse=True)
        self._flying: list[tuple[int, Particle]] = []

    def draw(self, elapsed: float) -> None:
        new = []
        while self._waiting and self._waiting[-1].born <= elapsed:
            particle = self._waiting.pop()
            if elapsed < particle.born + particle.life:
                new.append(particle)
        dead, items, alive = [], [], []
        for item, particle in self._flying:
            if elapsed < particle.born + particle.life:
                items.append(item)
                alive.append(particle)
            else:
                dead.append(item)
        alive += new
        outlines = [self._outline(particle, elapsed - particle.born) for particle in alive]
        colours, tcl = [particle.colour for particle in new], self._canvas.tk
        made = tcl.call(
            "apply",
            _UPDATE_PARTICLES,
            self._canvas,
            self._shape,
            self._tag,
            dead,
            colours,
            items,
            outlines,
        )
        self._flying = list(zip([*items, *map(int, tcl.splitlist(made))], alive, strict=True))

    def clear(self) -> None:
        self._canvas.delete(self._tag)


class Shake(Effect):
    """This effect shakes the whole playfield."""

    duration = motion.SHAKE_TIME

    def __init__(self, renderer: SceneRenderer) -> None:
        self._renderer = renderer

    def draw(self, elapsed: float) -> None:
        size, (x, y) = self._renderer.layout.cell_size, motion.shake(elapsed)
        self._renderer.shift(round(x * size), round(y * size))

    def clear(self) -> None:
        self._renderer.shift(0, 0)


class Lighting(Effect):
    """This effect flashes a colour.

    From `dim_at` seconds, the board darkens and the hit mine glows.
    """

    def __init__(
        self, renderer: SceneRenderer, colour: str, strength: float, dim_at: float = inf
    ) -> None:
        self.duration = FLASH_TIME if dim_at == inf else dim_at + DIMMING_TIME
        self._renderer = renderer
        self._flash = colour, strength
        self._dim_at = dim_at
        renderer.light((NO_TINT, 0.0))

    def draw(self, elapsed: float) -> None:
        if elapsed < self._dim_at:
            colour, strength = self._flash
            left = _stepped(1 - progress(elapsed, 0, FLASH_TIME))
            self._renderer.light((Tint(colour, strength * left * (2 - left)), 0.0))
        else:
            share = _stepped(progress(elapsed, self._dim_at, DIMMING_TIME))
            self._renderer.light((Tint(DIMMING.colour, DIMMING.opacity * share), share))

    def clear(self) -> None:
        self._renderer.light(None)


class FaceEffect(Effect):
    """This is the base of the effects that move the face."""

    def __init__(self, renderer: SceneRenderer) -> None:
        self._header = renderer.header
        self._has_animated_faces = renderer.look.effects.animated_faces

    def clear(self) -> None:
        self._header.pose(None)


class FaceBounce(FaceEffect):
    """This effect makes the face hop at the start of a new game."""

    duration = 0.5

    def draw(self, elapsed: float) -> None:
        lift = 0.5 * motion.hops(elapsed / self.duration, 2)
        self._header.pose(self._header.resting_pose._replace(lift=lift))


class FaceDance(FaceEffect):
    """This effect makes the face hop and tilt after a win."""

    duration = 1.5

    def draw(self, elapsed: float) -> None:
        share = elapsed / self.duration
        tilt = round(max(TILTS) * motion.wobble(share)) if self._has_animated_faces else 0
        self._header.pose(
            FacePose(f"cool{tilt:+}" if tilt else "cool", 0.5 * motion.hops(share, 4))
        )


class Skull(FaceEffect):
    """This effect turns the dead face into a skull, which pulses until the effect is cleared.

    The change begins `swap` seconds in. By default it is already over.
    """

    duration = inf

    def __init__(self, renderer: SceneRenderer, swap: float = -2 * SPIN_TIME) -> None:
        super().__init__(renderer)
        self._swap = swap
        self._rest = swap + 2 * SPIN_TIME

    def draw(self, elapsed: float) -> None:
        if elapsed >= self._rest:
            glow_layers = round(_GLOW_LAYERS * motion.pulse(elapsed - self._rest, PULSE_PERIOD))
            self._header.pose(FacePose("skull", glow_layers=glow_layers))
            return
        turn = 2 * progress(elapsed, self._swap, 2 * SPIN_TIME) - 1
        face, frame = "dead" if turn < 0 else "skull", max(1, round(abs(turn) * SPIN_FRAMES))
        self._header.pose(FacePose(face if frame == SPIN_FRAMES else f"{face}-{frame}"))

    def interval(self, elapsed: float) -> float:
        return FRAME if elapsed < self._rest else 1 / 12


def _stepped(share: float) -> float:
    """Round a share to one of a few steps, so that the tiles are repainted less often."""
    return round(share * _LIGHT_STEPS) / _LIGHT_STEPS
