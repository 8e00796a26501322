"""Test reading the player's own picture of a mine or a flag."""

import struct
import zlib
from random import Random

import pytest

from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.tiles import FLAG, MINE
from minesweeper.gui.playfield.art import png
from minesweeper.gui.playfield.art.decoding import decode
from minesweeper.gui.playfield.art.own_picture import read_picture

Image = pytest.importorskip("PIL.Image")

FIELD = LEVELS["beginner"]


def noise(mode, size=(13, 7)):
    image = Image.frombytes("RGBA", size, Random(1).randbytes(4 * size[0] * size[1]))
    return image.convert("RGB").quantize(12) if mode == "P" else image.convert(mode)


def handmade(width, height, depth, kind, interlaced, rows):
    header = struct.pack(">IIBBxxB", width, height, depth, kind, interlaced)
    parts = {b"IHDR": header, b"IDAT": zlib.compress(rows), b"IEND": b""}
    return png.SIGNATURE + b"".join(png.chunk(*part) for part in parts.items())


@pytest.mark.parametrize(
    ("mode", "name", "options"),
    [
        *((mode, "a.png", {}) for mode in ("RGBA", "RGB", "LA", "L", "1", "P")),
        ("P", "a.png", {"transparency": bytes([0, 90, 255, 7])}),
        ("L", "a.png", {"transparency": noise("L").getpixel((2, 2))}),
        ("RGB", "a.png", {"transparency": noise("RGB").getpixel((2, 2))}),
        ("P", "a.gif", {}),
        ("P", "a.gif", {"transparency": 3, "comment": "x" * 600}),
        ("P", "a.gif", {"save_all": True, "append_images": [noise("L")], "loop": 0}),
    ],
)
@pytest.mark.parametrize("size", [(13, 7), (20, 33)])
def test_pictures_decode_as_pillow_reads_them(root, tmp_path, mode, name, options, size):
    noise(mode, size).save(tmp_path / name, **options)
    with Image.open(tmp_path / name) as saved:
        wanted = [band.tobytes() for band in saved.convert("RGBA").split()]
    assert [b"".join(plane) for plane in decode(root, (tmp_path / name).read_bytes())] == wanted


def test_an_interlaced_png_of_16_bits(root):
    def pixel(grey):
        return bytes([grey, 99, grey + 100, 99])

    rows = b"\0" + pixel(1) + b"\0" + pixel(2) + b"\0" + pixel(3) + pixel(4)
    planes = decode(root, handmade(2, 2, 16, 4, 1, rows))
    assert (planes[0], planes[3]) == ([b"\1\2", b"\3\4"], [b"\x65\x66", b"\x67\x68"])


def test_a_picture_is_averaged_and_keeps_its_proportions(make_playfield, tmp_path):
    stripes = Image.frombytes("L", (200, 100), b"\0\xff" * 10_000)
    stripes.save(path := tmp_path / "my mine [1] $x é.png")
    playfield = make_playfield(FIELD)
    plain = playfield.tile_picture(0, 32)
    playfield.use_look("meadow", mine=read_picture(playfield, str(path)))
    tile = playfield.tile_picture(MINE, 32)
    assert all(100 < tile.get(x, 16)[0] < 155 for x in range(6, 26))
    assert tile.get(16, 6) == plain.get(16, 6)


def test_a_large_ragged_picture_is_read(make_playfield, tmp_path):
    """Tk would take minutes to decode this picture if it saw the transparency."""
    picture = Image.new("RGBA", (1200, 1200), "#0000ff")
    picture.putalpha(noise("1", picture.size).convert("L"))
    picture.save(path := tmp_path / "ragged.png", compress_level=1)
    playfield = make_playfield(FIELD)
    playfield.use_look("contrast", flag=read_picture(playfield, str(path)))
    red, _, blue = playfield.tile_picture(FLAG, 16).get(8, 8)
    assert 70 < red < 150
    assert blue > 220


BAD = {
    "empty": (b"", "is empty"),
    "jpeg": (b"\xff\xd8\xff\xe0", "not a PNG or GIF"),
    "cut": (png.encode([b"abcd"])[:40], "damaged"),
    "short of rows": (handmade(9, 9, 8, 6, 0, bytes(40)), "damaged"),
    "odd depth": (handmade(1, 1, 3, 6, 0, bytes(5)), "damaged"),
    "wide": (handmade(60_000, 2, 8, 6, 0, b""), "60000 × 2"),
    "no pixels": (handmade(0, 0, 8, 6, 0, b""), "no pixels"),
    "huge frame": (b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xff\xff\xff\xff\0\2\0;", "65535 × 65535"),
    "heavy": (png.SIGNATURE + bytes(8_000_000), "8 MB"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_picture_is_refused(root, tmp_path, case):
    data, cause = BAD[case]
    (path := tmp_path / "bad.png").write_bytes(data)
    with pytest.raises(ValueError, match=f"bad.png: .*{cause}"):
        read_picture(root, str(path))


def test_a_folder_or_a_missing_file_is_refused(root, tmp_path):
    with pytest.raises(ValueError, match="not a file"):
        read_picture(root, str(tmp_path))
    with pytest.raises(ValueError, match=r"gone\.png: no such file"):
        read_picture(root, str(tmp_path / "gone.png"))


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_random_damage_is_read_or_refused_but_never_crashes(root, tmp_path, name):
    chance, path, refused = Random(3), tmp_path / name, 0
    for mode in ("P", "RGBA", "L"):
        noise(mode).save(path)
        clean = path.read_bytes()
        for _ in range(100):
            data = bytearray(clean)
            data[chance.randrange(chance.choice([40, len(data)]))] = chance.randrange(256)
            path.write_bytes(data[: chance.choice([None, None, chance.randrange(len(data))])])
            try:
                read_picture(root, str(path))
            except ValueError as error:
                assert any(
                    cause in str(error)
                    for cause in ("damaged", "not a", "large", "no pix", "empty")
                )
                refused += 1
    assert refused > 50
