"""Test what goes into the executables."""

import plistlib

import pytest

from shipping import unused
from shipping.freeze import bundle_properties
from tests.shared import ROOT
from tests.test_layout import imports_in


def test_no_module_that_the_game_imports_is_left_out():
    sources = (path.read_bytes() for path in ROOT.glob("minesweeper/**/*.py"))
    imported = {f"{name}." for source in sources for name in imports_in(source, "minesweeper")}
    assert "tkinter." in imported
    left_out = tuple(f"{module}." for module in unused.MODULES)
    assert [name for name in imported if name.startswith(left_out)] == []


@pytest.mark.parametrize(
    ("name", "platform", "is_unused"),
    [
        ("_tcl_data\\tzdata\\Europe\\Paris", "win32", True),
        ("_tcl_data\\encoding\\cp932.enc", "win32", False),
        ("_tcl_data/encoding/cp932.enc", "linux", True),
        ("_tcl_data/encoding/iso8859-15.enc", "linux", False),
        ("_tcl_data/tcl8/msgcat-1.6.1.tm", "linux", False),
        ("_tk_data/msgs/de.msg", "linux", False),
        ("libX11.so.6", "linux", True),
        ("libXft.so.2", "linux", False),
    ],
)
def test_what_only_some_systems_load_is_kept_for_them(name, platform, is_unused):
    assert unused.is_unused(name, platform) == is_unused


def test_the_finder_hands_over_boards_and_replays_but_not_all_text():
    (documents,) = plistlib.loads(plistlib.dumps(bundle_properties()))["CFBundleDocumentTypes"]
    extensions = set(documents["CFBundleTypeExtensions"])
    assert {"avf", "evf", "rmv", "rawvf", "mbf"} <= extensions
    assert not extensions & {"txt", "gz"}
