"""Keys as `msvcrt` gives them, put into the bytes that any other terminal would send."""

from __future__ import annotations

from typing import Protocol

# A special key comes as one of these, then its scan code.
_PREFIXES = "\x00\xe0"
_SEQUENCES = {
    "H": "\x1b[A",
    "P": "\x1b[B",
    "M": "\x1b[C",
    "K": "\x1b[D",
    "G": "\x1b[H",
    "O": "\x1b[F",
    "I": "\x1b[5~",
    "Q": "\x1b[6~",
    "S": "\x1b[3~",
    ";": "\x1bOP",
    "<": "\x1bOQ",
    "=": "\x1bOR",
    "\x0f": "\x1b[Z",
}


class Keyboard(Protocol):
    def kbhit(self) -> int: ...
    def getwch(self) -> str: ...
    def ungetwch(self, character: str, /) -> None: ...


def read_waiting(keyboard: Keyboard) -> bytes:
    """Every key that is waiting, in UTF-8."""
    typed = ""
    while keyboard.kbhit():
        character = keyboard.getwch()
        if character in _PREFIXES and _code_follows(keyboard):
            character = _SEQUENCES.get(keyboard.getwch(), "")
        typed += character
    # An emoji arrives as two surrogates.
    return typed.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore").encode()


def _code_follows(keyboard: Keyboard) -> bool:
    """Tell a prefix from a typed à, which has the same number.

    The scan code waits in a buffer for one character, which `kbhit` does not look at. Pushing
    another character back fails exactly when that buffer is full.
    """
    try:
        keyboard.ungetwch(" ")
    except OSError:
        return True
    keyboard.getwch()
    return False
