"""The sounds, made from sine waves and noise."""

from __future__ import annotations

import math
import wave
from array import array
from collections.abc import Callable
from random import Random

RATE = 22050
Samples = list[float]


def _chime(pitch: float, seconds: float, glide: float = 0.0, bright: float = 0.25) -> Samples:
    """A struck note, whose pitch moves by the fraction `glide` as it dies away."""
    count = int(seconds * RATE)
    step = math.tau * pitch / RATE
    samples = []
    for index in range(count):
        progress = index / count
        phase = step * index * (1 + glide * progress / 2)
        left = 1 - progress
        # The short rise keeps the start from clicking.
        level = min(1.0, index / 50) * left**3
        samples.append(level * (math.sin(phase) + bright * left * math.sin(2 * phase)))
    return samples


def _rumble(seconds: float) -> Samples:
    """Noise that grows duller as it fades."""
    count, roll = int(seconds * RATE), Random(1).random
    samples = []
    smooth = 0.0
    for index in range(count):
        left = 1 - index / count
        smooth += (2 * roll() - 1 - smooth) * (0.015 + 0.25 * left**8)
        samples.append(2.5 * smooth * min(1.0, index / 50) * left**2)
    return samples


def _mix(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """The parts, each from its own start in seconds, scaled to reach `peak`."""
    total = [0.0] * max(int(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for index, sample in enumerate(part, int(start * RATE)):
            total[index] += sample
    scale = peak / max(map(abs, total))
    return [sample * scale for sample in total]


def _run(pitches: tuple[float, ...], gap: float, seconds: float) -> list[tuple[float, Samples]]:
    return [(gap * number, _chime(pitch, seconds)) for number, pitch in enumerate(pitches)]


SOUNDS: dict[str, Callable[[], Samples]] = {
    "open": lambda: _mix(0.22, (0, _chime(620, 0.06, glide=-0.3))),
    "cascade": lambda: _mix(0.28, *_run((523.3, 659.3, 784.0, 1046.5), 0.04, 0.14)),
    "flag": lambda: _mix(0.25, (0, _chime(740, 0.05)), (0.035, _chime(1109, 0.09))),
    "win": lambda: _mix(0.4, *_run((523.3, 659.3, 784.0), 0.1, 0.25), (0.3, _chime(1046.5, 0.6))),
    "lose": lambda: _mix(0.55, (0, _rumble(0.8)), (0, _chime(110, 0.5, glide=-0.6, bright=0.5))),
}


def write_wav(path: str, name: str) -> None:
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", [round(s * 32767) for s in SOUNDS[name]()]).tobytes())
