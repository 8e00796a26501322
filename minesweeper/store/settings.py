"""The player's choices, and their place in the INI file."""

from __future__ import annotations

import os
from configparser import ConfigParser
from typing import Any, NamedTuple

from minesweeper.core.field import CUSTOM, CUSTOM_HEIGHTS, CUSTOM_WIDTHS, LEVELS, custom_mines
from minesweeper.core.text import harmless
from minesweeper.store.ini import Ini

ANONYMOUS = "Anonymous"
_SECTION = "settings"


class Settings(NamedTuple):
    level: str = "beginner"
    custom_height: int = 20
    custom_width: int = 30
    custom_mines: int = 145
    marks: bool = True
    left_click_chords: bool = False
    no_guess: bool = False
    terminal_no_guess: bool = True
    name: str = ANONYMOUS
    sound: bool = False
    animations: bool = True
    # The window knows which themes and looks there are, and falls back on any other.
    theme: str = "auto"
    mine_look: str = ""  # A look's name, or the path of the player's own picture.
    flag_look: str = ""
    zoom: int | None = None  # Per cent. None leaves it to the size of the screen.
    window_x: int | None = None
    window_y: int | None = None
    maximised: bool = False
    dark_desktop: bool = False  # As last seen: asking takes too long to wait for at start-up.


_RANGES = {
    "custom_height": CUSTOM_HEIGHTS,
    "custom_width": CUSTOM_WIDTHS,
    "custom_mines": custom_mines(CUSTOM_WIDTHS[-1], CUSTOM_HEIGHTS[-1]),
    "zoom": range(50, 2001),
    "window_x": range(-32000, 32001),
    "window_y": range(-32000, 32001),
}


def read_settings(ini: Ini) -> Settings:
    """A missing or bad value takes its default, and the others stand."""
    found: dict[str, Any] = {}
    for key, default in Settings()._asdict().items():
        text = ini.get(_SECTION, key) if key == "name" else ini.word(_SECTION, key)
        if text and (value := _parsed(key, text, default)) is not None:
            found[key] = value
    return Settings(**found)


def write_settings(ini: Ini, changes: dict[str, object]) -> None:
    for key, value in changes.items():
        if value is None:
            ini.remove(_SECTION, key)
        else:
            ini.set(_SECTION, key, ("yes" if value else "no") if isinstance(value, bool) else value)


def _parsed(key: str, text: str, default: object) -> object:
    if isinstance(default, bool):
        return ConfigParser.BOOLEAN_STATES.get(text.lower())
    if key in _RANGES:
        try:
            return int(text) if int(text) in _RANGES[key] else None
        except ValueError:
            return None
    if key == "level":
        return text.lower() if text.lower() in (*LEVELS, CUSTOM) else None
    return harmless(text) if key == "name" or os.path.isabs(text) else text.lower()
