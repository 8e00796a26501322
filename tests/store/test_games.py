"""Saved games and past games."""

import shutil
from contextlib import suppress
from random import Random

import pytest

from minesweeper.core.gamefile import SavedGame, dump, parse
from minesweeper.core.mode import Mode
from minesweeper.core.play import Play
from minesweeper.store import Store
from minesweeper.store.saved import Slot
from minesweeper.store.shared_ini import SharedIni
from tests.games import begin, lose, random_record, start, win
from tests.shared import ROOT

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
    dice, read = Random(0), 0
    for _ in range(400):
        data = bytearray(dump(saved_game(2)))
        for _ in range(3):
            data[dice.randrange(len(data))] = dice.choice(b"0123456789 \n-*a\xff")
        game = None
        with suppress(ValueError):
            game, _ = parse(bytes(data))
        if game is not None:
            read += len(Play(game.record.board, game.record.moves).moves)
    assert read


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
    path.write_bytes(b"minesweeper game 3\nanything\n")
    assert not start(home).home.is_dealt
    assert path.read_bytes() == b"minesweeper game 3\nanything\n"


def test_a_kill_between_counting_and_tidying_up_does_not_count_twice(home, monkeypatch):
    controller = start(home)
    with monkeypatch.context() as patch:
        patch.setattr(Slot, "discard", Slot.release)
        win(controller)
    lose(start(home, field=controller.activity.field))
    assert len(list(home.glob("saved/*.game"))) == 1
    assert not start(home).home.is_dealt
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
        assert not start(home).home.is_dealt
    tally = Store().scores()[Mode.CLASSIC]["beginner"]
    assert (tally.played, tally.won, len(tally.times)) == (1, won, won)
    assert len(list(Store().history.games())) == 1


def test_a_damaged_replay_gets_a_message(home):
    controller = start(home)
    win(controller)
    (path,) = home.glob("history/*.gz")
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
    list(store.catch_up())
    assert [past.result.value for past in store.history.games()] == ["won", "lost"]
    record = store.history.replay(time.game)
    assert Play(record.board, record.moves).status == "won" and len(record.path) == 1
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
