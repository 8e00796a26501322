"""What PyInstaller packs. Build with: python -m shipping.freeze"""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

ROOT = Path(SPECPATH).parent  # noqa: F821 (PyInstaller sets it)
sys.path.insert(0, str(ROOT))

from minesweeper import __version__
from shipping.freeze import executable_for

NAME = executable_for(sys.platform).stem
# Imported by the standard library only on paths that the game never takes.
UNUSED_MODULES = ["_hashlib", "_ssl", "ssl", "bz2", "lzma", "readline"]
# Every file is unpacked at every start, and Tcl's time zones and dates are some 730 of them.
UNUSED_FOLDERS = [Path("_tcl_data/tzdata"), Path("_tcl_data/msgs"), Path("_tk_data/images")]


def game_modules():
    """All of them, as the solver and the dialogs are imported by name when first used."""
    paths = (path.relative_to(ROOT) for path in (ROOT / "minesweeper").rglob("[!_]*.py"))
    return sorted(".".join(path.with_suffix("").parts) for path in paths)


def version_resource():
    """What Windows shows under Properties, and in the Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = {
        "FileDescription": NAME,
        "FileVersion": __version__,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    english, unicode = 0x409, 0x4B0
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*item) for item in texts.items()]
    )
    languages = info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), languages]
    )


found = Analysis(
    [str(ROOT / "minesweeper.pyw")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "images" / "sheets" / "*.png"), "minesweeper/sheets")],
    hiddenimports=game_modules(),
    excludes=UNUSED_MODULES,
)
code = PYZ(found.pure), found.scripts
files = found.binaries + [
    entry for entry in found.datas if not any(map(Path(entry[0]).is_relative_to, UNUSED_FOLDERS))
]
options = {"name": NAME, "console": False, "upx": False}

if sys.platform == "darwin":
    # An application there is a folder, which the Finder shows as one file.
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        COLLECT(EXE(*code, exclude_binaries=True, **options), files, name=NAME),
        name=f"{NAME}.app",
        icon=str(ROOT / "images" / "icon.icns"),
        version=__version__,
        info_plist={"LSApplicationCategoryType": "public.app-category.puzzle-games"},
    )
elif sys.platform == "win32":
    EXE(*code, files, icon=str(ROOT / "images" / "icon.ico"), version=version_resource(), **options)
else:
    EXE(*code, files, strip=True, **options)
