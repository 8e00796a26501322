"""The effects. Each moves one part of the stage, and puts it back when it is cleared."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from math import inf

from minesweeper.gui.playfield.art.painter import Tile
from minesweeper.gui.playfield.art.sheets import SPIN_FRAMES, TILTS
from minesweeper.gui.playfield.art.tile_cache import CLEAR
from minesweeper.gui.playfield.effects import motion
from minesweeper.gui.playfield.effects.animator import FRAME, Effect
from minesweeper.gui.playfield.effects.motion import Beat, Wave, progress
from minesweeper.gui.playfield.effects.particles import Particle
from minesweeper.gui.playfield.parts.header import Pose
from minesweeper.gui.playfield.stage import GLOOM, Stage

FLASH_TIME = 0.4
DUSK_TIME = 0.35
SPIN_TIME = 0.3  # Of the dead face, and again of the skull.
PULSE_PERIOD = 1.8
_EMBERS = 7
_LIGHT_STEPS = 6  # Each step repaints every tile in use.

_SPRAY = """{canvas shape tag dead colours items outlines} {
    $canvas delete {*}$dead
    set new [lmap colour $colours {
        $canvas create $shape 0 0 0 0 -fill $colour -outline {} -width 0 -tags "particle $tag"
    }]
    foreach item [concat $items $new] outline $outlines {$canvas coords $item $outline}
    return $new
}"""
_sprays = count()


class Reveal(Effect):
    """Cells keep their old look until their wave comes. Make it before the new scene is shown."""

    def __init__(self, stage: Stage, waves: list[Wave], beats: tuple[Beat, ...]) -> None:
        self.duration = waves[-1].delay + beats[-1].until
        self.cells = {index for wave in waves for index in wave.indexes}
        self._grid = stage.grid
        self._waves = waves
        self._beats = beats
        self._shown: dict[int, Beat | None] = {}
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
            beat = motion.beat_at(self._beats, elapsed - delay)
            if beat is None:
                done += indexes
                self._finished = number + 1
            elif beat is not self._shown.get(number):
                self._shown[number] = beat
                lifts.update(dict.fromkeys(indexes, round(beat.lift * self._grid.painter.size)))
                for index in indexes:
                    tile = self._grid.wanted(index)
                    moving[index] = tile._replace(
                        scale=beat.scale if tile.icon else 1.0, lid=beat.lid
                    )
        self._grid.stand_in(moving)
        self._grid.lift(lifts | dict.fromkeys(done, 0))
        self._grid.release(done)

    def clear(self) -> None:
        self._grid.lift(dict.fromkeys(self.cells, 0))
        self._grid.release(self.cells)


class FlagDrop(Effect):
    duration = motion.DROP_TIME

    def __init__(self, stage: Stage, index: int) -> None:
        self.cells = (index,)
        self._stage = stage
        self._index = index
        (flag,) = stage.grid.painter.kit.pieces("flag", "covered", stage.layout.cell_size)
        self._flag = flag.photo()
        self._item = stage.canvas.create_image(0, 0, image=self._flag)

    def draw(self, elapsed: float) -> None:
        grid, layout = self._stage.grid, self._stage.layout
        grid.stand_in({self._index: grid.wanted(self._index)._replace(icon="")})
        x, y = layout.centre_of(grid.scene.field.cell_at(self._index))
        height = round(motion.drop_height(elapsed) * layout.cell_size)
        self._stage.canvas.coords(self._item, x, y - height)

    def clear(self) -> None:
        self._stage.canvas.delete(self._item)
        self._stage.grid.release(self.cells)


class Spray(Effect):
    """A list of particles, each a canvas item for as long as it lives."""

    def __init__(
        self,
        stage: Stage,
        particles: list[Particle],
        shape: str,
        outline: Callable[[Particle, float], tuple[int, ...]],
    ) -> None:
        self.duration = max(particle.born + particle.life for particle in particles)
        self._canvas = stage.canvas
        self._shape = shape
        self._outline = outline
        self._tag = f"spray{next(_sprays)}"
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
            "apply", _SPRAY, self._canvas, self._shape, self._tag, dead, colours, items, outlines
        )
        self._flying = list(zip([*items, *map(int, tcl.splitlist(made))], alive, strict=True))

    def clear(self) -> None:
        self._canvas.delete(self._tag)


class Shake(Effect):
    duration = motion.SHAKE_TIME

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def draw(self, elapsed: float) -> None:
        size, (x, y) = self._stage.layout.cell_size, motion.shake(elapsed)
        self._stage.shift(round(x * size), round(y * size))

    def clear(self) -> None:
        self._stage.shift(0, 0)


class Lighting(Effect):
    """A flash that fades. Then, from `dusk`, the board darkens and the mine that was hit glows."""

    def __init__(self, stage: Stage, colour: str, strength: float, dusk: float = inf) -> None:
        self.duration = FLASH_TIME if dusk == inf else dusk + DUSK_TIME
        self._stage = stage
        self._flash = colour, strength
        self._dusk = dusk
        stage.light((CLEAR, 0.0))

    def draw(self, elapsed: float) -> None:
        if elapsed < self._dusk:
            colour, strength = self._flash
            left = _stepped(1 - progress(elapsed, 0, FLASH_TIME))
            self._stage.light(((colour, strength * left * (2 - left)), 0.0))
        else:
            share = _stepped(progress(elapsed, self._dusk, DUSK_TIME))
            self._stage.light(((GLOOM[0], GLOOM[1] * share), share))

    def clear(self) -> None:
        self._stage.light(None)


class FaceEffect(Effect):
    def __init__(self, stage: Stage) -> None:
        self._header = stage.header
        self._has_moods = stage.look.effects.moods

    def clear(self) -> None:
        self._header.pose(None)


class FaceBounce(FaceEffect):
    duration = 0.5

    def draw(self, elapsed: float) -> None:
        lift = 0.5 * motion.hops(elapsed / self.duration, 2)
        self._header.pose(self._header.resting_pose._replace(lift=lift))


class FaceDance(FaceEffect):
    duration = 1.5

    def draw(self, elapsed: float) -> None:
        share = elapsed / self.duration
        tilt = round(max(TILTS) * motion.wobble(share)) if self._has_moods else 0
        self._header.pose(Pose(f"cool{tilt:+}" if tilt else "cool", 0.5 * motion.hops(share, 4)))


class Skull(FaceEffect):
    """At `swap` the dead face spins away and the skull spins in, to pulse until it is cleared."""

    duration = inf

    def __init__(self, stage: Stage, swap: float = -2 * SPIN_TIME) -> None:
        super().__init__(stage)
        self._swap = swap
        self._rest = swap + 2 * SPIN_TIME

    def draw(self, elapsed: float) -> None:
        if elapsed >= self._rest:
            embers = round(_EMBERS * motion.pulse(elapsed - self._rest, PULSE_PERIOD))
            self._header.pose(Pose("skull", embers=embers))
            return
        turn = 2 * progress(elapsed, self._swap, 2 * SPIN_TIME) - 1
        face, frame = "dead" if turn < 0 else "skull", max(1, round(abs(turn) * SPIN_FRAMES))
        self._header.pose(Pose(face if frame == SPIN_FRAMES else f"{face}-{frame}"))

    def interval(self, elapsed: float) -> float:
        return FRAME if elapsed < self._rest else 1 / 12


def _stepped(share: float) -> float:
    return round(share * _LIGHT_STEPS) / _LIGHT_STEPS
