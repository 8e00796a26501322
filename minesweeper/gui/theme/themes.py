"""Every colour of the playfield. `python -m images` renders the sprites from this data."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.field import LEVELS, Field
from minesweeper.core.tiles import Highlight

MINE_LOOKS = ("spiked", "bomb", "crystal")
FLAG_LOOKS = ("pennant", "banner", "pin")


class Theme(NamedTuple):
    name: str
    cover: tuple[str, str]  # A covered cell, top and bottom.
    opened: str
    ground: str  # Between the cells.
    numbers: tuple[str, ...]  # 1 to 8.
    frame: tuple[str, str]  # On a light desktop, and on a dark one.
    backdrop: tuple[str, str]  # Likewise.
    metal: tuple[str, str, str]  # A mine, from its lit side to its dark one.
    accent: str  # The trim of mines and flags.
    ink: str  # A flag's pole and the question mark.
    particles: tuple[str, ...]
    sheen: str = "#ffffff"  # The light on a covered cell.
    hem: str = "#fffaf0"  # Around a flag's cloth, to set it off from the cover.
    under_flag: str = ""  # A tint for a cover that is too red for a flag to stand out on.
    dark: bool = True  # Whether open cells are.
    glow: float = 1.0  # The strength of the glow around numbers.
    flat: bool = False  # winmine's geometry and pixel art.


_BRIGHT = ("#62b8ff", "#5fe08a", "#ff7070", "#bd9bff", "#ffb347", "#45e3dc", "#ff8fd4", "#dfe5ee")

_ALL = (
    Theme(
        "meadow",
        cover=("#9bd965", "#62b244"),
        opened="#f7f0d8",
        ground="#d6cba2",
        numbers=(
            *("#1668d6", "#23802e", "#d42f2a", "#5b32b4"),
            *("#9c4a10", "#087c84", "#37322c", "#6e6a60"),
        ),
        frame=("#eef5e1", "#22382a"),
        backdrop=("#d3e3c0", "#142219"),
        metal=("#c9d6c4", "#465448", "#121a14"),
        accent="#ffc533",
        ink="#27401c",
        particles=("#ffc533", "#ff9330", "#ff6a4d", "#ffe98a", "#f2578f"),
        dark=False,
        glow=0.55,
    ),
    Theme(
        "steel",
        cover=("#a9bdd3", "#7089a6"),
        opened="#222f40",
        ground="#141c28",
        numbers=_BRIGHT,
        frame=("#e6ecf4", "#293648"),
        backdrop=("#c6d2e1", "#151c27"),
        metal=("#f4faff", "#8499b2", "#27344a"),
        accent="#35dcff",
        ink="#1b2738",
        particles=("#35dcff", "#a5f3ff", "#18a8e8", "#ffffff", "#5cf2d8"),
    ),
    Theme(
        "inferno",
        cover=("#7c2820", "#c9501a"),
        opened="#2c1415",
        ground="#190909",
        numbers=(
            *("#7cc2ff", "#8fe37a", "#ff7a66", "#d2a4ff"),
            *("#ffc94d", "#5fe6d6", "#ff9ad0", "#f1e2d8"),
        ),
        frame=("#f9e9da", "#381816"),
        backdrop=("#ebcdb4", "#210f0f"),
        metal=("#ffeedd", "#98786e", "#33201e"),
        accent="#ffb02e",
        ink="#ffe9c8",
        particles=("#ffe45c", "#ffb02e", "#ff7420", "#f53b1d", "#fff4c2"),
        sheen="#ff9a3c",
        under_flag="#463a3c",
    ),
    Theme(
        "classic",
        cover=("#c0c0c0", "#c0c0c0"),
        opened="#c0c0c0",
        ground="#808080",
        numbers=(
            *("#0000ff", "#008000", "#ff0000", "#000080"),
            *("#800000", "#008080", "#000000", "#808080"),
        ),
        frame=("#c0c0c0", "#c0c0c0"),
        backdrop=("#d8d8d8", "#2b2b2b"),
        metal=("#ffffff", "#808080", "#000000"),
        accent="#ffff00",
        ink="#000000",
        particles=("#ff0000", "#ffff00", "#0000ff", "#008000", "#ffffff"),
        dark=False,
        flat=True,
    ),
    Theme(
        "dark",
        cover=("#565b6b", "#3c404d"),
        opened="#1c1d24",
        ground="#101116",
        numbers=_BRIGHT,
        frame=("#30333e", "#262831"),
        backdrop=("#d5d7de", "#131418"),
        metal=("#f1f0fa", "#85879c", "#282935"),
        accent="#b08cff",
        ink="#e9ebf3",
        particles=("#b08cff", "#ff7ac6", "#6cb8ff", "#ffffff", "#ffd166"),
    ),
    Theme(
        "contrast",
        cover=("#f2f2f2", "#cfcfcf"),
        opened="#0d0d0d",
        ground="#3d3d3d",
        numbers=(
            *("#5cc0ff", "#ffffff", "#ffe000", "#e0a0ff"),
            *("#ff9d3c", "#4dffe6", "#ffb3cf", "#c4c4c4"),
        ),
        frame=("#ffffff", "#000000"),
        backdrop=("#e0e0e0", "#1c1c1c"),
        metal=("#ffffff", "#d4d4d4", "#6a6a6a"),
        accent="#ffe000",
        ink="#000000",
        particles=("#ffe000", "#5cc0ff", "#ff9d3c", "#e0a0ff", "#ffffff"),
        hem="#000000",
        glow=0.3,
    ),
)
THEMES = {theme.name: theme for theme in _ALL}

# Each is a pair: for light open cells, and for dark ones.
HIGHLIGHTS = {
    Highlight.LOOK: ("#f2c200", "#ffe14d"),
    Highlight.SAFE: ("#00a37a", "#1fd69b"),
    Highlight.GUESS: ("#e8489c", "#ff70b8"),
    Highlight.MINE: ("#d81e28", "#f5333d"),
    Highlight.WRONG: ("#b3123e", "#ff4d6d"),
    Highlight.START: ("#00a5c4", "#2fd8f2"),
    Highlight.BLUE: ("#1668f0", "#2f83ff"),
    Highlight.ORANGE: ("#f57600", "#ff8a14"),
    Highlight.PURPLE: ("#8f35e0", "#a855f7"),
}


def theme_for(field: Field) -> Theme:
    """The theme of the level whose density of mines is nearest to this field's."""
    names = {"beginner": "meadow", "intermediate": "steel", "expert": "inferno"}
    density = field.mines / field.area
    level = min(names, key=lambda name: abs(LEVELS[name].mines / LEVELS[name].area - density))
    return THEMES[names[level]]


def highlight_colour(theme: Theme, highlight: Highlight) -> str:
    return HIGHLIGHTS[highlight][theme.dark]


def backdrop_colour(theme: Theme, dark_desktop: bool) -> str:
    return theme.backdrop[dark_desktop]


def rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(start: str, end: str, share: float) -> str:
    """The colour `share` of the way from `start` to `end`."""
    pairs = zip(rgb(start), rgb(end), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
