"""Define the player's settings, keep them in the INI file, and tell listeners of changes."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from configparser import ConfigParser
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar, overload

from minesweeper.core.rules.field import CUSTOM, CUSTOM_HEIGHTS, CUSTOM_WIDTHS, LEVELS, custom_mines
from minesweeper.core.rules.mode import Mode
from minesweeper.core.text.ini import Ini
from minesweeper.core.text.plain_text import MAX_NAME, sanitise

ANONYMOUS = "Anonymous"  # This is stored and compared, so it is the same in every language.
_SECTION, _KEYS = "settings", "keys"
_COORDINATES = range(-32000, 32001)

Value = TypeVar("Value")
Edit = Callable[[Ini], None]


class Setting(Generic[Value]):
    """This descriptor defines one setting. `parse` raises ValueError or KeyError for bad text."""

    def __init__(self, default: Value, parse: Callable[[str], Value]) -> None:
        self.default = default
        self._parse = parse

    def __set_name__(self, _: type, key: str) -> None:
        self.key = key

    @overload
    def __get__(self, settings: None, _: object = None) -> Setting[Value]: ...
    @overload
    def __get__(self, settings: Settings, _: object = None) -> Value: ...
    def __get__(self, settings: Settings | None, _: object = None) -> Setting[Value] | Value:
        return self if settings is None else settings.get(self)

    def __set__(self, settings: Settings, value: Value) -> None:
        settings.set(self, value)

    def read(self, ini: Ini) -> Value:
        """Return the stored value, or the default if it is missing or bad."""
        with suppress(ValueError, KeyError):
            if text := self._text(ini):
                return self._parse(text)
        return self.default

    def write(self, ini: Ini, value: Value) -> None:
        if value is None:
            ini.remove(_SECTION, self.key)
        elif isinstance(value, bool):
            ini.set(_SECTION, self.key, "yes" if value else "no")
        else:
            ini.set(_SECTION, self.key, value.value if isinstance(value, Mode) else value)

    def _text(self, ini: Ini) -> str | None:
        return ini.word(_SECTION, self.key)


class _Name(Setting[str]):
    """This setting is text that the player typed, so quotes around it are kept."""

    def _text(self, ini: Ini) -> str | None:
        return ini.get(_SECTION, self.key)


class _ModeSetting(Setting[Mode]):
    """This setting is a mode. Until one is chosen, release 1.0's no-guess switch decides."""

    def __init__(self, default: Mode, old_switch: str) -> None:
        super().__init__(default, lambda text: Mode(text.lower()))
        self._old_switch = old_switch

    def _text(self, ini: Ini) -> str | None:
        was_on = ConfigParser.BOOLEAN_STATES.get(
            (ini.word(_SECTION, self._old_switch) or "").lower()
        )
        old = None if was_on is None else (Mode.NO_GUESS if was_on else Mode.CLASSIC).value
        return super()._text(ini) or old


def _switch(default: bool) -> Setting[bool]:
    return Setting(default, lambda text: ConfigParser.BOOLEAN_STATES[text.lower()])


def _within(allowed: range) -> Callable[[str], int]:
    """Return a parser that accepts only the whole numbers in `allowed`."""
    return lambda text: allowed[allowed.index(int(text))]


def _level(text: str) -> str:
    return {name: name for name in (*LEVELS, CUSTOM)}[text.lower()]


def _name_or_path(text: str) -> str:
    return sanitise(text) if os.path.isabs(text) else text.lower()


def player_name(typed: str) -> str:
    """Clean up a typed name. An empty one becomes ANONYMOUS."""
    return sanitise(typed[:MAX_NAME]) or ANONYMOUS


