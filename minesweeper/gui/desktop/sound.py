"""Playing the sounds, through whatever the platform has, without ever waiting for them."""

from __future__ import annotations

import os
import sys
from functools import cached_property
from typing import TYPE_CHECKING

from minesweeper.controller.scene import Face, Scene
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.gui.desktop.system import outside_environment

if TYPE_CHECKING:
    from subprocess import Popen
    from tempfile import TemporaryDirectory

MOST_AT_ONCE = 3
_CASCADE_CELLS = 9
_PLAYERS = ("afplay",) if sys.platform == "darwin" else ("pw-play", "paplay", "aplay")


def sound_for(before: Scene, after: Scene) -> str | None:
    """The sound of the move between two scenes."""
    if after.face is not before.face and after.face in (Face.COOL, Face.DEAD):
        return "win" if after.face is Face.COOL else "lose"
    opened = sum(old >= COVERED > new for old, new in zip(before.tiles, after.tiles, strict=False))
    if opened:
        return "cascade" if opened >= _CASCADE_CELLS else "open"
    return "flag" if after.tiles.count(FLAG) > before.tiles.count(FLAG) else None


class Speaker:
    def __init__(self) -> None:
        self._folder: TemporaryDirectory[str] | None = None
        self._failure = ""
        self._failed: set[str] = set()
        self._children: list[tuple[str, Popen[bytes]]] = []

    @property
    def has_player(self) -> bool:
        return sys.platform == "win32" or bool(self._players)

    @property
    def trouble(self) -> str:
        """Why nothing can be heard, in a few words for the menu."""
        if not self.has_player:
            return f"no {_PLAYERS[-1]} found"
        self._reap()
        if not _has_device() or (self._failed and self._failed >= set(self._players)):
            return "no audio device"
        return self._failure

    def prepare(self) -> None:
        """Write the sounds to files, which is all that the players take, and try afresh."""
        self._failure = ""
        self._failed.clear()
        if self._folder is None and self.has_player:
            from tempfile import TemporaryDirectory

            from minesweeper.gui.desktop.synth import SOUNDS, write_wav

            try:
                folder = TemporaryDirectory(prefix="minesweeper-", ignore_cleanup_errors=True)
                for name in SOUNDS:
                    write_wav(os.path.join(folder.name, f"{name}.wav"), name)
            except OSError:
                self._failure = "cannot write its files"
            else:
                self._folder = folder

    def follow(self, before: Scene, after: Scene) -> None:
        if name := sound_for(before, after):
            self.play(name)

    def play(self, name: str) -> None:
        if self._folder is None:
            return
        path = os.path.join(self._folder.name, f"{name}.wav")
        if sys.platform == "win32":
            import winsound

            try:
                winsound.PlaySound(
                    path, winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
                )
            except RuntimeError:
                self._failure = "no audio device"
        else:
            self._spawn(path)

    def close(self) -> None:
        while self._children:
            self._stop_oldest()
        if self._folder is not None:
            self._folder.cleanup()

    @cached_property
    def _players(self) -> list[str]:
        from shutil import which

        return [path for path in map(which, _PLAYERS) if path]

    def _spawn(self, path: str) -> None:
        from subprocess import DEVNULL, Popen

        self._reap()
        if len(self._children) >= MOST_AT_ONCE:
            self._stop_oldest()
        if player := next((found for found in self._players if found not in self._failed), None):
            try:
                child = Popen(
                    [player, path],
                    stdin=DEVNULL,
                    stdout=DEVNULL,
                    stderr=DEVNULL,
                    env=outside_environment(),
                )
            except OSError:
                self._failed.add(player)
            else:
                self._children.append((player, child))

    def _reap(self) -> None:
        """A player that fails is passed over from then on, for the next one on the list."""
        self._failed.update(player for player, child in self._children if child.poll())
        self._children = [pair for pair in self._children if pair[1].returncode is None]

    def _stop_oldest(self) -> None:
        _, child = self._children.pop(0)
        child.kill()
        child.wait()


def _has_device() -> bool:
    """Only Windows can tell beforehand. Elsewhere a player's failure says so."""
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True
