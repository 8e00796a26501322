import shutil
import subprocess

import pytest

from shipping import wine
from tests.shipping.e2e_checks import AWKWARD_FOLDER, ShippedGame, output_of
from tests.shipping.windows.common import LAUNCHER, PYTHONW, QUIET


@pytest.fixture(scope="session", autouse=True)
def windows(screen):
    """Start one Wine for all the tests.

    Stopping it ends every Windows program that they started.
    """
    wine.prepare_prefix()
    options = QUIET | {"env": wine.environment()}
    subprocess.run(["wineserver", "--persistent"], **options)
    subprocess.run([wine.loader(), "wineboot"], **options)
    yield
    subprocess.run(["wineserver", "--kill"], **options)


@pytest.fixture(scope="session")
def app_data():
    said = output_of([wine.loader(), "cmd", "/c", "echo %APPDATA%"], env=wine.environment())
    return wine.PREFIX / "drive_c" / said.strip().removeprefix("C:\\").replace("\\", "/")


@pytest.fixture
def script(app_data, tmp_path):
    """Provide the game as a double click starts it, with its data in the usual place."""
    shutil.rmtree(app_data / "Minesweeper", ignore_errors=True)
    (tmp_path / AWKWARD_FOLDER).mkdir()
    return ShippedGame([*PYTHONW, LAUNCHER], wine.environment(), tmp_path, app_data / "Minesweeper")