class Settings:
    """This holds every setting. Assigning to one writes only that key to the file."""

    level = Setting("beginner", _level)
    custom_height = Setting(20, _within(CUSTOM_HEIGHTS))
    custom_width = Setting(30, _within(CUSTOM_WIDTHS))
    custom_mines = Setting(145, _within(custom_mines(CUSTOM_WIDTHS[-1], CUSTOM_HEIGHTS[-1])))
    mode = _ModeSetting(Mode.CLASSIC, "no_guess")
    terminal_mode = _ModeSetting(Mode.NO_GUESS, "terminal_no_guess")
    marks = _switch(True)
    left_click_chords = _switch(False)
    one_button = _switch(False)
    hide_timer = _switch(False)
    show_figures = _switch(False)
    name = _Name(ANONYMOUS, sanitise)
    # This is a language's code. Any other value, such as "auto", follows the system.
    language = Setting("auto", str.lower)
    sound = _switch(False)
    animations = _switch(True)
    # The window knows which themes and pictures there are, and falls back on any other.
    theme = Setting("auto", str.lower)
    shape = Setting("bevelled", str.lower)
    skin = Setting("", _name_or_path)
    mine_look = Setting("", _name_or_path)
    flag_look = Setting("", _name_or_path)
    lesson = Setting("", str.lower)  # This is the id of the lesson to continue with.
    lessons_done = Setting("", str.lower)  # This holds ids, separated by spaces.
    modes_mentioned = _switch(False)
    zoom = Setting[int | None](None, _within(range(50, 2001)))  # In percent. None is automatic.
    window_x = Setting[int | None](None, _within(_COORDINATES))
    window_y = Setting[int | None](None, _within(_COORDINATES))
    maximised = _switch(False)
    # Asking the desktop is too slow for start-up, so its last answer is remembered.
    dark_desktop = _switch(False)

    def __init__(self, ini: Ini, change_file: Callable[[Edit], None]) -> None:
        settings = [setting for setting in vars(Settings).values() if isinstance(setting, Setting)]
        self._stored: dict[Setting[Any], Any] = {setting: setting.read(ini) for setting in settings}
        self._overrides: dict[Setting[Any], Any] = {}
        self._ini, self._change_file = ini, change_file
        self._listeners: list[Callable[[], object]] = []
        self._batch: dict[Setting[Any], Any] | None = None

    def reload(self, ini: Ini) -> bool:
        """Take the values from a file that an import has changed. Return whether any differ."""
        stored = {setting: setting.read(ini) for setting in self._stored}
        differs = stored != self._stored or ini.items(_KEYS) != self._ini.items(_KEYS)
        self._stored, self._ini = stored, ini
        for listener in self._listeners if differs else ():
            listener()
        return differs

    def get(self, setting: Setting[Value]) -> Value:
        value: Value = self._overrides.get(setting, self._stored[setting])
        return value

    def set(self, setting: Setting[Value], value: Value) -> None:
        with self.batch():
            assert self._batch is not None
            self._overrides.pop(setting, None)
            self._stored[setting] = self._batch[setting] = value

    def override_for_session(self, setting: Setting[Value], value: Value) -> None:
        """Use a value without storing it, until the program ends or the player sets another."""
        self._overrides[setting] = value

    def keys_of(self, command_id: str) -> str | None:
        """Return the stored text of a command's keys, or None if it has the default keys."""
        return self._ini.get(_KEYS, command_id)

    def set_keys(self, changes: Mapping[str, str | None]) -> None:
        """Store keys by command id. None restores a command's default keys."""

        def edit(ini: Ini) -> None:
            for command_id, keys in changes.items():
                if keys is None:
                    ini.remove(_KEYS, command_id)
                else:
                    ini.set(_KEYS, command_id, keys)

        edit(self._ini)
        self._save_and_notify(edit)

    def listen(self, listener: Callable[[], object]) -> None:
        """Call `listener` after every stored change."""
        self._listeners.append(listener)

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Combine the changes made inside the block into one write and one notification."""
        if self._batch is not None:
            yield
            return
        changes: dict[Setting[Any], Any] = {}
        self._batch = changes
        try:
            yield
        finally:
            self._batch = None
        if changes:
            self._save_and_notify(lambda ini: _write(ini, changes))

    def _save_and_notify(self, edit: Edit) -> None:
        self._change_file(edit)
        for listener in self._listeners:
            listener()


def _write(ini: Ini, changes: Mapping[Setting[Any], Any]) -> None:
    for setting, value in changes.items():
        setting.write(ini, value)
