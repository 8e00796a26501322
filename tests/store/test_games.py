"""Test saving and resuming games, and the file format that saved games share with replays."""

import os
import shutil
import time
from contextlib import suppress
from random import Random

import pytest

from minesweeper import Board
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record import pointer_path
from minesweeper.core.record.game_file import SavedGame, dump, pack, parse, unpack
from minesweeper.core.record.record import Point, Press
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.rules.tiles import FLAG
from minesweeper.store import Store
from minesweeper.store.ini.shared_ini import SharedIni
from minesweeper.store.saved.save_file import SaveFile
from tests.games import Clock, begin, lose, random_record, start, tile, win
from tests.shared import ROOT
from tests.store.past import played, recovered_games

pytestmark = pytest.mark.usefixtures("repeatable_boards")


def saved_game(seed):
    record = random_record(seed)
    return SavedGame(record, "custom", record.moves[-1].ms + 5, counted=seed % 2 == 0)


@pytest.mark.parametrize("seed", range(10))
def test_saved_and_loaded_it_is_the_same_game(seed):
    game = saved_game(seed)
    assert parse(dump(game)) == (game, True)
    half = game.record._replace(moves=game.record.moves[:9], path=(), helped=False)
    earlier = SavedGame(half, "custom")
    assert parse(dump(earlier) + dump(game, since=earlier)) == (game, True)
    assert parse(b"\xef\xbb\xbf" + dump(game).replace(b"\n", b"\r\n\r\n")) == (game, True)
    assert parse(dump(game).replace(b"\n", b"\r")) == (game, True)


def test_a_file_cut_anywhere_gives_the_moves_before_the_cut():
    game = saved_game(1)
    data = dump(game)
    for length in range(data.index(b"level"), len(data), 7):
        found, whole = parse(data[:length])
        assert whole and found.record.moves == game.record.moves[: len(found.record.moves)]


def test_whatever_is_read_from_a_mangled_file_can_be_played():
    rng, read, clean = Random(0), 0, dump(saved_game(2))
    for _ in range(400):
        data = bytearray(clean)
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.choice(b"0123456789 \n-*a\xff")
        game = None
        with suppress(ValueError):
            game, _ = parse(bytes(data))
        if game is not None:
            read += len(GameState(game.record.board, game.record.moves).moves)
    assert read


def test_version_2_keeps_every_field_of_a_game():
    record = random_record(1)._replace(mode=Mode.FAIR, origin=Origin.DAILY)
    game = SavedGame(record, "expert", 10**6, True, "2026-12-25", True, (0, 0), -7, 0, 5, True)
    assert parse(dump(game)) == (game, True) and unpack(pack(game)) == game
    relaid = game._replace(record=record._replace(board=Board.random(9, 7, 8, seed=99)))
    assert parse(dump(game) + dump(relaid, since=game)) == (relaid, True)


@pytest.mark.parametrize(
    "line", [b"at 5 \xff 1 0", b"at 1 2 3 9", b"clock x", b"weather fine", b"\0"]
)
def test_a_bad_or_unknown_line_costs_no_move(line):
    record = played(3, flags=True, path=(Point(0, 1, 1), Point(9, 2, 2)), player="Zoë")
    lines = dump(SavedGame(record)).split(b"\n")
    for at in range(1, len(lines)):
        game, whole = parse(b"\n".join([*lines[:at], line, *lines[at:]]))
        assert game.record == record and not whole


def test_a_bad_title_or_time_costs_no_move():
    data = b"minesweeper game 2\nboard *...*\nopen 0 1 0\nflag 20 0 0\nflag 30 4 0\nopen 40 3 0\n"
    for old, new in ((b"game", b"gbme"), (b"flag 20", b"flag 90"), (b"flag 30", b"flag 10")):
        game, whole = parse(data.replace(old, new))
        assert [move.cell for move in game.record.moves] == [(1, 0), (0, 0), (4, 0), (3, 0)]
        assert game.ms == 40 and not whole


