"""These tests check the table of formats, and that a new row is all that a format needs."""

import pytest

from minesweeper.formats import SAVE_TYPES, encode, load_content, read_pasted, registry
from minesweeper.formats.registry import FORMATS, FileFormat, extensions_of
from tests.formats.games import WON
from tests.formats.test_disk import pipe_in


def test_each_row_is_complete_and_has_its_own_extensions():
    extensions = extensions_of(FORMATS)
    assert len(set(extensions)) == len(extensions)
    for row in FORMATS:
        assert bool(row.write) == bool(row.save_label)
        assert row.recognises or not row.is_text


def test_save_as_offers_evf_first():
    assert [names[0] for _label, names in SAVE_TYPES] == [".evf", ".rawvf", ".txt", ".mbf", ".mine"]


@pytest.mark.parametrize("is_text", [False, True])
def test_a_new_row_is_read_and_written_everywhere(tmp_path, monkeypatch, is_text):
    row = FileFormat(
        (".new",),
        read=lambda data: WON,
        is_text=is_text,
        recognises=lambda data: data.startswith(b"NEW"),
        write=lambda record: b"NEW game",
    )
    monkeypatch.setattr(registry, "FORMATS", (*FORMATS, row))
    path = tmp_path / "game.NEW"
    path.write_bytes(encode(str(path), WON))
    pipe_in(monkeypatch, b"NEW game")
    assert load_content(str(path)) == load_content("-") == WON
    if is_text:
        assert read_pasted("NEW game") == WON
