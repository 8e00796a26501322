"""These tests check that keys are recognised on each system and keyboard layout."""

import subprocess
from types import SimpleNamespace

import pytest

from tests.window.support.real_input import needs_x11

keyboard = pytest.importorskip("minesweeper.gui.input.keyboard", exc_type=ImportError)

SHIFT, CAPS, CONTROL, MOD1, MOD2, SUPER, ALT_GR, ALT = 1, 2, 4, 8, 0x10, 0x40, 0x80, 0x20000


@pytest.mark.parametrize(
    ("system", "keysym", "number", "char", "code", "state", "key"),
    [
        ("x11", "F", 0x46, "F", 41, CAPS, "F"),
        ("x11", "Z", 0x5A, "\x1a", 52, CONTROL | CAPS, "Ctrl+Z"),
        ("x11", "z", 0x7A, "\x1a", 52, CONTROL | CAPS | SHIFT, "Ctrl+Shift+Z"),
        ("x11", "plus", 0x2B, "+", 21, CONTROL | SHIFT, "Ctrl++"),
        ("x11", "KP_1", 0xFFB1, "1", 87, MOD2, "1"),
        ("x11", "KP_Next", 0xFF9B, "", 89, 0, "PageDown"),
        ("x11", "KP_Enter", 0xFF8D, "\r", 104, 0, "Enter"),
        ("x11", "KP_Subtract", 0xFFAD, "-", 82, CONTROL, "Ctrl+-"),
        ("x11", "KP_Begin", 0xFF9D, "", 84, 0, ""),
        ("x11", "Shift_L", 0xFFE1, "", 50, 0, ""),
        ("x11", "Control_R", 0xFFE4, "", 105, SHIFT, ""),
        ("x11", "Caps_Lock", 0xFFE5, "", 66, CONTROL, ""),
        ("x11", "ISO_Left_Tab", 0xFE20, "", 23, SHIFT, ""),
        ("x11", "g", 0x67, "g", 42, MOD1, ""),
        ("x11", "h", 0x68, "h", 43, SUPER, ""),
        ("x11", "numbersign", 0x23, "#", 12, ALT_GR, "#"),
        ("x11", "??", 0, "雷", 0, 0, ""),
        ("win32", "f", 0x66, "f", 70, MOD1, "F"),  # Num Lock.
        ("win32", "g", 0x67, "g", 71, ALT, ""),
        ("win32", "Tab", 0xFF09, "\t", 9, SHIFT, ""),
        ("win32", "ampersand", 0x26, "&", 49, 0, "1"),
        ("win32", "??", 0, "\x1a", 90, CONTROL, "Ctrl+Z"),  # Russian.
        ("win32", "Win_L", 0xFF5B, "", 91, 0, ""),
        ("aqua", "z", 0x7A, "z", 6 << 24 | 0x7A, MOD1, "Ctrl+Z"),
        ("aqua", "f", 0x66, "\x06", 3 << 24 | 0x66, CONTROL, ""),
        ("aqua", "Cyrillic_a", 0x6C1, "\u0430", 3 << 24 | 0x430, 0, "F"),
        ("aqua", "eacute", 0xE9, "é", 19 << 24 | 0xE9, 0, "2"),
        ("aqua", "Meta_L", 0xFFE7, "", 55 << 24, 0, ""),
        ("aqua", "Shift_L", 0xFFE1, "", 131074, 0, ""),
    ],
)
def test_a_key_is_spelt_as_the_keymap_spells_it(system, keysym, number, char, code, state, key):
    widget = SimpleNamespace(tk=SimpleNamespace(call=lambda *_: system))
    event = SimpleNamespace(
        widget=widget, keysym=keysym, keysym_num=number, char=char, keycode=code, state=state
    )
    assert keyboard.key_of(event) == key


# xdotool takes a number for the code of a key, whatever the layout has put on it.
@needs_x11
@pytest.mark.parametrize(
    ("layout", "presses", "keys"),
    [
        ("fr", "10 11 50+12 37+19 37+15 24", "1 2 3 Ctrl+0 Ctrl+- A"),
        ("de", "29 37+29 37+35 47 61", "Z Ctrl+Z Ctrl++ -"),
        ("ru", "41 50+43 37+52 10", "F H Ctrl+Z 1"),
        ("gr", "41 37+39", "F Ctrl+S"),
        ("us", "66 41 37+52 66 87 77 87 77", "F Ctrl+Z End 1"),  # Caps Lock, and Num Lock.
    ],
)
def test_real_layouts(driver, use_real_input, layout, presses, keys):
    real_input, seen = use_real_input(driver), []
    driver.playfield.bind(
        "<KeyPress>", lambda event: seen.append(keyboard.key_of(event)) or "break"
    )
    try:
        real_input.type("50")  # The layout is set on the keyboard that was last used.
        subprocess.run(["setxkbmap", layout], check=True)
        real_input.type(*presses.split())
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)
    assert list(filter(None, seen)) == keys.split()