@pytest.mark.parametrize(
    "moves",
    [
        "flag 1 2 0\nclxar 2 2 0\nchord 3 1 0",
        "open 1 0 0\nundx 2\ncounted",
        "board ?\nopen 1 0 0",
    ],
    ids=["a flag taken off", "an undo", "a new layout"],
)
def test_a_lost_line_does_not_lose_the_game(moves):
    text = f"minesweeper game 2\nboard *..*..*\nopen 0 1 0\n{moves}\nopen 9 4 0\n"
    record = parse(text.encode())[0].record
    play = GameState(record.board, record.moves)
    assert play.status == "playing" and play.last_cell == (4, 0)


def test_a_damaged_saved_game_is_copied_aside_and_resumed_as_far_as_it_goes(home):
    controller = start(home)
    begin(controller)
    controller.close()
    (path,) = home.glob("saved/*.game")
    path.write_bytes(path.read_bytes() + b"open 5 99 99\n")
    later = start(home)
    assert later.activity.play.tiles == controller.activity.play.tiles
    assert "damaged" in later.warnings[0] and list(home.glob("saved/*.damaged"))
    later.close()


def test_a_saved_game_from_a_newer_version_is_left_alone(home):
    path = home / "saved" / "1.game"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"minesweeper game 99\nanything\n")
    assert not start(home).main_game.is_dealt
    assert path.read_bytes() == b"minesweeper game 99\nanything\n"


def test_a_kill_between_counting_and_tidying_up_does_not_count_twice(home, monkeypatch):
    controller = start(home)
    with monkeypatch.context() as patch:
        patch.setattr(SaveFile, "discard", SaveFile.release)
        win(controller)
    lose(start(home, field=controller.activity.field))
    assert len(list(home.glob("saved/*.game"))) == 1
    assert not start(home).main_game.is_dealt
    assert not list(home.glob("saved/*"))


@pytest.mark.parametrize(("play", "won"), [(win, 1), (lose, 0)])
def test_an_ending_that_never_reached_the_ini_is_counted_at_the_next_start(home, play, won):
    controller = start(home)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SharedIni, "flush", lambda *_: None)
        play(controller)
        controller.close()
    assert Store().scores()[Mode.CLASSIC]["beginner"].played == 0
    for _ in range(2):
        assert not start(home).main_game.is_dealt
    stats = Store().scores()[Mode.CLASSIC]["beginner"]
    assert (stats.played, stats.won, len(stats.times)) == (1, won, won)
    assert len(list(Store().history.games())) == 1


def test_an_ending_is_counted_though_a_newer_game_is_saved(home):
    older, newer = start(home), start(home)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SharedIni, "flush", lambda *_: None)
        win(older)
        older.close()
    begin(newer)
    newer.close()
    later = start(home)
    assert later.activity.play.board == newer.activity.play.board
    assert Store().scores()[Mode.CLASSIC]["beginner"][:2] == (1, 1)
    later.close()


def test_after_the_clock_goes_back_the_newer_game_still_resumes_first(home, monkeypatch):
    first = start(home)
    begin(first)
    first.close()
    monkeypatch.setattr(time, "time_ns", lambda: 10**18)
    second = start(home, field=first.activity.field)
    begin(second)
    second.close()
    later = start(home)
    assert later.activity.play.board == second.activity.play.board
    later.close()


def test_flags_before_the_first_click_are_resumed_and_count_as_no_game(home):
    controller = start(home)
    controller.activity.mark((0, 0), False)
    controller.close()
    later = start(home)
    assert tile(later, (0, 0)) == FLAG and later.activity.field == controller.activity.field
    later.activity.mark((8, 8), False)
    begin(later)
    later.close()
    last = start(home)
    assert (
        last.activity.play.moves == later.activity.play.moves and len(last.activity.play.moves) == 3
    )
    last.activity.resume()
    lose(last)
    assert last.activity.play.status == "lost"
    last.new_game()
    last.activity.mark((0, 0), False)
    last.new_game()
    assert not list(home.glob("saved/*"))
    assert Store().scores()[Mode.CLASSIC]["beginner"].played == 1


