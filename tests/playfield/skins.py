"""Make skins for the tests, from the format's own measurements."""

from PIL import Image

FILLER = (0, 255, 0)
CELLS = ("closed", "pressed", "mine", "flag", "wrong flag", "exploded", "?", "pressed ?")
FACES = ("happy", "surprised", "dead", "cool", "pressed")
# Left, top, width and height.
PLACES = {
    **{str(number): (16 * number, 0, 16, 16) for number in range(9)},
    **{name: (16 * place, 16, 16, 16) for place, name in enumerate(CELLS)},
    **{f"digit {name}": (12 * place, 33, 11, 21) for place, name in enumerate("0123456789-")},
    **{f"{name} face": (27 * place, 55, 26, 26) for place, name in enumerate(FACES)},
    "backing": (28, 82, 41, 25),
    "panel": (70, 82, 1, 1),
    **{
        (column, row): (left, top, width, height)
        for column, (left, width) in enumerate([(0, 12), (13, 1), (15, 12)])
        for row, (top, height) in enumerate([(82, 11), (94, 1), (96, 11), (108, 1), (110, 12)])
        if (width, height) != (1, 1)
    },
}


def speckled(chance):
    """Return a skin of random noise in a few colours, so that any misplaced picture is noticed."""
    colours = [bytes([chance.randrange(256), chance.randrange(250), 7]) for _ in range(14)]
    skin = Image.new("RGB", (144, 122), FILLER)
    for left, top, width, height in PLACES.values():
        noise = b"".join(chance.choices(colours, k=width * height))
        skin.paste(Image.frombytes("RGB", (width, height), noise), (left, top))
    return skin


def plain(colour):
    return Image.new("RGB", (144, 122), colour)


def part(skin, name):
    left, top, width, height = PLACES[name]
    return skin.crop((left, top, left + width, top + height))


def save(skin, path, bits=24):
    """Save a skin as a BMP, and return its colours as Pillow reads them back."""
    if bits == 4:
        _save_16_colours(skin.quantize(16), path)
    else:
        modes = {1: "1", 24: "RGB", 32: "RGBA"}
        (skin.quantize(256) if bits == 8 else skin.convert(modes[bits])).save(path, "BMP")
    assert path.read_bytes()[28] == bits
    with Image.open(path) as saved:
        return saved.convert("RGB")


def _save_16_colours(indexed, path):
    """Save a 4-bit BMP by repacking an 8-bit one, since Pillow cannot write 4 bits."""
    indexed.save(path, "BMP")
    data = bytearray(path.read_bytes())
    data[int.from_bytes(data[10:14], "little") :] = indexed.tobytes("raw", "P;4", 0, -1)
    data[28] = 4
    path.write_bytes(data)
