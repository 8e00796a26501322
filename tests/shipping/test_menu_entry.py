"""Test adding the game to a Linux desktop's menu, and removing it."""

import os
import shlex
import shutil
import subprocess
import sys
from configparser import RawConfigParser

import pytest

from minesweeper import __version__
from minesweeper.gui import menu_entry
from tests.shared import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="menu entries are for Linux")


@pytest.fixture(autouse=True)
def share(tmp_path, monkeypatch):
    pytest.importorskip("tkinter")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my share"))
    return tmp_path / "my share"


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def entry_in(share):
    entry = RawConfigParser()
    entry.read(share / "applications/minesweeper.desktop", encoding="utf-8")
    return entry["Desktop Entry"]


def test_it_adds_an_entry_whose_icon_is_there(share, capsys):
    assert menu_entry.main([]) == 0
    assert str(share) in capsys.readouterr().out
    icon = share / f"icons/hicolor/48x48/apps/{entry_in(share)['Icon']}.png"
    assert icon.read_bytes() == (ROOT / "images/sheets/icon-48.png").read_bytes()


def test_the_entry_names_the_game_in_every_language(share, capsys):
    menu_entry.main([])
    entry = entry_in(share)
    names = [entry[key] for key in ("Name", "Name[ru]", "Name[zh_CN]")]
    assert names == ["Minesweeper", "Сапёр", "扫雷"] and "地雷" in entry["Comment[ja]"]
    assert capsys.readouterr().out.startswith("Added")


def test_remove_takes_away_its_own_files_and_no_others(share, capsys):
    other = share / "icons/hicolor/48x48/apps/other.png"
    other.parent.mkdir(parents=True)
    other.touch()
    for arguments in ([], [], ["--remove"], ["--remove"]):
        assert menu_entry.main(arguments) == 0
    assert files_in(share) == ["icons/hicolor/48x48/apps/other.png"]
    assert capsys.readouterr().out.endswith("Removed the menu entry.\nThere was no menu entry.\n")


def test_the_entry_of_a_checkout_with_spaces_starts_it_from_anywhere(share, tmp_path):
    checkout = tmp_path / "Jeux de Zoé"
    checkout.mkdir()
    for name in ("minesweeper", "images", "minesweeper.pyw"):
        (checkout / name).symlink_to(ROOT / name)
    subprocess.run([sys.executable, "-m", menu_entry.__name__], cwd=checkout, check=True)
    command = shlex.split(entry_in(share)["Exec"])
    assert command[1] == str(checkout / "minesweeper.pyw")
    said = subprocess.check_output([*command, "--version"], cwd="/", encoding="utf-8")
    assert said == f"minesweeper {__version__}\n"


@pytest.mark.parametrize(
    ("python", "written"),
    [
        ("/usr/bin/python3", "/usr/bin/python3"),
        ("/Zoé's games/python", '"/Zoé\'s games/python"'),
        ("/100%/python", '"/100%%/python"'),
        ('/$a "b" `c`/python', r'"/\\$a \\"b\\" \\`c\\`/python"'),
        ("/a\\b\nc/python", r'"/a\\\\b\nc/python"'),
    ],
)
def test_any_path_makes_a_valid_entry(share, monkeypatch, python, written):
    monkeypatch.setattr(sys, "executable", python)
    path = menu_entry.add()
    assert entry_in(share)["Exec"].startswith(written + " ")
    if not shutil.which("desktop-file-validate") and not os.environ.get("CI"):
        pytest.skip("needs desktop-file-validate")
    done = subprocess.run(["desktop-file-validate", path], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_a_folder_that_cannot_be_written_gets_one_line(share, capsys):
    share.touch()
    assert menu_entry.main([]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert str(share) in line
    assert "Not a directory" in line
