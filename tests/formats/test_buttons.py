"""These tests cover how the presses and releases of the buttons reach an exported replay."""

import json
import random
import shutil
import subprocess
import sys
from importlib.util import find_spec
from tempfile import TemporaryDirectory

import pytest

from minesweeper import Board
from minesweeper.core.record.buttons import ButtonEvent, ButtonLog, EventKind
from minesweeper.core.record.game_file import SavedGame, dump, parse, unpack
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.formats.replays.events_in import MouseReader
from tests.formats.games import load, outcome, played, round_trip, saved
from tests.games import start
from tests.shared import ROOT, SHARED, needs_shared

needs_peer = pytest.mark.skipif(not find_spec("ms_toollib"), reason="ms_toollib is not installed")
both_formats = pytest.mark.parametrize("name", ["game.evf", "game.rawvf"])

# This runs in a process of its own, because the library can abort on a file that it dislikes.
PEER = """
import json, sys, ms_toollib
for path in json.load(sys.stdin):
    video = getattr(ms_toollib, path[-3:].title() + "Video")(path)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    mice = [each for each in video.events if each.event.is_mouse()]
    timed = [(round(each.time * 1000), each.event.unwrap_mouse().mouse) for each in mice]
    print(json.dumps({
        "buttons": [(ms, kind) for ms, kind in timed if kind != "mv"],
        "clicks": [video.left, video.right, video.double],
        "result": [video.is_completed, video.rtime_ms],
        "date": video.start_time // 10**6,
    }))
"""
# Open a 1, flag its mine, chord without letting go of the right button, and open the last cell.
BOARD = Board.parse("*..*.\n.....")
ONE_AND_A_HALF = "-80 lc 1 0, 0 lr 1 0, 300 rc 0 0, 380 lc 1 0, 450 lr 1 0, 470 rr 1 0"


def seen_by_peer(paths):
    names = json.dumps(list(map(str, paths)))
    with TemporaryDirectory() as scratch:  # When the library aborts, it leaves a crash.log there.
        command = [sys.executable, "-c", PEER]
        peer = subprocess.run(command, input=names, capture_output=True, text=True, cwd=scratch)
    assert peer.returncode == 0, peer.stderr
    return [json.loads(line) for line in peer.stdout.splitlines()]


def events(text):
    """Return the button events that are written as "ms kind x y", at the centres of those cells."""
    return tuple(
        ButtonEvent(int(ms), EventKind(kind), 16 * int(x) + 8, 16 * int(y) + 8)
        for ms, kind, x, y in map(str.split, text.split(","))
    )


def game_of(buttons, board=BOARD):
    reader = MouseReader(board)
    reader.feed(buttons)
    return reader.record("", 0)


def kinds(record):
    return " ".join(event.kind.value for event in record.buttons)


@both_formats
def test_a_flag_and_a_chord_with_one_right_press_stay_one_press(tmp_path, name):
    record = game_of(events(ONE_AND_A_HALF))
    assert [move.verb for move in record.moves] == [Verb.OPEN, Verb.FLAG, Verb.CHORD]
    again = round_trip(tmp_path, name, record)
    assert again.moves == record.moves
    assert again.buttons[1:] == events(ONE_AND_A_HALF)[1:]
    assert again.buttons[0].ms == (-80 if name.endswith(".evf") else 0)


@both_formats
def test_a_move_from_the_keyboard_leaves_the_other_buttons_as_they_were(tmp_path, name):
    record = game_of(events(ONE_AND_A_HALF))
    first, *rest = record.moves
    record = record._replace(moves=(first, Move(100, Verb.FLAG, (3, 0)), *rest))
    again = round_trip(tmp_path, name, record)
    assert (again.moves, kinds(again)) == (record.moves, "lc lr rc rr rc lc lr rr")


@both_formats
def test_the_buttons_of_an_undone_move_are_left_out(tmp_path, name):
    buttons = events("0 lc 1 0, 0 lr 1 0, 90 lc 0 0, 100 lr 0 0, 300 rc 0 0, 350 rr 0 0")
    kept = Move(0, Verb.OPEN, (1, 0)), Move(300, Verb.FLAG, (0, 0))
    moves = kept[0], Move(100, Verb.OPEN, (0, 0)), Move(200, Verb.UNDO), kept[1]
    again = round_trip(tmp_path, name, Record(BOARD, moves, buttons=buttons))
    assert (again.moves, again.buttons) == (kept, buttons[:2] + buttons[4:])


def test_a_left_click_that_chords_is_written_with_both_buttons(tmp_path):
    buttons = events("0 lc 1 0, 0 lr 1 0, 90 rc 0 0, 99 rr 0 0, 300 lc 1 0, 350 lr 1 0")
    moves = Move(0, Verb.OPEN, (1, 0)), Move(90, Verb.FLAG, (0, 0)), Move(350, Verb.CHORD, (1, 0))
    again = round_trip(tmp_path, "game.evf", Record(BOARD, moves, buttons=buttons))
    assert (again.moves, kinds(again)) == (moves, "lc lr rc rr lc rc lr rr")


def test_the_last_release_is_written_at_the_time_on_the_clock(tmp_path):
    buttons = events("0 lc 1 0, 0 lr 1 0, 420 lc 0 0, 499 lr 0 0")
    moves = Move(0, Verb.OPEN, (1, 0)), Move(500, Verb.OPEN, (0, 0))
    again = round_trip(tmp_path, "game.evf", Record(BOARD, moves, buttons=buttons))
    assert [event.ms for event in again.buttons] == [0, 0, 420, 500]


