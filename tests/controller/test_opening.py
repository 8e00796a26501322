"""These tests cover opening positions and sets of replays, studying, copying and pasting."""

import gzip

import pytest

from minesweeper import Board
from minesweeper.controller.input.commands import Command
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.formats import FileError, load_content, load_position
from minesweeper.formats.replays import evfs
from tests.formats import replays
from tests.formats.games import COPIED
from tests.games import (
    begin,
    caption_text,
    lose,
    run_if_available,
    start,
    tile,
    wait_until_idle,
    win,
)

HALF_PLAYED = "5x4x3\n001H?\n001FH\n0012H\n0001?\n"
WRONG_FLAG = HALF_PLAYED.replace("001H?", "001F?")


@pytest.fixture
def controller(tmp_path):
    controller = start(tmp_path, seed=3)
    yield controller
    controller.close()


def copied(controller):
    """Run Copy Position, and return what it put on the clipboard."""
    texts = []
    controller.copy = texts.append
    run_if_available(controller, Command.COPY)
    return "".join(texts)


def pasted(controller, text):
    """Paste the text, wait for the solver, and return the activity that is then shown."""
    controller.paste(text)
    wait_until_idle(controller)
    return controller.activity


def test_a_half_played_game_goes_on_from_where_it_was_saved_and_counts_nowhere(controller):
    game = pasted(controller, HALF_PLAYED)
    assert copied(controller) == HALF_PLAYED.replace("?", "H")
    assert (game.scene().counter, game.scene().paused) == (2, False)
    win(controller)
    assert "You won" in caption_text(controller)
    assert "not counted" in caption_text(controller)


def test_copied_text_plays_on_from_its_view_and_retries_from_the_start(controller):
    pasted(controller, COPIED)
    assert copied(controller) == "4x3x2\nF100\nH111\nHHHH\n"
    run_if_available(controller, Command.RETRY)
    assert controller.activity.play.board == Board.parse("*...\n....\n...*")
    assert controller.activity.play.status == "ready"


@pytest.mark.parametrize("text", ["3x2x1\n01F\n011\n", "..*\n..."])
def test_a_won_position_or_a_board_is_played_from_the_start(controller, text):
    play = pasted(controller, text).play
    assert (play.board, play.status) == (Board.parse("..*\n..."), "ready")


def test_a_position_without_its_mines_has_odds_and_hints_but_opens_nothing(controller):
    study = pasted(controller, WRONG_FLAG)
    assert "A position to study" in caption_text(controller)
    assert (study.scene().odds[3, 1], study.scene().odds[3, 0]) == (1, 0)
    study.open((3, 1))
    assert "certainly a mine" in caption_text(controller)
    study.mark((3, 0), question_marks=True)
    study.open((3, 0))
    assert ("is safe" in caption_text(controller), tile(controller, (3, 0))) == (True, COVERED)
    for _ in range(2):
        run_if_available(controller, Command.HINT)
        wait_until_idle(controller)
    assert study.scene().highlights[3, 0] is Highlight.SAFE
    assert not study.scene().odds
    run_if_available(controller, Command.ODDS)
    run_if_available(controller, Command.RETRY)
    assert (study.scene().odds, tile(controller, (3, 0))) == ({}, FLAG)
    run_if_available(controller, Command.BACK)
    assert controller.activity is controller.main_game


def test_a_study_is_saved_only_as_a_position(controller, tmp_path):
    save = pasted(controller, WRONG_FLAG).saver
    save(str(tmp_path / "a.mine"))
    assert (tmp_path / "a.mine").read_bytes() == WRONG_FLAG.replace("?", "H").encode()
    with pytest.raises(FileError, match=r"only be saved as \.mine"):
        save(str(tmp_path / "a.evf"))


def test_an_impossible_position_says_so(controller):
    pasted(controller, "3x1x2\nH1H")
    assert "Impossible position" in caption_text(controller)


