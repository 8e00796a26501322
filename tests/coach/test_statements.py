"""Test that what a review says is true, in cases where a simpler rule would say something false."""

import pytest

from minesweeper import Board, Position
from minesweeper.coach.review.advice import PlayerProfile
from minesweeper.coach.review.game_review import review_of
from minesweeper.coach.review.loss import verdict
from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.review.reasons import explain_group
from minesweeper.coach.review.remarks import remark_on
from minesweeper.coach.review.summary import luck_of
from minesweeper.coach.statistics.analysis import analyse
from minesweeper.coach.techniques import Technique, technique_behind
from minesweeper.coach.timing.account import TimePart
from minesweeper.coach.timing.pace import PaceGap, gap_text
from minesweeper.coach.timing.pauses import Search, pauses_before_easy_moves
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import Highlight
from minesweeper.formats import load_games
from minesweeper.solver import probabilities
from tests.shared import SHARED, needs_shared


def game(rows, *moves, **about):
    """Return a record. Each move is its ms, its verb and its cell, which on one row is just x."""
    timed = (
        Move(ms, Verb(verb), (cell, 0) if isinstance(cell, int) else cell)
        for ms, verb, cell in moves
    )
    return Record(Board.parse(rows.replace(" ", "\n")), tuple(timed), **about)


def real_game(name):
    return next(load_games(str(SHARED / name)))


def summary_text(record, player=None):
    return " ".join(review_of(record, player).summary.lines).replace("\xa0", " ")


@needs_shared
def test_all_pauses_before_easy_moves_are_counted():
    text = summary_text(real_game("samples/archive/intermediate_03.avf"))
    assert "6 pauses before easy moves took 5.4 s." in text


@pytest.mark.parametrize(
    ("then", "is_judged"),
    [
        ((1200, "question", 2), False),
        ((9000, "question", 2), False),
        ((1400, "clear", 2), False),
        ((1400, "undo", None), False),
        ((9000, "clear", 2), True),
        ((1200, "flag", 1), True),
    ],
)
def test_a_flag_is_not_judged_if_it_was_passed_through_or_taken_back_at_once(then, is_judged):
    moments = review_of(game(".*..", (0, "open", 0), (1000, "flag", 2), then)).moments
    assert any(moment.kind is MomentKind.WRONG_FLAG for moment in moments) is is_judged


def test_a_guess_that_safe_play_would_not_have_settled_is_early_and_names_no_technique():
    # The safe cells end at the second mine, and show nothing about the cells beyond it.
    record = game(".*...*..*.", (0, "open", 0), (1000, "open", 2), (2000, "open", 8))
    review = review_of(record)
    guess, explanation = review.moments[-1], explain_group(review.groups[-1])
    assert (guess.kind, guess.is_early, guess.is_avoidable) == (MomentKind.NEEDLESS, True, False)
    assert "was early" in review.summary.advice.text and "was early" in explanation.remark.step.text
    assert review.summary.advice.technique is explanation.technique is None
    assert "It takes" not in explanation.remark.step.text
    assert "avoidable" not in summary_text(record)


def test_a_long_chain_of_single_numbers_is_not_easy():
    # Each 1 settles the cell after it, starting from the left end.
    position = Position.parse("25x1x7\n1H" + "1H" * 11 + "H")
    odds = probabilities(position)
    assert odds[3, 0] == odds[23, 0] == 0
    assert technique_behind(position, odds, (3, 0)) is Technique.SINGLE
    assert technique_behind(position, odds, (23, 0)) is Technique.SEVERAL


@needs_shared
def test_a_break_is_mentioned():
    record = real_game("replays/metasweeper_v4_long_pause.evf")
    assert "The time includes a break of 498.7 s." in summary_text(record)
    assert review_of(record).account.parts[TimePart.AWAY] > 498_000


def test_a_coin_toss_in_the_first_second_is_called_one():
    moves = (0, "open", 0), (200, "open", 2), (400, "open", 4), (600, "open", 3)
    assert "The guess at 0.4 s was a coin toss." in summary_text(game(".*...*", *moves))


@needs_shared
def test_a_rash_click_that_would_cost_only_a_restart_does_not_outweigh_a_late_guess():
    # The game opens with an 80% click at 0.1 s.
    assert summary_text(real_game("samples/archive/expert_12.avf")).endswith("50% risk at 60.0 s.")


def test_a_death_in_the_opening_burst_is_not_treated_as_a_considered_move():
    advice = review_of(game(".*...*", (0, "open", 0), (200, "open", 1))).summary.advice
    assert advice.text.endswith("risked 100%. Keep such clicks away from the numbers.")
    assert advice.technique is None


@needs_shared
def test_advice_that_adds_guesses_up_gives_their_total():
    text = summary_text(real_game("samples/archive/expert_09.avf"))
    assert text.endswith("50% risk at 1.1 s. With 1 more guess like it, the risk came to 75%.")


