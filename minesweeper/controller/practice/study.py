"""Show a position whose mines are unknown. It cannot be played, but it has odds and hints."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.controller.activity import Activity, ActivityHost
from minesweeper.controller.files.saving import save
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import Caption, Scene
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import mines_left
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.core.text.rich_text import words
from minesweeper.language import _, format_share, pgettext

_BUTTONS = Command.HINT, Command.ODDS, Command.BACK


class StudyActivity(Activity):
    """The screen for a position that was opened from a file or pasted."""

    def __init__(self, host: ActivityHost, position: Position, remark: str = "") -> None:
        super().__init__(host)
        self.position = self._original = position
        self.odds_shown = True
        self._remark = remark
        self._near: Cell | None = None  # The cell last clicked, where a hint looks first.
        self.advisor.track_odds(position)

    @property
    def name(self) -> str:
        return _("Position to study")

    @property
    def title(self) -> str:
        return pgettext("in the window's title", "position to study")

    @property
    def caption_lines(self) -> int:
        return 4

    def retranslate(self) -> None:
        super().retranslate()
        self._remark = ""

    def scene(self) -> Scene:
        field, tiles, advice = self.position.field, self.position.tiles, self.advisor.advice
        highlights = advice.highlights if advice else {}
        return Scene(
            field,
            tiles,
            mines_left(field, tiles),
            highlights=highlights,
            # The odds are hidden during a hint, whose highlights would be lost among them.
            odds=self.advisor.odds if self.odds_shown and not highlights else {},
            timer_hidden=True,
        )

    def caption(self) -> Caption:
        if self.advisor.advice:
            return self.hint_caption(self.advisor.advice)._replace(buttons=_BUTTONS)
        if self.busy:
            text = _("Thinking…")
        elif self._is_finished and not self.advisor.odds_refusal:
            text = _("It is finished: every covered cell is a mine.")
        elif self.odds_shown or self.advisor.odds_refusal:
            text = self.advisor.odds_remark(Mode.CLASSIC)
        else:
            text = self.host.keys.say(Command.HINT, _("Press {key} for a hint."))
        return Caption(_("A position to study."), words(text), aside=self._remark, buttons=_BUTTONS)

    @property
    def _is_finished(self) -> bool:
        tiles = self.position.tiles
        return tiles.count(COVERED) + tiles.count(FLAG) == self.position.field.mines

    def actions(self) -> Actions:
        advice = self.advisor.advice
        actions = {
            Command.ODDS: Action(self._toggle_odds, self.odds_shown),
            Command.RETRY: Action(self._start_over),
        }
        if not self._is_finished:
            label = _("More") if advice and advice.has_more else ""
            actions[Command.HINT] = Action(self._hint, label=label)
        return actions

    def suggestions(self) -> list[Command]:
        return [Command.HINT, Command.ODDS, Command.MARK, Command.LEFT]

    @property
    def saver(self) -> Callable[[str], None]:
        return lambda path: save(path, self.position)

    def _hint(self) -> None:
        self.advisor.hint(self.position, self._near)

    def _toggle_odds(self) -> None:
        self.odds_shown = not self.odds_shown
        self.advisor.dismiss()

    def _start_over(self) -> None:
        self.position = self._original
        self.advisor.dismiss()

    # Moves

    @property
    def takes_moves(self) -> bool:
        return True

    def open(self, cell: Cell | None) -> None:
        """Tell the player the cell's risk. It cannot be opened, as its number is unknown."""
        if cell is not None and cell in self.advisor.odds:
            self._near = cell
            self.advisor.say(_risk_text(self.advisor.odds[cell]))

    def mark(self, cell: Cell, question_marks: bool) -> None:
        field, tiles = self.position.field, bytearray(self.position.tiles)
        index = field.index_of(cell)
        if tiles[index] >= COVERED:
            tiles[index] = FLAG if tiles[index] == COVERED else COVERED
            self.position, self._near = Position(field, bytes(tiles)), cell
            self.advisor.dismiss()


def _risk_text(risk: float) -> str:
    if risk == 0:
        return _("That cell is safe. The position does not tell its number, so it stays covered.")
    if risk == 1:
        return _("That cell is certainly a mine.")
    return _("That cell is a guess, and its risk is {risk}.").format(risk=format_share(risk))
