"""Test that each way of installing gives a working game.

This is slow, so it runs only when named.
"""

import json
import os
import shlex
import sys
from configparser import RawConfigParser
from zipfile import ZipFile

import pytest

from shipping.environment import PIP_INSTALL, python_in
from tests.shipping import e2e_checks
from tests.shipping.e2e_checks import AWKWARD_FOLDER, ShippedGame, output_of

pytestmark = pytest.mark.usefixtures("screen")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = e2e_checks.copy_of_the_project(tmp_path_factory.mktemp("source"))
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in ("init", "add --all", "commit --no-gpg-sign --message Everything"):
        output_of([*git, *step.split()], cwd=folder)
    return folder


@pytest.fixture(scope="module")
def distributions(source, tmp_path_factory):
    """Provide each form of the package that pip can install."""
    dist = tmp_path_factory.mktemp("dist")
    output_of([sys.executable, "-m", "build", "--outdir", dist, source], cwd=dist)
    (wheel,), (sdist,) = dist.glob("*.whl"), dist.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{source.as_uri()}"}


@pytest.fixture(scope="module", params=["wheel", "sdist", "git"])
def python(request, distributions, tmp_path_factory):
    """Provide the Python of an environment that holds only the game, without even pip."""
    folder = tmp_path_factory.mktemp(request.param) / "Jeux de Zoé"
    output_of([sys.executable, "-m", "venv", folder])
    output_of([python_in(folder), *PIP_INSTALL, distributions[request.param]], cwd=folder)
    listed = output_of([python_in(folder), "-m", "pip", "list", "--format=json"], cwd=folder)
    assert {row["name"] for row in json.loads(listed)} - {"pip", "setuptools"} == {"minesweeper"}
    output_of([python_in(folder), "-m", "pip", "uninstall", "--yes", "pip", "setuptools"])
    return python_in(folder)


@pytest.fixture
def shipped(python, screen, home, tmp_path):
    elsewhere = tmp_path / AWKWARD_FOLDER
    elsewhere.mkdir()
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path / "share"), "PYTHONPATH": ""}
    return ShippedGame([python.with_name("minesweeper")], environment, elsewhere, home)


def test_the_wheel_holds_the_game_with_its_art_and_nothing_else(source, distributions):
    with ZipFile(distributions["wheel"]) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    code = {path.relative_to(source).as_posix() for path in source.glob("minesweeper/**/*.py")}
    art = {f"minesweeper/sheets/{path.name}" for path in source.glob("images/sheets/*.png")}
    catalogues = {
        path.relative_to(source).as_posix() for path in source.glob("minesweeper/**/*.mo")
    }
    assert packed == code | art | catalogues | {"minesweeper/py.typed"}


def test_the_command_plays(shipped):
    e2e_checks.plays_to_a_win_and_a_loss(shipped)


def test_the_command_plays_in_chinese(shipped):
    e2e_checks.plays_in_chinese(shipped)


def test_the_command_imports_and_reviews(shipped):
    e2e_checks.imports_and_reviews(shipped)


def test_the_launcher_without_a_console_plays(shipped, python):
    with shipped._replace(command=[python.with_name("minesweeper-gui")]).play() as player:
        player.lose(player.start(shipped.home))
    assert shipped.beginner_scores()["played"] >= 1


def test_the_menu_entry_starts_the_installed_game(shipped, python, tmp_path):
    shipped._replace(command=[python]).output("-m", "minesweeper.gui.menu_entry")
    entry = RawConfigParser()
    entry.read(tmp_path / "share/applications/minesweeper.desktop", encoding="utf-8")
    command = shlex.split(entry["Desktop Entry"]["Exec"])
    assert command[0] == str(python)
    with shipped._replace(command=command).play():
        window = output_of(["xdotool", "getactivewindow"]).strip()
        classes = output_of(["xprop", "-id", window, "WM_CLASS"])
        assert f'"{entry["Desktop Entry"]["StartupWMClass"]}"' in classes
