"""Check the window's canvas by comparing it with a new canvas that has drawn only one scene.

Nothing here needs to know how a scene is drawn. The tests in tests/playfield/ check that.
"""

from collections import Counter

from minesweeper.gui.playfield import Playfield
from minesweeper.gui.theme.appearance import Appearance
from tests.playfield.screenshots import items


class WatchedPlayfield(Playfield):
    """This playfield remembers the last scene that it was asked to show."""

    def show(self, scene, trigger=None):
        self.asked_for = scene
        super().show(scene, trigger)


def picture(canvas):
    """Return the kind, position, and pixels or colour of each visible item, ignoring order."""
    return Counter((kind, tuple(place), look) for kind, place, look in items(canvas)[1:])


def picture_of(scene, like, settings, theme_field):
    """Return the picture that a new playfield of the same size as `like` draws for `scene`."""
    fresh = Playfield(like.master)
    try:
        fresh.configure(width=like.winfo_width(), height=like.winfo_height())
        Appearance(fresh, settings).apply(theme_field or scene.field)
        fresh.animations = False
        fresh.show(scene)
        return picture(fresh)
    finally:
        fresh.destroy()
