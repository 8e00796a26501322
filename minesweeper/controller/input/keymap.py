"""The keys in force. A key is spelt as it is shown: "H", "F2", "Space", "Ctrl+Shift+Z"."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from minesweeper.controller.input.commands import ANYWHERE, CURSOR_CHOICES, FIXED_KEYS, Command
from minesweeper.store.ini.settings import Settings

Keys = tuple[str, ...]

_NO_KEY = "none"
_CURSOR_MOVES = (Command.LEFT, Command.DOWN, Command.UP, Command.RIGHT)
_NAMED = (
    *("Space", "Enter", "Tab", "Escape", "Backspace", "Insert", "Delete", "Home", "End"),
    *("PageUp", "PageDown", "Left", "Right", "Up", "Down", *(f"F{n}" for n in range(1, 13))),
)
_SPELLINGS = {name.lower(): name for name in _NAMED} | {"return": "Enter", "esc": "Escape"}


class Keymap:
    """The defaults, under whatever the player has chosen. A choice takes its key from a default."""

    def __init__(self, settings: Settings, terminal: bool = False, control: str = "Ctrl") -> None:
        self._settings, self._terminal = settings, terminal
        self._control = control  # What this keyboard calls that key.
        self._read()

    def commands(self, key: str) -> list[Command]:
        key = spelt(key)
        return [command for command, keys in self._keys.items() if key in keys]

    def keys(self, command: Command) -> Keys:
        return self._keys[command]

    def shown(self, key: str) -> str:
        return key.replace("Ctrl", self._control)

    def names(self, command: Command) -> list[str]:
        return list(map(self.shown, self._keys[command]))

    def name(self, command: Command) -> str:
        """Its first key, or nothing if it has none."""
        return next(iter(self.names(command)), "")

    @property
    def cursor_name(self) -> str:
        """The keys that move the cursor, as one name."""
        return self.cursor_choice or " ".join(filter(None, map(self.name, _CURSOR_MOVES)))

    def say(self, command: Command, sentence: str, keyless: str = "") -> str:
        """`sentence` with the command's key for its `{}`, or `keyless` if it has no key."""
        return sentence.format(name) if (name := self.name(command)) else keyless

    # The player's choices

    def rivals(self, command: Command, key: str) -> list[Command]:
        """The commands that have this key, where `command` could act too."""
        return [other for other in self.commands(key) if _clash(command, other)]

    def assign(self, changes: Mapping[Command, Iterable[str]]) -> None:
        """Give commands these keys and no others. Any rival loses the key."""
        wanted = {command: _free(keys) for command, keys in changes.items()}
        for command, keys in list(wanted.items()):
            rivals = {rival for key in keys for rival in self.rivals(command, key)}
            for rival in rivals.difference(changes):
                held = wanted.get(rival, self._keys[rival])
                wanted[rival] = tuple(key for key in held if key not in keys)
        self._settings.set_keys(
            {command.id: _text(command, keys) for command, keys in wanted.items()}
        )
        self._read()

    def reset(self) -> None:
        self._settings.set_keys({command.id: None for command in Command})
        self._read()

    @property
    def cursor_choice(self) -> str:
        """The ready-made set of cursor keys that is in force, if one is."""
        for name, choice in CURSOR_CHOICES.items():
            if all(self._keys[move] == _cursor_keys(choice, move) for move in _CURSOR_MOVES):
                return name
        return ""

    def choose_cursor(self, name: str) -> None:
        """Also moves a command whose key that takes, and moves it back afterwards."""
        changes = {}
        for choice in CURSOR_CHOICES.values():
            for command, keys in choice.items():
                if command.row.place != ANYWHERE or self._keys[command] == tuple(keys.split()):
                    changes[command] = _cursor_keys({}, command)
        for command in CURSOR_CHOICES[name]:
            if command in changes or self._keys[command] == _cursor_keys({}, command):
                changes[command] = _cursor_keys(CURSOR_CHOICES[name], command)
        self.assign(changes)

    def _read(self) -> None:
        chosen: dict[Command, Keys] = {}

        def untaken(command: Command, keys: Keys) -> Keys:
            taken = {key for other in chosen if _clash(command, other) for key in chosen[other]}
            return tuple(key for key in keys if key not in taken)

        for command in Command:
            if (keys := _parsed(self._settings.keys_of(command.id))) is not None:
                chosen[command] = untaken(command, keys)
        self._keys = {}
        for command in Command:
            row = command.row
            usual = tuple(f"{row.terminal_keys * self._terminal} {row.keys}".split())
            fixed = [key for key, owner in FIXED_KEYS.items() if owner is command]
            keys = chosen[command] if command in chosen else untaken(command, usual)
            self._keys[command] = tuple(dict.fromkeys((*keys, *fixed)))


def spelt(text: str) -> str:
    """A key in its usual spelling, or nothing if no command can have such a key."""
    prefix, key = "", text.lower()
    for modifiers in ("Ctrl+Shift+", "Ctrl+"):
        if not prefix and key.startswith(modifiers.lower()):
            prefix, key = modifiers, key[len(modifiers) :]
    key = key.upper() if len(key) == 1 and "!" <= key <= "~" else _SPELLINGS.get(key, "")
    return key and prefix + key


def _clash(command: Command, other: Command) -> bool:
    places = {command.row.place, other.row.place}
    return command is not other and (len(places) == 1 or ANYWHERE in places)


def _free(keys: Iterable[str]) -> Keys:
    return tuple(key for key in dict.fromkeys(keys) if key not in FIXED_KEYS)


def _cursor_keys(choice: Mapping[Command, str], command: Command) -> Keys:
    return tuple(choice.get(command, command.row.keys).split())


def _text(command: Command, keys: Keys) -> str | None:
    """None for the default, which the file need not hold."""
    if not keys and command.row.terminal_keys:
        return _NO_KEY
    return None if keys == _free(command.row.keys.split()) else " ".join(keys) or _NO_KEY


def _parsed(text: str | None) -> Keys | None:
    """None for a line that is missing or bad, which leaves the default."""
    if text is None:
        return None
    names = [name.rstrip(",") or name for name in text.split() if name.lower() != _NO_KEY]
    keys = [spelt(name) or spelt(f"{name},") for name in names]
    return _free(keys) if all(keys) and (_free(keys) or not keys) else None
