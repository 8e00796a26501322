"""These tests cover a game's clock, how it is counted, help, and resuming."""

import pytest

from minesweeper import Board
from minesweeper.controller.input.commands import Command
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION, Highlight
from minesweeper.solver import no_guess_board
from minesweeper.solver.deal import dealer
from minesweeper.store import Store
from tests.games import (
    Clock,
    begin,
    caption_text,
    lose,
    run_if_available,
    safe_cells,
    start,
    tile,
    wait_until_idle,
    win,
)

pytestmark = pytest.mark.usefixtures("repeatable_boards")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def controller(home, clock):
    controller = start(home, clock)
    yield controller
    controller.close()


def stats_of(home, mode="classic", level="beginner"):
    """Return a level's statistics as they are stored on disk."""
    return Store(str(home)).scores()[Mode(mode)][level]


def test_the_timer_shows_1_at_the_first_click_and_stops_at_999(controller, clock):
    controller.activity.mark((0, 0), True)
    clock.seconds += 5
    assert (controller.activity.game.seconds, controller.activity.game.ms_to_tick) == (0, None)
    begin(controller)
    assert (controller.activity.game.seconds, tile(controller, (0, 0))) == (1, FLAG)
    clock.seconds += 1.25
    assert (controller.activity.game.seconds, controller.activity.game.ms_to_tick) == (2, 750)
    clock.seconds += 2000
    assert (controller.activity.game.seconds, controller.activity.game.ms) == (999, 2_001_250)


def test_a_pause_stops_the_clock_and_the_moves(controller, clock):
    begin(controller)
    clock.seconds += 2
    controller.activity.game.pause()
    clock.seconds += 60
    cell = next(safe_cells(controller.activity.play))
    controller.activity.open(cell)
    assert tile(controller, cell) == COVERED
    assert not run_if_available(controller, Command.UNDO)
    controller.activity.game.resume()
    win(controller, clock, 1)
    assert caption_text(controller).replace("\xa0", " ").startswith("You won in 3.00 s!")


def test_marks_cycle_by_the_setting(controller):
    def cycle(marks):
        tiles = []
        for _ in range(3):
            controller.activity.mark((0, 0), marks)
            tiles.append(tile(controller, (0, 0)))
        return tiles

    assert cycle(True) == [FLAG, QUESTION, COVERED]
    assert cycle(False) == [FLAG, COVERED, FLAG]


def test_streaks_follow_wins_losses_and_abandoned_games(controller, home):
    for play in (win, win, lose, win, begin):
        play(controller)
        controller.new_game()
    controller.new_game()
    begin(controller)  # Until then, Undo could bring the abandoned game back.
    assert stats_of(home)[:4] == (5, 3, 0, 2)


def test_an_undone_loss_stays_one_loss_even_across_a_restart(controller, home, clock):
    lose(controller)
    clock.seconds += 30
    run_if_available(controller, Command.UNDO)
    clock.seconds += 1
    assert controller.activity.game.ms == 1000
    controller.close()
    later = start(home)
    later.activity.game.resume()
    win(later)
    assert later.activity.play.status == "won"
    assert stats_of(home) == (1, 0, 0, 0, ())


@pytest.mark.parametrize("help_", [Command.HINT, Command.ODDS, Command.UNDO])
def test_a_game_with_help_counts_but_sets_no_time(controller, home, help_):
    begin(controller)
    controller.activity.mark(min(controller.activity.play.board.mines), True)
    run_if_available(controller, help_)
    wait_until_idle(controller)
    assert "no best time" in caption_text(controller)
    win(controller)
    assert stats_of(home) == (1, 1, 1, 1, ())
    assert "no best time" in caption_text(controller)


def test_asking_before_the_first_click_is_no_help(controller, home):
    controller.activity.hint()
    assert "first click" in caption_text(controller)
    win(controller)
    assert len(stats_of(home).times) == 1


def test_known_boards_count_nowhere(home):
    seeded = start(home, seed=3)
    win(seeded)
    assert seeded.activity.play.board == Board.random(9, 9, 10, start=(4, 4), seed=3)
    seeded.activity.retry()
    assert seeded.activity.highlights == {(4, 4): Highlight.START}
    lose(seeded)
    win(start(home, record=Record(seeded.activity.play.board)))
    assert stats_of(home).played == 0
    seeded.new_game()
    win(seeded)
    assert stats_of(home).played == 1


def test_a_retry_never_marks_a_mine_as_the_start(home):
    controller = start(home, record=Record(Board.parse("*..*")))
    controller.activity.open((0, 0))
    controller.activity.retry()
    assert not controller.activity.highlights