def test_a_list_of_a_usual_size_is_given_the_usual_total_and_says_so(controller):
    assert pasted(controller, str([[10] * 16] * 16)).scene().counter == 40
    assert "so 40 is assumed" in caption_text(controller)
    with pytest.raises(ValueError, match="does not say how many mines"):
        controller.paste("[[1, 10, 10]]")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "holds no position"), ("Dear Ann,\ud83d", "holds no position"), ("2x2x1\n1H", "2 rows")],
)
def test_other_text_is_refused_and_the_game_stays(controller, text, cause):
    with pytest.raises(ValueError, match=cause):
        controller.paste(text)
    assert controller.depth == 0


@pytest.mark.parametrize("name", ["a.mine", "a.txt", "a.evf", None])
def test_copying_or_saving_a_game_under_way_is_help_and_the_game_says_so(tmp_path, name):
    controller = start(tmp_path)
    begin(controller)
    if name:
        controller.activity.saver(str(tmp_path / name))
    else:
        copied(controller)
    assert "a game under way counts as help." in caption_text(controller)
    controller.close()
    controller = start(tmp_path)  # The help is not forgotten at a restart.
    run_if_available(controller, Command.PAUSE)
    win(controller)
    stats = controller.store.scores()[controller.mode]["beginner"]
    assert (stats.won, stats.times) == (1, ())
    controller.close()


def test_copying_before_the_game_or_after_it_or_pasting_is_no_help(tmp_path):
    controller = start(tmp_path)
    copied(controller)
    begin(controller)
    pasted(controller, WRONG_FLAG)
    controller.go_back()
    run_if_available(controller, Command.PAUSE)
    win(controller)
    copied(controller)
    controller.activity.saver(str(tmp_path / "a.evf"))
    assert "help" not in caption_text(controller)
    assert len(controller.store.scores()[controller.mode]["beginner"].times) == 1
    controller.close()


def test_a_game_under_way_cannot_be_opened_as_a_file_or_pasted(tmp_path):
    controller = start(tmp_path)
    begin(controller)
    (path,) = (tmp_path / "saved").glob("*.game")
    (tmp_path / "a.game.gz").write_bytes(gzip.compress(path.read_bytes()))
    for file in path, tmp_path / "a.game.gz":
        with pytest.raises(FileError, match="still under way"):
            load_content(str(file))
        with pytest.raises(FileError, match="still under way"):
            load_position(str(file))
    with pytest.raises(ValueError, match="still under way"):
        controller.paste(path.read_text(encoding="utf-8"))
    controller.new_game()
    begin(controller)  # A game that was given up has ended.
    (replay,) = (path for path in tmp_path.rglob("*.game.gz") if path.parent != tmp_path)
    assert load_content(str(replay)).moves
    controller.close()


def test_a_copy_shows_no_mine_and_nothing_of_a_paused_game(controller):
    begin(controller)
    before = copied(controller)
    run_if_available(controller, Command.PAUSE)
    assert copied(controller) == ""
    run_if_available(controller, Command.PAUSE)
    lose(controller)
    assert copied(controller) == before


def test_a_set_of_replays_is_reviewed_game_by_game_past_those_that_cannot_be_read(controller):
    games = replays.old_evf(3), b"junk", replays.old_evf(3, player=b"Bo")
    controller.open(evfs.read(replays.evfs(*games)))
    names = [controller.activity.name]
    for command in Command.NEXT_GAME, Command.NEXT_GAME, Command.PREVIOUS_GAME:
        run_if_available(controller, command)
        names.append(controller.activity.name)
    assert names == ["Review of Ann’s game (1 of 3)", "Review of Bo’s game (3 of 3)"] * 2
    assert controller.depth == 1
    with pytest.raises(ValueError, match="game 1 of 2: not an EVF"):
        controller.open(evfs.read(replays.evfs(b"junk", b"junk")))
