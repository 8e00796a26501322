"""Calculate where sparks and confetti are at any age, without using Tk. Lengths are in pixels."""

from __future__ import annotations

from math import cos, exp, radians, sin, tau
from random import Random
from typing import NamedTuple

from minesweeper.gui.playfield.layout import Box

BLAST_SPARKS = 30
MINE_SPARKS = 8
_CONFETTI_PER_CANNON = 54
_SPARKS_AT_ONCE = 260


class Particle(NamedTuple):
    """A particle is one spark or piece of confetti.

    It appears at `born` and lasts `life` seconds.
    """

    born: float
    life: float
    colour: str
    x: float
    y: float
    # It slows to a stop over this distance, and after that it only sinks.
    reach_x: float
    reach_y: float
    sink: float
    radius: float
    spin: float = 0.0  # Radians a second. A spark has none.


def spark_outline(spark: Particle, age: float) -> tuple[int, ...]:
    """Return the box of a spark's oval. Canvas items cannot fade, so a spark shrinks."""
    _, life, _, x, y, reach_x, reach_y, sink, radius, _ = spark
    share = age / life
    flown = 1 - (1 - share) ** 3
    across = int(2 * radius * (1 - share * share)) + 1
    left = int(x + reach_x * flown - across / 2)
    top = int(y + reach_y * flown + sink * share * share - across / 2)
    return left, top, left + across, top + across


def confetti_outline(piece: Particle, age: float) -> tuple[int, ...]:
    """Return the corners of a slip of paper that turns, flips and sways as it falls."""
    _, life, _, x, y, reach_x, reach_y, sink, radius, spin = piece
    flown, turn = 1 - exp(-4 * age), spin * (age + 1)
    x += reach_x * flown + 2 * radius * flown * sin(turn * 0.6)
    y += reach_y * flown + sink * (age - flown / 4)
    radius *= min(1.0, (life - age) * 3)
    long_x, long_y = radius * cos(turn), radius * sin(turn)
    flip = 0.2 + 0.45 * abs(cos(turn * 1.7))
    short_x, short_y = -long_y * flip, long_x * flip
    return (
        *(int(x + long_x + short_x), int(y + long_y + short_y)),
        *(int(x + long_x - short_x), int(y + long_y - short_y)),
        *(int(x - long_x - short_x), int(y - long_y - short_y)),
        *(int(x - long_x + short_x), int(y - long_y + short_y)),
    )


def blast(centre: tuple[int, int], cell: int, colours: tuple[str, ...]) -> list[Particle]:
    """Return the sparks of the mine that was hit."""
    return _burst(
        Random(str(centre)), BLAST_SPARKS, 0.0, 0.85, centre, 4.2 * cell, cell / 5, colours
    )


def puffs(
    mines: list[tuple[float, tuple[int, int]]], cell: int, colours: tuple[str, ...]
) -> list[Particle]:
    """Return a small burst of sparks for each mine's time and place.

    With many mines the bursts are shorter, which limits the work in each frame.
    """
    if not mines:
        return []
    spread = max(0.5, mines[-1][0] - mines[0][0])
    life = min(0.5, _SPARKS_AT_ONCE * spread / (MINE_SPARKS * len(mines)))
    random = Random(len(mines))
    return [
        spark
        for born, centre in mines
        for spark in _burst(random, MINE_SPARKS, born, life, centre, 1.35 * cell, cell / 7, colours)
    ]


def _burst(
    random: Random,
    count: int,
    born: float,
    life: float,
    centre: tuple[int, int],
    reach: float,
    radius: float,
    colours: tuple[str, ...],
) -> list[Particle]:
    sparks = []
    for number in range(count):
        angle, force = tau * (number + random.random()) / count, 0.4 + 0.6 * random.random()
        launch = reach * force * cos(angle), reach * force * sin(angle)
        size = radius * (0.45 + 0.55 * random.random())
        colour = colours[number % len(colours)]
        lasts = life * (0.6 + 0.4 * force)
        # They start around the mine, which must stay in sight.
        start = centre[0] + 3.2 * radius * cos(angle), centre[1] + 3.2 * radius * sin(angle)
        sparks.append(Particle(born, lasts, colour, *start, *launch, reach * 0.22, size))
    return sparks


def confetti(area: Box, cell: int, colours: tuple[str, ...]) -> list[Particle]:
    """Return confetti that is fired upwards from the bottom corners and bottom middle of `area`."""
    random, (width, height) = Random(cell), area.size
    pieces = []
    for born, x, aim in ((0.0, area.left, 27), (0.0, area.right, -27), (0.16, area.centre[0], 0)):
        for number in range(_CONFETTI_PER_CANNON):
            angle, force = radians(aim + random.uniform(-28, 28)), random.uniform(0.55, 1.5)
            piece = Particle(
                born=born + random.uniform(0, 0.12),
                life=random.uniform(1.7, 2.4),
                colour=colours[number % len(colours)],
                x=x,
                y=area.bottom,
                reach_x=0.75 * width * force * sin(angle),
                reach_y=-height * force * cos(angle),
                sink=height * random.uniform(0.26, 0.4),
                radius=max(3.0, cell * random.uniform(0.16, 0.28)),
                spin=random.choice((-1, 1)) * random.uniform(4, 9),
            )
            pieces.append(piece)
    return pieces
