"""This module makes the game's sounds from sine waves and noise."""

from __future__ import annotations

import math
import wave
from array import array
from collections.abc import Callable
from random import Random

RATE = 22050
Samples = list[float]


def _chime(pitch: float, seconds: float, glide: float = 0.0, bright: float = 0.25) -> Samples:
    """Return a bell-like note. Its pitch changes by the fraction `glide` as it fades.

    `bright` is the strength of the octave above it.
    """
    count = int(seconds * RATE)
    step = math.tau * pitch / RATE
    samples = []
    for index in range(count):
        progress = index / count
        phase = step * index * (1 + glide * progress / 2)
        remaining = 1 - progress
        # The short rise keeps the start from clicking.
        level = min(1.0, index / 50) * remaining**3
        samples.append(level * (math.sin(phase) + bright * remaining * math.sin(2 * phase)))
    return samples


def _rumble(seconds: float) -> Samples:
    """Return noise that grows duller as it fades."""
    count, random = int(seconds * RATE), Random(1).random
    samples = []
    smooth = 0.0
    for index in range(count):
        remaining = 1 - index / count
        smooth += (2 * random() - 1 - smooth) * (0.015 + 0.25 * remaining**8)
        samples.append(2.5 * smooth * min(1.0, index / 50) * remaining**2)
    return samples


def _mix(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Add the parts together, each from its start time in seconds, and scale the sum to `peak`."""
    total = [0.0] * max(int(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for index, sample in enumerate(part, int(start * RATE)):
            total[index] += sample
    scale = peak / max(map(abs, total))
    return [sample * scale for sample in total]


def _arpeggio(
    pitches: tuple[float, ...], gap: float, seconds: float
) -> list[tuple[float, Samples]]:
    """Return parts for `_mix` that play the pitches in turn, `gap` seconds apart."""
    return [(gap * number, _chime(pitch, seconds)) for number, pitch in enumerate(pitches)]


SOUNDS: dict[str, Callable[[], Samples]] = {
    "open": lambda: _mix(0.22, (0, _chime(620, 0.06, glide=-0.3))),
    "cascade": lambda: _mix(0.28, *_arpeggio((523.3, 659.3, 784.0, 1046.5), 0.04, 0.14)),
    "flag": lambda: _mix(0.25, (0, _chime(740, 0.05)), (0.035, _chime(1109, 0.09))),
    "win": lambda: _mix(
        0.4, *_arpeggio((523.3, 659.3, 784.0), 0.1, 0.25), (0.3, _chime(1046.5, 0.6))
    ),
    "lose": lambda: _mix(0.55, (0, _rumble(0.8)), (0, _chime(110, 0.5, glide=-0.6, bright=0.5))),
}


def write_wav(path: str, name: str) -> None:
    """Write one of `SOUNDS` as a 16-bit mono WAV file."""
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", [round(s * 32767) for s in SOUNDS[name]()]).tobytes())
