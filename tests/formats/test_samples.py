"""These tests compare real files with the values that other programs give for them."""

import io
import json
import sys

import pytest

from minesweeper.core.metrics.basic import counts_of
from minesweeper.formats import FileError
from tests.formats.games import load, loaded, outcome, played, round_trip
from tests.shared import SHARED, needs_shared

pytestmark = needs_shared

FOLDER = SHARED / "replays"
REPLAYS = [
    "arbiter_beginner.avf",
    "arbiter_custom_8x11.avf",
    "arbiter_expert_lost.avf",
    "converted_beginner.rawvf",
    "freesweeper_nested_opening.rawvf",
    "metasweeper_v3_expert.evf",
    "metasweeper_v4_long_pause.evf",
    "vienna_v1_intermediate.rmv",
    "vienna_v2_early_flags.rmv",
]
SAMPLES = [*REPLAYS, "expert_layout.mbf"]


def sample(name):
    return load(str(FOLDER / name))


def test_every_sample_gives_its_size_3bv_time_and_result():
    expected = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
    assert sorted(expected) == sorted(SAMPLES)
    for name, values in expected.items():
        play = played(sample(name))
        assert values == {
            **play.field._asdict(),
            "bbbv": counts_of(play).bbbv,
            "seconds": counts_of(play).ms / 1000 if play.moves else None,
            "won": play.status == "won" if play.moves else None,
            "source": values["source"],
        }, name


@pytest.mark.parametrize(
    ("name", "solved_left_right_chords"),
    [
        ("arbiter_beginner.avf", (28, 2, 5, 13)),
        ("arbiter_expert_lost.avf", (11, 46, 46, 163)),
        ("metasweeper_v3_expert.evf", (167, 29, 98, 207)),
        ("vienna_v1_intermediate.rmv", (33, 23, 8, 14)),
        ("vienna_v2_early_flags.rmv", (17, 3, 29, 13)),
    ],
)
def test_clicks_are_counted_as_ms_toollib_counts_them(name, solved_left_right_chords):
    assert counts_of(played(sample(name)))[2:] == solved_left_right_chords


def test_a_converted_replay_has_the_moves_of_its_original():
    assert sample("converted_beginner.rawvf").moves == sample("arbiter_beginner.avf").moves


def test_a_name_in_gb18030_is_read():
    assert sample("arbiter_custom_8x11.avf").player == "玩家"


@pytest.mark.parametrize("name", REPLAYS)
def test_the_pointer_is_on_each_cell_when_it_is_played(name):
    record = sample(name)
    for timed in record.moves, record.path:
        times = [each.ms for each in timed]
        assert times[0] == 0
        assert times == sorted(times)
    visits = {(point.ms, point.cell) for point in record.path}
    assert all((m.ms, m.cell) in visits for m in record.moves if m.ms and m.cell)


@pytest.mark.parametrize("name", REPLAYS)
@pytest.mark.parametrize("target", ["game.evf", "game.rawvf"])
def test_conversion_keeps_the_game_its_clicks_and_its_player(tmp_path, name, target):
    record = sample(name)
    again = round_trip(tmp_path, target, record)
    assert outcome(again) == outcome(record)
    assert again.moves == record.moves
    assert (again.player, int(again.started)) == (record.player, int(record.started))
    assert len(again.path) >= len(record.path)


@pytest.mark.parametrize("name", SAMPLES)
def test_standard_input_is_known_by_its_content(monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO((FOLDER / name).read_bytes())))
    assert load("-") == sample(name)


@pytest.mark.parametrize("name", [name for name in SAMPLES if not name.endswith(".rawvf")])
@pytest.mark.parametrize("kept", [0.01, 0.3, 0.6, 0.95])
def test_a_truncated_sample_is_refused(tmp_path, name, kept):
    data = (FOLDER / name).read_bytes()
    with pytest.raises(FileError, match=name):
        loaded(tmp_path, name, data[: int(len(data) * kept)])
