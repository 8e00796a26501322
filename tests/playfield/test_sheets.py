"""Test that the committed sheets are what `python -m images` would render today."""

from pathlib import Path

import pytest

from minesweeper.gui.playfield import icon_paths
from minesweeper.gui.playfield.art.sheets import ICON_SIZES, MARKS, SHEET_SIZES, sheets_folder

Image = pytest.importorskip("PIL.Image")
ImageChops = pytest.importorskip("PIL.ImageChops")
render = pytest.importorskip("images.render")

FOLDER = Path(sheets_folder())
STALE = "is stale: run python -m images"


def alike(one, other):
    """Return whether two images match, allowing for how versions of Pillow round differently."""
    if one.size != other.size:
        return False
    difference = ImageChops.difference(*(image.convert("RGBa") for image in (one, other)))
    blocks = difference.reduce(4)
    return max(high for _, high in blocks.getextrema()) <= 6


def test_the_folder_holds_exactly_the_sheets_and_icons():
    wanted = {
        sheet.file_name(sheet_size) for sheet in render.catalogue() for sheet_size in SHEET_SIZES
    }
    wanted.update(Path(path).name for path in icon_paths())
    assert {file.name for file in FOLDER.glob("*.png")} == wanted


@pytest.mark.parametrize(
    "rendered", [(16,), pytest.param((10, 64), marks=pytest.mark.slow)], ids=str
)
@pytest.mark.parametrize("sheet", render.catalogue(), ids=lambda sheet: sheet.name)
def test_sheets_are_fresh(sheet, rendered):
    for sheet_size in SHEET_SIZES:
        with Image.open(FOLDER / sheet.file_name(sheet_size)) as saved:
            width, height = sheet.slot_at(sheet_size)
            assert saved.size == (width, height * len(sheet.sprites)), f"{sheet.name} {STALE}"
            if sheet_size in rendered:
                assert alike(saved, render.render_sheet(sheet, sheet_size)), f"{sheet.name} {STALE}"


@pytest.mark.parametrize(
    ("mark", "inked"),
    [("look", {"corner", "side"}), ("move", {"side"}), ("wrong", {"corner"})],
)
def test_on_a_number_a_frame_a_circle_and_a_cross_each_have_their_own_shape(mark, inked):
    places = {"corner": (58, 58), "side": (60, 32), "middle": (32, 32)}
    with Image.open(FOLDER / "marks-light-64.png") as sheet:
        top = 64 * MARKS.index(f"square-ring-{mark}")
        opacities = {name: sheet.getpixel((x, top + y))[3] for name, (x, y) in places.items()}
    assert {name for name, opacity in opacities.items() if opacity > 128} == inked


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
