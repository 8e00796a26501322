"""Test a game's summary and its advice, and the `review` command that prints them."""

import json
from math import prod

import pytest

from minesweeper import Board, Position
from minesweeper.cli import main
from minesweeper.coach.review.advice import advise
from minesweeper.coach.review.moments import Moment, MomentKind, moments_of
from minesweeper.coach.review.summary import luck_of, summarise
from minesweeper.coach.techniques import Technique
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
    return summarise(MetricsOverTime(record), list(moments_of(record)))


@pytest.mark.parametrize(
    ("game", "ending", "luck", "advice", "technique"),
    [
        (TOSS, "an unavoidable 50/50", "One forced guess put", "bad luck", None),
        (POOR_GUESS, "a forced guess", "at 50%", "and the best 25%", Technique.GUESS),
        (NEEDLESS, "could have waited", "Two guesses, one forced,", "for last", Technique.SINGLE),
        (CERTAIN, "the numbers showed", "no part", "a slip", Technique.SINGLE),
        (BAD_CHORD, "a wrong flag", "no part", "catch a flag", Technique.SINGLE),
        (FORCED_CHORD, "a wrong flag", "One forced", "choosing a guess", Technique.GUESS),
        (LUCKY, "Won in 3.00", "at 38%", "The 50% guess at 2.0", Technique.SINGLE),
        (("*..", (OPEN, 2)), "Won in 0.00", "no part", "", None),
        (("*..", (OPEN, 1)), "facing a forced guess", "no part", "", None),
        (("*.*...", (OPEN, 5), *[(OPEN, 5)] * 6, (OPEN, 1)), "Won", "50%", "6 of 8", None),
    ],
)
def test_the_three_lines(game, ending, luck, advice, technique):
    summary = summary_of(record_of(played(*game)))
    assert ending in summary.ending and luck in summary.luck and advice in summary.advice.text
    assert summary.advice.technique is technique


@pytest.mark.parametrize(("ms", "is_advised"), [(9000, True), (500_000, False)])
def test_a_pause_is_worth_advice_unless_it_was_a_break(ms, is_advised):
    cells = enumerate([(1, 0), (3, 0), (4, 0), (6, 0)])
    moves = Move(0, OPEN, (0, 2)), *(Move(ms + 100 * n, OPEN, cell) for n, cell in cells)
    advice = summary_of(Record(Board.parse("*.*..*.*\n........\n........"), moves)).advice
    assert ("To gain time" in advice.text) is is_advised


def test_a_forced_guess_takes_no_luck_in_fair_guesses():
    record = record_of(played(*LUCKY))._replace(mode=Mode.FAIR)
    assert luck_of(record, list(moments_of(record))) == 0.5


def test_any_record_has_a_summary_of_whole_sentences():
    for record in (*map(random_record, range(40)), Record(Board.parse("*."))):
        lines = summary_of(record).lines
        assert 2 <= len(lines) <= 3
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
    assert lines[0] == "Lost after 2.00 s, 50% cleared, to a guess that could have waited."
    assert "(5, 0)" in lines[-1] and "The cell at (3, 0) was safe." in lines[-1]


def test_the_json(review):
    found = json.loads(review(BAD_CHORD, "--json"))
    assert found["luck"] == 1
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
def test_each_line_of_a_real_games_summary_fits_a_terminal():
    for path in sorted((SHARED / "samples" / "archive").glob("*_0[1-5].avf")):
        (record,) = load_games(str(path))
        assert max(map(len, summary_of(record).lines)) <= 78, path.name


@needs_shared
def test_a_real_expert_game(capsys):
    assert main(["review", str(SHARED / "samples" / "archive" / "expert_03.avf"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    moments = found["moments"]
    assert moments == sorted(moments, key=lambda moment: moment["seconds"])
    assert found["luck"] == pytest.approx(prod(1 - (each["risk"] or 0) for each in moments))
    assert [each["kind"] for each in moments].count("pause") == 3
    assert moments[-1]["text"].startswith("Unavoidable 50/50.")


def needless_guess(text, ms, risk):
    """Return a guess at the top left cell of a position in which another cell was safe."""
    position = Position.parse(text.replace(" ", "\n"))
    return Moment(MomentKind.NEEDLESS, 1, ms, (0, 0), position, ((0, 0),), risk)


@pytest.mark.parametrize(
    ("one_one_risks", "one_two_risks", "technique", "text"),
    [
        ([0.4], [0.1], Technique.ONE_ONE, "The 40% guess"),
        ([0.1], [0.4], Technique.ONE_TWO, "The 40% guess"),
        ([0.25, 0.3], [0.4], Technique.ONE_ONE, "The 30% guess"),  # Together they risked 47.5%.
    ],
)
def test_the_advice_names_the_technique_that_would_have_saved_the_most_risk(
    one_one_risks, one_two_risks, technique, text
):
    guesses = [needless_guess("5x3x4 HHHHH HHHHH 11111", 2000, risk) for risk in one_one_risks]
    guesses += [
        needless_guess("6x4x7 HHHHHH HHHHHH F2123F 110011", 3000, risk) for risk in one_two_risks
    ]
    advice = advise(MetricsOverTime(record_of(played(*LUCKY))), guesses)
    assert advice.technique is technique
    assert text in advice.text and f"the {technique.label} pattern" in advice.text


def test_the_ending_gives_the_share_of_safe_cells_that_were_open():
    assert "20% cleared" in summary_of(record_of(played(*POOR_GUESS))).ending
