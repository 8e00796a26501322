"""These tests cover what no real sample of AVF, EVF or RMV has: versions, faults and names."""

import struct
from datetime import datetime

import pytest

from minesweeper.core.record.record import Move, Point, Verb
from minesweeper.core.rules.mode import Mode
from minesweeper.formats import FileError
from minesweeper.formats.replays.player_names import player_name
from tests.formats.games import WON, loaded, played
from tests.formats.replays import WINNING, avf, clicks, new_evf, old_evf, rmv, rmv_events, step

NEW_WINNING = step("lc", 0, 8, 8) + step("lr", 90, 0, 0)
NEW_WINNING += step("lc", 250, 32, 16) + step("lr", 250, 0, 0)
FILES = {
    "game.avf": avf(),
    "old.avf": avf(trailer=b"Ann\rArbiter"),
    **{f"v{version}.evf": old_evf(version) for version in range(4)},
    "signed.evf": old_evf(3, end=bytes(33)),
    "v4.evf": new_evf(NEW_WINNING),
    "converted.evf": new_evf(NEW_WINNING, converted=True),
    "v1.rmv": rmv(1),
    "v2.rmv": rmv(2),
}
TWO_MARKS = clicks("lc 0 0, lr 0 0, rc 2 0, rr 2 0, rc 2 0, rr 2 0")


@pytest.mark.parametrize("name", FILES)
def test_every_version_gives_the_game_that_its_events_play(tmp_path, name):
    record = loaded(tmp_path, name.upper(), FILES[name])
    assert (record.board, record.moves, record.player) == (WON.board, WON.moves, "Ann")
    arbiter_start = datetime(2018, 4, 17, 19, 45, 57).timestamp()
    assert record.started == (arbiter_start if name.endswith("avf") else 1_700_000_000)


@pytest.mark.parametrize("name", FILES)
def test_a_file_cut_anywhere_is_refused(tmp_path, name):
    data = FILES[name].removesuffix(b"Arbiter")  # Nothing says how long the program's name is.
    for length in range(1, len(data)):
        with pytest.raises(FileError, match="cut short"):
            loaded(tmp_path, name, data[:length])


@pytest.mark.parametrize("marks", [False, True])
def test_question_marks_follow_the_file(tmp_path, marks):
    files = {
        "game.avf": avf(TWO_MARKS, marks=marks),
        "game.rmv": rmv(1, rmv_events(1, TWO_MARKS[1:]), marks=marks),
    }
    for name, data in files.items():
        last = loaded(tmp_path, name, data).moves[-1]
        assert last.verb is (Verb.QUESTION if marks else Verb.CLEAR)


@pytest.mark.parametrize("chord", [("sc", 21), ("mc", 193), ("mc", "mr")])
def test_avf_reads_its_rarer_button_codes(tmp_path, chord):
    flag = [(10, "rc", 40, 8), (20, 145, 40, 8)]
    events = [*WINNING[:2], *flag, *((300_250, kind, 24, 8) for kind in chord)]
    record = loaded(tmp_path, "game.avf", avf(events))
    assert record.moves[-1] == Move(300_250, Verb.CHORD, (1, 0))
    assert played(record).status == "won"


def test_avf_positions_can_be_negative(tmp_path):
    record = loaded(tmp_path, "game.avf", avf([*WINNING[:2], (10, "mv", -3, -300)]))
    assert record.path[-1] == Point(10, -3, -300)


def test_evf_reads_early_flags_toggles_and_its_cell_size(tmp_path):
    events = clicks("pf 2 0, l 0 0, l 0 0, cc 1 0, r 1 0", size=5)
    record = loaded(tmp_path, "game.evf", old_evf(3, events, size=5))
    assert [move.verb for move in record.moves] == [Verb.FLAG, Verb.OPEN, Verb.CHORD]
    assert played(record).status == "won"


def test_an_evf_pointer_leaves_by_the_nearest_edge(tmp_path):
    events = [*WINNING[:2], (10, "mv", 2, 20), (20, "mv", 48, 32), (30, "mv", 48, 32)]
    path = loaded(tmp_path, "game.evf", old_evf(3, events)).path
    assert path[-2:] == (Point(20, -1, 20), Point(30, -1, 20))


def test_evf_4_adds_up_the_time_of_pauses_and_of_skipped_events(tmp_path):
    others = [b"\xff\xff\xff", b"\xff\0\1", b"\x51\1", b"\x63\1", b"\x64\1xy", b"\x79\1xy"]
    others += [b"\xc8\1" + bytes(10), b"\xc9\1xyvalue\0"]
    body = NEW_WINNING[:12] + b"".join(others) + NEW_WINNING[12:] + b"\x52\7"
    assert loaded(tmp_path, "game.evf", new_evf(body)).moves[-1].ms == 65536 + 6 + 500


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        (0, (Mode.CLASSIC, False, False)),
        (1, (Mode.CLASSIC, False, True)),
        (2, (Mode.CLASSIC, True, False)),
        (5, (Mode.NO_GUESS, False, False)),
        (6, (Mode.NO_GUESS, False, False)),
        (7, (Mode.FAIR, False, False)),
        (8, (Mode.FAIR, False, False)),
        (9, (Mode.NO_GUESS, True, False)),
        (10, (Mode.FAIR, True, False)),
    ],
)
def test_the_mode_is_kept(tmp_path, mode, expected):
    for name, data in ("game.evf", old_evf(3, mode=mode)), ("game.rmv", rmv(2, mode=mode)):
        record = loaded(tmp_path, name, data)
        assert (record.mode, record.helped, record.origin.mines_were_seen) == expected


