"""Test that Minesweeper X skins are read from every kind of bitmap, and drawn correctly."""

import struct
from random import Random

import pytest

from minesweeper.controller.scene import Face, Scene
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION, WRONG_FLAG, Highlight
from minesweeper.formats import FileError
from minesweeper.formats.skins import bmp
from minesweeper.formats.skins.skin import load_skin
from tests.playfield.scenes import game_scenes
from tests.playfield.screenshots import cell_pixels, contrast, items, screenshot

Image = pytest.importorskip("PIL.Image")
skins = pytest.importorskip("tests.playfield.skins")

FIELD = LEVELS["beginner"]
TILES = (*"012345678", "closed", "flag", "?", "exploded", "mine", "wrong flag")
EVERY_TILE = Scene(FIELD, bytes(range(WRONG_FLAG + 1)).ljust(81, bytes([COVERED])), -12, 345)
SPECKLED = skins.speckled(Random(1))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my skin é.BMP"


def loaded(path, picture=SPECKLED):
    skins.save(picture, path)
    return load_skin(str(path))


def flat(pixels):
    return b"".join(map(b"".join, pixels))


def patched(data, at, layout, *values):
    data = bytearray(data)
    struct.pack_into(layout, data, at, *values)
    return bytes(data)


def shown(playfield, cell):
    size = playfield.cell_size
    return Image.frombytes("RGB", (size, size), cell_pixels(playfield, cell)[-3 * size * size :])


@pytest.mark.parametrize("bits", [1, 4, 8, 24, 32])
def test_every_depth_reads_as_pillow_reads_it(path, bits):
    saved = skins.save(SPECKLED, path, bits)
    assert flat(bmp.read(path.read_bytes())) == saved.tobytes()
    assert flat(load_skin(str(path)).picture("flag")) == skins.part(saved, "flag").tobytes()


def test_the_oddities_of_real_files_change_nothing(path):
    wanted = skins.save(SPECKLED, path, 4)
    data = path.read_bytes()
    (start,) = struct.unpack_from("<I", data, 10)
    long_header = patched(data[:54] + bytes(68) + data[54:], 10, "<II", start + 68, 108)
    no_size = patched(data, 34, "<I", 0) + b"\0\0"
    for odd in (long_header, no_size):
        assert flat(bmp.read(odd)) == wanted.tobytes()
    top_first = bmp.read(patched(data, 22, "<i", -122))
    assert flat(top_first[::-1]) == wanted.tobytes()


def test_colours_may_be_given_by_masks(path):
    skins.save(SPECKLED, path, 32)
    data = path.read_bytes()
    masked = data[:54] + struct.pack("<III", 0xFF, 0xFF00, 0xFF0000) + data[54:]
    masked = patched(patched(masked, 10, "<I", 66), 30, "<I", 3)
    assert flat(bmp.read(masked)) == SPECKLED.tobytes("raw", "BGR")
    sixteen = patched(data[:54], 28, "<H", 16) + struct.pack("<H", 0x7C10) * 144 * 122
    assert bmp.read(sixteen)[0][0] == bytes([255, 0, 131])


