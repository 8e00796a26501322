"""Tell PyInstaller what to pack. Build with: python -m shipping.freeze"""

import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

ROOT = Path(SPECPATH).parent  # noqa: F821 (PyInstaller sets it)
sys.path.insert(0, str(ROOT))

from minesweeper import __version__
from shipping import unused
from shipping.freeze import BUNDLE_IDENTIFIER, MAX_BYTES, bundle_properties, executable_for

NAME = executable_for(sys.platform).stem
CATALOGUES = "minesweeper/language/catalogues"


def game_modules():
    """Return every module of the game. PyInstaller cannot find those that are imported by name."""
    paths = (path.relative_to(ROOT) for path in (ROOT / "minesweeper").rglob("[!_]*.py"))
    return sorted(".".join(path.with_suffix("").parts) for path in paths)


def version_resource():
    """Return the details that Windows shows under Properties and in the Task Manager."""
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
    datas=[
        (str(ROOT / "images" / "sheets" / "*.png"), "minesweeper/sheets"),
        *((str(path), CATALOGUES) for path in (ROOT / CATALOGUES).glob("*.mo")),
    ],
    hiddenimports=game_modules(),
    excludes=unused.MODULES,
)
code = PYZ(found.pure), [entry for entry in found.scripts if entry[0] not in unused.START_UP_HOOKS]
files = [
    entry for entry in found.binaries + found.datas if not unused.is_unused(entry[0], sys.platform)
]
options = {"name": NAME, "console": False, "upx": False}


def one_file(**more):
    """Build a single executable, compressed no more than the size limit requires.

    Decompressing takes most of the time that the executable needs to start.
    """
    # PyInstaller compresses by kind, and packs these two kinds alike.
    python = re.compile(r"(lib)?python3\.?\d+\.(so|dll)")
    kinds = [
        (name, source, "EXTENSION" if kind == "BINARY" and not python.match(name) else kind)
        for name, source, kind in files
    ]
    for compressed in (["EXTENSION"], ["EXTENSION", "BINARY"]):
        built = EXE(*code, kinds, cdict=dict.fromkeys(compressed, True), **options, **more)
        if Path(built.name).stat().st_size <= MAX_BYTES:
            return


if sys.platform == "darwin":
    # An application there is a folder, which the Finder shows as one file.
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        COLLECT(EXE(*code, exclude_binaries=True, **options), files, name=NAME),
        name=f"{NAME}.app",
        icon=str(ROOT / "images" / "icon.icns"),
        bundle_identifier=BUNDLE_IDENTIFIER,
        version=__version__,
        info_plist=bundle_properties(),
    )
elif sys.platform == "win32":
    one_file(icon=str(ROOT / "images" / "icon.ico"), version=version_resource())
else:
    one_file(strip=True)
