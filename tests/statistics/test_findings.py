"""Test "What would gain you most" on simulated players, each with one weakness or none."""

import pytest

from minesweeper.coach.puzzles.topics import Mix
from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.statistics.analysis import analyse, from_text, to_text
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.statistics.overview import overview
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.trends import latest_wins
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from tests.players import Habits, analyse_all, fill_history, play

FIELD = Field(10, 10, 16)  # Small enough to be quick, and dense enough to need patterns.
WEAKNESSES = {
    "slow pattern": (
        Habits(slow_technique=Technique.REDUCED),
        TimePart.THINKING,
        Technique.REDUCED,
    ),
    "searching": (Habits(searching=0.15), TimePart.LOOKING, Mix.SPRINT),
    "jumping": (Habits(jumping=1), TimePart.MOVING, Mix.SPRINT),
    "idle clicks": (Habits(idle_clicking=0.2), TimePart.WASTED, None),
    "needless guesses": (Habits(guessing=0.05), MomentKind.NEEDLESS, Technique.SINGLE),
    "slips": (Habits(slipping=0.03), MomentKind.CERTAIN_MINE, None),
    "wrong flags": (Habits(wrong_flagging=0.05), MomentKind.WRONG_FLAG, None),
    "bad guesses": (Habits(guesses_badly=True), MomentKind.FORCED, Technique.GUESS),
}


def played_by(habits, folder, games=40, field=FIELD, seed=0):
    store = Store(str(folder))
    fill_history(store, games, habits, field, seed=seed)
    analyse_all(store)
    return Selection(store, Mode.CLASSIC, field)


@pytest.mark.parametrize(("habits", "cause", "topic"), WEAKNESSES.values(), ids=WEAKNESSES)
def test_the_planted_weakness_is_the_only_finding(home, habits, cause, topic):
    selection = played_by(habits, home)
    (finding,) = overview(selection).findings
    assert (finding.cause, finding.topic) == (cause, topic)
    assert finding.examples
    for example in finding.examples:
        moves = selection.store.history.replay(example.game_id).moves
        if isinstance(cause, MomentKind):
            assert example.move == len(moves) - 1
        else:
            assert example.part is cause or example.move < len(moves)


@pytest.mark.parametrize("habits", [Habits(), Habits(380, 170, 500), Habits(burst_clicks=1)])
def test_a_player_without_a_weakness_is_told_of_none(home, habits):
    page = overview(played_by(habits, home))
    assert not page.findings and page.note.startswith("Nothing stands out.")


def test_the_sizes_are_what_the_weaknesses_cost_and_the_largest_comes_first(tmp_path):
    def figures(selection):
        wins = latest_wins(selection)
        return len(wins) / 60, sum(win.ms for win in wins) / len(wins)

    weak = played_by(Habits(idle_clicking=0.1, slipping=0.03), tmp_path / "weak", 60)
    (weak_rate, weak_ms) = figures(weak)
    (rate, ms) = figures(played_by(Habits(), tmp_path / "sound", 60))
    slips, clicks = overview(weak).findings
    assert slips.share == pytest.approx(rate - weak_rate, abs=0.1)
    assert slips.size == f"About {round(slips.share * 100)} wins in 100"
    assert 0.5 * (weak_ms - ms) < clicks.ms_a_game < 1.2 * (weak_ms - ms)
    assert clicks.size.endswith("s a game")


def test_there_are_at_most_three_findings(home):
    habits = Habits(searching=0.2, idle_clicking=0.3, slipping=0.015, guessing=0.04)
    assert len(overview(played_by(habits, home)).findings) == 3


def test_a_few_games_are_too_few_to_tell(home):
    page = overview(played_by(Habits(searching=0.5, slipping=0.05), home, games=9))
    assert not page.findings and "too few games to tell" in page.note


def test_an_analysis_survives_storing_and_damage_is_noticed():
    for seed in range(8):
        analysis = analyse(play(Habits(guessing=0.05), FIELD, seed))
        assert from_text(to_text(analysis)) == analysis
    assert [from_text(text) for text in ("", "[]", '{"loss":["x"]}')] == [None] * 3


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 6))
def test_other_seeds_and_a_larger_field_agree(tmp_path, seed):
    field = LEVELS["intermediate"]
    assert not overview(played_by(Habits(), tmp_path / "none", 40, field, seed)).findings
    slow = played_by(Habits(slow_technique=Technique.REDUCED), tmp_path / "slow", 40, field, seed)
    assert [finding.topic for finding in overview(slow).findings] == [Technique.REDUCED]
