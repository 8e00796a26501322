"""These tests cover the modes as a player meets them: dealing, refusals and forced guesses."""

import pytest

from minesweeper import Board
from minesweeper.controller.game import fair_guesses
from minesweeper.controller.input.commands import Command
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.formats import load_games
from minesweeper.solver.deal import fair
from minesweeper.solver.deal.dealer import hard_board
from minesweeper.solver.odds import judgement
from minesweeper.solver.work import Work
from tests.games import caption_text, run_if_available, safe_cells, start, tile, wait_until_idle
from tests.solver.support.reference_player import deduce, possible_guesses

DENSE = Field(9, 9, 30)
# After a click at the right, the two cells at the left are a 50/50, with the mine on top.
FIFTY_FIFTY = "*....\n....."
MINE, SAFE = (0, 0), (0, 1)


def click(controller, *cells):
    for cell in cells:
        controller.activity.open(cell)
        wait_until_idle(controller)


def before_the_guess(folder, mode):
    """Return a controller whose game has only the two cells of FIFTY_FIFTY left."""
    controller = start(folder, record=Record(Board.parse(FIFTY_FIFTY), mode=mode))
    click(controller, (4, 0))
    return controller


def play_on(controller, turns):
    """Play some turns by logic, guessing only when forced. Return the board after each turn."""
    boards = []
    for _ in range(turns):
        play, found = controller.activity.play, set()
        if not play.is_over:
            safe, _ = deduce(play.position, found)
            click(controller, *sorted(safe) or [min(possible_guesses(play.position, found))])
            boards.append(controller.activity.play.board)
    return boards


def test_a_hard_game_is_the_hard_board_of_its_seed(tmp_path):
    controller = start(tmp_path, field=LEVELS["intermediate"], mode=Mode.HARD, seed=4)
    click(controller, (2, 3))
    assert controller.activity.play.board == hard_board(LEVELS["intermediate"], (2, 3), 4)
    assert controller.activity.category.mode is Mode.HARD


def test_a_field_with_no_hard_board_offers_the_plain_mode(tmp_path):
    controller = start(tmp_path, field=Field(30, 16, 170), mode=Mode.HARD, seed=1)
    click(controller, (3, 3))
    question = controller.activity.question
    assert question.text.startswith("No hard board was found for 30x16 with 170 mines.")
    assert question.accept_label == "Play No Guessing"
    question.accept()
    wait_until_idle(controller)
    assert controller.activity.play.first_click == (3, 3)
    assert controller.activity.category.mode is Mode.NO_GUESS


def test_a_fair_game_starts_as_the_classic_board_of_its_seed(tmp_path):
    controller = start(tmp_path, field=DENSE, mode=Mode.FAIR, seed=3)
    click(controller, (4, 4))
    assert controller.activity.play.board == Board.random(*DENSE, (4, 4), 3)


def test_a_forced_guess_reads_the_same_whether_or_not_the_mine_moved(tmp_path):
    captions = []
    for cell in (MINE, SAFE):
        controller = before_the_guess(tmp_path, Mode.FAIR)
        click(controller, cell)
        assert controller.activity.play.status == "won"
        captions.append(controller.caption())
    assert captions[0] == captions[1]
    assert "a forced guess" in caption_text(controller)


def test_only_a_forced_guess_is_remarked_on_and_an_undo_keeps_the_new_layout(tmp_path):
    controller = before_the_guess(tmp_path, Mode.FAIR)
    assert "forced" not in caption_text(controller)
    click(controller, MINE)
    run_if_available(controller, Command.UNDO)
    assert "forced" not in caption_text(controller)
    assert controller.activity.play.board.mines == {SAFE}
    click(controller, SAFE)
    assert "The mine had to stay" in caption_text(controller)


def test_a_seed_and_the_same_moves_give_the_same_game_across_a_resume(tmp_path):
    whole = start(tmp_path / "whole", field=DENSE, mode=Mode.FAIR, seed=2)
    broken = start(tmp_path / "broken", field=DENSE, mode=Mode.FAIR, seed=2)
    click(whole, (4, 4))
    click(broken, (4, 4))
    boards, resumed = play_on(whole, 100), []
    while not broken.activity.play.is_over:
        broken.close()
        broken = start(tmp_path / "broken")
        broken.activity.resume()
        resumed += play_on(broken, 1)
    assert resumed == boards
    assert len(set(boards)) > 2
    record = broken.activity.game.record
    assert (record.mode, GameState(record.board, record.moves).status) == (Mode.FAIR, "won")


@pytest.mark.parametrize("name", ["game.evf", "game.rawvf"])
def test_an_exported_fair_game_replays_to_its_win_and_is_not_classic(tmp_path, name):
    controller = start(tmp_path, field=DENSE, mode=Mode.FAIR, seed=2)
    click(controller, (4, 4))
    assert len(set(play_on(controller, 100))) > 2
    controller.activity.saver(str(tmp_path / name))
    record = next(load_games(str(tmp_path / name)))
    assert (record.mode, GameState(record.board, record.moves).status) == (Mode.FAIR, "won")


def test_moves_made_during_a_slow_check_follow_it_in_order(tmp_path, monkeypatch):
    controller = start(tmp_path, field=DENSE, mode=Mode.FAIR, seed=2)
    click(controller, (4, 4))
    monkeypatch.setattr(fair_guesses, "AT_ONCE_SECONDS", -1)
    monkeypatch.setattr(fair, "Judge", slow(fair.Judge))
    game = controller.activity
    cell, mine = next(safe_cells(game.play)), max(game.play.board.mines)
    game.open(cell)
    game.mark(mine, False)
    assert (tile(controller, cell), tile(controller, mine)) == (COVERED, COVERED)
    assert caption_text(controller).startswith("Thinking")
    wait_until_idle(controller)
    assert [move.cell for move in game.play.moves[1:]] == [cell, mine]
    assert (tile(controller, cell) < COVERED, tile(controller, mine)) == (True, FLAG)


def slow(call):
    """Return a version of `call` that first lets the front end run, as long solver work does."""
    return lambda *arguments: fair.checkpoint() or call(*arguments)


@pytest.mark.parametrize(("module", "limit"), [(fair, 1), (judgement, 32)], ids=["lay", "judge"])
def test_past_the_work_limit_the_verdict_says_that_the_board_stayed(
    tmp_path, monkeypatch, module, limit
):
    monkeypatch.setattr(module, "Work", lambda *_: Work(limit))
    controller = before_the_guess(tmp_path, Mode.FAIR)
    click(controller, MINE)
    assert controller.activity.play.status == "lost"
    assert caption_text(controller).count("so the board was left as it was") == 1


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.NO_GUESS])
def test_the_modes_are_mentioned_once_after_a_classic_loss_to_a_forced_guess(tmp_path, mode):
    blunder = start(tmp_path, record=Record(Board.parse("..*.*.")))
    click(blunder, (0, 0), (2, 0))
    assert "You lost" in caption_text(blunder)
    mentions = ["Fair Guesses" in caption_text(blunder)]
    for _ in range(2):
        controller = before_the_guess(tmp_path, mode)
        click(controller, MINE)
        mentions.append("Fair Guesses" in caption_text(controller))
    assert mentions == [False, mode is Mode.CLASSIC, False]
