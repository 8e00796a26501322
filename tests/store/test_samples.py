"""Test that the data folder and the backup that release 1.2 wrote open with nothing lost."""

import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import date

import pytest

from minesweeper.coach.statistics.analysis import from_text
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.history.daily import daily_results
from tests.games import start
from tests.store.folders import SAMPLES, play, run
from tests.store.past import recovered_games


@pytest.mark.parametrize("sample", ["version-3", "backup-1.zip"])
def test_everything_in_the_sample_is_read(home, sample):
    if sample == "version-3":
        shutil.copytree(SAMPLES / sample, home)
    else:
        assert run(home, "import", SAMPLES / sample).code == 0
    with closing(Store()) as store:
        games = recovered_games(store)
        won, lost, daily = (game for game in games if not game.imported)
        (imported,) = (game for game in games if game.imported)
        assert [game.result for game in (won, lost, daily)] == [Result.WON, Result.LOST, Result.WON]
        assert (imported.player, imported.source, imported.is_own) == ("Jörg", "won.evf", False)
        for game in games:
            assert game.metrics == MetricsOverTime(store.history.replay(game.id)).final
        stored = store.history.database.read("SELECT analysis FROM games WHERE NOT imported")
        assert [from_text(text) is not None for (text,) in stored] == [True, True, True]
        counts = store.scores()[Mode.CLASSIC]["beginner"]
        assert (counts.played, counts.won) == (3, 2)
        assert [(best.ms, best.game) for best in counts.times] == [(9001, won.id)]
        assert list(daily_results(store)) == [date(2026, 12, 25)]
        assert len(store.history.removals.ids()) == 1
        practice = store.practice
        assert [(each.ms, each.difficulty) for each in practice.answers()] == [
            (900, 1000),
            (None, 1100),
        ]
        assert (practice.cards()["1H"]["days_solved"], practice.best_sprint()) == (1, 42)
        assert store.settings.name == "Zoë" and not store.take_notices()


def test_the_samples_unfinished_game_resumes(home):
    shutil.copytree(SAMPLES / "version-3", home)
    controller = start(home)
    assert controller.activity.play.status == "playing" and not controller.warnings
    controller.close()


def definitions(folder):
    """Return the version of a data folder's database, and its tables and indexes."""
    with closing(sqlite3.connect(folder / "history" / "games.db")) as connection:
        sql = "SELECT user_version, name, sql FROM sqlite_master, pragma_user_version ORDER BY name"
        return connection.execute(sql).fetchall()


def test_the_samples_have_the_database_that_is_written_today(home, tmp_path):
    """If this fails after a release, raise the database's version and add a new sample."""
    play(home, [1])
    shutil.copytree(SAMPLES / "version-3", tmp_path / "folder")
    with zipfile.ZipFile(SAMPLES / "backup-1.zip") as backup:
        backup.extractall(tmp_path / "backup")
    assert definitions(tmp_path / "folder") == definitions(home)
    assert definitions(tmp_path / "backup") == definitions(home)
