"""This module decides what the panel under the board shows, from the controller's caption."""

from __future__ import annotations

from minesweeper.controller.controller import Controller
from minesweeper.controller.game.activity import GameActivity
from minesweeper.controller.input.commands import Command
from minesweeper.controller.scene import Caption, Scene, odds_text
from minesweeper.core.text.rich_text import words
from minesweeper.gui.desktop.window_geometry import Placement
from minesweeper.gui.panels.caption import CaptionSpace
from minesweeper.gui.playfield import Playfield
from minesweeper.gui.theme.appearance import Appearance
from minesweeper.language import _, format_time, join_sentences


class CaptionContent:
    """This class adds what only the window shows: the level, the best time and the Hint button."""

    def __init__(
        self,
        controller: Controller,
        playfield: Playfield,
        appearance: Appearance,
        placement: Placement,
    ) -> None:
        self._controller, self._playfield = controller, playfield
        self._appearance, self._placement = appearance, placement
        self.may_read_history = False  # Opening it must wait until the window has been painted.
        self._best_ms: int | None = None
        self._best_is_for: object = None

    def forget_best_time(self) -> None:
        """Look the best time up again, because a dialog may have changed it."""
        self._best_is_for = None

    def for_scene(self, scene: Scene, is_review: bool) -> tuple[Caption | None, CaptionSpace]:
        """Return the caption and its room. None hides the panel, to look exactly like winmine.

        A review has panels of its own, so it needs this one only for a warning.
        """
        activity, caption = self._controller.activity, self._controller.caption()
        if problems := self._appearance.problems:
            caption = caption._replace(
                warning=join_sentences(*problems), is_idle=False, is_optional=False
            )
        playfield, is_game = self._playfield, isinstance(activity, GameActivity)
        # The cells only get their new size once the window has been resized for a new field.
        asked = playfield.winfo_reqwidth(), playfield.winfo_reqheight()
        coming_size = playfield.cell_size_for(scene.field, *asked)
        size = playfield.cell_size if playfield.is_drawn else coming_size
        # A game's ending must not resize the window. Only what the player asks for may.
        is_ending = bool(caption.buttons) and not caption.status
        max_height = 0 if is_ending else scene.field.height * size
        width = scene.field.width * max(size, coming_size)
        buttons = activity.ending_buttons if isinstance(activity, GameActivity) else ()
        space = CaptionSpace(activity.caption_lines, max_height, width, is_game, buttons)
        if is_review:
            warning = Caption(warning=caption.warning) if caption.warning else None
            return warning, space._replace(lines=0)
        if caption.is_optional and self._looks_like_winmine(scene):
            return None, space._replace(lines=0)
        if caption.is_idle:
            caption = caption._replace(words=words(self._level_and_best()))
        elif note := self.risk_note(scene):
            caption = caption._replace(aside=note)
        if caption.is_idle and isinstance(activity, GameActivity) and activity.give_up_earlier:
            # A player who hit the face by mistake may have no keyboard.
            aside = _("Undo brings your last game back.")
            return caption._replace(aside=aside, buttons=(Command.UNDO,)), space
        return self._with_hint_button(caption), space

    def risk_note(self, scene: Scene) -> str:
        """Return the odds of the cell that is pointed at, if the cells are too small for them."""
        risk = odds_text(scene, scene.cursor or scene.hover)
        if not risk or self._playfield.shows_percentages:
            return ""
        # Translators: {risk} is the chance that the cell holds a mine, such as "25%".
        return _("This cell: {risk}.").format(risk=risk)

    def _looks_like_winmine(self, scene: Scene) -> bool:
        if not self._appearance.has_no_margin(scene.field):
            return False
        return not (self._controller.store.settings.show_figures or self._placement.is_maximised)

    def _with_hint_button(self, caption: Caption) -> Caption:
        """Add the button to a game under way, and to any hint that has another step."""
        activity = self._controller.activity
        advice = activity.advisor.advice
        is_playing = isinstance(activity, GameActivity) and not caption.buttons
        is_wanted = is_playing or (advice and advice.has_more and caption.buttons)
        if is_wanted and Command.HINT not in caption.buttons and Command.HINT in activity.actions():
            # A lesson has no room for a fourth button, so this one takes the place of Previous.
            others = (button for button in caption.buttons if button is not Command.PREVIOUS)
            return caption._replace(buttons=(Command.HINT, *others))
        return caption

    def _level_and_best(self) -> str:
        activity = self._controller.activity
        if not isinstance(activity, GameActivity) or not self.may_read_history:
            return activity.name
        if self._best_is_for != (activity, activity.category):
            self._best_is_for = activity, activity.category
            best = self._controller.store.best(activity.category.mode, activity.field)
            self._best_ms = best.ms if best else None
        if self._best_ms is None:
            return activity.name
        # Translators: {game} is a level and a mode, such as "Beginner, classic".
        template = _("{game}\nYour best: {time}")
        return template.format(game=activity.name, time=format_time(self._best_ms))
