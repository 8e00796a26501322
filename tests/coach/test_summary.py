"""Test a game's summary and its advice, and the `review` command that prints them."""

import json
from math import prod

import pytest

from minesweeper import Board, Position
from minesweeper.cli import main
from minesweeper.coach.review.advice import PlayerProfile, advise
from minesweeper.coach.review.game_review import review_of
from minesweeper.coach.review.moments import Moment, MomentKind, moments_of
from minesweeper.coach.review.summary import luck_of
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimePart, time_account
from minesweeper.controller.files.saving import save
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Move, Record
from minesweeper.core.rules.mode import Mode
from minesweeper.formats import load_games
from minesweeper.solver.odds import judgement
from minesweeper.solver.work import WorkLimitReached
from tests.coach.test_review import (
    BAD_CHORD,
    CERTAIN,
    FORCED_CHORD,
    NEEDLESS,
    OPEN,
    POOR_GUESS,
    TOSS,
    played,
    record_of,
)
from tests.games import random_record
from tests.shared import SHARED, needs_shared

LUCKY = ".*...*", (OPEN, 0), (OPEN, 2), (OPEN, 4), (OPEN, 3)


def summary_of(record):
    return review_of(record).summary


@pytest.mark.parametrize(
    ("game", "ending", "luck", "advice", "technique"),
    [
        (TOSS, "an unavoidable 50/50", "surviving it was 50%", "bad luck", None),
        (POOR_GUESS, "a forced guess", "was 50%", "the best risked 25%", Technique.GUESS),
        (NEEDLESS, "could have waited", "2 guesses", "safe cells first", Technique.SINGLE),
        (CERTAIN, "the numbers showed", "", "needs a mine there", Technique.SINGLE),
        (BAD_CHORD, "a wrong flag", "", "Check the flags", Technique.SINGLE),
        (FORCED_CHORD, "a forced guess", "1 guess", "choosing a guess", Technique.GUESS),
        (LUCKY, "Won in 3.00", "was 38%", "the 50% risk at 2.0", Technique.SINGLE),
        (("*..", (OPEN, 2)), "Won in 0.00", "no part", "", None),
        (("*..", (OPEN, 1)), "facing a forced guess", "no part", "", None),
    ],
)
def test_the_three_lines(game, ending, luck, advice, technique):
    summary = summary_of(record_of(played(*game)))
    assert ending in summary.ending and luck in summary.luck and advice in summary.advice.text
    assert bool(summary.luck) == bool(luck) and bool(summary.advice.text) == bool(advice)
    assert summary.advice.technique is technique


@pytest.mark.parametrize(("ms", "is_advised"), [(9000, True), (500_000, False)])
def test_a_pause_is_worth_advice_unless_it_was_a_break(ms, is_advised):
    cells = enumerate([(1, 0), (3, 0), (4, 0), (6, 0)])
    moves = Move(0, OPEN, (0, 2)), *(Move(ms + 100 * n, OPEN, cell) for n, cell in cells)
    record = Record(Board.parse("*.*..*.*\n........\n........"), moves)
    advice = review_of(record, PlayerProfile(wins=20)).summary.advice
    assert (advice.part is TimePart.THINKING) is is_advised


def test_a_forced_guess_takes_no_luck_in_fair_guesses():
    record = record_of(played(*LUCKY))._replace(mode=Mode.FAIR)
    assert luck_of(list(moments_of(record))) == 0.5


def test_any_record_has_a_summary_of_whole_sentences():
    for record in (*map(random_record, range(40)), Record(Board.parse("*."))):
        lines = summary_of(record).lines
        assert 1 <= len(lines) <= 3
        assert all(not line[0].islower() and line.endswith(".") for line in lines)


@pytest.fixture
def review(tmp_path, capsys):
    def review(game, *flags):
        path = str(tmp_path / "game.evf")
        save(path, record_of(played(*game)))
        assert main(["review", path, *flags]) == 0
        return capsys.readouterr().out

    return review


