"""Test the moments that a review finds in a game, and what it says about them."""

import re
from random import Random

import pytest

from minesweeper import Board
from minesweeper.coach.review import moments, position_analysis
from minesweeper.coach.review.groups import group_of, title_of
from minesweeper.coach.review.loss import verdict
from minesweeper.coach.review.moments import MomentKind, moments_of
from minesweeper.coach.review.reasons import explain_group
from minesweeper.coach.review.remarks import remark_on
from minesweeper.coach.statistics.analysis import analyse
from minesweeper.coach.techniques import Technique
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.rules.tiles import COVERED, Highlight
from minesweeper.solver.explain.lines import BLUE
from minesweeper.solver.odds import judgement
from minesweeper.solver.odds.judgement import MoveKind, judge
from minesweeper.solver.work import WorkLimitReached

OPEN, FLAG, CHORD, UNDO = Verb.OPEN, Verb.FLAG, Verb.CHORD, Verb.UNDO


def played(row, *moves):
    """Return a game played on a board of one row. Each move takes a second."""
    timed = (
        Move(1000 * place, verb, None if x is None else (x, 0))
        for place, (verb, x) in enumerate(moves)
    )
    return GameState(Board.parse(row), timed)


def record_of(play):
    return Record(play.board, tuple(play.moves))


def moments_in(play):
    return list(moments_of(record_of(play)))


def remark(moment):
    """Return the words of the remark on a moment, and its marks."""
    step = remark_on(group_of(moment)).step
    return step.text, step.highlights


def proof(moment):
    """Return the steps of the first reason that a moment offers."""
    reasons = explain_group(group_of(moment)).reasons
    return reasons[0].passage.steps if reasons else ()


def kinds_in(play):
    return [(moment.move, moment.kind) for moment in moments_in(play)]


@pytest.fixture
def tangled(monkeypatch):
    def refuse(*_):
        raise WorkLimitReached

    monkeypatch.setattr(position_analysis, "_odds", lambda position: None)
    monkeypatch.setattr(judgement, "count_of", refuse)


TOSS = "*..", (OPEN, 1), (OPEN, 0)
POOR_GUESS = "*..*...", (OPEN, 1), (OPEN, 0)
NEEDLESS = ".*...*", (OPEN, 0), (OPEN, 2), (OPEN, 5)
CERTAIN = ".*..", (OPEN, 0), (OPEN, 1)
FORCED_CHORD = "*..*...", (OPEN, 1), (FLAG, 2), (CHORD, 1)
BAD_CHORD = "..*..", (OPEN, 4), (OPEN, 1), (FLAG, 0), (CHORD, 1)


@pytest.mark.parametrize(
    ("game", "text", "highlights"),
    [
        (
            TOSS,
            "That was bad luck: the two blue cells were an unavoidable 50/50.",
            {(0, 0): BLUE, (2, 0): BLUE},
        ),
        (
            (".*.*...", (OPEN, 0), (OPEN, 3)),
            "It was a forced guess, with a risk of 20%. No other cell was safer.",
            {},
        ),
        (
            POOR_GUESS,
            "It was a forced guess, with a risk of 50%. The best guess was the starred cell, "
            "with a risk of 25%. 3 other cells had the same risk.",
            {(3, 0): Highlight.GUESS},
        ),
        (
            NEEDLESS,
            "The ticked cell was safe, so your 50% guess could have waited.",
            {(3, 0): Highlight.SAFE},
        ),
        (CERTAIN, "That was provably a mine. The ticked cell was safe.", {(2, 0): Highlight.SAFE}),
        (
            BAD_CHORD,
            "The chord on the framed number trusted the crossed flag, which was wrong.",
            {(1, 0): Highlight.LOOK, (0, 0): Highlight.WRONG},
        ),
        (
            FORCED_CHORD,
            "The chord on the framed number trusted the crossed flag, which was wrong. "
            "It was a forced guess, with a risk of 50%. The best guess was the starred cell, "
            "with a risk of 25%. 3 other cells had the same risk.",
            {(1, 0): Highlight.LOOK, (2, 0): Highlight.WRONG, (3, 0): Highlight.GUESS},
        ),
        (("*..", (FLAG, 2), (OPEN, 0)), "The very first click hit a mine.", {}),
    ],
)
def test_the_verdict(game, text, highlights):
    assert verdict(played(*game))[:2] == (text, highlights)


def test_the_verdict_is_on_the_loss_that_stands_and_the_statistics_on_the_first():
    play = played(".*.*...", (OPEN, 0), (OPEN, 1), (UNDO, None), (OPEN, 3))
    assert "forced" in verdict(play).text
    assert analyse(record_of(play)).loss[:2] == (MomentKind.CERTAIN_MINE, Technique.SINGLE)


