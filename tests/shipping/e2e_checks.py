"""This module holds the checks that every shipped form of the game must pass."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from random import Random
from typing import NamedTuple

from minesweeper import Board, __version__
from tests.playfield import skins
from tests.shared import ROOT
from tests.shipping.player import (
    FIELD,
    LOST,
    TIMEOUT_SECONDS,
    WON,
    Player,
    find,
    find_face,
    running,
    saved_games,
    wait_for,
    wait_for_window,
    xdotool,
)

AWKWARD_FOLDER = "Jeux de Zoé (été 100%)"
SEED = "7"
RELEASED = ROOT / "tests" / "released"
REVIEW = "Minesweeper - Review.*"
DIALOGS = {
    ("g", "c"): "Custom Field",
    ("g", "t"): "Fastest Mine Sweepers",
    ("g", "a"): "Statistics",
    ("g", "o"): "Open a Board or Replay",
    ("v", "p"): "Preferences",
    ("l", "l"): "Lessons",
    ("l", "c"): "Choose Puzzles",
    ("h", "p"): "How to Play",
    ("h", "a"): "About Minesweeper",
}


class ShippedGame(NamedTuple):
    """This class runs one installed or frozen copy of the game."""

    command: list
    environment: dict
    folder: Path  # Where it is started from.
    home: Path  # Where its stored data is expected.

    def output(self, *arguments):
        """Run the game with these arguments, and return what it prints."""
        return output_of([*self.command, *arguments], cwd=self.folder, env=self.environment)

    @contextmanager
    def play(self, *arguments):
        """Start the game's window, and yield a `Player` for it."""
        with self.run(*arguments):
            yield Player()

    @contextmanager
    def run(self, *arguments):
        """Run the game during the block, and then check that it logged no error."""
        with running([*self.command, *arguments], cwd=self.folder, env=self.environment):
            yield
        log = self.home / "errors.log"
        assert not log.exists(), log.read_text(encoding="utf-8")

    def write_settings(self, **settings):
        """Write the game's settings file."""
        self.home.mkdir(parents=True, exist_ok=True)
        lines = ["[settings]", *(f"{key} = {value}" for key, value in settings.items())]
        (self.home / "minesweeper.ini").write_text("\n".join(lines), encoding="utf-8")

    def beginner_scores(self):
        return json.loads(self.output("scores", "--json"))["classic"]["beginner"]


