"""These tests cover writing games as EVF and RAWVF replays."""

import json
import subprocess
import sys
from importlib.util import find_spec

import pytest

from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.formats import FileError
from minesweeper.formats.replays import events_in
from tests.formats.games import BOARD, WON, load, outcome, played, random_game, round_trip, saved
from tests.shared import ROOT

both_formats = pytest.mark.parametrize("name", ["game.evf", "game.rawvf"])

# This runs in a process of its own, because the library can abort on a file that it dislikes.
PEER = """
import json, sys, ms_toollib
for path in json.load(sys.stdin):
    video = ms_toollib.EvfVideo(path)
    video.parse()
    ranked = video.is_official or video.is_fair  # analyse() sets both for any game that is won.
    video.analyse()
    rows = ["".join(".*"[cell == -1] for cell in row) for row in video.board]
    print(json.dumps([rows, video.bbbv, video.rtime_ms, video.is_completed, ranked]))
"""


def exported_outcome(record):
    """Return the outcome that an exported file should give.

    Its time is 0 if the game opened nothing, or ended with its only open, because a reader's clock
    never runs in such a game.
    """
    board, status, ms, position = outcome(record)
    opens = [
        move for move in played(record).effective_moves if move.verb in (Verb.OPEN, Verb.CHORD)
    ]
    timeless = not opens or (len(opens) == 1 and status != "playing")
    return board, status, 0 if timeless else ms, position


@both_formats
@pytest.mark.parametrize("games", [30, pytest.param(150, marks=pytest.mark.slow)])
def test_any_game_comes_back_with_its_board_result_time_and_position(tmp_path, name, games):
    endings = set()
    for seed in range(games):
        record = random_game(seed)
        assert outcome(round_trip(tmp_path, name, record)) == exported_outcome(record), seed
        endings.add(played(record).status)
    assert endings == {"ready", "playing", "won", "lost"}


@both_formats
def test_without_undo_every_open_and_chord_comes_back_at_its_time(tmp_path, name):
    def opens(record):
        return [move for move in record.moves if move.verb in (Verb.OPEN, Verb.CHORD) and move.cell]

    for seed in range(20):
        record = random_game(seed, undo=False)
        assert opens(round_trip(tmp_path, name, record)) == opens(record), seed


@pytest.mark.skipif(find_spec("ms_toollib") is None, reason="ms_toollib is not installed")
@pytest.mark.parametrize("games", [30, pytest.param(200, marks=pytest.mark.slow)])
def test_ms_toollib_reads_our_evf_with_the_same_board_time_and_result(tmp_path, games):
    paths, expected = [], []
    for seed in range(games):
        record = random_game(seed)._replace(player="玩家", started=1.7e9 * (seed % 2))
        saved(tmp_path, f"{seed}.evf", record)
        paths.append(str(tmp_path / f"{seed}.evf"))
        board, status, ms, _ = exported_outcome(record)
        bbbv = counts_of(played(record)).bbbv
        expected.append([str(board).split(), bbbv, ms, status == "won", False])
    peer = subprocess.run(
        [sys.executable, "-c", PEER],
        input=json.dumps(paths),
        capture_output=True,
        encoding="utf-8",
        cwd=tmp_path,  # When the library aborts, it leaves a crash.log there.
    )
    assert peer.returncode == 0, peer.stderr
    assert [json.loads(line) for line in peer.stdout.splitlines()] == expected


@both_formats
def test_an_undone_loss_is_left_out_and_the_game_is_marked_as_helped(tmp_path, name):
    loss = Move(100, Verb.OPEN, (2, 0)), Move(200, Verb.UNDO)
    again = round_trip(tmp_path, name, Record(BOARD, (WON.moves[0], *loss, WON.moves[1])))
    assert (again.moves, again.helped) == (WON.moves, True)