def test_a_game_that_is_not_lost_has_no_verdict():
    play = played("*..", (OPEN, 1))
    assert analyse(record_of(play)).loss is None
    with pytest.raises(ValueError, match="lost"):
        verdict(play)


@pytest.mark.parametrize(
    ("game", "kind", "technique"),
    [
        (TOSS, MomentKind.FORCED, None),
        (NEEDLESS, MomentKind.NEEDLESS, Technique.SINGLE),
        (BAD_CHORD, MomentKind.WRONG_FLAG, Technique.SINGLE),
        (("*..", (OPEN, 1), (FLAG, 2), (CHORD, 1)), MomentKind.FORCED, None),
    ],
)
def test_why_a_game_was_lost(game, kind, technique):
    assert analyse(record_of(played(*game))).loss[:2] == (kind, technique)


def test_a_tangled_move_is_shown_as_such(tangled):
    play = played(*TOSS)
    assert verdict(play).text == "Too tangled to judge."
    assert "the board was left as it was" in verdict(play, Mode.FAIR).text
    assert verdict(played(*NEEDLESS)).highlights == {(3, 0): Highlight.SAFE}
    (moment,) = moments_in(play)
    assert (moment.kind, moment.risk, moment.technique) == (MomentKind.TANGLED, None, None)
    assert title_of(moment) == "Too tangled to judge"


def test_a_game_that_has_used_up_its_work_has_only_its_fatal_move_judged_in_full(monkeypatch):
    monkeypatch.setattr(moments, "_GAME_WORK_LIMIT", 1)
    monkeypatch.setattr(moments, "_SMALL_WORK_LIMIT", 0)
    found = moments_in(played(".*...*.*", (OPEN, 0), (OPEN, 2), (OPEN, 6), (OPEN, 5)))
    assert [each.kind for each in found] == [
        MomentKind.FORCED,
        MomentKind.TANGLED,
        MomentKind.CERTAIN_MINE,
    ]
    monkeypatch.setattr(
        position_analysis, "_odds", lambda _: pytest.fail("The odds were tried again.")
    )
    assert "past the solver’s limit" in remark(found[1])[0]


def test_a_forced_chord_names_and_marks_its_wrong_flag():
    text, highlights = remark(moments_in(played(*FORCED_CHORD))[-1])
    assert "the crossed flag, which was wrong. No cell was certain to be safe." in text
    assert highlights[2, 0] is Highlight.WRONG


def test_it_is_the_move_that_hit_a_mine_and_not_the_best_guess():
    text, highlights = remark(moments_in(played(*POOR_GUESS))[-1])
    assert text.startswith("You opened the circled cell, and it was a mine.")
    assert highlights[0, 0] is Highlight.MOVE


def test_a_proof_that_starts_elsewhere_shows_where_it_leads():
    first, last = proof(moments_in(played(*NEEDLESS))[-1])
    assert first.text.startswith("Why was the ticked cell safe? This 1")
    assert first.plain.startswith("Why was") and "Why" not in last.text
    assert first.highlights[3, 0] is last.highlights[3, 0] is Highlight.SAFE
    flag = proof(moments_in(played(*BAD_CHORD))[-1])[0]
    assert flag.text.startswith("Why was a flag on the crossed cell wrong?")
    (only,) = proof(moments_in(played(*CERTAIN))[-1])
    assert "Why" not in only.text


def test_guesses_are_forced_only_where_nothing_was_safe():
    play = played(".*...*.*", (OPEN, 0), (OPEN, 2), (OPEN, 6), (OPEN, 3))
    assert kinds_in(play) == [(1, MomentKind.FORCED), (2, MomentKind.NEEDLESS)]


def test_the_moves_that_set_up_a_half_played_file_are_not_judged():
    moves = Move(0, OPEN, (0, 0)), Move(0, OPEN, (2, 0)), Move(400, OPEN, (4, 0))
    record = Record(Board.parse(".*...*"), moves, origin=Origin.FILE)
    assert [moment.move for moment in moments_of(record)] == [2]


def test_a_chord_on_a_lucky_flag_is_a_guess():
    play = played("*..", (OPEN, 1), (CHORD, 1), (FLAG, 0), (CHORD, 1))
    assert kinds_in(play) == [(3, MomentKind.FORCED)]