def test_the_command_prints_the_summary_and_each_moment(review):
    lines = review(NEEDLESS).splitlines()
    assert lines[0] == (
        "Lost after 2.00 s. With 50% cleared, a guess that could have waited hit a mine."
    )
    (fatal,) = (line for line in lines if line.startswith("   2.00 s  (5, 0)"))
    assert "The cell at (3, 0) was safe." in fatal
    assert "Why was the cell at (3, 0) safe?" in lines[lines.index(fatal) + 1]
    assert "Where the time went" in lines


def test_the_json(review):
    found = json.loads(review(BAD_CHORD, "--json"))
    assert found["luck"] == 1
    assert list(found["time"]) == ["clicking", "wasted", "moving", "looking", "thinking", "away"]
    assert sum(found["time"].values()) == pytest.approx(3)
    assert [list(moment.values())[:4] for moment in found["moments"]] == [
        [2, [0, 0], "wrong-flag", None],
        [3, [1, 0], "certain-mine", 1],
    ]


def test_a_tangled_move_is_listed_apart_and_the_luck_called_unknown(review, monkeypatch):
    def refuse(*_):
        raise WorkLimitReached

    monkeypatch.setattr(judgement, "count_of", refuse)
    found = json.loads(review(TOSS, "--json"))
    assert (found["moments"], len(found["too_tangled"])) == ([], 1)
    assert "unknown" in found["summary"][1]


def test_a_board_without_moves_is_refused(tmp_path, capsys):
    (tmp_path / "board.txt").write_text("*..\n", encoding="utf-8")
    assert main(["review", str(tmp_path / "board.txt")]) == 2
    assert "board" in capsys.readouterr().err.removeprefix(f"minesweeper: {tmp_path / 'board.txt'}")


@needs_shared
def test_each_line_of_a_real_games_summary_fits_two_rows_of_a_terminal():
    for path in sorted((SHARED / "samples" / "archive").glob("*_0[1-5].avf")):
        (record,) = load_games(str(path))
        assert max(map(len, summary_of(record).lines)) <= 2 * 78, path.name


@needs_shared
def test_a_real_expert_game(capsys):
    assert main(["review", str(SHARED / "samples" / "archive" / "expert_03.avf"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    moments = found["moments"]
    assert moments == sorted(moments, key=lambda moment: moment["seconds"])
    assert found["luck"] == pytest.approx(prod(1 - (each["risk"] or 0) for each in moments))
    assert [each["kind"] for each in moments].count("pause") == 3
    assert moments[-1]["text"].startswith("Unavoidable 50/50.")


class AvoidableGuess(Moment):
    is_avoidable, is_early = True, False


def needless_guess(text, ms, risk):
    """Return a guess at the top left cell of a position in which another cell was safe."""
    position = Position.parse(text.replace(" ", "\n"))
    return AvoidableGuess(MomentKind.NEEDLESS, 1, ms, (0, 0), position, None, ((0, 0),), risk)


@pytest.mark.parametrize(
    ("one_one_risks", "one_two_risks", "technique", "text"),
    [
        ([0.4], [0.1], Technique.ONE_ONE, "risked 40%"),
        ([0.1], [0.4], Technique.ONE_TWO, "risked 40%"),
        ([0.25, 0.3], [0.4], Technique.ONE_ONE, "risked 30%"),  # Together they risked 47.5%.
    ],
)
def test_the_advice_names_the_technique_that_would_have_saved_the_most_risk(
    one_one_risks, one_two_risks, technique, text
):
    guesses = [needless_guess("5x3x4 HHHHH HHHHH 11111", 2000, risk) for risk in one_one_risks]
    guesses += [
        needless_guess("6x4x7 HHHHHH HHHHHH F2123F 110011", 3000, risk) for risk in one_two_risks
    ]
    record = record_of(played(*LUCKY))
    advice = advise(MetricsOverTime(record), guesses, time_account(record))
    assert advice.technique is technique
    assert text in advice.text and f"the {technique.label} pattern" in advice.text


def test_the_ending_gives_the_share_of_the_3bv_as_the_daily_board_does():
    # One click of the three that the board takes, but three of its five safe cells.
    assert "33% cleared" in summary_of(record_of(played("...*..*", (OPEN, 0), (OPEN, 3)))).ending
