"""This module knows which keys run which commands, and lets the player change them.

A key is identified by its English name, such as "H", "F2", "Space" or "Ctrl+Shift+Z". The settings
file stores these ids. `key_label` turns one into the name that the player reads.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from minesweeper.controller.input.commands import (
    ANYWHERE,
    CURSOR_CHOICES,
    FIXED_KEYS,
    Command,
    cursor_choice_label,
)
from minesweeper.language import NP_, pgettext
from minesweeper.store.ini.settings import Settings

Keys = tuple[str, ...]

_NO_KEY = "none"  # The settings file holds this for a command whose keys were all removed.
_CURSOR_MOVES = (Command.LEFT, Command.DOWN, Command.UP, Command.RIGHT)
_NAMED_KEYS = (
    # Translators: Name each key as it is printed on the keyboards of your language.
    NP_("key", "Space"),
    NP_("key", "Enter"),
    NP_("key", "Tab"),
    NP_("key", "Escape"),
    NP_("key", "Backspace"),
    NP_("key", "Insert"),
    NP_("key", "Delete"),
    NP_("key", "Home"),
    NP_("key", "End"),
    NP_("key", "PageUp"),
    NP_("key", "PageDown"),
    NP_("key", "Left"),
    NP_("key", "Right"),
    NP_("key", "Up"),
    NP_("key", "Down"),
)
_MODIFIERS = (NP_("key", "Ctrl"), NP_("key", "Shift"))
_FUNCTION_KEYS = tuple(f"F{number}" for number in range(1, 13))
_KEY_IDS = {key.lower(): key for key in _NAMED_KEYS + _FUNCTION_KEYS}
_KEY_IDS |= {"return": "Enter", "esc": "Escape"}


class Keymap:
    """A keymap holds each command's keys: the player's choice, or else the defaults.

    A key that the player has chosen for one command is no longer a default of another.
    """

    def __init__(self, settings: Settings, terminal: bool = False, control: str = "Ctrl") -> None:
        """`control` is the key that stands for Ctrl on this system, such as Command on a Mac."""
        self._settings = settings
        self._is_terminal = terminal
        self._control = control
        self._read_settings()

    def commands(self, key: str) -> list[Command]:
        """Return the commands that have this key. Its letter case does not matter."""
        key = key_id(key)
        return [command for command, keys in self._keys.items() if key in keys]

    def keys(self, command: Command) -> Keys:
        """Return the ids of a command's keys."""
        return self._keys[command]

    def shown(self, key: str) -> str:
        """Return the translated name of a key, given its id."""
        return key_label(key.replace("Ctrl", self._control))

    def names(self, command: Command) -> list[str]:
        """Return the translated names of a command's keys."""
        return [self.shown(key) for key in self._keys[command]]

    def name(self, command: Command) -> str:
        """Return the translated name of a command's first key, or "" if it has none."""
        return next(iter(self.names(command)), "")

    @property
    def cursor_name(self) -> str:
        """Return one translated name for the four keys that move the cursor, such as "Arrows"."""
        if self.cursor_choice:
            return cursor_choice_label(self.cursor_choice)
        return " ".join(self.name(move) for move in _CURSOR_MOVES if self._keys[move])

    def say(self, command: Command, template: str, /, keyless: str = "", **fields: object) -> str:
        """Fill a translated template's `{key}` with the name of the command's first key.

        `fields` fills its other fields. Return `keyless` instead if the command has no key.
        """
        name = self.name(command)
        return template.format(key=name, **fields) if name else keyless

    # The player's choices

    def rivals(self, command: Command, key: str) -> list[Command]:
        """Return the other commands that have this key in a place where `command` acts too."""
        return [other for other in self.commands(key) if _share_a_place(command, other)]

    def assign(self, changes: Mapping[Command, Iterable[str]]) -> None:
        """Give each command exactly these keys, and take the keys away from its rivals."""
        wanted = {command: _assignable(keys) for command, keys in changes.items()}
        for command, keys in list(wanted.items()):
            rivals = {rival for key in keys for rival in self.rivals(command, key)}
            for rival in rivals.difference(changes):
                held = wanted.get(rival, self._keys[rival])
                wanted[rival] = tuple(key for key in held if key not in keys)
        self._settings.set_keys(
            {command.id: _format_setting(command, keys) for command, keys in wanted.items()}
        )
        self._read_settings()

    def reset(self) -> None:
        """Give every command its default keys again."""
        self._settings.set_keys({command.id: None for command in Command})
        self._read_settings()

    @property
    def cursor_choice(self) -> str:
        """Return the id of the ready-made set of cursor keys that is in use, or "" if none is."""
        for choice_id, choice in CURSOR_CHOICES.items():
            if all(self._keys[move] == _keys_in(choice, move) for move in _CURSOR_MOVES):
                return choice_id
        return ""

    def choose_cursor(self, choice_id: str) -> None:
        """Switch to one of CURSOR_CHOICES.

        A set may also move another command out of its way, as H J K L moves Hint. That command
        moves back with the next set, unless the player has given it keys of their own.
        """
        changes = {}
        for choice in CURSOR_CHOICES.values():
            for command in choice:
                if command in _CURSOR_MOVES or self._keys[command] == _keys_in(choice, command):
                    changes[command] = _default_keys(command)
        chosen = CURSOR_CHOICES[choice_id]
        for command in chosen:
            if command in changes or self._keys[command] == _default_keys(command):
                changes[command] = _keys_in(chosen, command)
        self.assign(changes)

    def _read_settings(self) -> None:
        """Work out every command's keys. If two rivals are given one key, the first keeps it."""
        chosen: dict[Command, Keys] = {}

        def still_free(command: Command, keys: Keys) -> Keys:
            rivals = [other for other in chosen if _share_a_place(command, other)]
            taken = {key for rival in rivals for key in chosen[rival]}
            return tuple(key for key in keys if key not in taken)

        for command in Command:
            if (keys := _parse_setting(self._settings.keys_of(command.id))) is not None:
                chosen[command] = still_free(command, keys)
        self._keys: dict[Command, Keys] = {}
        for command in Command:
            defaults = _default_keys(command)
            if self._is_terminal:
                defaults = tuple(command.spec.terminal_keys.split()) + defaults
            keys = chosen[command] if command in chosen else still_free(command, defaults)
            fixed = tuple(key for key, owner in FIXED_KEYS.items() if owner is command)
            self._keys[command] = tuple(dict.fromkeys(keys + fixed))