def test_a_moment_shows_what_was_better_and_proves_it():
    moment = moments_in(played(*NEEDLESS))[-1]
    assert str(moment.position) == "6x1x2\n1H1HHH"
    assert title_of(moment) == "Needless guess, 50% risk"
    assert remark(moment) == (
        "You opened the crossed cell, and it was a mine. The ticked cell was safe. "
        "It takes only one number at a time. "
        "The guess was avoidable: opening safe cells would have settled it.",
        {(5, 0): Highlight.WRONG, (3, 0): Highlight.SAFE},
    )
    assert "The cell at (3, 0) was safe." in remark_on(group_of(moment)).by_coordinates
    assert proof(moment)[-1].highlights[3, 0] is Highlight.SAFE


def test_the_proof_for_a_certain_mine_is_that_it_was_one():
    (moment,) = moments_in(played(*CERTAIN))
    assert proof(moment)[-1].highlights[1, 0] is Highlight.MINE


def test_a_poor_forced_guess_is_shown_the_best():
    text, highlights = remark(moments_in(played(*POOR_GUESS))[0])
    assert "starred cell, with a risk of 25%" in text
    assert Highlight.GUESS in highlights.values()


def test_only_the_longest_pauses_are_moments_and_each_names_its_pattern():
    board = Board.parse("*.*..*.*\n........\n........")
    times = {(1, 0): 9000, (3, 0): 9100, (4, 0): 9200, (6, 0): 9300}
    moves = Move(0, OPEN, (0, 2)), *(Move(ms, OPEN, cell) for cell, ms in times.items())
    (pause,) = moments_of(Record(board, moves))
    assert (pause.kind, pause.move, title_of(pause)) == (
        MomentKind.PAUSE,
        1,
        "A pause of 9.0\xa0s",
    )
    assert f"The {pause.technique.label} pattern" in remark(pause)[0]
    assert pause.technique in (Technique.ONE_ONE, Technique.ONE_TWO, Technique.ONE_TWO_ONE)


def random_play(seed):
    """Yield the game before each random move, and that move, which the caller must make."""
    random, play, ms = Random(seed), GameState(Board.random(6, 5, 7, seed=seed)), 0
    for _ in range(60):
        verb = UNDO if play.is_over else random.choice([OPEN, OPEN, OPEN, CHORD, CHORD, FLAG, UNDO])
        ms += random.choice([100] * 9 + [5000])
        yield (
            play,
            Move(ms, verb, None if verb is UNDO else (random.randrange(6), random.randrange(5))),
        )


def test_moments_match_a_judgement_of_every_move_in_random_games():
    for seed in range(40):
        expected = []
        for place, (play, move) in enumerate(random_play(seed)):
            position, begun = play.position, play.status == "playing"
            if not play.apply(move) or not move.cell or not (begun or play.status == "lost"):
                continue
            chosen = {OPEN: [move.cell], CHORD: play.field.block(move.cell)}.get(move.verb, [])
            opened = [at for at in chosen if position.tiles[play.field.index_of(at)] == COVERED]
            kind, risk, _ = judge(position, opened)
            if kind is not MoveKind.SAFE:
                expected.append((place, kind.value, pytest.approx(risk), position))
            elif move.verb is FLAG and move.cell not in play.board.mines:
                expected.append((place, "wrong-flag", None, position))
        # A wrong flag that is undone at once is not judged.
        undone = {place - 1 for place, move in enumerate(play.moves) if move.verb is UNDO}
        found = [each for each in moments_in(play) if each.kind is not MomentKind.PAUSE]
        judged = [(m.move, m.kind.value, m.risk, m.position) for m in found]
        assert [each for each in judged if not (each[1] == "wrong-flag" and each[0] in undone)] == [
            each for each in expected if not (each[1] == "wrong-flag" and each[0] in undone)
        ]


@pytest.mark.parametrize("games", [5, pytest.param(12, marks=pytest.mark.slow)])
def test_every_remark_on_random_games_is_whole_and_marks_only_what_is_true(games):
    for seed in range(games):
        for play, move in random_play(seed):
            play.apply(move)
        for moment in moments_in(play):
            text, highlights = remark(moment)
            assert re.fullmatch(r"[A-Z].*\.", text), moment
            assert ("ticked" in text) == (Highlight.SAFE in highlights.values()), text
            for marks in (highlights, *(step.highlights for step in proof(moment))):
                for cell, mark in marks.items():
                    if mark in (Highlight.SAFE, Highlight.MINE):
                        assert (cell in play.board.mines) == (mark is Highlight.MINE)


@pytest.mark.parametrize(("x", "is_far"), [(6, False), (11, True)])
def test_a_safe_cell_is_called_further_off_only_if_it_is(x, is_far):
    guess = moments_in(played(".*.....*....*.", (OPEN, 0), (OPEN, 2), (OPEN, x)))[-1]
    text, highlights = remark(guess)
    assert guess.kind is MomentKind.NEEDLESS and highlights[3, 0] is Highlight.SAFE
    assert ("Further off" in text) is is_far
