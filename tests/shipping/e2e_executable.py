"""The frozen Linux executable, where there is no Python. Slow, so it runs only when named."""

import os
import shutil
import sys

import pytest

from shipping.environment import python_in
from shipping.freeze import executable_for
from shipping.tools import CACHE
from tests.shared import ROOT
from tests.shipping import e2e_checks
from tests.shipping.e2e_checks import AWKWARD_FOLDER, Copy, output_of


@pytest.fixture(scope="module")
def executable():
    output_of([sys.executable, "-m", "shipping.freeze"], cwd=ROOT)
    return executable_for(sys.platform)


@pytest.fixture
def copy(executable, screen, tmp_path):
    folder, user, temporary = (tmp_path / name for name in (AWKWARD_FOLDER, "Zoé", "tmp é"))
    for needed in (folder, user, temporary):
        needed.mkdir()
    environment = {
        "DISPLAY": os.environ["DISPLAY"],
        "HOME": str(user),
        "PATH": str(tmp_path / "nothing"),
        "TMPDIR": str(temporary),
    }
    yield Copy([shutil.copy(executable, folder)], environment, user, user / ".config/minesweeper")
    assert not list(temporary.iterdir()), "what it unpacked was left behind"


def test_it_holds_the_whole_game_and_no_tool(executable):
    e2e_checks.holds_the_whole_game_and_no_tool([python_in(CACHE / "freeze-linux")], executable)


def test_it_plays(copy):
    e2e_checks.plays_to_a_win_and_a_loss(copy)


def test_it_opens_its_dialogs(copy):
    e2e_checks.opens_its_dialogs(copy)


def test_it_gives_hints_and_odds(copy):
    e2e_checks.gives_hints_and_odds(copy)


def test_it_keeps_scores_across_restarts(copy):
    e2e_checks.keeps_scores_across_restarts(copy)


def test_it_imports_and_reviews(copy):
    e2e_checks.imports_and_reviews(copy)


def test_it_deals_the_daily_board(copy):
    e2e_checks.deals_the_daily_board(copy)


def test_it_wears_a_skin(copy):
    e2e_checks.wears_a_skin(copy)


def test_an_ini_beside_it_makes_it_portable(copy):
    e2e_checks.is_portable(copy, copy.folder.parent / AWKWARD_FOLDER)
