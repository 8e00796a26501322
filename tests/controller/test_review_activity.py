"""Test the review through the controller: its replay, its moments and its commands."""

import re
from gettext import NullTranslations

import pytest

from minesweeper import Board
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimePart, time_account
from minesweeper.controller.input.commands import Command
from minesweeper.controller.review import player
from minesweeper.controller.review.figures import GROUPS
from minesweeper.controller.review.series import GameToReview, SeriesActivity
from minesweeper.controller.statistics.usual import Usual
from minesweeper.core.metrics.catalogue import METRICS
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED, EXPLODED, Highlight
from minesweeper.formats.replays import evfs
from minesweeper.language import translation
from minesweeper.solver.moves.tracker import ProofTracker
from minesweeper.solver.odds.judgement import Judgement, MoveKind
from minesweeper.store import Store
from tests.formats import replays
from tests.games import (
    Clock,
    begin,
    caption_text,
    lose,
    run_if_available,
    start,
    tile,
    wait_until_idle,
    win,
)
from tests.reviews import FIRST_CLICK, SLOW_MOVE, slow_win
from tests.store.past import add

# A forced guess, then at the very same time a needless one, which loses.
LOST = Record(
    Board.parse(".*...*"),
    (Move(0, Verb.OPEN, (0, 0)), Move(1400, Verb.OPEN, (2, 0)), Move(1400, Verb.OPEN, (5, 0))),
)


def analysed(controller):
    while controller.activity.ms_to_wake == 0:
        controller.activity.wake()
    return controller


def press(controller, *commands):
    for command in commands:
        assert run_if_available(controller, command), command
        wait_until_idle(controller)
    return caption_text(controller)


@pytest.fixture
def review(tmp_path):
    return analysed(start(tmp_path, record=LOST))


def test_the_replay_starts_before_any_move_is_judged(tmp_path):
    controller = start(tmp_path, record=LOST)
    model = controller.activity.review_model()
    assert model.timeline.running and not model.stops.rows
    assert caption_text(controller).startswith("Lost after 1.40 s.")
    assert len(analysed(controller).activity.review_model().stops.rows) == 2


def test_a_step_to_a_moment_that_is_not_found_yet_is_not_lost(tmp_path):
    controller = start(tmp_path, record=LOST)
    run_if_available(controller, Command.NEXT_MOMENT)
    assert press(controller, Command.NEXT_MOMENT).startswith("Needless guess")


def test_one_key_goes_round_the_moments_and_stops_before_each_move(review):
    assert press(review, Command.NEXT_MOMENT).startswith("Forced guess, 25% risk")
    assert tile(review, (2, 0)) == COVERED
    assert press(review, Command.NEXT_MOMENT).startswith("Needless guess, 50% risk")
    assert (tile(review, (2, 0)), tile(review, (5, 0))) == (1, COVERED)
    assert review.activity.scene().highlights == {(5, 0): Highlight.WRONG, (3, 0): Highlight.SAFE}
    assert press(review, Command.NEXT_MOMENT).startswith("Lost after")
    assert tile(review, (5, 0)) == EXPLODED and not review.activity.scene().highlights
    assert "Moment 2 of 2." in press(review, Command.PREVIOUS_MOMENT)
    assert "Moment 1 of 2." in press(review, *[Command.NEXT_MOMENT] * 2)


def test_the_first_moment_is_next_however_far_the_replay_has_run(tmp_path):
    clock, late = Clock(), LOST._replace(moves=(*LOST.moves[:2], LOST.moves[2]._replace(ms=1800)))
    controller = analysed(start(tmp_path, clock, record=late))
    controller.pause_while_hidden()
    controller.resume_after_hiding()
    clock.seconds += 2
    controller.activity.wake()
    assert "Moment 1 of" in press(controller, Command.NEXT_MOMENT)
    controller.activity.navigator.seek(1600)
    assert "Moment 2 of" in press(controller, Command.NEXT_MOMENT)


def test_the_proof_comes_in_steps_and_then_the_remark_again(review):
    remark = press(review, Command.NEXT_MOMENT, Command.NEXT_MOMENT)
    assert "Step 1 of 2." in press(review, Command.HINT)
    assert "Step 2 of 2." in press(review, Command.HINT)
    assert press(review, Command.HINT) == remark


