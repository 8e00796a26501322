"""Combine a theme, a shape, pictures and effects into the `Look` that the playfield draws."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from minesweeper.gui.playfield.shapes import BEVELLED, SKINNED, WINMINE, Shape
from minesweeper.gui.theme.themes import CLASSIC, FLAG_PICTURES, MINE_PICTURES, Theme

if TYPE_CHECKING:
    from minesweeper.formats.skins.skin import Skin
    from minesweeper.gui.playfield.art.own_picture import Picture


class EndingEffects(NamedTuple):
    """These switches say what a look shows at the end of a game, beyond what winmine shows."""

    dimming: bool  # After a loss the board darkens, and the mine that was hit glows.
    animated_faces: bool  # The dead face turns into a skull, and the winning face tilts.
    flagged_mines: bool  # A correctly flagged cell shows both the flag and the mine.


ALL_EFFECTS = EndingEffects(dimming=True, animated_faces=True, flagged_mines=True)
_CLASSIC_EFFECTS = EndingEffects(dimming=False, animated_faces=False, flagged_mines=False)
_SKIN_EFFECTS = EndingEffects(dimming=False, animated_faces=False, flagged_mines=True)


class Look(NamedTuple):
    """A look is everything that decides how a scene is drawn.

    `mine` and `flag` are each the name of a built-in picture, or the player's own picture.
    """

    theme: Theme
    shape: Shape = BEVELLED
    effects: EndingEffects = ALL_EFFECTS
    mine: str | Picture = MINE_PICTURES[0]
    flag: str | Picture = FLAG_PICTURES[0]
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
        """Whether the backdrop is dark. The rest of the window should then be dark too."""
        return self.dark_desktop or self.theme.dark


def look_for(
    theme: Theme,
    shape: Shape = BEVELLED,
    mine: str | Picture = MINE_PICTURES[0],
    flag: str | Picture = FLAG_PICTURES[0],
    dark_desktop: bool = False,
    skin: Skin | None = None,
) -> Look:
    """Return the look for the player's choices.

    The classic theme always has winmine's shape, and a skin overrides all the other choices.
    """
    if skin:
        return Look(CLASSIC, SKINNED, _SKIN_EFFECTS, dark_desktop=dark_desktop, skin=skin)
    if theme is CLASSIC:
        return Look(theme, WINMINE, _CLASSIC_EFFECTS, mine, flag, dark_desktop)
    effects = ALL_EFFECTS._replace(dimming=not theme.is_high_contrast)
    return Look(theme, shape, effects, mine, flag, dark_desktop)
