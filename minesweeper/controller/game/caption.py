"""This module writes what is said about a game: its name, whether it counts, and how it ended."""

from __future__ import annotations

from minesweeper.controller.advisor import HintStage
from minesweeper.controller.game.live import LiveGame
from minesweeper.controller.input.commands import Command
from minesweeper.controller.scene import Caption
from minesweeper.core.rules.field import CUSTOM, Field, field_size, level_label
from minesweeper.core.rules.mode import Origin
from minesweeper.core.text.rich_text import words
from minesweeper.language import N_, _, format_time, join_sentences, pgettext
from minesweeper.store.ini.scores import Category

NEXT_STEPS = (Command.NEW, Command.RETRY, Command.UNDO, Command.REVIEW)
_NOT_COUNTED = {
    Origin.SEED: N_("A seeded board is not counted."),
    Origin.FILE: N_("A board from a file is not counted."),
    Origin.RETRY: N_("A retry is not counted."),
}


def game_name(category: Category, field: Field) -> str:
    """Return a game's level and mode, such as "Expert, no guessing"."""
    is_custom = category.level == CUSTOM
    level = field_size(field, with_mines=False) if is_custom else level_label(category.level)
    # Translators: This names a game, as in "Expert, no guessing".
    name = pgettext("game name", "{level}, {mode}")
    return name.format(level=level, mode=category.mode.label_in_sentence)


def why_no_best_time(game: LiveGame) -> str:
    """Return a sentence on why this game cannot set a best time, or "" if it can."""
    if game.conditions.origin in _NOT_COUNTED:
        return _(_NOT_COUNTED[game.conditions.origin])
    return _("A game with help sets no best time.") if game.conditions.helped else ""


def ending_caption(game: LiveGame, advice: HintStage | None, with_figures: bool) -> Caption:
    """Return the caption for a game that is won or lost."""
    figures = game.figures_text if with_figures else ""
    caption = Caption(aside=figures, buttons=NEXT_STEPS, is_optional=not game.conditions.helped)
    if game.play.status == "lost":
        return caption._replace(headline=_("You lost."), words=advice.words if advice else ())
    won = _("You won in {time}!").format(time=format_time(game.ms))
    said = advice.words if advice else words(why_no_best_time(game) or _compare_with_best(game))
    return caption._replace(headline=won, words=said)


def _compare_with_best(game: LiveGame) -> str:
    """Return how a win compares with the player's best time, or "" if it has no rank."""
    rank = game.new_best.rank if game.new_best else None
    if game.best_before is None:
        return _("That is now the time to beat.") if rank == 1 else ""
    gap = format_time(abs(game.ms - game.best_before.ms))
    if game.ms < game.best_before.ms:
        return _("Your fastest yet, by {time}.").format(time=gap)
    if game.ms == game.best_before.ms:
        against_best = _("It equals your best.")
    else:
        against_best = _("{time} behind your best.").format(time=gap)
    if rank == 1 and game.best_before.imported:
        # Translators: "Here" means in this program, as opposed to imported.
        return join_sentences(_("Your fastest played here."), against_best)
    place = _("Number {rank} in your top ten.").format(rank=rank) if rank else ""
    return join_sentences(place, against_best)
