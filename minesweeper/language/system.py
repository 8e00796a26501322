"""Ask the operating system which languages its user reads, and which a terminal can show."""

from __future__ import annotations

import locale
import os
import sys
import unicodedata
from collections.abc import Mapping

_WINDOWS_LANGUAGE_NAMES = 8  # MUI_LANGUAGE_NAME: answer with tags such as "zh-CN".
_EAST_ASIAN_CODE_PAGES = ("cp932", "cp936", "cp949", "cp950")
_PLAINER_SIGNS = {
    **dict.fromkeys("«»„“”", '"'),
    **dict.fromkeys("—–−", "-"),
    "’": "'",
    "…": "...",
    "×": "x",
    "\N{FULLWIDTH TILDE}": "~",
    "\N{NO-BREAK SPACE}": " ",
}


def system_languages() -> list[str]:
    """Return the display languages as the system spells them, such as "de_DE.UTF-8" or "zh-CN"."""
    if sys.platform == "win32":
        return _from_windows()
    if sys.platform == "darwin":
        # A terminal sets LANG, but the Finder does not, so the window could not rely on it.
        return _from_macos() or from_environment(os.environ)
    return from_environment(os.environ)


def from_environment(environment: Mapping[str, str]) -> list[str]:
    """Return the languages in the first of gettext's variables that is set."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := environment.get(name):
            return value.split(":")
    return []


def can_print(text: str) -> bool:
    """Return whether standard output has the characters of `text`, in its encoding and its font."""
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    is_wide = any(unicodedata.east_asian_width(character) == "W" for character in text)
    return not (is_wide and sys.stdout and sys.stdout.isatty() and _lacks_wide_characters())


def with_plainer_signs(text: str, encoding: str) -> str:
    """Replace the punctuation that an encoding lacks, such as French's ’ in Latin-1, with ASCII."""
    if text.isascii():
        return text
    for sign, plainer in _PLAINER_SIGNS.items():
        if sign in text and not sign.encode(encoding, "ignore"):
            text = text.replace(sign, plainer)
    return text


def _lacks_wide_characters() -> bool:
    """Return whether the terminal is a system console with no Chinese or Japanese font."""
    if os.environ.get("TERM", "").startswith(("linux", "cons", "vt")):
        return True
    # Windows' old console picks its font by the system's code page. New terminals set these.
    is_old_console = sys.platform == "win32" and not {"WT_SESSION", "TERM_PROGRAM"} & {*os.environ}
    return is_old_console and locale.getpreferredencoding(False) not in _EAST_ASIAN_CODE_PAGES


def _from_macos() -> list[str]:
    # Loaded here because it brings an XML parser that no other system needs.
    import plistlib

    try:
        with open(
            os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist"), "rb"
        ) as file:
            return [str(tag) for tag in plistlib.load(file).get("AppleLanguages", [])]
    except (OSError, ValueError):
        return []


if sys.platform == "win32":

    def _from_windows() -> list[str]:
        # `locale.getlocale` would give the regional format, which may be another language.
        import ctypes

        count, size = ctypes.c_ulong(), ctypes.c_ulong(1024)
        tags = ctypes.create_unicode_buffer(size.value)
        ctypes.windll.kernel32.GetUserPreferredUILanguages(
            _WINDOWS_LANGUAGE_NAMES, ctypes.byref(count), tags, ctypes.byref(size)
        )
        return "".join(tags[: size.value]).split("\0")[: count.value]
