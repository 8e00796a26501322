"""Play the game's sounds with whatever the system provides, without waiting for them to end."""

from __future__ import annotations

import os
import sys
from functools import cached_property
from typing import TYPE_CHECKING

from minesweeper.controller.scene import Face, Scene
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.gui.desktop.system import outside_environment
from minesweeper.language import Message, _, translate

if TYPE_CHECKING:
    from subprocess import Popen
    from tempfile import TemporaryDirectory

MOST_AT_ONCE = 3
_CASCADE_CELLS = 9
_PLAYERS = ("afplay",) if sys.platform == "darwin" else ("pw-play", "paplay", "aplay")


def sound_for(before: Scene, after: Scene) -> str | None:
    """Return the name of the sound for the move between two scenes, or None if it has none."""
    if after.face is not before.face and after.face in (Face.COOL, Face.DEAD):
        return "win" if after.face is Face.COOL else "lose"
    opened = sum(old >= COVERED > new for old, new in zip(before.tiles, after.tiles, strict=False))
    if opened:
        return "cascade" if opened >= _CASCADE_CELLS else "open"
    return "flag" if after.tiles.count(FLAG) > before.tiles.count(FLAG) else None


class Speaker:
    """A speaker plays sounds: through winsound on Windows, and a player program elsewhere."""

    def __init__(self) -> None:
        self._folder: TemporaryDirectory[str] | None = None
        self._failure = ""
        self._failed_players: set[str] = set()
        self._children: list[tuple[str, Popen[bytes]]] = []

    @property
    def has_player(self) -> bool:
        return sys.platform == "win32" or bool(self._players)

    @property
    def problem(self) -> str:
        """Return a few words for the menu on why nothing can be heard, or "" if all is well."""
        if not self.has_player:
            # Translators: A note after "Sound" in the menu. {program} is a name, such as aplay.
            return _("no {program} found").format(program=_PLAYERS[-1])
        self._collect_finished()
        all_failed = bool(self._players) and self._failed_players.issuperset(self._players)
        if all_failed or not _has_device():
            return _("no audio device")
        return translate(self._failure)

    def prepare(self) -> None:
        """Write the sounds to temporary files for the players, and forget any earlier failure."""
        self._failure = ""
        self._failed_players.clear()
        if self._folder is None and self.has_player:
            from tempfile import TemporaryDirectory

            from minesweeper.gui.desktop.synth import SOUNDS, write_wav

            try:
                folder = TemporaryDirectory(prefix="minesweeper-", ignore_cleanup_errors=True)
                for name in SOUNDS:
                    write_wav(os.path.join(folder.name, f"{name}.wav"), name)
            except OSError:
                # Translators: A note after "Sound" in the menu. The sound files are meant.
                self._failure = Message("cannot write its files")
            else:
                self._folder = folder

    def play_move(self, before: Scene, after: Scene) -> None:
        """Play the sound for the move between two scenes, if it has one."""
        if name := sound_for(before, after):
            self.play(name)

    def play(self, name: str) -> None:
        """Start playing a sound. Nothing happens until `prepare` has been called."""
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
                self._failure = Message("no audio device")
        else:
            self._start_player(path)

    def close(self) -> None:
        """Stop all sounds and delete their files."""
        while self._children:
            self._stop_oldest()
        if self._folder is not None:
            self._folder.cleanup()

    @cached_property
    def _players(self) -> list[str]:
        """Return the paths of the player programs that are installed, best first."""
        from shutil import which

        return [path for path in map(which, _PLAYERS) if path]

    def _start_player(self, path: str) -> None:
        from subprocess import DEVNULL, Popen

        self._collect_finished()
        if len(self._children) >= MOST_AT_ONCE:
            self._stop_oldest()
        working = [player for player in self._players if player not in self._failed_players]
        if working:
            player = working[0]
            try:
                child = Popen(
                    [player, path],
                    stdin=DEVNULL,
                    stdout=DEVNULL,
                    stderr=DEVNULL,
                    env=outside_environment(),
                )
            except OSError:
                self._failed_players.add(player)
            else:
                self._children.append((player, child))

    def _collect_finished(self) -> None:
        """Forget the players that have exited. One that failed is not used again."""
        self._failed_players.update(player for player, child in self._children if child.poll())
        self._children = [pair for pair in self._children if pair[1].returncode is None]

    def _stop_oldest(self) -> None:
        _player, child = self._children.pop(0)
        child.kill()
        child.wait()


def _has_device() -> bool:
    """Return False if Windows has no audio device. Elsewhere only a failed player shows that."""
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True
