"""This module holds the activity of playing one game, with its hints, its odds and its pauses."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from minesweeper.controller.activity import WORK_SECONDS, Activity, ActivityHost
from minesweeper.controller.game.caption import (
    NEXT_STEPS,
    ending_caption,
    game_name,
    why_no_best_time,
)
from minesweeper.controller.game.dealing import AT_ONCE_SECONDS, Dealing
from minesweeper.controller.game.fair_guesses import FairGuesses
from minesweeper.controller.game.live import LiveGame
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import NEW_GAME, AnimationTrigger, Caption, Scene, scene_of
from minesweeper.core.record.buttons import EventKind
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Press, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, Field, level_of
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.rules.tiles import FLAG, Highlight
from minesweeper.core.text.rich_text import words
from minesweeper.language import N_, _, format_time, pgettext
from minesweeper.store.ini.scores import Category
from minesweeper.store.saved.save_file import SaveFile

START_HERE = N_("Start at the arrow.")


class GameActivity(Activity):
    """This activity plays one game. On a new board, the mines are laid at the first click."""

    stays_paused = True

    def __init__(
        self, host: ActivityHost, saved: SavedGame, save_file: SaveFile | None = None
    ) -> None:
        super().__init__(host)
        self.game = LiveGame(host.store, host.now, saved, save_file)
        self.field = saved.field
        self.is_dealt = saved.undealt is None
        # Every game starts without the odds, because seeing them rules out a best time.
        self.odds_shown = False
        self.start = saved.start  # The cell that is marked as the one to begin at.
        self.shows_help_key = False  # Whether to name the key for the rules at the start.
        # This is set while Undo can bring back the game that this one has replaced.
        self.give_up_earlier: Callable[[], None] | None = None
        self.trigger = NEW_GAME
        self._fair_guesses = FairGuesses(host, self.game, self._make_move)
        self._dealing: Dealing | None = None

    @staticmethod
    def undealt(
        host: ActivityHost, field: Field, level: str, seed: int | None = None
    ) -> GameActivity:
        """Return a new game, whose mines will be laid at the first click."""
        # A board without mines stands in until the first click, so that flags can go on it.
        blank = Board(field.width, field.height, ())
        origin = Origin.DEALT if seed is None else Origin.SEED
        record = Record(blank, origin=origin)
        return GameActivity(host, SavedGame(record, level, seed=seed, undealt=field.mines))

    @staticmethod
    def known(host: ActivityHost, record: Record, start: Cell | None = None) -> GameActivity:
        """Return a game on a known board, which goes on from the moves in `record`.

        The record's origin keeps it out of the statistics. `start` is marked as the cell to begin
        at, unless it holds a mine.
        """
        ms = record.moves[-1].ms if record.moves else 0
        start = None if start in record.board.mines else start
        level = level_of(record.board.field)
        activity = GameActivity(host, SavedGame(record, level, ms, start=start))
        activity.resume()
        return activity

    # What there is to show

    @property
    def play(self) -> GameState:
        return self.game.play

    @property
    def category(self) -> Category:
        """Return the mode and level that this game counts under."""
        mode = self.game.conditions.mode if self.is_dealt else self.host.mode
        return Category(mode, self.game.level)

    @property
    def name(self) -> str:
        return game_name(self.category, self.field)

    @property
    def title(self) -> str:
        if self.play.status == "won":
            # Translators: This follows the program's name in the title bar.
            return pgettext("title bar", "won in {time}").format(time=format_time(self.game.ms))
        return pgettext("title bar", "lost") if self.play.status == "lost" else ""

    @property
    def highlights(self) -> Mapping[Cell, Highlight]:
        """Return the cells that the hint points to, or else the cell to start at."""
        if (advice := self.advisor.advice) and advice.highlights:
            return advice.highlights
        is_marked = self.start is not None and self.play.status == "ready"
        return {self.start: Highlight.START} if self.start and is_marked else {}

    @property
    def caption_lines(self) -> int:
        return 4 if self.host.store.settings.show_figures else 3

    @property
    def ending_buttons(self) -> tuple[Command, ...]:
        """Return the buttons that an ending will show, so that room can be kept for them."""
        return NEXT_STEPS

    def scene(self) -> Scene:
        paused = self.game.paused
        hides_timer = self.host.store.settings.hide_timer and not self.play.is_over
        return scene_of(self.play.board, self.play.tiles, self.play.status, self.field)._replace(
            seconds=self.game.seconds,
            timer_hidden=hides_timer,
            highlights={} if paused else self.highlights,
            odds={} if paused else self.advisor.odds,
            paused=paused,
        )

    def caption(self) -> Caption:
        keys, advice = self.host.keys, self.advisor.advice
        if self.game.paused:
            how = keys.say(Command.PAUSE, _("Click or press {key} to go on."), _("Click to go on."))
            is_optional = not advice and not self.game.conditions.helped
            return Caption(
                _("Paused."), words(advice.words if advice else "", how), is_optional=is_optional
            )
        if self.play.is_over:
            ending = ending_caption(self.game, advice, self.host.store.settings.show_figures)
            return ending._replace(words=words(ending.words, self._fair_guesses.remark))
        if self._dealing is not None:
            return Caption(words=words(_("Dealing a board that needs no guess…")))
        aside = why_no_best_time(self.game)
        if advice:
            return self.hint_caption(advice, aside=aside)
        if self.busy:
            return Caption(words=words(_("Thinking…")), aside=aside)
        if self.odds_shown and not self.is_dealt:
            said = words(_("The first click is always safe. The odds appear after it."))
            return Caption(words=said)
        if self.odds_shown:
            said = words(self._fair_guesses.remark, self.advisor.odds_remark(self.category.mode))
            return Caption(words=said, aside=aside)
        if self._fair_guesses.remark:
            return Caption(words=words(self._fair_guesses.remark), aside=aside)
        if self.give_up_earlier:
            aside = keys.say(Command.UNDO, _("{key} brings your last game back.")) or aside
        if self.shows_help_key and self.play.first_click is None and not aside:
            return Caption(
                aside=keys.say(Command.HOW_TO_PLAY, _("{key}: how to play")),
                is_idle=True,
                is_optional=True,
            )
        return Caption(aside=aside, is_idle=True, is_optional=not self.game.conditions.helped)

    # Commands

    def actions(self) -> Actions:
        game, play, actions = self.game, self.play, Actions()
        if self.is_dealt:
            actions[Command.RETRY] = Action(self.retry)
        if game.paused:
            go_on = Action(self.resume, checked=True, label=pgettext("command", "Go On"))
            return actions | {Command.PAUSE: go_on, Command.OPEN: go_on}
        if game.is_under_way:
            actions[Command.PAUSE] = Action(self.pause, checked=False)
        if play.can_undo and not self.give_up_earlier:  # Then Undo brings that game back.
            actions[Command.UNDO] = Action(lambda: self._submit_move(Verb.UNDO, None))
        if play.can_redo:
            actions[Command.REDO] = Action(lambda: self._submit_move(Verb.REDO, None))
        if play.is_over:
            is_lost = play.status == "lost"
            actions[Command.REVIEW] = Action(lambda: self.host.review(game.record, is_lost))
            if is_lost:
                actions[Command.HINT] = actions[Command.REVIEW]
            return actions
        advice = self.advisor.advice
        # Translators: The Hint button says this when the hint has another step.
        hint_label = pgettext("command", "More") if advice and advice.has_more else ""
        actions[Command.HINT] = Action(self.hint, label=hint_label)
        actions[Command.ODDS] = Action(self.toggle_odds, self.odds_shown)
        if self._dealing is not None or self.advisor.is_advising:
            actions[Command.BACK] = Action(self._dismiss)
        return actions

    def suggestions(self) -> list[Command]:
        if self.game.paused:
            return [Command.PAUSE, Command.NEW, Command.RETRY]
        if self.play.is_over:
            return list(NEXT_STEPS)
        basic = [Command.OPEN, Command.MARK, Command.HINT, Command.ODDS]
        if self.play.first_click is None:
            return [Command.LEFT, *basic]
        return [*basic, Command.UNDO, Command.REDO, Command.PAUSE, Command.NEW, Command.RETRY]

    @property
    def face_command(self) -> Command:
        return Command.NEW

    def retry(self) -> None:
        """Start the same board again. The new game does not count."""
        record = Record(self.play.board, mode=self.category.mode, origin=Origin.RETRY)
        self.host.swap(GameActivity.known(self.host, record, self.start or self.play.first_click))

    def hint(self) -> None:
        """Show a hint or its next stage. Before the first click, that does not count as help."""
        if not self.is_dealt:
            self.advisor.say(_("Start anywhere: the first click is always safe."))
        elif self.start is not None and self.play.status == "ready":
            self.advisor.say(_(START_HERE))
        else:
            self.game.take_help()
            self.advisor.hint(self.play.position, self.play.last_cell)

    def toggle_odds(self) -> None:
        self.odds_shown = not self.odds_shown
        self.advisor.dismiss()
        self._track_odds()

    @property
    def saver(self) -> Callable[[str], None] | None:
        return self._save if self.is_dealt else None

    def _save(self, path: str) -> None:
        """Save the game to a file. While it is under way, that counts as help."""
        from minesweeper.controller.files.saving import save

        if self.give_up_earlier:  # The file of a retry shows that game's mines.
            self.give_up_earlier()
        if not self.game.is_under_way:
            save(path, self.game.record)
            return
        save(path, self.game.record._replace(helped=True))
        self.game.take_help()
        self.advisor.say(_("Saving a game under way counts as help."))

    def note_copy(self) -> None:
        """Count a copy of the position as help, since another window could give hints on it."""
        if self.game.is_under_way:
            self.game.take_help()
            self.advisor.say(_("The position is copied. Copying a game under way counts as help."))
        else:
            super().note_copy()

    def _dismiss(self) -> None:
        """Cancel whatever the player is waiting for, and remove the hint."""
        self.drop_waiting_moves()
        self.advisor.dismiss()

    # Moves

    @property
    def takes_moves(self) -> bool:
        return not (self.play.is_over or self.game.paused or self.question)

    def open(self, cell: Cell | None) -> None:
        if self.is_dealt or cell is None or self.play.tiles[self.field.index_of(cell)] == FLAG:
            self._submit_move(Verb.OPEN, cell)
        elif self._dealing is None:
            self._deal(self.host.mode, cell)

    def chord(self, cell: Cell) -> None:
        self._submit_move(Verb.CHORD, cell)

    def mark(self, cell: Cell, question_marks: bool) -> None:
        self._submit_move(self.play.next_mark(cell, question_marks), cell)

    def point(self, x: int, y: int, press: Press) -> None:
        self.game.point(x, y, press)

    def button(self, kind: EventKind, x: int, y: int) -> None:
        self.game.button(kind, x, y)

    def _submit_move(self, verb: Verb, cell: Cell | None) -> None:
        """Pass a move on to `FairGuesses`, which calls `_make_move` when the move may be made."""
        # While a board is being dealt, the first click has not happened yet.
        if self._dealing is None:
            self._fair_guesses.submit(verb, cell)

    def _make_move(self, verb: Verb, cell: Cell | None) -> bool:
        """Make a move, update the advice and the odds, and return whether the board changed."""
        # A flag keeps the earlier game, because a finger that slips from Q to 1 presses Q next.
        opens = verb is Verb.OPEN and cell and self.play.tiles[self.field.index_of(cell)] != FLAG
        if self.give_up_earlier and opens:
            self.give_up_earlier()
        if not self.game.move(verb, cell):
            return False
        if verb is not Verb.UNDO:
            self.trigger = AnimationTrigger(self.play.last_cell)
        self.advisor.dismiss()
        self._track_odds()
        if self.play.status == "lost":
            self.advisor.judge(self.play, self.category.mode)
        elif self.play.is_over and self.game.new_best and self.game.new_best.rank == 1:
            self.host.new_best = self.game.new_best
        return True

    def _track_odds(self) -> None:
        """Keep the odds up to date while they are shown. Seeing them counts as help."""
        shown = self.odds_shown and self.is_dealt and not self.play.is_over
        if shown:
            self.game.take_help()
        self.advisor.track_odds(self.play.position if shown else None)

    # Dealing

    def _deal(self, mode: Mode, cell: Cell) -> None:
        """Start laying the mines for a first click at `cell`."""
        self.question, self._dealing = None, Dealing(self.field, mode, cell, self.game.setup.seed)
        self._go_on_dealing(self._dealing, AT_ONCE_SECONDS)

    def _go_on_dealing(self, dealing: Dealing, seconds: float) -> None:
        """Work on the board for about that long, and make the first click once it is ready."""
        try:
            board = dealing.board_within(seconds)
        except ValueError as refusal:
            self._dealing = None
            self.question = dealing.offer(refusal, self._deal, self.drop_waiting_moves)
            return
        if board is not None:
            self._dealing, self.is_dealt = None, True
            self.game.lay_mines(board, dealing.mode)
            self._submit_move(Verb.OPEN, dealing.cell)

    def drop_waiting_moves(self) -> None:
        """Forget the moves that are waiting for a board to be dealt, or for the solver's check."""
        if self._dealing is not None:
            self._dealing.drop()
        self._dealing = self.question = None
        self._fair_guesses.drop()

    # Time

    @property
    def busy(self) -> bool:
        return self._dealing is not None or self._fair_guesses.busy or self.advisor.busy

    @property
    def ms_to_wake(self) -> int | None:
        return 0 if self.busy else self.game.ms_to_tick

    def wake(self) -> None:
        if self._dealing is not None:
            self._go_on_dealing(self._dealing, WORK_SECONDS)
        elif self._fair_guesses.busy:
            self._fair_guesses.work(WORK_SECONDS)
        elif self.advisor.busy:
            super().wake()
        else:
            self.game.save()

    def pause(self) -> bool:
        was_running = self.game.is_under_way and not self.game.paused
        self.drop_waiting_moves()
        self.game.pause()
        if not self.play.is_over:  # The reason for a loss stays on screen.
            self.advisor.dismiss()
        return was_running

    def resume(self) -> None:
        if self.game.paused:
            self.advisor.dismiss()
            self.game.resume()

    def leave(self) -> None:
        self.drop_waiting_moves()
        super().close()
        self.game.abandon()

    def close(self) -> None:
        self.drop_waiting_moves()
        super().close()
        self.game.save_for_later()