def test_an_early_guess_in_fair_guesses_is_told_that_waiting_would_have_been_safe():
    moves = (0, "open", 0), (1000, "open", 2), (2000, "open", 8)
    text = summary_text(game(".*...*..*.", *moves, mode=Mode.FAIR))
    assert "Fair Guesses protects only a forced guess" in text


@needs_shared
def test_the_worse_side_of_an_unavoidable_guess_is_not_called_bad_luck():
    won = real_game("samples/archive/expert_09.avf")
    (guess,) = (moment for moment in review_of(won).moments if moment.risk and moment.ms == 65_930)
    moves = *won.moves[: guess.move], Move(guess.ms, Verb.OPEN, (25, 0))
    lost = won._replace(moves=moves)
    assert "risked 80%, where a cell nearby risked 20%." in summary_text(lost)
    review = review_of(lost)
    for said in remark_on(review.groups[-1]).step, verdict(review.metrics.play):
        assert said.highlights[24, 0] is Highlight.GUESS and "the safer choice" in said.text


def test_a_mine_that_was_undone_is_mentioned():
    moves = (0, "open", 0), (1500, "open", 1), (2000, "undo", None), (3000, "open", 2)
    text = summary_text(game(".*.", *moves))
    assert text.startswith("Won in 3.00 s.") and "At 1.5 s you hit a mine, and undid" in text


@pytest.mark.parametrize("first", [0, 2], ids=["undone loss", "undone safe guess"])
def test_a_guess_whose_outcome_was_seen_before_an_undo_takes_no_luck(first):
    moves = (0, "open", 1), (1000, "open", first), (2000, "undo", None), (3000, "open", 2)
    review = review_of(game("*..", *moves))
    assert luck_of(review.moments) == 0.5
    assert (review.summary.luck, review.summary.advice.text) == ("", "")
    said = ["already seen" in remark_on(group).step.text for group in review.groups]
    assert said == [False, True]


def test_a_mine_that_was_seen_before_an_undo_is_no_bad_luck():
    moves = (0, "open", 1), (1000, "open", 0), (2000, "undo", None), (3000, "open", 0)
    for count, is_bad_luck in (2, True), (4, False):
        review = review_of(game("*..", *moves[:count]))
        assert ("bad luck" in review.summary.advice.text) is is_bad_luck
        assert ("bad luck" in verdict(review.metrics.play).text) is is_bad_luck


def test_a_guess_elsewhere_after_an_undone_safe_move_still_takes_luck():
    moves = (0, "open", 1), (1000, "open", 2), (2000, "undo", None), (3000, "open", 0)
    assert "You made 2 guesses" in summary_text(game("*..", *moves))


@pytest.mark.parametrize(
    ("rows", "cells", "word", "share"),
    [(".*...*", (0, 2, 5), "avoidable", 1), (".*...*..*.", (0, 2, 8), "early", 0)],
)
def test_statistics_counts_a_loss_as_preventable_only_if_the_review_does(rows, cells, word, share):
    record = game(rows, *((1000 * at, "open", cell) for at, cell in enumerate(cells)))
    assert f"was {word}" in remark_on(review_of(record).groups[-1]).step.text
    assert analyse(record).loss.preventable == share


def test_the_summary_and_statistics_give_one_cause_for_a_forced_chord():
    record = game("*..*...", (0, "open", 1), (1000, "flag", 2), (2000, "chord", 1))
    assert analyse(record).loss.kind is MomentKind.FORCED
    assert "a forced guess hit a mine" in summary_text(record)


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.FAIR])
def test_a_guess_that_cannot_lose_gets_no_advice(mode):
    record = game("..**...", (0, "open", 4), (2000, "open", 5), (3000, "open", 0), mode=mode)
    review = review_of(record, PlayerProfile(wins=20))
    assert review.moments[0].kind is MomentKind.FORCED
    assert ("choosing a guess" in review.summary.advice.text) is (mode is Mode.CLASSIC)
    assert (explain_group(review.groups[0]).technique is None) is (mode is Mode.FAIR)


def test_a_game_is_level_for_as_long_as_the_best_game_paused_too():
    def paused(ms):
        return MetricsOverTime(
            game(".*.*.", (0, "open", 0), (ms, "open", 2), (ms + 500, "open", 4))
        )

    gap = PaceGap(paused(3000), best=paused(2000))
    assert gap_text(gap.at(1800)) == "Level with your best"
    assert gap_text(gap.at(3500)) == "1.0\xa0s behind your best"
    assert gap_text(PaceGap(paused(2000), paused(3000)).at(2500)) == "1.0\xa0s ahead of your best"


@pytest.mark.parametrize(("wins", "is_advised"), [(0, False), (20, True)])
def test_advice_on_speed_is_only_for_players_who_already_win(wins, is_advised):
    flags = ((1000 + 1000 * n, "flag", (x, 0)) for n, x in enumerate((0, 2, 5, 7)))
    opens = ((5000 + 400 * n, "open", (x, 0)) for n, x in enumerate((1, 3, 4, 6)))
    record = game("*.*..*.* ........ ........", (0, "open", (0, 2)), *flags, *opens)
    advice = review_of(record, PlayerProfile(wins)).summary.advice
    assert (advice.part is not None) is is_advised
    assert (advice.text == "Every cell that you opened was proven safe.") is not is_advised


