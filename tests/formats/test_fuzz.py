"""These tests damage good files. A reader must return a valid result or raise FileError."""

import gzip
import random

import pytest

from minesweeper.core.record.game_file import SavedGame, dump
from minesweeper.core.record.record import Record
from minesweeper.core.text.plain_text import sanitise
from minesweeper.formats import FileError, load_games, load_position, load_winmine_ini
from minesweeper.language import Message
from tests.formats import replays
from tests.formats.games import AS_EMOJI, COPIED, WON, load, played, random_game, saved

GAME = random_game(7)._replace(player="Zoë", started=1.7e9)
INSERTS = b"\0", b"\xff\xff", b"\n", b"-", b"9" * 5000, b"\xff\xfe", b"\x1b[2J", "ß²".encode()
# Any other kind of ValueError, such as a UnicodeDecodeError, would be a reader's accident.
DELIBERATE_ERRORS = "ValueError", "ImpossiblePosition", "UnfinishedGameError"
# The formats that the game cannot write.
BUILT = {
    "a.avf": replays.avf(),
    "v4.evf": replays.new_evf(replays.step("lc", 0, 8, 8) + replays.step("lr", 9, 0, 0) * 3),
    "v1.rmv": replays.rmv(1, flags=b"\2\0"),
    "v2.rmv": replays.rmv(2),
    "v97.mvf": replays.mvf(5),
    "v2007.mvf": replays.mvf(7),
    "old.mvf": replays.old_mvf(),
    "a.evfs": replays.evfs(replays.old_evf(3), replays.old_evf(0)),
    "a.mgb": b'{"x_size":4,"y_size":3,"mine_coords":[[0,0],[3,2]],"per_cell":1}',
    "a.board": COPIED.encode(),
    "emoji.board": AS_EMOJI.encode(),
    "list.txt": b"[[10, 1, 0, 0],\n [11, 1, 1, 1],\n [10, 10, 12, 10]]",
    "a.game": dump(SavedGame(GAME, "custom", ended=1)),
    "a.game.gz": gzip.compress(dump(SavedGame(WON, "custom", ended=1)), mtime=0),
    "a.ini": b"[Minesweeper]\r\nTime1=12\r\nName1=Ann\r\nTime2=999\r\n",
}
LOADERS = {
    "a.ini": [load_winmine_ini],
    "a.evfs": [lambda path: [*load_games(path)][-1]],
    "list.txt": [lambda path: load_position(path, mines=2)],
    "a.avf": [load, load_position],  # The second has to find out what kind of file it is.
    **{name: [load, load_position] for name in ("a.mine", "a.board", "emoji.board")},
}


def damaged(rng, original):
    data = bytearray(original)
    for _ in range(rng.choice([1, 1, 2, 6])):
        at = rng.randrange(len(data) + 1)
        span = slice(at, at + rng.randint(1, 12))
        match rng.randrange(6):
            case 0:
                del data[at:]
            case 1:
                del data[span]
            case 2:
                data[at:at] = data[span]
            case 3:
                data[at:at] = rng.choice(INSERTS)
            case _:
                data[at : at + 1] = [rng.choice([0, 1, 255, rng.randrange(256)])]
    return bytes(data)


def check_record(folder, record):
    assert record.player == sanitise(record.player)
    assert tuple(played(record).moves) == record.moves
    for timed in record.moves, record.path:
        times = [0, *(each.ms for each in timed)]
        assert times == sorted(times)
    if record.moves:
        assert saved(folder, "again.rawvf", record)


@pytest.mark.parametrize("name", ["a.txt", "a.mbf", "a.mine", "a.evf", "a.rawvf", *BUILT])
@pytest.mark.parametrize("rounds", [40, pytest.param(200, marks=pytest.mark.slow)])
def test_only_a_file_error_comes_out(tmp_path, name, rounds):
    original = BUILT.get(name) or saved(tmp_path, name, WON if name == "a.mine" else GAME)
    loaders = LOADERS.get(name, [load])
    rng, path, refused = random.Random(name), tmp_path / name, 0
    for _ in range(rounds):
        path.write_bytes(damaged(rng, original))
        for loader in loaders:
            try:
                result = loader(str(path))
            except FileError as error:
                refused += 1
                assert str(error).startswith(f"{path}: ")
                assert str(error).isprintable()
                assert isinstance(error.cause, Message), error  # So that it can be translated.
                assert len(str(error)) < len(str(path)) + 160
                assert type(error.__cause__).__name__ in DELIBERATE_ERRORS
            else:
                if isinstance(result, Record):
                    check_record(tmp_path, result)
    assert refused > 0
    if not name.endswith(".gz"):  # Its checksum notices nearly all damage.
        assert refused < rounds * len(loaders)