@both_formats
def test_the_pointer_and_a_held_button_come_back(tmp_path, name):
    held = Point(300, 36, 3, Press.CELL), Point(400, 37, 20, Press.CELL), Point(500, 38, 21)
    path = (Point(0, 3, 4), Point(100, 20, 5), *held, Point(900, 1, 1))
    again = round_trip(tmp_path, name, WON._replace(path=path))
    assert [*dict.fromkeys(point for point in again.path if 0 < point.ms < 500)] == [*path[1:4]]
    assert again.path[-1] == held[-1]


@pytest.mark.parametrize(
    ("conditions", "evf_mode", "rawvf_mode"),
    [
        ({}, 0, "Classic"),
        ({"mode": Mode.NO_GUESS}, 5, "NoGuess"),
        ({"origin": Origin.RETRY, "mode": Mode.NO_GUESS}, 1, "UPK\nConditions: no-guess"),
        ({"mode": Mode.FAIR}, 8, "Fair"),
        ({"mode": Mode.HARD}, 5, "NoGuess\nConditions: hard"),
        ({"mode": Mode.NO_GUESS, "origin": Origin.DAILY}, 5, "NoGuess\nConditions: daily"),
        ({"mode": Mode.HARD, "origin": Origin.DAILY}, 5, "NoGuess\nConditions: hard, daily"),
        ({"helped": True}, 2, "UPK\nHelped: On"),
        (
            {"helped": True, "origin": Origin.RETRY, "mode": Mode.FAIR},
            2,
            "UPK\nHelped: On\nConditions: fair, known",
        ),
    ],
)
def test_the_mode_and_any_help_are_marked_and_read_back(tmp_path, conditions, evf_mode, rawvf_mode):
    record = WON._replace(**conditions)
    evf = saved(tmp_path, "game.evf", record)
    assert (evf[:3], evf[8:10]) == (bytes([4, 0x90, 0]), bytes([0, evf_mode]))
    assert f"\nMode: {rawvf_mode}\nBoard:" in saved(tmp_path, "game.rawvf", record).decode()
    for name in "game.evf", "game.rawvf":
        again = round_trip(tmp_path, name, record)
        assert again._replace(path=(), buttons=()) == record


def test_release_1_1_wrote_fair_guesses_as_mode_9(tmp_path):
    # This file was written by that release.
    record = load(str(ROOT / "tests" / "released" / "files" / "fair-1.1.evf"))
    assert (record.mode, record.helped, record.moves) == (Mode.FAIR, False, WON.moves)


def test_evf_holds_long_waits_and_the_date(tmp_path):
    record = Record(BOARD, (WON.moves[0], WON.moves[1]._replace(ms=2**24 + 300)), started=1.7e9)
    again = round_trip(tmp_path, "game.evf", record)
    assert (again.moves, again.started) == (record.moves, 1.7e9)


def test_the_evf_summary_tells_of_a_loss_and_of_flags(tmp_path):
    moves = Move(0, Verb.FLAG, (2, 1)), Move(0, Verb.OPEN, (2, 0))
    assert saved(tmp_path, "game.evf", Record(BOARD, moves))[1] == 0


@both_formats
def test_a_name_stays_text(tmp_path, name):
    again = round_trip(tmp_path, name, WON._replace(player="玩\0家\nMode: cheat\rBoard:\ud83d"))
    assert (again.player, again.moves) == ("玩 家 Mode: cheat Board:\ufffd", WON.moves)


@both_formats
def test_a_board_is_not_a_replay(tmp_path, name):
    with pytest.raises(FileError, match="no moves is not a replay"):
        saved(tmp_path, name, Record(BOARD))


@both_formats
def test_nothing_is_written_that_could_not_be_read(tmp_path, monkeypatch, name):
    monkeypatch.setattr(events_in, "MAX_BUTTON_EVENTS", 3)
    with pytest.raises(FileError, match="over the limit"):
        saved(tmp_path, name, WON)


def test_a_game_too_long_for_evf_fits_rawvf(tmp_path):
    record = Record(BOARD, (WON.moves[0], WON.moves[1]._replace(ms=2**32)))
    with pytest.raises(FileError, match=r"49 days: save this one as \.rawvf"):
        saved(tmp_path, "game.evf", record)
    assert round_trip(tmp_path, "game.rawvf", record).moves == record.moves
