"""These tests cover opening and resuming a game that is too long to prepare in one go."""

import threading

import pytest

from minesweeper import Board
from minesweeper.controller import preparing
from minesweeper.controller.controller import Controller, Launch
from minesweeper.controller.input.commands import Command
from minesweeper.core.record import timeline
from minesweeper.core.record.game_file import SavedGame, dump
from minesweeper.core.record.timeline import Timeline
from minesweeper.core.rules.game_state import GameState
from minesweeper.formats import encode, load_content
from minesweeper.store import Store
from tests.games import (
    begin,
    caption_text,
    long_record,
    random_record,
    run_if_available,
    start,
    wait_until_idle,
)

RECORD = long_record(3000)


@pytest.fixture(autouse=True)
def no_time_to_spare(monkeypatch):
    monkeypatch.setattr(preparing, "_AT_ONCE_SECONDS", 0)


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "saved").mkdir()
    (tmp_path / "saved" / "1.game").write_bytes(dump(SavedGame(RECORD, "expert")))
    return tmp_path


def test_a_long_replay_opens_in_steps(tmp_path):
    controller = start(tmp_path)
    data = encode("a.evf", RECORD)
    controller.load(lambda: load_content("a.evf", data))
    assert caption_text(controller) == "Opening a long game…"
    wait_until_idle(controller)
    assert (controller.depth, controller.activity.timeline.record.moves) == (1, RECORD.moves)
    controller.close()


def test_a_short_file_opens_at_once_however_slow_the_computer_is(tmp_path):
    controller = start(tmp_path)
    controller.paste("..*\n...")
    assert controller.activity.play.board == Board.parse("..*\n...")
    controller.close()


def test_damage_that_is_found_late_is_reported_under_the_board(tmp_path):
    controller = start(tmp_path)
    data = encode("a.evf", long_record(20_000))[:-9]
    controller.load(lambda: load_content("a.evf", data))
    wait_until_idle(controller)
    assert controller.depth == 0 and "the file is cut short" in caption_text(controller)
    controller.close()


def test_the_player_can_cancel_and_has_their_own_game_back(tmp_path):
    controller = start(tmp_path)
    begin(controller)
    threads = threading.active_count()
    controller.review(RECORD)
    assert run_if_available(controller, Command.BACK)
    assert controller.activity is controller.main_game and controller.main_game.game.is_under_way
    assert threading.active_count() <= threads
    controller.close()


def test_a_long_game_resumes_in_steps_and_asks_the_window_on_its_own_thread(saved):
    threads = []
    controller = Controller(
        Store(str(saved)), Launch(), check_fit=lambda _: threads.append(threading.current_thread())
    )
    assert controller.activity.busy
    wait_until_idle(controller)
    assert (controller.depth, tuple(controller.activity.play.moves)) == (0, RECORD.moves)
    assert (controller.next_level, set(threads)) == ("expert", {threading.current_thread()})
    controller.close()


@pytest.mark.parametrize("cancels", [True, False])
def test_a_game_whose_resuming_is_interrupted_stays_saved(saved, cancels):
    controller = start(saved)
    if cancels:
        controller.new_game()
    controller.close()
    controller = start(saved)
    wait_until_idle(controller)
    assert tuple(controller.activity.play.moves) == RECORD.moves
    controller.close()


def test_seeking_by_snapshots_shows_the_same_tiles_as_playing(monkeypatch):
    monkeypatch.setattr(timeline, "_CHANGES_PER_SNAPSHOT", 0)
    snapshots = 0
    for seed in range(30):
        record = random_record(seed)
        seeker = Timeline(record)
        snapshots += len(seeker._snapshots) - 1
        for move in (*record.moves[::-3], *record.moves[::5]):
            seeker.seek(move.ms)
            made = [each for each in record.moves if each.ms <= move.ms]
            assert seeker.tiles == GameState(record.board, made).tiles
    assert snapshots > 5
