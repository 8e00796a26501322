"""Find the folder that holds the player's data."""

from __future__ import annotations

import os
import sys

import minesweeper

INI_NAME = "minesweeper.ini"


def data_folder() -> str:
    """Return MINESWEEPER_HOME, or else a portable copy's folder, or else the system's usual one."""
    if chosen := os.environ.get("MINESWEEPER_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    for folder in _launcher_folders():
        if os.path.isfile(os.path.join(folder, INI_NAME)):
            return folder
    return _usual_folder(sys.platform)


def _launcher_folders() -> list[str]:
    """Return the folders in which an INI file makes this copy of the game portable."""
    if getattr(sys, "frozen", False):
        return [os.path.dirname(os.path.abspath(sys.executable))]
    package = os.path.dirname(os.path.abspath(minesweeper.__file__))
    folders = [os.path.dirname(package)]
    if sys.argv and os.path.isfile(sys.argv[0]):
        folders.insert(0, os.path.dirname(os.path.abspath(sys.argv[0])))
    return folders


def _usual_folder(platform: str) -> str:
    home = os.path.expanduser("~")
    if platform == "win32":
        roaming = os.environ.get("APPDATA") or os.path.join(home, "AppData", "Roaming")
        return os.path.join(roaming, "Minesweeper")
    if platform == "darwin":
        return os.path.join(home, "Library", "Application Support", "Minesweeper")
    config = os.environ.get("XDG_CONFIG_HOME") or os.path.join(home, ".config")
    return os.path.join(config, "minesweeper")
