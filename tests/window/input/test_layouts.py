"""These tests press real keys under six keyboard layouts.

xdotool takes a number for the code of a key, whatever the layout has put on it.
"""

import subprocess
from tkinter import ttk

import pytest

from minesweeper.controller.input.commands import Command
from tests.window.support.real_input import needs_x11

keyboard = pytest.importorskip("minesweeper.gui.input.keyboard", exc_type=ImportError)
pytestmark = needs_x11

LAYOUTS = ("us", "de", "fr", "es", "ru", "gr")
SHIFT, CTRL, ALT, G, C, V, K = "50", "37", "64", "42", "54", "55", "45"
TYPING_KEYS = [*range(10, 22), *range(24, 36), *range(38, 49), *range(52, 62)]


@pytest.fixture
def use_layout(driver, use_real_input):
    def use_layout(layout):
        keys = use_real_input(driver)
        driver.until(lambda: "_open_menu" in driver.root.bind_all("<Alt-KeyPress>"))
        keys.type(SHIFT)  # The layout is set on the keyboard that was last used.
        subprocess.run(["setxkbmap", layout], check=True)
        return keys

    yield use_layout
    subprocess.run(["setxkbmap", "us"], check=True)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_default_letter_and_digit_is_on_a_key_without_modifiers(driver, use_layout, layout):
    use_layout(layout)
    seen = set()
    driver.playfield.bind("<KeyPress>", lambda event: seen.add(keyboard.key_of(event)) or "break")
    plain = [str(code) for code in TYPING_KEYS]
    # A dead key waits for the next one, so Space follows each key.
    presses = [key for code in plain for key in (code, "65", f"{CTRL}+{code}", "65")]
    subprocess.run(["xdotool", "key", "--delay", "0", *presses, "F12"], check=True)
    driver.until(lambda: "F12" in seen)
    for command in Command:
        keys = [key for key in driver.controller.keys.keys(command) if key not in "[]"]
        typed = {key for key in keys if len(key.removeprefix("Ctrl+")) == 1}
        # Zoom In has two keys, because no layout has both of them without Shift.
        assert typed & seen if command is Command.ZOOM_IN else typed <= seen, command
        assert keys or not driver.controller.keys.keys(command)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_alt_keys_open_menus_and_ctrl_v_pastes_into_a_field(driver, use_layout, layout):
    keys = use_layout(layout)
    keys.type(f"{ALT}+{G}", C)  # Game > Custom.
    driver.until(lambda: driver.window.dialogs.open)
    field = driver.find(ttk.Entry)[0]
    driver.until(lambda: driver.root.focus_get() is field)
    field.delete(0, "end")
    driver.root.clipboard_clear()
    driver.root.clipboard_append("17")
    keys.type(f"{CTRL}+{V}")
    assert field.get() == "17"


def test_an_alt_key_opens_a_page_of_preferences_in_another_alphabet(driver, use_layout):
    keys = use_layout("ru")
    driver.pick("View", "Preferences")
    pages = driver.dialog.pages
    driver.until(driver.root.focus_get)
    keys.type(f"{ALT}+{K}")
    assert pages.index("current") == 2
