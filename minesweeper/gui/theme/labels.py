"""Give the translated name of each theme, shape and built-in picture, by its stored id."""

from minesweeper.language import NP_, pgettext

AUTO = "auto"  # The id of the choice that lets each level have its own theme.

_THEMES = {
    # Translators: Each level (Beginner, Intermediate, Expert) has its own theme.
    AUTO: NP_("theme", "By Level"),
    "meadow": NP_("theme", "Meadow"),
    "steel": NP_("theme", "Steel"),
    "inferno": NP_("theme", "Inferno"),
    # Translators: The theme that looks like the game in Windows XP. Do not use your word for the
    # "classic" mode.
    "classic": NP_("theme", "Retro"),
    "dark": NP_("theme", "Dark"),
    # Translators: A theme with high contrast.
    "contrast": NP_("theme", "Contrast"),
}
_SHAPES = {
    # Translators: Square cells with raised, sloping edges.
    "bevelled": NP_("cell shape", "Bevelled"),
    "rounded": NP_("cell shape", "Rounded"),
}
_PICTURES = {
    # Translators: A round sea mine with spikes.
    "spiked": NP_("mine or flag picture", "Spiked"),
    "bomb": NP_("mine or flag picture", "Bomb"),
    "crystal": NP_("mine or flag picture", "Crystal"),
    # Translators: A triangular flag.
    "pennant": NP_("mine or flag picture", "Pennant"),
    "banner": NP_("mine or flag picture", "Banner"),
    # Translators: A map pin, shown in place of a flag.
    "pin": NP_("mine or flag picture", "Pin"),
}


def theme_label(name: str) -> str:
    """Return the label of a key of `THEMES`, or of `AUTO`."""
    return pgettext("theme", _THEMES[name])


def shape_label(name: str) -> str:
    """Return the label of a key of `SHAPES`."""
    return pgettext("cell shape", _SHAPES[name])


def picture_label(name: str) -> str:
    """Return the label of a built-in picture of a mine or a flag."""
    return pgettext("mine or flag picture", _PICTURES[name])