def output_of(command, timeout=10 * TIMEOUT_SECONDS, **options):
    done = subprocess.run(command, input=b"", capture_output=True, timeout=timeout, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode(errors="replace")


def copy_of_the_project(folder):
    """Copy the project's current files, committed or not, leaving out the results of builds."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in output_of(listing, cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def plays_to_a_win_and_a_loss(shipped):
    assert shipped.output("--version").split() == ["minesweeper", __version__]
    start = ",".join(map(str, FIELD.centre))
    board = Board.parse(shipped.output("generate", "--seed", SEED, "--start", start))
    with shipped.play("--seed", SEED) as player:
        assert player.start(shipped.home) == board
        player.clear(shipped.home)
        wait_for_window(WON)
        wait_for(lambda: find_face("cool"), "the sunglasses")
        xdotool("key", "F3")
        wait_for_window("Minesweeper")
        player.lose(board)
        player.new_game()


def plays_in_chinese(shipped):
    """Win a game and review it, with the language taken from the settings."""
    shipped.write_settings(language="zh")
    with shipped.run("--seed", SEED):
        player = Player("扫雷")
        player.start(shipped.home)
        player.clear(shipped.home)
        wait_for_window(r"扫雷.*\d\.\d\d\s?秒.*")
        xdotool("key", "ctrl+r")
        wait_for_window("扫雷.*复盘.*")


def opens_its_dialogs(shipped, look=lambda title: None):
    with shipped.play() as player:
        for keys, title in DIALOGS.items():
            player.choose(*keys)
            wait_for_window(title)
            look(title)
            player.leave_dialog(title)


def gives_hints_and_odds(shipped):
    shipped.write_settings(animations="no")
    with shipped.play("--no-guess", "--seed", SEED) as player:
        player.start(shipped.home)
        assert not player.sees_a_hint()
        xdotool("key", "h")
        wait_for(player.sees_a_hint, "the hint")
        xdotool("key", "Escape")
        wait_for(lambda: not player.sees_a_hint(), "the hint to go")
        plain = player.board_picture()
        xdotool("key", "o")
        wait_for(lambda: player.board_picture() != plain, "the odds")


def keeps_scores_across_restarts(shipped):
    with shipped.play() as player:
        player.win(shipped.home, "ada")
    with shipped.play() as player:
        player.lose(player.start(shipped.home))
    scores = shipped.beginner_scores()
    assert scores["played"] - scores["won"] == 1
    assert "ada" in [time["name"] for time in scores["times"]]
    assert "ada" in (shipped.home / "minesweeper.ini").read_text(encoding="utf-8-sig")


def imports_and_reviews(shipped):
    replays = shutil.copytree(RELEASED / "files", shipped.folder / "Mes parties")
    (replays / "board.mbf").unlink()
    shipped.output("import", replays.name)
    games = json.loads(shipped.output("history", "--json"))
    assert sorted(game["status"] for game in games) == ["lost", "playing", "won", "won"]
    assert any(path.read_bytes().startswith(b"SQLite") for path in shipped.home.rglob("*.*"))
    (lost,) = (game["replay"] for game in games if game["status"] == "lost")
    review = json.loads(shipped.output("review", lost, "--json"))
    assert [moment["kind"] for moment in review["moments"]] == ["needless-guess", "certain-mine"]
    with shipped.play("--seed", SEED) as player:
        player.lose(player.start(shipped.home))
        xdotool("key", "ctrl+r")
        wait_for_window(REVIEW)
        xdotool("key", "Escape")
        wait_for_window(LOST)


def deals_the_daily_board(shipped):
    days = {date.today()}
    with shipped.play() as player:
        player.choose("g", "l")
        wait_for_window("Minesweeper - Daily board.*")
        days.add(date.today())  # Midnight may have come between.

        def open_the_marked_cell():
            xdotool("key", "space")
            return saved_games(shipped.home)

        (game,) = wait_for(open_the_marked_cell, "the first move")
    assert game.board in [
        Board.parse(shipped.output("generate", "--daily", str(day))) for day in days
    ]


def shows_a_skin(shipped):
    skin = skins.speckled(Random(1))
    skins.save(skin, shipped.folder / "Zoé.bmp", bits=8)
    face = skins.part(skin, "happy face")
    with shipped.run("--skin", "Zoé.bmp", "--zoom", "100"):
        wait_for(lambda: find(face), "the skin's face")


def is_portable(shipped, beside):
    (beside / "minesweeper.ini").touch()
    keeps_scores_across_restarts(shipped._replace(home=beside))
    assert not shipped.home.exists()


def files_in(python, executable, environment=None):
    """Return the names of the files and modules that are packed in an executable."""
    viewer = [*python, "-m", "PyInstaller.utils.cliutils.archive_viewer"]
    listing = output_of([*viewer, "--list", "--recursive", "--brief", executable], env=environment)
    return set(listing.replace("\\", "/").split())


def holds_the_whole_game_and_no_tool(python, executable, environment=None):
    packed = files_in(python, executable, environment)
    modules = (path.relative_to(ROOT) for path in ROOT.glob("minesweeper/**/[!_]*.py"))
    assert {".".join(path.with_suffix("").parts) for path in modules} <= packed
    assert {f"minesweeper/sheets/{path.name}" for path in ROOT.glob("images/sheets/*")} <= packed
    catalogues = ROOT.glob("minesweeper/language/catalogues/*.mo")
    assert {path.relative_to(ROOT).as_posix() for path in catalogues} <= packed
    assert not packed & {"PIL", "images", "pytest", "shipping", "tests", "unittest"}