@needs_shared
def test_a_part_far_over_the_usual_gets_the_advice_with_its_size():
    record = real_game("samples/archive/expert_04.avf")
    usual = dict(review_of(record).account.parts)
    usual[TimePart.MOVING] -= 6000
    assert "Moving took 6.0 s more than your usual. Finish an area" in summary_text(
        record, PlayerProfile(9, usual)
    )
    usual[TimePart.LOOKING] -= 9000
    assert summary_text(record, PlayerProfile(9, usual)).endswith(
        "9.0 s more than your usual. Look for the next move while you click."
    )


@needs_shared
def test_the_advice_differs_from_game_to_game():
    # Games by one player can rightly get the same advice, so this takes all levels together.
    paths = sorted((SHARED / "samples" / "archive").glob("*.avf"))
    advice = [review_of(real_game(path)).summary.advice for path in paths]
    tips = ["".join(filter(str.isalpha, each.text.rpartition(". ")[2])) for each in advice]
    assert max(map(tips.count, tips)) < len(paths) / 3 and len(set(tips)) >= 12
    for each in advice:
        assert "%" in each.text or "\xa0s" in each.text or (each.part, each.move) == (None, None)
        assert len(each.text) <= 2 * 78


@pytest.mark.parametrize(
    ("last_two", "move", "search"),
    [
        ((4, 2), ("open", 3), Search.NEW_NUMBER),
        ((2, 4), ("open", 3), Search.IN_VIEW),
        ((4, 2), ("flag", 5), Search.CHAIN),
        ((4, 2), ("open", 15), Search.OVERLOOKED),
        ((2, 3), ("open", 15), Search.NEW_AREA),
    ],
)
def test_a_pause_is_told_apart_by_what_the_player_had_to_find(last_two, move, search):
    first = (18, 16, 0, 4) if last_two == (2, 3) else (18, 16, 0)
    quick = ((100 * n, "open", at) for n, at in enumerate((*first, *last_two)))
    record = game(".*...*..*.....*..*.", *quick, (5000, *move))
    assert [pause.search for pause in pauses_before_easy_moves(record)] == [search]


@needs_shared
def test_a_pause_at_an_easy_move_frames_only_the_number_that_shows_it():
    groups = review_of(real_game("samples/archive/expert_08.avf")).groups
    (pause,) = (group for group in groups if group.ms == 36_010)
    assert remark_on(pause).by_coordinates.endswith("The place to look was the number at (12, 2).")


@needs_shared
def test_the_opening_burst_is_one_entry():
    review = review_of(real_game("samples/archive/intermediate_03.avf"))
    burst = review.groups[0]
    assert (burst.title, len(burst.moments)) == ("6 clicks to get started", 5)
    assert list(remark_on(burst).step.highlights.values()) == [Highlight.MOVE] * 5


@needs_shared
def test_a_run_of_wrong_flags_is_one_entry():
    groups = review_of(real_game("replays/arbiter_expert_lost.avf")).groups
    (run,) = (group for group in groups if group.kind is MomentKind.WRONG_FLAG)
    assert run.title == "9 wrong flags"
    assert remark_on(run).step.text.startswith("Within 1.3\xa0s you flagged the crossed cells")


def test_a_pause_marks_where_the_player_was_stuck():
    opens = ((9000 + 100 * n, "open", (x, 0)) for n, x in enumerate((1, 3, 4, 6)))
    (pause,) = review_of(game("*.*..*.* ........ ........", (0, "open", (0, 2)), *opens)).groups
    marks = remark_on(pause).step.highlights
    assert (marks[0, 2], marks[1, 0]) == (Highlight.MOVE, Highlight.SAFE)
    assert Highlight.LOOK in marks.values()


@needs_shared
def test_a_pause_frames_all_the_numbers_of_its_pattern_even_the_one_last_clicked():
    groups = review_of(real_game("samples/archive/expert_09.avf")).groups
    (pause,) = (group for group in groups if group.ms == 48_940)
    assert pause.title == "Paused 1.5\xa0s at a 1-2 pattern"
    assert list(remark_on(pause).step.highlights.values()).count(Highlight.LOOK) == 2


def test_after_a_certain_mine_both_the_mine_and_a_safe_cell_are_proved():
    (group,) = review_of(game(".*..", (0, "open", 0), (2000, "open", 1))).groups
    mine, safe = explain_group(group).reasons
    assert (mine.label, safe.label) == ("Why a Mine?", "Why Safe?")
    assert mine.passage.steps[-1].highlights[1, 0] is Highlight.MINE
    assert safe.passage.steps[-1].highlights[2, 0] is Highlight.SAFE
