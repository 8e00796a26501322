"""Add the game to a Linux desktop's application menu: python -m minesweeper.gui.menu_entry"""

from __future__ import annotations

import os
import re
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

from minesweeper.core.text.plain_text import sanitise
from minesweeper.language import _, cause_of, choice, translate

_NAME = "minesweeper"
_ENTRY = """\
[Desktop Entry]
Type=Application
{descriptions}
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;LogicGame;
Keywords=mines;puzzle;winmine;
StartupWMClass=Minesweeper
"""


def add() -> Path:
    """Write the menu entry and its icons for the current user, and return the entry's path."""
    from minesweeper.gui.playfield.art.sheets import ICON_SIZES, icon_paths

    command, descriptions = " ".join(map(_quoted, _command())), "\n".join(_descriptions())
    text = _ENTRY.format(command=command, descriptions=descriptions, icon=_NAME).encode()
    for size, source in zip(ICON_SIZES, icon_paths(), strict=True):
        icon = _icon_theme() / f"{size}x{size}" / "apps" / f"{_NAME}.png"
        icon.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, icon)
    _icon_theme().touch()  # Desktops look for new icons when this folder's time changes.
    entry = _entry_path()
    entry.parent.mkdir(parents=True, exist_ok=True)
    entry.write_bytes(text)
    return entry


def remove() -> bool:
    """Delete the menu entry and its icons. Return False if there was no entry."""
    found = _entry_path().exists()
    for path in (_entry_path(), *_icon_theme().glob(f"*/apps/{_NAME}.png")):
        path.unlink(missing_ok=True)
    return found


def main(arguments: list[str] | None = None) -> int:
    """Run the command line, and return its exit code."""
    parser = ArgumentParser(
        prog="python -m minesweeper.gui.menu_entry",
        description=_("Add Minesweeper to the desktop's application menu."),
    )
    parser.add_argument("--remove", action="store_true", help=_("take it out of the menu again"))
    options = parser.parse_args(arguments)
    if sys.platform in ("win32", "darwin"):
        return _refuse(_("menu entries of this kind are for Linux desktops"))
    try:
        if options.remove:
            print(_("Removed the menu entry.") if remove() else _("There was no menu entry."))
        else:
            print(sanitise(_("Added {path}").format(path=add())))
    except ImportError:
        return _refuse(_("this Python has no tkinter, so the entry could not open a window"))
    except UnicodeEncodeError:
        return _refuse(_("the game's path is not valid UTF-8, which a menu entry must be"))
    except OSError as error:
        return _refuse(f"{error.filename or _data_home()}: {translate(cause_of(error))}")
    return 0


def _descriptions() -> list[str]:
    """Return the entry's name and comment in every language. The desktop picks its user's."""
    lines, before = [], choice.current_language()
    for code in choice.language_codes():
        choice.set_language(code)
        # Plain "zh" would also be shown to readers of Traditional Chinese.
        key = {choice.ENGLISH: "", "zh": "[zh_CN]"}.get(code, f"[{code}]")
        name = _("Minesweeper")
        # Translators: This describes the game in a Linux desktop's application menu.
        comment = _("Clear the field without setting off a mine")
        lines += [f"Name{key}={name}", f"Comment{key}={comment}"]
    choice.set_language(before)
    return lines


def _refuse(reason: str) -> int:
    """Print why the command failed, and return the exit code for that."""
    print(f"minesweeper: {sanitise(reason)}", file=sys.stderr)
    return 2


def _command() -> list[str]:
    """Return the command that starts the game, from a checkout or from an installed package."""
    launcher = Path(__file__).absolute().parents[2] / "minesweeper.pyw"
    if launcher.is_file():
        return [sys.executable, str(launcher)]
    return [sys.executable, "-m", "minesweeper"]


def _quoted(word: str) -> str:
    """Escape an argument for the Exec line: as a quoted word, then as a desktop file's value."""
    if not re.fullmatch(r"[\w./-]+", word):
        word = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    escapes = {"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t", "%": "%%"}
    return word.translate(str.maketrans(escapes))


def _data_home() -> Path:
    chosen = os.environ.get("XDG_DATA_HOME", "")
    return Path(chosen) if os.path.isabs(chosen) else Path.home() / ".local" / "share"


def _entry_path() -> Path:
    return _data_home() / "applications" / f"{_NAME}.desktop"


def _icon_theme() -> Path:
    return _data_home() / "icons" / "hicolor"


if __name__ == "__main__":
    sys.exit(main())