def test_rmv_1_skips_timestamps_and_cell_events_and_reads_the_middle_button(tmp_path):
    events = clicks("lr 0 0, mc 1 0, mr 1 0")
    body = b"\0abcd" + rmv_events(1, events[:1]) + b"\x12\0\0\x09\1\1" + rmv_events(1, events[1:])
    record = loaded(tmp_path, "game.rmv", rmv(1, body, flags=bytes([2, 0])))
    assert [move.verb for move in record.moves] == [Verb.FLAG, Verb.OPEN, Verb.CHORD]
    assert played(record).status == "won"


def test_rmv_2_short_moves_are_signed(tmp_path):
    body = rmv_events(2, [(0, "lr", 16, 16)]) + b"\x1c\x05\x68\x1c\x05\xe2"
    path = loaded(tmp_path, "game.rmv", rmv(2, body, size=32)).path
    assert path[-2:] == (Point(5, 11, 4), Point(10, 10, 5))


@pytest.mark.parametrize("claim", [15, 16, 17])
def test_the_result_comes_from_the_events_and_not_from_the_claim(tmp_path, claim):
    for events, status in ("lr 0 0", "playing"), ("lr 0 0, lc 2 0, lr 2 0", "lost"):
        data = rmv(2, rmv_events(2, clicks(events)), end=claim)
        assert played(loaded(tmp_path, "game.rmv", data)).status == status


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("Zoë 玩家".encode(), "Zoë 玩家"),
        ("玩家".encode("gb18030"), "玩家"),
        ("Zoë".encode("latin-1"), "Zoë"),
        (b"\x1b[2J\r\nBoard:\x07", "[2J  Board:"),
        (b"x" * 200, "x" * 100),
    ],
)
def test_a_name_in_any_encoding_becomes_harmless_text(tmp_path, raw, name):
    assert loaded(tmp_path, "game.evf", old_evf(0, player=raw)).player == name
    assert loaded(tmp_path, "game.rmv", rmv(1, names=(b"", raw))).player == name


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.avf", avf([*WINNING[:2], (10, 2, 0, 0)]), "unknown code 2"),
        ("a.avf", b"Some other file", "not an AVF replay"),
        ("a.avf", avf().replace(b"\0\1\1\3", b"\0\1\3\3", 1), r"\(2, 2\) is outside"),
        ("a.evf", old_evf(5), "version is 5"),
        ("a.evf", old_evf(3, mode=11), "mode 11 has other rules"),
        ("a.evf", old_evf(3, size=0), "cell size"),
        ("a.evf", old_evf(3, end=b"\x0d"), "unknown code 13"),
        ("a.evf", old_evf(3).replace(b"\0\x20", b"\0\x30", 1), "says 1 mine, but the board has 2"),
        ("a.evf", new_evf(b"\x50"), "unknown code 80"),
        ("a.evf", bytes(100), "width must be from 1"),
        ("a.rmv", avf(), r"does not start with \*rmv"),
        ("a.rmv", b"*rmv" + struct.pack(">H", 3), "version is 3"),
        ("a.rmv", rmv(2, mode=12), "mode 12 has other rules"),
        ("a.rmv", rmv(2, size=0), "cell size"),
        ("a.rmv", rmv(1, b"\x1c\0\0"), "unknown code 28"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_fault_is_named(tmp_path, name, data, cause):
    with pytest.raises(FileError, match=cause):
        loaded(tmp_path, name, data)


WESTERN = [
    *("Jörg Müller", "JÖRG MÜLLER", "Zoë", "André", "Éric", "Åsa Öberg", "Søren", "Weiß", "Müßig"),
    *("João Conceição", "CONCEIÇÃO", "Jääskeläinen", "François", "Núñez", "Þórður", "McGrégor"),
    *("Sean O’Brien", "Jean-Noël", "jörg_88", "DéjàVu", "Šimon"),
]
CHINESE = [
    *("王小明", "喆", "玩家", "陶喆", "张砷镓", "郑伟", "王珺", "玥", "堃", "黃飛鴻", "陳大文"),
    *("Tom李", "小明abc", "李abc", "AK王", "王 (Wang)", "扫雷123", "Guo Jin Yang(郭锦洋)", "𠮷田"),
]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", WESTERN),
        ("cp1250", ["Paweł", "Michał Nowak", "Dąbrowski"]),
        ("gb18030", CHINESE),
        ("utf-8", [*WESTERN, *CHINESE, "Иван", "Νίκος", "é", "Tom©"]),
    ],
)
def test_a_name_comes_out_as_it_was_written(encoding, names):
    assert [player_name(name.encode(encoding)) for name in names] == names
