"""What is said of a game: its name, whether it still counts, and how it ended."""

from __future__ import annotations

from minesweeper.controller.advisor import HintStage
from minesweeper.controller.game.live import LiveGame
from minesweeper.controller.input.commands import Command
from minesweeper.controller.scene import Caption
from minesweeper.core.rules.field import CUSTOM, Field
from minesweeper.core.rules.mode import Origin
from minesweeper.core.text.plain_text import seconds_text
from minesweeper.core.text.rich_text import words
from minesweeper.store.ini.scores import Category

NEXT_STEPS = (Command.NEW, Command.RETRY, Command.UNDO, Command.REVIEW)
_NOT_COUNTED = {
    Origin.SEED: "A seeded board is not counted.",
    Origin.FILE: "A board from a file is not counted.",
    Origin.RETRY: "A retry is not counted.",
}


def game_name(table: Category, field: Field) -> str:
    level = f"{field.width}×{field.height}" if table.level == CUSTOM else table.level.title()
    return f"{level}, {table.mode.label.lower()}"


def standing_of(game: LiveGame) -> str:
    """Why this game can set no best time, if it cannot."""
    helped = "A game with help sets no best time." if game.conditions.helped else ""
    return _NOT_COUNTED.get(game.conditions.origin, helped)


def ending_caption(game: LiveGame, advice: HintStage | None, with_figures: bool) -> Caption:
    figures = game.figures_text if with_figures else ""
    caption = Caption(aside=figures, buttons=NEXT_STEPS, is_optional=not game.conditions.helped)
    if game.play.status == "lost":
        return caption._replace(headline="You lost.", words=advice.words if advice else ())
    won = f"You won in {seconds_text(game.ms)}\xa0s!"
    said = advice.words if advice else words(standing_of(game) or _achievement(game))
    return caption._replace(headline=won, words=said)


def _achievement(game: LiveGame) -> str:
    rank = game.new_best.rank if game.new_best else None
    if game.best_before is None:
        return "Your first time to beat." if rank == 1 else ""
    gap = seconds_text(abs(game.ms - game.best_before))
    if game.ms < game.best_before:
        return f"Your fastest yet, by {gap}\xa0s."
    place = f"Number {rank} in your top ten. " if rank else ""
    if game.ms == game.best_before:
        return f"{place}It equals your best."
    return f"{place}{gap}\xa0s behind your best."
