"""Test that what a review says is true, in cases where a simpler rule would say something false."""

import pytest

from minesweeper import Board, Position
from minesweeper.coach.review.advice import PlayerProfile
from minesweeper.coach.review.game_review import review_of
from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.review.pace import PaceGap, gap_text
from minesweeper.coach.review.pauses import Search, pauses_before_easy_moves
from minesweeper.coach.review.remarks import explain_group, remark_on
from minesweeper.coach.techniques import Technique, technique_behind
from minesweeper.coach.timing.account import TimePart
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
def test_a_rash_click_in_the_opening_burst_is_not_treated_as_a_considered_guess():
    text = summary_text(real_game("samples/archive/expert_12.avf"))
    assert text.endswith("at 0.1 s risked 80%. Keep such clicks away from the numbers.")


def test_a_mine_that_was_undone_is_mentioned():
    moves = (0, "open", 0), (1500, "open", 1), (2000, "undo", None), (3000, "open", 2)
    text = summary_text(game(".*.", *moves))
    assert text.startswith("Won in 3.00 s.") and "At 1.5 s you hit a mine, and undid" in text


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
    assert "Moving took 6.0 s more than your usual." in summary_text(
        record, PlayerProfile(9, usual)
    )


@needs_shared
def test_the_advice_differs_from_game_to_game():
    paths = sorted((SHARED / "samples" / "archive").glob("expert_*"))
    advice = [review_of(real_game(path)).summary.advice.text for path in paths]
    kinds = ["".join(filter(str.isalpha, text)) for text in advice]
    assert max(map(kinds.count, kinds)) < len(paths) / 2 and len(set(kinds)) >= 6
    assert all("%" in text or "\xa0s" in text for text in advice)


@pytest.mark.parametrize(
    ("x", "search"), [(3, Search.ONE_NUMBER), (5, Search.CHAIN), (15, Search.NEW_AREA)]
)
def test_a_pause_is_told_apart_by_what_the_player_had_to_find(x, search):
    quick = ((100 * n, "open", at) for n, at in enumerate((18, 16, 0, 4, 2)))
    record = game(".*...*..*.....*..*.", *quick, (5000, "flag" if x == 5 else "open", x))
    assert [pause.search for pause in pauses_before_easy_moves(record)] == [search]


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
