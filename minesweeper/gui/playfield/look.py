"""What the playfield wears: colours, a shape and effects, each apart from the others."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from minesweeper.gui.playfield.shapes import BEVELLED, SKINNED, WINMINE, Shape
from minesweeper.gui.theme.themes import CLASSIC, FLAG_LOOKS, MINE_LOOKS, Theme

if TYPE_CHECKING:
    from minesweeper.formats.skins.skin import Skin
    from minesweeper.gui.playfield.art.own_picture import Picture


class Effects(NamedTuple):
    """What an ending adds to winmine's."""

    dusk: bool  # With the glow of the mine that was hit.
    moods: bool  # The skull, and a winning face that tilts.
    flagged_mines: bool  # A mine shows with its flag.


ALL_EFFECTS = Effects(dusk=True, moods=True, flagged_mines=True)
_CLASSIC_EFFECTS = Effects(dusk=False, moods=False, flagged_mines=False)
_SKIN_EFFECTS = Effects(dusk=False, moods=False, flagged_mines=True)


class Look(NamedTuple):
    """A mine or a flag is the name of a built-in one, or the player's own picture."""

    theme: Theme
    shape: Shape = BEVELLED
    effects: Effects = ALL_EFFECTS
    mine: str | Picture = MINE_LOOKS[0]
    flag: str | Picture = FLAG_LOOKS[0]
    dark_desktop: bool = False
    skin: Skin | None = None

    @property
    def frame_colour(self) -> str:
        return self.skin.panel_colour if self.skin else self.theme.frame[self.dark_desktop]

    @property
    def backdrop(self) -> str:
        return self.theme.backdrop[self.dark_desktop]

    @property
    def is_dark(self) -> bool:
        """Whether the backdrop is, and so all that stands around the playfield should be."""
        return self.dark_desktop or self.theme.wants_dark_frame


def look_for(
    theme: Theme,
    shape: Shape = BEVELLED,
    mine: str | Picture = MINE_LOOKS[0],
    flag: str | Picture = FLAG_LOOKS[0],
    dark_desktop: bool = False,
    skin: Skin | None = None,
) -> Look:
    """The player's choices together. Classic brings its own shape, and a skin everything."""
    if skin:
        return Look(CLASSIC, SKINNED, _SKIN_EFFECTS, dark_desktop=dark_desktop, skin=skin)
    if theme is CLASSIC:
        return Look(theme, WINMINE, _CLASSIC_EFFECTS, mine, flag, dark_desktop)
    return Look(theme, shape, ALL_EFFECTS, mine, flag, dark_desktop)