def test_only_the_leftovers_of_a_killed_process_are_removed(home):
    playing = start(home)
    begin(playing)
    kept = {*home.glob("saved/*"), home / "notes.1.tmp", home / f"errors.log.{os.getpid()}.tmp"}
    left = ["minesweeper.ini.1.tmp", "saved/a.game.1.tmp", "saved/a.lock"]
    left = {home / name for name in (*left, "history/waiting/a.game.gz.1.tmp")}
    for path in kept | left:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch()
        if path.name.endswith(".1.tmp"):
            os.utime(path, (10**9, 10**9))
    list(Store().recover())
    assert {path for path in kept | left if path.exists()} == kept
    playing.close()


@pytest.mark.parametrize("minutes", [20, pytest.param(180, marks=pytest.mark.slow)])
def test_a_long_pointer_path_stays_small_and_keeps_every_press(home, minutes):
    clock = Clock()
    controller = start(home, clock)
    begin(controller)
    for ms in range(0, minutes * 60_000, 20):
        clock.seconds = 1000 + (ms + 0.1) / 1000
        controller.activity.point(ms % 400, 9, Press(ms % 10_000 == 0))
    path = list(controller.activity.game.record.path)
    controller.close()
    assert len(path) < 32_000 and path[-1].ms > minutes * 60_000 - 10_000
    assert [point.ms for point in path[:9000]] == list(range(0, 180_000, 20))
    assert sum(point.press is Press.CELL for point in path) == minutes * 6
    assert pointer_path.thinned(tuple(path)) == path


def test_a_damaged_replay_gets_a_message(home):
    controller = start(home)
    win(controller)
    (path,) = home.glob("history/replays/*.gz")
    for data in (path.read_bytes()[:-12], b"junk", b""):
        path.write_bytes(data)
        with pytest.raises(ValueError, match=path.name):
            controller.store.history.replay(path.name.split(".")[0])


def test_a_folder_of_format_version_1_opens_whole(home):
    shutil.copytree(ROOT / "tests" / "samples" / "version-1", home)
    controller = start(home)
    store = controller.store
    assert (store.settings.name, store.settings.theme, store.settings.zoom) == ("Zoë", "dark", 250)
    played, won, streak, best_streak, (time,) = store.scores()[Mode.CLASSIC]["beginner"]
    assert (played, won, streak, best_streak, time.name, time.ms) == (2, 1, 0, 1, "Zoë", 12340)
    list(store.recover())
    assert [past.hit_mine for past in store.history.games()] == [False, True]
    record = store.history.replay(time.game)
    assert GameState(record.board, record.moves).status == "won" and len(record.path) == 1
    assert (
        controller.activity.game.paused,
        controller.activity.game.ms,
        controller.activity.scene().counter,
    ) == (
        True,
        4500,
        9,
    )
    assert controller.activity.game.conditions.helped and controller.activity.play.can_redo
    assert controller.warnings == []
    controller.close()


def test_a_folder_of_format_version_2_opens_whole(home):
    shutil.copytree(ROOT / "tests" / "samples" / "version-2", home)
    controller = start(home)
    store = controller.store
    assert tile(controller, (0, 0)) == FLAG and not controller.activity.is_dealt
    (best,) = store.scores()[Mode.FAIR]["beginner"].times
    imported, daily, won = recovered_games(store)
    assert (won.id, won.mode, won.counts.ms, won.player) == (best.game, Mode.FAIR, 12340, "Zoë")
    assert (imported.imported, imported.date, imported.player) == (True, 1_600_000_000, "Jörg")
    for game in (imported, daily, won):
        assert game.metrics == MetricsOverTime(store.history.replay(game.id)).final
    saved = store.history.replays.load(daily.id)
    assert (saved.day, saved.late, saved.start) == ("2026-12-24", True, (4, 4))
    assert store.history.database.read("SELECT day, game FROM daily") == [(saved.day, daily.id)]
    assert controller.warnings == []
    controller.close()
