"""The design's decisions on the clock, counting, help and resuming."""

import pytest

from minesweeper import Board
from minesweeper.core.field import LEVELS, Field
from minesweeper.core.mode import Mode
from minesweeper.core.record import Record
from minesweeper.core.tiles import COVERED, FLAG, QUESTION, Highlight
from minesweeper.solver import no_guess_board
from minesweeper.store import Store
from tests.games import Clock, begin, lose, safe_cells, settle, start, win

pytestmark = pytest.mark.usefixtures("repeatable_boards")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def controller(home, clock):
    controller = start(home, clock)
    yield controller
    controller.close()


def tally(home, mode="classic", level="beginner"):
    return Store(str(home)).scores()[Mode(mode)][level]


def test_the_timer_shows_1_at_the_first_click_and_stops_at_999(controller, clock):
    controller.mark((0, 0))
    clock.seconds += 5
    assert (controller.game.seconds, controller.game.ms_to_tick) == (0, None)
    begin(controller)
    assert (controller.game.seconds, controller.tile((0, 0))) == (1, FLAG)
    clock.seconds += 1.25
    assert (controller.game.seconds, controller.game.ms_to_tick) == (2, 750)
    clock.seconds += 2000
    assert (controller.game.seconds, controller.game.ms) == (999, 2_001_250)


def test_a_pause_stops_the_clock_and_the_moves(controller, clock):
    begin(controller)
    clock.seconds += 2
    controller.game.pause()
    clock.seconds += 60
    assert not controller.open(next(safe_cells(controller.play)))
    assert not controller.undo()
    controller.game.resume()
    win(controller, clock, 1)
    assert controller.headline == "You won in 3.00 s!"


def test_marks_cycle_by_the_setting(controller):
    def cycle():
        return [controller.mark((0, 0)) and controller.tile((0, 0)) for _ in range(3)]

    assert cycle() == [FLAG, QUESTION, COVERED]
    controller.store.remember(marks=False)
    assert cycle() == [FLAG, COVERED, FLAG]


def test_streaks_follow_wins_losses_and_abandoned_games(controller, home):
    for play in (win, win, lose, win, begin):
        play(controller)
        controller.new_game()
    controller.new_game()
    assert tally(home)[:4] == (5, 3, 0, 2)


def test_an_undone_loss_stays_one_loss_even_across_a_restart(controller, home, clock):
    lose(controller)
    clock.seconds += 30
    controller.undo()
    clock.seconds += 1
    assert controller.game.ms == 1000
    controller.close()
    later = start(home)
    later.game.resume()
    win(later)
    assert later.play.status == "won"
    assert tally(home) == (1, 0, 0, 0, ())


@pytest.mark.parametrize("help_", ["hint", "toggle_odds", "undo"])
def test_a_game_with_help_counts_but_sets_no_time(controller, home, help_):
    begin(controller)
    controller.mark(min(controller.play.board.mines))
    getattr(controller, help_)()
    win(controller)
    assert tally(home) == (1, 1, 1, 1, ())
    assert "no best time" in controller.message.text


def test_asking_before_the_first_click_is_no_help(controller, home):
    controller.hint()
    assert "first click" in controller.message.text
    win(controller)
    assert len(tally(home).times) == 1


def test_known_boards_count_nowhere(home):
    seeded = start(home, seed=3)
    win(seeded)
    assert seeded.play.board == Board.random(9, 9, 10, start=(4, 4), seed=3)
    seeded.retry()
    assert seeded.highlights == {(4, 4): Highlight.START}
    lose(seeded)
    win(start(home, record=Record(seeded.play.board)))
    assert tally(home).played == 0
    seeded.new_game()
    win(seeded)
    assert tally(home).played == 1


def test_a_retry_never_marks_a_mine_as_the_start(home):
    controller = start(home, record=Record(Board.parse("*..*")))
    controller.open((0, 0))
    controller.retry()
    assert not controller.highlights


def test_modes_and_custom_fields_are_counted_apart(controller, home):
    controller.choose_custom(LEVELS["beginner"])
    win(controller)
    controller.set_no_guess(True)
    controller.choose_level("beginner")
    controller.open((0, 0))
    settle(controller)
    controller.set_no_guess(False)
    win(controller)
    assert tally(home).played == 0
    assert tally(home, level="custom") == (1, 1, 1, 1, ())
    assert len(tally(home, mode="no-guess").times) == 1


def test_a_no_guess_game_gets_the_board_of_its_seed(home):
    controller = start(home, field=LEVELS["expert"], seed=2, no_guess=True)
    controller.open((3, 3))
    settle(controller)
    assert controller.play.board == no_guess_board(30, 16, 99, start=(3, 3), seed=2)
    controller.close()


def test_too_dense_a_field_offers_a_board_that_counts_as_classic(home):
    controller = start(home, field=Field(30, 24, 667), no_guess=True)
    controller.open((5, 5))
    settle(controller)
    assert controller.too_dense and not controller.is_dealt
    assert controller.deal_classic()
    assert (controller.table.mode.value, controller.too_dense) == ("classic", "")
    controller.close()


def test_a_time_is_stored_before_it_is_named(controller, home, clock):
    win(controller, clock, 9)
    assert [(t.name, t.ms) for t in tally(home).times] == [("Anonymous", 9000)]
    controller.name_best("Zoë")
    controller.new_game()
    win(controller, clock, 9)
    assert controller.game.new_best.rank == 2
    assert [t.name for t in tally(home).times] == ["Zoë", "Zoë"]


def test_a_hint_comes_in_stages_and_a_move_drops_it(home):
    controller = start(home, record=Record(Board.parse("..*..\n.....\n....*")))
    controller.open((0, 2))
    controller.hint()
    settle(controller)
    assert set(controller.highlights.values()) == {Highlight.LOOK}
    controller.hint()
    (safe,) = (cell for cell, why in controller.highlights.items() if why is Highlight.SAFE)
    controller.hint()
    assert "safe" in controller.message.text or controller.message.has_more
    controller.open(safe)
    assert controller.play.status != "lost" and not controller.highlights
    controller.close()


def test_the_odds_keep_up_with_play(controller):
    begin(controller)
    controller.toggle_odds()
    cell = next(safe_cells(controller.play))
    settle(controller)
    assert cell in controller.advisor.odds
    controller.open(cell)
    settle(controller)
    assert cell not in controller.advisor.odds
    assert sum(controller.advisor.odds.values()) == pytest.approx(10)


def test_a_game_resumes_paused_with_its_time_history_and_help(controller, home, clock):
    begin(controller)
    controller.mark(min(controller.play.board.mines))
    controller.undo()
    clock.seconds += 4.5
    controller.close()
    later = start(home)
    assert later.game.paused and later.game.about.helped and later.play.can_redo
    assert (later.game.ms, later.play.tiles) == (4500, controller.play.tiles)
    assert tally(home).played == 0
    later.close()


def test_a_saved_game_waits_while_a_level_option_is_played(controller, home):
    begin(controller)
    controller.close()
    other = start(home, field=LEVELS["expert"])
    assert not other.is_dealt
    lose(other)
    other.close()
    later = start(home)
    assert later.play.board == controller.play.board
    later.close()


def test_two_windows_never_have_the_same_game(controller, home):
    begin(controller)
    assert not start(home).is_dealt
    controller.close()
    first, second = start(home), start(home)
    assert (first.is_dealt, second.is_dealt) == (True, False)
    first.close()
