"""This module holds the playfield's colours.

`python -m images` renders the sprites from these themes, so run it after changing a colour.
"""

from typing import NamedTuple

from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.theme.colour_maths import readable

MINE_PICTURES = ("spiked", "bomb", "crystal")
FLAG_PICTURES = ("pennant", "banner", "pin")


class Theme(NamedTuple):
    """A theme is a set of "#rrggbb" colours for the playfield. Its name is a stored id."""

    name: str
    cover: tuple[str, str]  # The lit side and the shaded side of a covered cell.
    opened: str
    line: str  # Between square cells that are open.
    gap: str  # Between round cells, and under a cell that hops.
    numbers: tuple[str, ...]  # 1 to 8.
    frame: tuple[str, str]  # On a light desktop, and on a dark one.
    backdrop: tuple[str, str]  # Behind the frame, on a light desktop and on a dark one.
    metal: tuple[str, str, str]  # A mine, from its lit side to its dark one.
    accent: str  # The trim of mines and flags.
    ink: str  # A flag's pole and the question mark.
    particles: tuple[str, ...]
    shade: str  # Mixed in to make shadows.
    sheen: str = "#ffffff"  # Mixed in to make lit edges.
    flag_edge: str = "#fffaf0"  # Around a flag's cloth, to set it off from the cover.
    cloth: tuple[str, str, str] = ("#ff6b5a", "#f5222d", "#c40f22")  # A flag, from its lit side.
    dark: bool = True  # Whether open cells are dark. If so, the backdrop is always dark too.
    glow: float = 1.0  # The strength of the glow around numbers.
    is_high_contrast: bool = False  # If so, nothing glows, nothing dims, and text has 7:1.

    @property
    def text_contrast(self) -> float:
        """Return the least contrast that text must have with its background."""
        return 7.0 if self.is_high_contrast else 4.5


_NUMBERS_ON_LIGHT = (
    "#0640b8",
    "#08570f",
    "#9a0606",
    "#4c229e",
    "#6e3006",
    "#03505a",
    "#2b2722",
    "#444039",
)

