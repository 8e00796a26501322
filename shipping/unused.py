"""List what PyInstaller would pack although the game never uses it.

Leaving these out makes the executable start sooner, as it unpacks every file at every start.
"""

from __future__ import annotations

from fnmatch import fnmatchcase

# Imported by the standard library only on paths that the game never takes.
MODULES = [
    *("_hashlib", "_ssl", "ssl", "socket", "email", "bz2", "lzma", "tarfile"),
    *("importlib.metadata", "importlib.resources", "pickle", "_pickle", "_pydecimal"),
    *("readline", "tracemalloc"),
]
# This hook imports `inspect` and `zipfile` at every start, to look for absent source files.
START_UP_HOOKS = ["pyi_rth_inspect"]

_FILES = [
    *("_tcl_data/tzdata/*", "_tcl_data/clock.tcl", "_t*_data/msgs/*", "_tk_data/images/*"),
    *("_tcl_data/encoding/*", "_tcl_data/http*", "_tcl_data/opt*", "_t*_data/safe*.tcl"),
    *("*/http-*.tm", "*/tcltest-*.tm", "*/platform-*.tm", "*/shell-*.tm", "*AppInit.c"),
    *(f"_tk_data/{name}.tcl" for name in ("clrpick", "console", "fontchooser", "mkpsenc")),
    *("*/tdbc/*", "ucrtbase.dll", "api-ms-win-*.dll"),  # The last two are part of Windows 10.
    # Every Linux desktop has its own, which also suit its fonts and settings better.
    *(f"lib{name}.so*" for name in ("X11", "Xau", "Xdmcp", "bsd", "md", "z")),
    *(f"lib{name}.so*" for name in ("fontconfig", "freetype", "expat", "png16", "brotli*")),
]
# Tcl loads the encoding of the system's locale, and on Windows those of its symbol fonts.
_ENCODINGS = {
    "win32": ("cp125?", "cp874", "cp9??", "symbol", "dingbats"),
    "linux": ("iso8859-*",),
}


def is_unused(name: str, platform: str) -> bool:
    """Return whether a file can be left out. `name` is its path inside the executable."""
    name = name.replace("\\", "/")
    # These translate Tk's own file chooser and message box, which only X11 uses.
    if platform == "linux" and fnmatchcase(name, "_tk_data/msgs/*"):
        return False
    if any(fnmatchcase(name, f"*/{kept}.enc") for kept in _ENCODINGS.get(platform, ())):
        return False
    return any(fnmatchcase(name, pattern) for pattern in _FILES)
