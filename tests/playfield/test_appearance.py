"""Test how settings become a look, and the Preferences page on which it is chosen."""

from random import Random
from tkinter import ttk

import pytest

from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.tiles import MINE
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.preferences.look_page import LookPage
from minesweeper.gui.theme.appearance import Appearance
from minesweeper.gui.theme.palette import LIGHT
from minesweeper.gui.theme.style import apply_style
from minesweeper.gui.theme.themes import THEMES
from minesweeper.store import Store
from minesweeper.store.ini.settings import Settings
from tests.playfield.scenes import game_scenes
from tests.playfield.screenshots import contrast, items, pixels_of
from tests.window.support.driver import pump_until

Image = pytest.importorskip("PIL.Image")
skins = pytest.importorskip("tests.playfield.skins")

FIELD = LEVELS["beginner"]


class LookSetup:
    """This class connects the settings, a playfield and the Look page as the window does."""

    def __init__(self, root, playfield):
        self.playfield, self.settings = playfield, Store().settings
        self.appearance = Appearance(playfield, self.settings)
        self.settings.listen(lambda: self.appearance.apply(FIELD))
        self.appearance.apply(FIELD)
        playfield.show(game_scenes(FIELD).flagged)
        apply_style(root, LIGHT)
        self._answer = None
        self.page = LookPage(root, self.appearance, lambda _, __, then: then(self._answer))

    def open_file(self, gallery, path):
        self._answer = str(path)
        gallery.file_button.invoke()


@pytest.fixture
def look_setup(root, make_playfield):
    return LookSetup(root, make_playfield(FIELD))


@pytest.fixture
def skin_file(tmp_path):
    skins.save(skins.speckled(Random(1)), path := tmp_path / "a long-named skin.bmp")
    return path


def selected(gallery):
    return [value for value, button in gallery.buttons.items() if button.instate(["selected"])]


@pytest.mark.parametrize("dark_desktop", [False, True])
def test_the_palette_suits_the_backdrop(look_setup, dark_desktop):
    look_setup.settings.dark_desktop = dark_desktop
    for name in THEMES:
        look_setup.settings.theme = name
        is_dark = dark_desktop or name in ("inferno", "dark", "contrast")
        palette, backdrop = look_setup.appearance.palette, look_setup.appearance.look.backdrop
        assert (palette.is_dark, palette.ground) == (is_dark, backdrop)
        assert backdrop == look_setup.playfield["background"]
        assert contrast(palette.text, backdrop) >= 7


def test_each_picture_is_different_and_shows_at_once_when_chosen(look_setup):
    page, seen = look_setup.page, [items(look_setup.playfield)]
    for gallery in (page.shapes, page.pictures[Settings.flag_look], page.themes):
        buttons = list(gallery.buttons.items())
        pictures = {pixels_of(page, button.cget("image")[0]) for _, button in buttons}
        assert len(pictures) == len(buttons)
        for value, button in buttons[1:]:
            button.invoke()
            assert selected(gallery) == [value]
            assert value == "meadow" or items(look_setup.playfield) not in seen
            seen.append(items(look_setup.playfield))
    stored = Store().settings
    assert (stored.shape, stored.flag_look, stored.theme) == ("rounded", "pin", "contrast")


def test_a_skin_goes_on_and_off_and_a_bad_one_leaves_the_look(look_setup, skin_file, tmp_path):
    page, plain = look_setup.page, items(look_setup.playfield)
    look_setup.open_file(page.skins, skin_file)
    skinned = items(look_setup.playfield)
    assert skinned != plain and look_setup.appearance.has_no_margin(FIELD)
    assert (selected(page.skins), selected(page.themes)) == ([str(skin_file)], [])
    Image.new("RGB", (9, 9)).save(small := tmp_path / "small.bmp")
    look_setup.open_file(page.skins, small)
    assert page.note["text"].startswith("small.bmp") and "not 9x9" in page.note["text"]
    assert (items(look_setup.playfield), Store().settings.skin) == (skinned, str(skin_file))
    for way_back in (page.skins.buttons[""], page.themes.buttons["auto"]):
        way_back.invoke()
        assert (items(look_setup.playfield), Store().settings.skin) == (plain, "")
        page.skins.buttons[str(skin_file)].invoke()
        assert items(look_setup.playfield) == skinned


def test_an_own_picture_is_read_again_when_chosen_and_outlives_its_file(look_setup, tmp_path):
    mines, path = look_setup.page.pictures[Settings.mine_look], tmp_path / "mine.png"
    for colour in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (4, 4), colour).save(path)
        look_setup.open_file(mines, path)
        assert look_setup.playfield.tile_picture(MINE, 16).get(8, 8) == colour
    assert selected(mines) == [str(path)]
    path.unlink()
    look_setup.settings.theme = "steel"
    assert look_setup.playfield.tile_picture(MINE, 16).get(8, 8) == (0, 0, 255)


def test_stored_files_that_have_gone_are_named_once(root, make_playfield, tmp_path):
    plain = items(LookSetup(root, make_playfield(FIELD)).playfield)
    settings = Store().settings
    settings.skin, settings.flag_look = str(tmp_path / "a.bmp"), str(tmp_path / "b.png")
    settings.shape = "hexagonal"
    look_setup = LookSetup(root, make_playfield(FIELD))
    assert [problem.split()[0] for problem in look_setup.appearance.problems] == ["a.bmp", "b.png"]
    assert items(look_setup.playfield) == plain


def test_the_page_works_by_keyboard_and_keeps_its_size(look_setup, root, skin_file, tmp_path):
    page = look_setup.page
    page.pack()
    root.deiconify()
    pump_until(root, page.winfo_viewable)
    size = page.winfo_reqwidth(), page.winfo_reqheight()
    assert size[0] <= pixels(root, 600) and size[1] <= pixels(root, 400)
    stops = [page.themes.buttons["auto"]]
    stops[0].focus_force()
    pump_until(root, lambda: root.focus_get() is stops[0])
    for key in ("Right", "Right", "Left", "Down"):
        root.focus_get().event_generate(f"<{key}>")
    assert look_setup.settings.theme == "steel"
    stops = [root.focus_get()]
    while (stop := stops[-1].tk_focusNext()) is not stops[0]:
        stops.append(stop)
    names = [stop["text"] for stop in stops if isinstance(stop, ttk.Widget)]
    assert names == ["Steel", "Bevelled", "None", "File…", "Spiked", "File…", "Pennant", "File…"]
    Image.new("RGB", (4, 4)).save(picture := tmp_path / "mine.png")
    for gallery in page.pictures.values():
        look_setup.open_file(gallery, picture)
    look_setup.open_file(page.skins, skin_file)
    root.update()
    assert page.winfo_reqheight() == size[1] and page.winfo_reqwidth() <= pixels(root, 620)