def test_a_loss_in_the_opening_burst_opens_at_the_bursts_moment(tmp_path):
    quick = LOST._replace(moves=tuple(move._replace(ms=move.ms // 7) for move in LOST.moves))
    controller = start(tmp_path)
    controller.review(quick, why_lost=True)
    opened = press(analysed(controller))
    assert opened.startswith("3 clicks to get started")
    assert press(controller, Command.NEXT_MOMENT, Command.NEXT_MOMENT) == opened


def test_every_figure_is_in_one_group():
    assert sorted(name for names in GROUPS.values() for name in names) == sorted(METRICS)


def test_the_figures_are_those_before_the_move_of_a_moment(review):
    press(review, Command.FIGURES, Command.NEXT_MOMENT, Command.NEXT_MOMENT)
    figures = {row.label: row.value for row in review.activity.review_model().figures}
    assert (figures["Left clicks"], figures["Time"]) == ("2", "1.40\xa0s")
    assert "Estimated time" in figures and "STNB" not in figures


@pytest.mark.parametrize("command", [Command.HINT, Command.REVIEW])
def test_why_i_lost_is_one_step_and_leaves_the_game_alone(tmp_path, command):
    controller = start(tmp_path, seed=3)
    lose(controller)
    record = controller.activity.game.record
    assert "Step 1" in press(controller, command)
    assert EXPLODED not in controller.activity.scene().tiles
    press(controller, Command.BACK)
    assert controller.activity.game.record == record


def test_play_from_here_goes_on_from_the_position_and_counts_nowhere(tmp_path):
    controller = start(tmp_path)
    begin(controller)
    before = controller.activity.scene().tiles
    lose(controller)
    press(controller, Command.REVIEW, Command.TO_END, Command.PLAY_FROM_HERE)
    assert controller.activity.scene().tiles == before
    win(controller)
    assert controller.activity.play.status == "won"
    counts = Store(str(tmp_path)).scores()[Mode.CLASSIC]["beginner"]
    assert (counts.played, counts.won, counts.times) == (1, 0, ())


def test_the_advice_and_each_moment_lead_to_their_puzzles(review, monkeypatch):
    asked = []
    monkeypatch.setattr(review, "practise", asked.append)
    press(review, Command.PRACTISE, Command.NEXT_MOMENT, Command.PRACTISE)
    assert asked == [Technique.SINGLE, Technique.GUESS]


def test_a_win_is_paced_against_the_best_game_on_its_field(tmp_path):
    clock = Clock()
    controller = start(tmp_path, clock)
    for seconds, gap in ((10, "Your best game"), (14, "4.0\xa0s behind your best")):
        win(controller, clock, seconds)
        press(controller, Command.REVIEW, Command.TO_END)
        assert analysed(controller).activity.review_model().timeline.gap == gap
        press(controller, Command.NEW)


def test_a_slower_game_never_stands_in_for_a_best_without_a_replay(tmp_path):
    clock = Clock()
    controller = start(tmp_path, clock)
    controller.store.import_times({"beginner": ("Ann", 5)})
    for seconds in (10, 14):
        win(controller, clock, seconds)
        press(controller, Command.REVIEW, Command.TO_END)
        timeline = analysed(controller).activity.review_model().timeline
        assert (timeline.gap, timeline.gaps) == ("", ())
        press(controller, Command.NEW)


def test_a_change_of_language_rewrites_the_review_and_keeps_its_place(tmp_path, monkeypatch):
    class Capitals(NullTranslations):
        def gettext(self, message):
            return re.sub(r"({.*?}|<.*?>)|\w+", lambda found: found[1] or found[0].upper(), message)

    controller = start(tmp_path, Clock())
    controller.review(slow_win())
    press(analysed(controller), Command.NEXT_MOMENT)
    before = controller.activity.review_model()
    monkeypatch.setattr(translation, "_catalogue", Capitals())
    controller.activity.retranslate()
    after = analysed(controller).activity.review_model()
    assert after.overview.result.startswith("WON IN")
    assert (after.stops.current, after.timeline.ms) == (0, before.timeline.ms)
    assert after.card.words[0].text.upper() == before.card.words[0].text.upper()
    assert after.card.words != before.card.words


def test_a_file_of_several_games_has_buttons_for_the_others(review):
    usual = review.activity.review_model().buttons
    review.open(evfs.read(replays.evfs(replays.old_evf(3), replays.old_evf(3))))
    buttons = review.activity.review_model().buttons
    assert buttons == (Command.PREVIOUS_GAME, Command.NEXT_GAME, *usual)


def test_a_list_of_games_opens_each_at_its_place_and_reports_where_it_closed(tmp_path):
    controller, closed = start(tmp_path), []
    games = [
        GameToReview(lambda: LOST, move=1),
        GameToReview(lambda: None),
        GameToReview(lambda: LOST, at_loss=True),
        GameToReview(slow_win, part=TimePart.LOOKING),
    ]
    controller.push(SeriesActivity(controller, games, on_close=closed.append))
    assert analysed(controller).activity.review_model().stops.current == 0
    press(controller, Command.NEXT_GAME)
    assert analysed(controller).activity.review_model().stops.current == 1
    press(controller, Command.NEXT_GAME)
    assert analysed(controller).activity.scene().traces.heat
    press(controller, Command.BACK)
    assert (closed, controller.depth) == ([3], 0)


def choose(controller, part):
    analysed(controller).activity.review_model().choose_part(part)
    return controller.activity.review_model()


def test_a_chosen_part_shows_on_the_board_the_timeline_and_the_list(tmp_path):
    record = slow_win()
    controller = start(tmp_path, record=record)
    model, slow = choose(controller, TimePart.LOOKING), record.moves[SLOW_MOVE]
    assert controller.activity.scene().traces.heat[0] == (slow.cell, 1)
    start_ms, end_ms, looked_ms = model.timeline.spans[-1]
    assert (start_ms, end_ms) == (slow.ms - looked_ms, slow.ms) and 4000 < looked_ms < 5000
    assert "Case 1 of" in press(controller, Command.NEXT_MOMENT)
    assert tile(controller, slow.cell) == COVERED
    assert controller.activity.scene().path[-1].cell == slow.cell
    press(controller, Command.MOMENTS)
    assert not any(controller.activity.scene().traces)
    assert controller.activity.review_model().stops.heading == "Moments"


def test_the_wasted_part_crosses_exactly_the_wasted_clicks(tmp_path):
    controller = start(tmp_path, record=slow_win())
    choose(controller, TimePart.WASTED)
    assert [click.cell for click in controller.activity.scene().traces.clicks] == [FIRST_CLICK]


def test_one_key_goes_round_the_parts(tmp_path):
    controller, parts = analysed(start(tmp_path, record=slow_win())), []
    for _press in range(6):
        press(controller, Command.NEXT_PART)
        parts.append(controller.activity.review_model().part)
    assert set(parts[:5]) == set(TimePart) - {TimePart.AWAY} and parts[5] is None


def test_the_whole_path_has_a_mark_for_each_click(tmp_path):
    record = slow_win()
    controller = analysed(start(tmp_path, record=record))
    assert "whole path" in press(controller, Command.PATH)
    traces = controller.activity.scene().traces
    assert [click.cell for click in traces.clicks] == [move.cell for move in record.moves]
    assert sum(click.is_wasted for click in traces.clicks) == 1
    assert len(traces.route) == len(record.moves)


def test_each_part_stands_against_the_usual_once_that_is_known(tmp_path, monkeypatch):
    monkeypatch.setattr(player, "usual", lambda *_: Usual(20, None, 20))
    controller = analysed(start(tmp_path, record=slow_win()))
    assert not any(row.against_usual for row in controller.activity.review_model().time.rows)
    parts = dict(time_account(slow_win()).parts)
    parts[TimePart.LOOKING] -= 2000
    parts[TimePart.CLICKING] += 1000
    monkeypatch.setattr(player, "usual", lambda *_: Usual(20, parts, 0))
    controller.analyser.finished += 1
    rows = {row.part: row for row in controller.activity.review_model().time.rows}
    assert rows[TimePart.LOOKING][3:5] == ("+2.0", True)
    assert rows[TimePart.CLICKING][3:5] == ("−1.0", False)


@pytest.mark.parametrize(("name", "is_own"), [("Earlier Name", True), ("Stranger", False)])
def test_a_game_played_here_under_an_earlier_name_is_still_the_players(
    tmp_path, monkeypatch, name, is_own
):
    parts = time_account(slow_win()).parts
    monkeypatch.setattr(player, "usual", lambda *_: Usual(20, parts, 0))
    controller = start(tmp_path)
    add(controller.store, slow_win()._replace(player="Earlier Name"))
    controller.review(slow_win()._replace(player=name))
    assert bool(analysed(controller).activity.review_model().time.comparison) == is_own


@pytest.mark.parametrize("is_tangled", [False, True])
def test_the_chance_of_surviving_is_shown_only_if_it_is_known(tmp_path, monkeypatch, is_tangled):
    def judge(tracker, cells, limit):
        if is_tangled and cells == [4]:
            return Judgement(MoveKind.TANGLED, None)
        return real_judge(tracker, cells, limit)

    real_judge = ProofTracker.judge
    monkeypatch.setattr(ProofTracker, "judge", judge)
    moves = tuple(Move(1000 * at, Verb.OPEN, (x, 0)) for at, x in enumerate((1, 2, 4, 6)))
    controller = analysed(start(tmp_path, record=Record(Board.parse("*..*.*."), moves)))
    overview = controller.activity.review_model().overview
    assert ("luck is unknown" in overview.details) is is_tangled
    assert ("Chance of surviving" in [each.label for each in overview.figures]) is not is_tangled