DAMAGE = {
    "the file is empty": lambda data: b"",
    "not a BMP picture": lambda data: b"\xff\xd8\xff\xe0" + data,
    "can be your mine or flag": lambda data: b"GIF89a" + data,
    "is cut short": lambda data: data[:-1],
    "cut short": lambda data: data[:20],
    "is 144x122 pixels, not 288x244": lambda data: patched(data, 18, "<ii", 288, 244),
    "not 2000000000x122": lambda data: patched(data, 18, "<i", 2_000_000_000),
    "save it without compression": lambda data: patched(data, 30, "<I", 1),
    "has 7 bits a pixel": lambda data: patched(data, 28, "<H", 7),
    "its palette lacks": lambda data: patched(data, 46, "<I", 2),
    "an older kind": lambda data: patched(data, 14, "<I", 12),
    "inside its header": lambda data: patched(data, 10, "<I", 0),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_any_other_file_is_refused_with_its_cause(path, cause):
    skins.save(SPECKLED, path, 8)
    path.write_bytes(DAMAGE[cause](path.read_bytes()))
    with pytest.raises(FileError, match=f"BMP: .*{cause}"):
        load_skin(str(path))


def test_a_damaged_header_is_read_or_refused(path):
    chance, refused = Random(2), 0
    for bits in (4, 32):
        skins.save(SPECKLED, path, bits)
        clean = path.read_bytes()
        for at in range(54):
            path.write_bytes(patched(clean, at, "B", chance.choice([0, 3, 128, 255])))
            try:
                load_skin(str(path))
            except FileError:
                refused += 1
    assert refused > 30


@pytest.mark.parametrize("zoom", [1, 3])
def test_the_window_is_minesweeper_xs_to_the_pixel(make_playfield, path, zoom):
    playfield = make_playfield(FIELD, 16 * zoom, skin=loaded(path))
    playfield.show(EVERY_TILE._replace(pressed=frozenset({(8, 8), (2, 1)}), face=Face.SURPRISED))
    wanted = skins.part(SPECKLED, "panel").resize((168, 211))

    def put(name, *corner, size=None):
        part = skins.part(SPECKLED, name)
        wanted.paste(part.resize(size or part.size, Image.Resampling.NEAREST), corner)

    for column, (left, width) in enumerate([(0, 12), (12, 144), (156, 12)]):
        for row, (top, height) in enumerate([(0, 11), (11, 33), (44, 11), (55, 144), (199, 12)]):
            if (column, row) in skins.PLACES:
                put((column, row), left, top, size=(width, height))
    for left, digits in ((16, "-12"), (111, "345")):
        put("backing", left, 15)
        for place, digit in enumerate(digits):
            put(f"digit {digit}", left + 2 + 13 * place, 17)
    put("surprised face", 71, 15)
    for index, tile in enumerate(EVERY_TILE.tiles):
        name = {80: "pressed", QUESTION: "pressed ?"}.get(index, TILES[tile])
        put(name, 12 + 16 * (index % 9), 55 + 16 * (index // 9))
    wanted = wanted.resize((168 * zoom, 211 * zoom), Image.Resampling.NEAREST)
    assert screenshot(playfield).tobytes() == wanted.tobytes()


def test_each_face_is_the_skins_own(make_playfield, path):
    playfield = make_playfield(FIELD, skin=loaded(path))
    scenes = {face.value: EVERY_TILE._replace(face=face) for face in Face}
    for name, scene in {**scenes, "pressed": EVERY_TILE._replace(face_pressed=True)}.items():
        playfield.show(scene)
        face = screenshot(playfield).crop((71, 15, 97, 41))
        assert face.tobytes() == skins.part(SPECKLED, f"{name} face").tobytes()


@pytest.mark.parametrize("size", [16, 17, 23, 37, 70])
def test_enlarged_it_gains_no_colour_and_the_frame_has_no_gap(make_playfield, path, size):
    picture = SPECKLED.copy()
    picture.putpixel(skins.PLACES["panel"][:2], panel := (1, 2, 3))
    playfield = make_playfield(FIELD, size, skin=loaded(path, picture))
    playfield.show(EVERY_TILE)
    shot = screenshot(playfield)
    allowed = {colour for _, colour in picture.getcolors()} - {skins.FILLER}
    assert {colour for _, colour in shot.getcolors()} <= allowed
    below_the_panel = shot.crop((0, 3 * size, *shot.size))
    assert panel not in {colour for _, colour in below_the_panel.getcolors()}


@pytest.mark.parametrize("colour", ["#000000", "#ffffff", "#00a37a", "#d81e28"])
def test_hints_odds_the_cursor_and_question_marks_read_over_any_art(make_playfield, path, colour):
    field, cell = Field(2, 1, 0), (1, 0)
    playfield = make_playfield(field, 32, skin=loaded(path, skins.plain(colour)))
    changes = [{"cursor": cell}, *({"highlights": {cell: kind}} for kind in Highlight)]
    cases = [(tile, change) for tile in (1, COVERED, FLAG) for change in changes]
    cases += [(COVERED, {"odds": {cell: chance}}) for chance in (0, 0.3, 0.9, 1)]
    for tile, change in [*cases, (QUESTION, {})]:
        playfield.show(Scene(field, bytes([1, tile]), 0, **change))
        counts = shown(playfield, cell).getcolors(1024)
        clear = [count for count, ink in counts if contrast("#" + bytes(ink).hex(), colour) >= 2.5]
        assert sum(clear) >= 20, (tile, change)


@pytest.mark.parametrize("size", [8, 21])
def test_effects_end_on_the_picture_at_rest(make_playfield, path, size):
    game, skin = game_scenes(FIELD), loaded(path)
    moving = make_playfield(FIELD, size, skin=skin)
    moving.show(game.fresh)
    for scene, trigger in (
        (game.opened, game.click),
        (game.flagged, game.flag),
        (game.lost, game.hit),
    ):
        moving.show(scene, trigger)
        moving.advance(3)
        picture_without_animations = make_playfield(FIELD, size, skin=skin)
        picture_without_animations.show(scene)
        assert items(moving) == items(picture_without_animations)