_ALL = (
    Theme(
        "meadow",
        cover=("#a4d97a", "#6db24c"),
        opened="#f3f1dc",
        line="#c3c5a0",
        gap="#a3b184",
        numbers=_NUMBERS_ON_LIGHT,
        frame=("#c4d5b1", "#4f6a46"),
        backdrop=("#eef3e8", "#2d382e"),
        metal=("#c9d6c4", "#465448", "#121a14"),
        accent="#ffc533",
        ink="#1f3616",
        particles=("#ffc533", "#ff9330", "#ff6a4d", "#ffe98a", "#f2578f"),
        shade="#0c1c08",
        dark=False,
    ),
    Theme(
        "steel",
        cover=("#b3c8e0", "#7c98ba"),
        opened="#e9eff7",
        line="#b0bdcf",
        gap="#657894",
        numbers=_NUMBERS_ON_LIGHT,
        frame=("#bcc8d9", "#4e607a"),
        backdrop=("#ebeff6", "#2e3643"),
        metal=("#dbe6f5", "#48586e", "#111823"),
        accent="#35dcff",
        ink="#16212f",
        particles=("#12c8f5", "#ffffff", "#1c7ff0", "#ffc533", "#19dbb8"),
        shade="#0a1322",
        dark=False,
    ),
    Theme(
        "inferno",
        cover=("#f0a04a", "#cb5f22"),
        opened="#381d1a",
        line="#1d0c0b",
        gap="#1d0c0b",
        numbers=(
            *("#7cc2ff", "#8fe37a", "#ff9886", "#d2a4ff"),
            *("#ffc94d", "#5fe6d6", "#ff9ad0", "#f1e2d8"),
        ),
        frame=("#7a4035", "#7a4035"),
        backdrop=("#412d2a", "#412d2a"),
        metal=("#fff0e4", "#a48c84", "#2a1918"),
        accent="#ffb02e",
        ink="#2a0e08",
        particles=("#ffe45c", "#ffb02e", "#ff7420", "#f53b1d", "#fff4c2"),
        shade="#120302",
        sheen="#ffe7c2",
        cloth=("#8f0a1c", "#750013", "#57000e"),  # A brighter red would be lost on the orange.
    ),
    Theme(
        "classic",
        cover=("#c0c0c0", "#c0c0c0"),
        opened="#c0c0c0",
        line="#808080",
        gap="#808080",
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
        shade="#000000",
        dark=False,
    ),
    Theme(
        "dark",
        cover=("#6b7185", "#494e5e"),
        opened="#23252e",
        line="#111217",
        gap="#111217",
        numbers=(
            *("#72c0ff", "#5fe08a", "#ff8f8f", "#c6a8ff"),
            *("#ffb347", "#45e3dc", "#ff8fd4", "#dfe5ee"),
        ),
        frame=("#484c5c", "#484c5c"),
        backdrop=("#31333c", "#31333c"),
        metal=("#f1f0fa", "#9496ab", "#20212b"),
        accent="#b08cff",
        ink="#e9ebf3",
        particles=("#b08cff", "#ff7ac6", "#6cb8ff", "#ffffff", "#ffd166"),
        shade="#030306",
    ),
    Theme(
        "contrast",
        cover=("#f2f2f2", "#dadada"),
        opened="#161616",
        line="#5a5a5a",
        gap="#3d3d3d",
        numbers=(
            *("#70c8ff", "#ffffff", "#ffe000", "#e0a0ff"),
            *("#ff9d3c", "#4dffe6", "#ffb3cf", "#c4c4c4"),
        ),
        frame=("#525252", "#525252"),
        backdrop=("#1c1c1c", "#1c1c1c"),
        metal=("#ffffff", "#a8a8a8", "#3c3c3c"),
        accent="#ffe000",
        ink="#000000",
        particles=("#ffe000", "#5cc0ff", "#ff9d3c", "#e0a0ff", "#ffffff"),
        shade="#000000",
        flag_edge="#000000",
        glow=0.0,
        is_high_contrast=True,
    ),
)
THEMES = {theme.name: theme for theme in _ALL}
CLASSIC = THEMES["classic"]

# Each highlight has a colour for themes with light open cells, and one for those with dark cells.
HIGHLIGHTS = {
    Highlight.LOOK: ("#f2c200", "#ffe14d"),
    Highlight.SAFE: ("#00a37a", "#1fd69b"),
    Highlight.GUESS: ("#e8489c", "#ff70b8"),
    Highlight.MINE: ("#d81e28", "#f5333d"),
    Highlight.WRONG: ("#b3123e", "#ff4d6d"),
    Highlight.MOVE: ("#3d4a63", "#5d6f92"),
    Highlight.START: ("#00a5c4", "#2fd8f2"),
    Highlight.BLUE: ("#1668f0", "#2f83ff"),
    Highlight.ORANGE: ("#f57600", "#ff8a14"),
    Highlight.PURPLE: ("#8f35e0", "#a855f7"),
}


def theme_for(field: Field) -> Theme:
    """Return the theme of the level whose density of mines is nearest to this field's."""
    names = {"beginner": "meadow", "intermediate": "steel", "expert": "inferno"}
    density = field.mines / field.area
    level = min(names, key=lambda name: abs(LEVELS[name].mines / LEVELS[name].area - density))
    return THEMES[names[level]]


def highlight_colour(theme: Theme, highlight: Highlight) -> str:
    return HIGHLIGHTS[highlight][theme.dark]


def highlight_fill(theme: Theme, highlight: Highlight) -> str:
    """Return a highlight's colour for the area behind its symbol, where the symbol must show."""
    colour = highlight_colour(theme, highlight)
    # The symbol for LOOK is dark, and all the others are white.
    return colour if highlight is Highlight.LOOK else readable(colour, 4.4, "#ffffff")
