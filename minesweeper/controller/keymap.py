"""The keys in force. A key is spelt as it is shown: "H", "F2", "Space", "Ctrl+Shift+Z"."""

from __future__ import annotations

from minesweeper.controller.commands import Command


class Keymap:
    def __init__(self, terminal: bool = False, control: str = "Ctrl") -> None:
        self._control = control  # What this keyboard calls that key.
        self._keys = {command: _defaults(command, terminal) for command in Command}

    def commands(self, key: str) -> list[Command]:
        key = key.lower()
        return [command for command, keys in self._keys.items() if key in map(str.lower, keys)]

    def names(self, command: Command) -> list[str]:
        return [key.replace("Ctrl", self._control) for key in self._keys[command]]

    def name(self, command: Command) -> str:
        """Its first key, or nothing if it has none."""
        return next(iter(self.names(command)), "")

    @property
    def cursor_name(self) -> str:
        """The keys that move the cursor, as one name."""
        moves = Command.LEFT, Command.DOWN, Command.UP, Command.RIGHT
        names = [self.name(move) for move in moves]
        return "Arrows" if names == [move.row.keys for move in moves] else " ".join(names).strip()

    def say(self, command: Command, sentence: str, keyless: str = "") -> str:
        """`sentence` with the command's key for its `{}`, or `keyless` if it has no key."""
        return sentence.format(name) if (name := self.name(command)) else keyless


def _defaults(command: Command, terminal: bool) -> tuple[str, ...]:
    row = command.row
    return tuple(dict.fromkeys(f"{row.terminal_keys * terminal} {row.keys}".split()))
