"""Test the frozen Linux executable without Python. This is slow, so it runs only when named."""

import os
import shutil
import sys

import pytest

from shipping.environment import python_in
from shipping.freeze import executable_for
from shipping.tools import CACHE
from tests.shared import ROOT
from tests.shipping import e2e_checks
from tests.shipping.e2e_checks import AWKWARD_FOLDER, ShippedGame, output_of


@pytest.fixture(scope="module")
def executable():
    output_of([sys.executable, "-m", "shipping.freeze"], cwd=ROOT)
    return executable_for(sys.platform)


@pytest.fixture
def shipped(executable, screen, tmp_path):
    folder, user, temporary = (tmp_path / name for name in (AWKWARD_FOLDER, "Zoé", "tmp é"))
    for needed in (folder, user, temporary):
        needed.mkdir()
    environment = {
        "DISPLAY": os.environ["DISPLAY"],
        "HOME": str(user),
        "PATH": str(tmp_path / "nothing"),
        "TMPDIR": str(temporary),
    }
    yield ShippedGame(
        [shutil.copy(executable, folder)], environment, user, user / ".config/minesweeper"
    )
    assert not list(temporary.iterdir()), "what it unpacked was left behind"


def test_it_holds_the_whole_game_and_no_tool(executable):
    e2e_checks.holds_the_whole_game_and_no_tool([python_in(CACHE / "freeze-linux")], executable)


def test_it_plays(shipped):
    e2e_checks.plays_to_a_win_and_a_loss(shipped)


def test_it_plays_in_chinese(shipped):
    e2e_checks.plays_in_chinese(shipped)


def test_it_keeps_the_translations_of_the_file_chooser(executable):
    packed = e2e_checks.files_in([python_in(CACHE / "freeze-linux")], executable)
    assert {f"_tk_data/msgs/{code}.msg" for code in ("de", "es", "fr", "ru")} <= packed


def test_it_opens_its_dialogs(shipped):
    e2e_checks.opens_its_dialogs(shipped)


def test_it_gives_hints_and_odds(shipped):
    e2e_checks.gives_hints_and_odds(shipped)


def test_it_keeps_scores_across_restarts(shipped):
    e2e_checks.keeps_scores_across_restarts(shipped)


def test_it_imports_and_reviews(shipped):
    e2e_checks.imports_and_reviews(shipped)


def test_it_deals_the_daily_board(shipped):
    e2e_checks.deals_the_daily_board(shipped)


def test_it_shows_a_skin(shipped):
    e2e_checks.shows_a_skin(shipped)


def test_an_ini_beside_it_makes_it_portable(shipped):
    e2e_checks.is_portable(shipped, shipped.folder.parent / AWKWARD_FOLDER)
