"""Test importing a zip of ordinary replays."""

import zipfile
from random import Random

import pytest

from minesweeper.formats.errors import MAX_BYTES
from minesweeper.store import Store
from tests.store.folders import SAMPLES, games_in, run

FILES = SAMPLES.parent / "released" / "files"
WON, LOST = ((FILES / name).read_bytes() for name in ("won.evf", "lost.rawvf"))


def make_zip(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize("name", ["a.zip", "A.ZIP", "download"])
def test_the_replays_in_a_zip_are_imported_and_the_rest_is_ignored(home, tmp_path, name):
    members = {"Zoë/WON.EVF": WON, "b/lost.txt": LOST, "readme.txt": "Hello", "c/": ""}
    members |= {"__MACOSX/._WON.EVF": "junk", "minesweeper.ini": "[Options]\nsize=1"}
    assert run(home, "import", make_zip(tmp_path / name, members)).output.startswith(
        "Added 2 games."
    )
    assert {game.source for game in Store().history.games()} == {"WON.EVF", "lost.txt"}
    assert all(game["imported"] for game in games_in(home))


def test_a_zip_in_a_folder_is_read_too(home, tmp_path):
    (tmp_path / "downloads").mkdir()
    make_zip(tmp_path / "downloads" / "a.zip", {"won.evf": WON})
    make_zip(tmp_path / "downloads" / "photos.zip", {"cat.png": "x"})
    assert run(home, "import", tmp_path / "downloads").code == 0 and len(games_in(home)) == 1


def test_nothing_is_written_to_a_path_that_the_zip_names(home, tmp_path):
    outside = tmp_path / "outside"
    names = [f"{outside}.evf", "../outside.evf", "history/replays/../../../outside.game.gz"]
    names += ["journals/../../outside.v1.log", "journals/a./../../../outside.v1.log"]
    members = {"minesweeper-backup.txt": "minesweeper backup 1", **dict.fromkeys(names, WON)}
    run(home, "import", make_zip(tmp_path / "a.zip", members))
    assert len(games_in(home)) == 1 and not list(tmp_path.rglob("outside*"))


def test_each_member_that_cannot_be_used_is_named_with_its_cause(home, tmp_path):
    members = {"big.evf": bytes(MAX_BYTES + 1), "empty.avf": "", "more.zip": "PK", "won.evf": WON}
    code, output, errors = run(home, "import", make_zip(tmp_path / "a.zip", members))
    assert code == 2 and "Added 1 game. 3 files cannot be used." in output
    assert "a.zip/big.evf: the file is larger than the limit of 16 MB" in errors
    assert "a.zip/empty.avf: the file is empty" in errors
    assert "a.zip/more.zip: a zip inside a zip" in errors


def test_a_zip_that_is_empty_cut_short_or_locked_says_so(home, tmp_path):
    path = tmp_path / "a.zip"
    assert "holds no replay" in run(home, "import", make_zip(path, {})).errors
    data = bytearray(make_zip(path, {"won.evf": WON}).read_bytes())
    path.write_bytes(data[:-30])
    assert "damaged or cut short" in run(home, "import", path).errors
    data[data.index(b"PK\x01\x02") + 8] |= 1
    path.write_bytes(data)
    assert "has a password" in run(home, "import", path).errors


def test_no_damage_to_a_zip_gives_a_traceback(home, tmp_path):
    path, rng = tmp_path / "a.zip", Random(3)
    data = make_zip(path, {"é.evf": WON}).read_bytes()
    for place in rng.sample([*range(40), *range(len(data) - 75, len(data))], 60):
        path.write_bytes(data[:place] + bytes([data[place] ^ 255]) + data[place + 1 :])
        code, _output, errors = run(home, "import", path)
        assert code == 0 or "a.zip" in errors


@pytest.mark.parametrize("form", ["--csv", "--json"])
def test_an_exported_list_of_games_says_what_to_import_in_its_place(home, tmp_path, form):
    run(home, "import", FILES / "won.evf")
    path = tmp_path / f"games.{form[2:]}"
    path.write_text(run(home, "history", form).output, encoding="utf-8")
    code, _output, errors = run(home, "import", path)
    assert code == 2 and "backup" in errors
