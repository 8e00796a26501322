"""The committed sheets are what `python -m images` would render today."""

from pathlib import Path

import pytest

from minesweeper.gui.playfield import icon_paths
from minesweeper.gui.playfield.art.sheets import ICON_SIZES, RUNGS, sheets_folder

Image = pytest.importorskip("PIL.Image")
ImageChops = pytest.importorskip("PIL.ImageChops")
render = pytest.importorskip("images.render")

FOLDER = Path(sheets_folder())
STALE = "is stale: run python -m images"


def alike(one, other):
    """Versions of Pillow round differently, and may place an edge a fraction of a pixel away."""
    if one.size != other.size:
        return False
    difference = ImageChops.difference(*(image.convert("RGBa") for image in (one, other)))
    blocks = difference.reduce(4)
    return max(high for _, high in blocks.getextrema()) <= 6


def test_the_folder_holds_exactly_the_sheets_and_icons():
    wanted = {sheet.file_name(rung) for sheet in render.catalogue() for rung in RUNGS}
    wanted.update(Path(path).name for path in icon_paths())
    assert {file.name for file in FOLDER.glob("*.png")} == wanted


@pytest.mark.parametrize("sheet", render.catalogue(), ids=lambda sheet: sheet.name)
def test_sheets_are_fresh(sheet):
    for rung in RUNGS:
        with Image.open(FOLDER / sheet.file_name(rung)) as saved:
            width, height = sheet.slot_at(rung)
            assert saved.size == (width, height * len(sheet.sprites)), f"{sheet.name} {STALE}"
            if rung in (10, 16, 64):
                assert alike(saved, render.render_sheet(sheet, rung)), f"{sheet.name} {STALE}"


def test_icons_are_fresh():
    for size, path in zip(ICON_SIZES, icon_paths(), strict=True):
        with Image.open(path) as saved:
            assert alike(saved, render.render_icon(size)), f"{path} {STALE}"
    for name, size in (("icon.ico", 256), ("icon.icns", 512)):
        with Image.open(FOLDER.parent / name) as saved:
            assert alike(saved.convert("RGBA"), render.render_icon(size)), f"{name} {STALE}"


def test_one_changed_colour_makes_a_sheet_stale():
    icon = render.render_icon(48)
    changed = icon.copy()
    changed.paste("#ff00ff", (20, 20, 24, 24))
    assert not alike(icon, changed)


def test_all_of_images_is_under_6_mb():
    files = (file for file in FOLDER.parent.rglob("*") if "__pycache__" not in file.parts)
    assert sum(file.stat().st_size for file in files) < 6_000_000
