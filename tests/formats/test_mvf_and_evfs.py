"""These tests cover Minesweeper Clone's replays, and Metasweeper's sets of games."""

import json
from datetime import datetime

import pytest

from minesweeper.core.metrics.as_dict import metrics_dict
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Verb
from minesweeper.formats import FileError, load_games
from minesweeper.formats.replays import evfs
from tests.formats import replays
from tests.formats.games import BOARD, WON, load, loaded, played
from tests.formats.replays import clicks, mvf, old_evf, old_mvf
from tests.shared import SHARED, needs_shared


@needs_shared
def test_real_mvf_files_give_what_other_programs_give():
    folder = SHARED / "samples" / "mvf"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert len(expected) == 4
    for name, values in expected.items():
        found = metrics_dict(MetricsOverTime(load(str(folder / name))))
        assert found | values == found | {"source": values["source"]}, name


@pytest.mark.parametrize("year", [None, 5, 6, 7, 8])
def test_every_variant_gives_its_game(tmp_path, year):
    record = loaded(tmp_path, "a.MVF", mvf(year, player="Jörg".encode("cp1252")))
    assert (record.board, record.moves, record.player) == (BOARD, WON.moves, "Jörg")
    assert record.started == datetime(2018, 4, 17, 19, 45, 57).timestamp()
    assert record.origin.mines_were_seen == (year == 8)


@pytest.mark.parametrize(
    ("tail", "player"),
    [
        (b"Ann".ljust(100) + b"\xff" * 22, "Ann"),
        (b"Bo".ljust(100) + b"1" * 10, "Bo"),
        (b"1" * 10, ""),
    ],
    ids=["0.96", "0.76", "older"],
)
def test_the_oldest_variants_are_told_apart_by_their_tails(tmp_path, tail, player):
    record = loaded(tmp_path, "a.mvf", old_mvf(tail))
    assert (played(record).status, record.moves[-1].ms, record.player) == ("won", 500, player)


def test_mvf_keeps_the_other_buttons_the_marks_and_the_mode(tmp_path):
    events = clicks("lc 0 0, lr 0 0, rc 2 0, rr 2 0, rc 2 0, rr 2 0, mc 1 0, mr 1 0")
    record = loaded(tmp_path, "a.mvf", mvf(7, events, mode=4, marks=True))
    assert [move.verb for move in record.moves] == [Verb.OPEN, Verb.FLAG, Verb.QUESTION, Verb.CHORD]
    assert record.helped
    assert loaded(tmp_path, "a.mvf", mvf(5, mode=3)).origin.mines_were_seen


@pytest.mark.parametrize("data", [mvf(5)[:-32], mvf(6)[:-32]], ids=["0.97", "2006"])
def test_an_mvf_cut_anywhere_is_refused(tmp_path, data):
    for length in range(1, len(data)):
        with pytest.raises(FileError, match="cut short"):
            loaded(tmp_path, "a.mvf", data[:length])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.mvf", mvf(9), "not an MVF replay of a known version"),
        ("a.mvf", old_mvf()[:-20], "cut short"),
        ("a.evfs", b"\1\0\0", "its version is 1"),
        ("a.evfs", replays.evfs(), "holds no game"),
        ("a.evfs", replays.evfs(old_evf(3), old_evf(3))[:-1], "ends within game 2"),
        ("a.evfs", replays.evfs(*[b""] * (evfs.MAX_GAMES + 1)), "limit of 10,000 games"),
    ],
    ids=range(6),
)
def test_a_fault_is_named(tmp_path, name, data, cause):
    with pytest.raises(FileError, match=cause):
        loaded(tmp_path, name, data)


def test_a_bad_game_of_a_run_costs_no_other(tmp_path):
    games = old_evf(3), old_evf(3, mode=11), old_evf(3, events=[]), old_evf(3, player=b"Bo")
    assert loaded(tmp_path, "a.evfs", replays.evfs(*games, checksum=b"")).player == "Ann"
    found = load_games(str(tmp_path / "a.evfs"))
    assert [next(found).player, next(found).player] == ["Ann", "Bo"]
    with pytest.raises(FileError, match=r"a\.evfs: game 2 of 4: game mode 11 has other rules"):
        next(found)
