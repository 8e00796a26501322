"""`python -m images` rebuilds every sprite sheet and icon."""

from __future__ import annotations

from pathlib import Path

from images.render import as_png, catalogue, render_icns, render_icon, render_sheet
from minesweeper.gui.playfield.art.sheets import ICON_SIZES, SHEET_SIZES


def main() -> None:
    here = Path(__file__).parent
    folder = here / "sheets"
    written = set()
    for sheet in catalogue():
        for sheet_size in SHEET_SIZES:
            written.add(file := folder / sheet.file_name(sheet_size))
            file.write_bytes(as_png(render_sheet(sheet, sheet_size)))
    icons = [render_icon(size) for size in ICON_SIZES]
    for icon in icons:
        written.add(file := folder / f"icon-{icon.width}.png")
        icon.save(file, optimize=True)
    icons[-1].save(here / "icon.ico", sizes=[icon.size for icon in icons], append_images=icons)
    (here / "icon.icns").write_bytes(render_icns())
    for leftover in set(folder.glob("*.png")) - written:
        leftover.unlink()
    print(f"{len(written)} files, {sum(file.stat().st_size for file in written) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