def key_label(key: str) -> str:
    """Return the translated name of a key, given its id, such as "Ctrl+Shift+Z"."""
    return "+".join(
        pgettext("key", part) if part in _NAMED_KEYS + _MODIFIERS else part
        for part in key.split("+")
    )


def key_id(text: str) -> str:
    """Return the id of the key that `text` names, or "" if no command can have such a key."""
    prefix, name = "", text.lower()
    for modifiers in ("Ctrl+Shift+", "Ctrl+"):
        if name.startswith(modifiers.lower()):
            prefix, name = modifiers, name[len(modifiers) :]
            break
    is_ascii_character = len(name) == 1 and "!" <= name <= "~"
    key = name.upper() if is_ascii_character else _KEY_IDS.get(name, "")
    return prefix + key if key else ""


def _share_a_place(command: Command, other: Command) -> bool:
    """Return whether two different commands can act in the same place."""
    places = {command.spec.place, other.spec.place}
    return command is not other and (len(places) == 1 or ANYWHERE in places)


def _assignable(keys: Iterable[str]) -> Keys:
    """Return the keys without repeats, and without those whose meaning is fixed."""
    return tuple(key for key in dict.fromkeys(keys) if key not in FIXED_KEYS)


def _default_keys(command: Command) -> Keys:
    return tuple(command.spec.keys.split())


def _keys_in(choice: Mapping[Command, str], command: Command) -> Keys:
    """Return the keys that a command has in a ready-made set of cursor keys."""
    return tuple(choice[command].split()) if command in choice else _default_keys(command)


def _format_setting(command: Command, keys: Keys) -> str | None:
    """Return a command's value for the settings file, or None if its keys are the defaults."""
    if not keys and command.spec.terminal_keys:
        return _NO_KEY  # Without a line in the file, the terminal's own default would come back.
    if keys == _assignable(_default_keys(command)):
        return None
    return " ".join(keys) or _NO_KEY


def _parse_setting(text: str | None) -> Keys | None:
    """Return the keys in a value from the settings file, or None if it is missing or unusable."""
    if text is None:
        return None
    # People put commas between keys, but the comma is also a key, as in "Ctrl+,".
    names = [name.rstrip(",") or name for name in text.split() if name.lower() != _NO_KEY]
    keys = [key_id(name) or key_id(f"{name},") for name in names]
    if "" in keys or (keys and not _assignable(keys)):
        return None
    return _assignable(keys)