def test_modes_and_custom_fields_are_counted_apart(controller, home):
    controller.choose_custom(LEVELS["beginner"])
    win(controller)
    controller.choose_mode(Mode.NO_GUESS)
    controller.choose_level("beginner")
    controller.activity.open((0, 0))
    wait_until_idle(controller)
    controller.choose_mode(Mode.CLASSIC)
    win(controller)
    assert stats_of(home).played == 0
    assert stats_of(home, level="custom") == (1, 1, 1, 1, ())
    assert len(stats_of(home, mode="no-guess").times) == 1


def test_a_no_guess_game_gets_the_board_of_its_seed(home):
    controller = start(home, field=LEVELS["expert"], seed=2, mode=Mode.NO_GUESS)
    controller.activity.open((3, 3))
    wait_until_idle(controller)
    assert controller.activity.play.board == no_guess_board(30, 16, 99, start=(3, 3), seed=2)
    controller.close()


def refuse_to_deal(mode, field, start, seed):
    raise ValueError("no board was found")


# The real search takes over a second to give up.
@pytest.mark.parametrize("is_real", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_too_dense_a_field_offers_a_board_that_counts_as_classic(home, monkeypatch, is_real):
    if not is_real:
        monkeypatch.setattr(dealer, "deal", refuse_to_deal)
    controller = start(home, field=Field(30, 24, 667), mode=Mode.NO_GUESS)
    controller.activity.open((5, 5))
    wait_until_idle(controller)
    assert controller.activity.question and not controller.activity.is_dealt
    controller.activity.question.accept()
    assert (controller.activity.category.mode.value, controller.activity.question) == (
        "classic",
        None,
    )
    controller.close()


def test_a_time_is_stored_before_it_is_named(controller, home, clock):
    win(controller, clock, 9)
    assert [(t.name, t.ms) for t in stats_of(home).times] == [("Anonymous", 9000)]
    controller.name_best_time("Zoë")
    controller.new_game()
    win(controller, clock, 9)
    assert controller.activity.game.new_best.rank == 2
    assert [t.name for t in stats_of(home).times] == ["Zoë", "Zoë"]


@pytest.mark.parametrize(
    ("seconds", "remark"),
    [
        (7.5, "Your fastest yet, by 1.50 s."),
        (9, "Number 2 in your top ten. It equals your best."),
        (11, "Number 2 in your top ten. 2.00 s behind your best."),
    ],
)
def test_a_win_is_compared_with_the_best_time(controller, clock, seconds, remark):
    win(controller, clock, 9)
    assert "That is now the time to beat." in caption_text(controller)
    controller.new_game()
    win(controller, clock, seconds)
    assert remark in caption_text(controller).replace("\xa0", " ")


def test_a_hint_comes_in_stages_and_a_move_drops_it(home):
    controller = start(home, record=Record(Board.parse("..*..\n.....\n....*")))
    controller.activity.open((0, 2))
    controller.activity.hint()
    wait_until_idle(controller)
    assert set(controller.activity.highlights.values()) == {Highlight.LOOK}
    controller.activity.hint()
    (safe,) = (
        cell for cell, why in controller.activity.highlights.items() if why is Highlight.SAFE
    )
    controller.activity.hint()
    assert "safe" in caption_text(controller) or controller.activity.advisor.advice.has_more
    controller.activity.open(safe)
    assert controller.activity.play.status != "lost" and not controller.activity.highlights
    controller.close()


def test_the_odds_keep_up_with_play(controller):
    begin(controller)
    controller.activity.toggle_odds()
    cell = next(safe_cells(controller.activity.play))
    wait_until_idle(controller)
    assert cell in controller.activity.advisor.odds
    controller.activity.open(cell)
    wait_until_idle(controller)
    assert cell not in controller.activity.advisor.odds
    assert sum(controller.activity.advisor.odds.values()) == pytest.approx(10)


def test_a_game_resumes_paused_with_its_time_history_and_help(controller, home, clock):
    begin(controller)
    controller.activity.mark(min(controller.activity.play.board.mines), True)
    run_if_available(controller, Command.UNDO)
    clock.seconds += 4.5
    controller.close()
    later = start(home)
    assert (
        later.activity.game.paused
        and later.activity.game.conditions.helped
        and later.activity.play.can_redo
    )
    assert (later.activity.game.ms, later.activity.play.tiles) == (
        4500,
        controller.activity.play.tiles,
    )
    assert stats_of(home).played == 0
    later.close()


def test_a_saved_game_waits_while_a_level_option_is_played(controller, home):
    begin(controller)
    controller.close()
    other = start(home, field=LEVELS["expert"])
    assert not other.activity.is_dealt
    lose(other)
    other.close()
    later = start(home)
    assert later.activity.play.board == controller.activity.play.board
    later.close()


def test_two_windows_never_have_the_same_game(controller, home):
    begin(controller)
    assert not start(home).main_game.is_dealt
    controller.close()
    first, second = start(home), start(home)
    assert (first.activity.is_dealt, second.activity.is_dealt) == (True, False)
    first.close()
