"""Ask the operating system which languages its user reads, the most wanted first."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping

_WINDOWS_LANGUAGE_NAMES = 8  # MUI_LANGUAGE_NAME: answer with tags such as "zh-CN".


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