def test_rawvf_gets_plain_presses_for_the_kinds_that_only_evf_has(tmp_path):
    record = game_of(
        events("0 pf 0 0, 0 l 1 0, 0 l 1 0, 50 rc 1 0, 60 cc 1 0, 70 r 1 0, 80 lr 1 0")
    )
    assert round_trip(tmp_path, "game.evf", record).buttons == record.buttons
    again = round_trip(tmp_path, "game.rawvf", record)
    assert (again.moves, kinds(again)) == (record.moves, "rc rr lc lr rc lc rr lr")


def test_a_stored_game_keeps_its_buttons_and_survives_a_damaged_one():
    game = SavedGame(game_of(events(ONE_AND_A_HALF)), ms=450, source="best game.avf")
    assert parse(dump(game)) == (game, True)
    again, is_whole = parse(dump(game).replace(b" rc\n", b" r?\n"))
    assert (again.record.moves, kinds(again.record), is_whole) == (
        game.record.moves,
        "lc lr lc lr rr",
        False,
    )


def test_the_samples_of_format_version_3_open_whole(tmp_path):
    samples = ROOT / "tests" / "samples" / "game-version-3"
    imported = unpack((samples / "imported.game.gz").read_bytes())
    assert (imported.source, imported.record.buttons) == ("best game.avf", events(ONE_AND_A_HALF))
    (tmp_path / "saved").mkdir()
    shutil.copy(samples / "under_way.game", tmp_path / "saved" / "1.game")
    controller = start(tmp_path)
    game = controller.main_game.game
    assert (game.ms, len(game.record.moves), controller.warnings) == (900, 3, [])
    assert game.record.buttons == events(ONE_AND_A_HALF)
    controller.close()


def test_the_log_starts_at_the_first_open_and_drops_half_clicks():
    log = ButtonLog()
    for event in events("5 lr 0 0, 10 rc 0 0, 90000 rr 0 0, 90100 lc 1 0, 90180 lr 1 0"):
        log.add_early(event)
    log.start_clock()
    for event in events("50 lc 1 1, 900 lc 1 1, 950 lr 1 1"):
        log.add(event)
    expected = "-10000 rc 0 0, -180 rr 0 0, -80 lc 1 0, 0 lr 1 0, 50 lc 1 1, 950 lr 1 1"
    assert tuple(log.events) == events(expected)


def random_mouse_game(seed, buttons="lr"):
    """Return a game of random presses and releases, mostly on cells where they do not lose."""
    rng = random.Random(seed)
    board = Board.random(6, 5, 5, seed=seed)
    safe = [(x, y) for x in range(6) for y in range(5) if (x, y) not in board.mines]
    x, y = rng.choice(safe)
    text, held, ms = [f"0 lc {x} {y}", f"40 lr {x} {y}"], set(), 40
    for _ in range(rng.choice([10, 60, 300])):
        button = rng.choice(buttons)
        held ^= {button}
        x, y = rng.choice(sorted(board.mines) if button == "r" and held == {"r"} else safe)
        ms += rng.choice([0, 20, 300])
        text.append(f"{ms} {button}{'c' if button in held else 'r'} {x} {y}")
    return game_of(events(",".join(text)), board)


@both_formats
def test_any_buttons_give_the_same_game_even_if_some_are_lost(tmp_path, name):
    for seed in range(40):
        record = random_mouse_game(seed, "lrlrm")
        again = round_trip(tmp_path, name, record)
        assert (again.moves, again.buttons[1:]) == (record.moves, record.buttons[1:]), seed
        some = tuple(event for event in record.buttons if random.Random(event.ms).random() < 0.9)
        again = round_trip(tmp_path, name, record._replace(buttons=some))
        assert outcome(again) == outcome(record), seed


@needs_peer
def test_ms_toollib_gets_the_same_result_from_any_buttons(tmp_path):
    records = [random_mouse_game(seed, "lrlrm"[: 4 + seed % 2]) for seed in range(60)]
    paths = [tmp_path / f"{number}.evf" for number in range(len(records))]
    for path, record in zip(paths, records, strict=True):
        saved(tmp_path, path.name, record)
    expected = [[played(each).status == "won", each.moves[-1].ms] for each in records]
    assert [seen["result"] for seen in seen_by_peer(paths)] == expected


@needs_peer
@needs_shared
@pytest.mark.parametrize(
    "folder", ["replays", pytest.param("samples/archive", marks=pytest.mark.slow)]
)
def test_ms_toollib_sees_the_same_buttons_and_date_after_a_conversion(tmp_path, folder):
    originals = [p for p in (SHARED / folder).iterdir() if p.suffix in (".avf", ".evf", ".rmv")]
    for path in originals:
        saved(tmp_path, f"{path.stem}.evf", load(str(path)))
    converted = seen_by_peer(tmp_path / f"{path.stem}.evf" for path in originals)
    assert len(originals) > 5
    for path, before, after in zip(originals, seen_by_peer(originals), converted, strict=True):
        assert after["date"] == int(load(str(path)).started) > 0
        # Arbiter writes the local time, which ms_toollib reads as if it were UTC.
        assert after | {"date": 0} == before | {"date": 0}, path.name
