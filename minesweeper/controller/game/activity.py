"""One game: its dealing, its moves, and the help that may be asked for."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from minesweeper.controller.activity import WORK_SECONDS, Activity, ActivityHost
from minesweeper.controller.game.caption import NEXT_STEPS, ending_caption, game_name, standing_of
from minesweeper.controller.game.dealing import AT_ONCE_SECONDS, Dealing
from minesweeper.controller.game.fair_guesses import FairGuesses
from minesweeper.controller.game.live import LiveGame
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import NEW_GAME, AnimationTrigger, Caption, Scene, scene_of
from minesweeper.core.record.game_file import SavedGame
from minesweeper.core.record.record import Press, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import CUSTOM, LEVELS, Cell, Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode, Origin
from minesweeper.core.rules.tiles import FLAG, Highlight
from minesweeper.core.text.plain_text import seconds_text
from minesweeper.core.text.rich_text import words
from minesweeper.store.ini.scores import Category
from minesweeper.store.saved.save_file import SaveFile

START_HERE = "Start at the marked cell."


class GameActivity(Activity):
    waits_paused = True

    def __init__(self, host: ActivityHost, saved: SavedGame, slot: SaveFile | None = None) -> None:
        super().__init__(host)
        self.game = LiveGame(host.store, host.now, saved, slot)
        self.field = saved.field
        self.is_dealt = saved.undealt is None
        self.odds_shown = False  # Left on, they would cost each next game its best time unasked.
        self.start = saved.start  # The cell that is marked as the one to begin at.
        self.greets = False  # Whether it says where the rules are, until the first click.
        self.trigger = NEW_GAME
        self._referee = FairGuesses(host, self.game, self._make)
        self._dealing: Dealing | None = None

    @staticmethod
    def undealt(
        host: ActivityHost, field: Field, level: str, seed: int | None = None
    ) -> GameActivity:
        # A board without mines stands in until the first click, so that flags can go on it.
        blank = Board(field.width, field.height, ())
        origin = Origin.DEALT if seed is None else Origin.SEED
        record = Record(blank, origin=origin)
        return GameActivity(host, SavedGame(record, level, seed=seed, undealt=field.mines))

    @staticmethod
    def known(host: ActivityHost, record: Record, start: Cell | None = None) -> GameActivity:
        """A game that goes on from `record`, whose origin keeps it out of the statistics."""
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
    def table(self) -> Category:
        mode = self.game.conditions.mode if self.is_dealt else self.host.mode
        return Category(mode, self.game.level)

    @property
    def name(self) -> str:
        return game_name(self.table, self.field)

    @property
    def title(self) -> str:
        won = f"won in {seconds_text(self.game.ms)} s"
        return {"won": won, "lost": "lost"}.get(self.play.status, "")

    @property
    def highlights(self) -> Mapping[Cell, Highlight]:
        if (advice := self.advisor.advice) and advice.highlights:
            return advice.highlights
        is_marked = self.start is not None and self.play.status == "ready"
        return {self.start: Highlight.START} if self.start and is_marked else {}

    @property
    def caption_lines(self) -> int:
        return 4 if self.host.store.settings.show_figures else 3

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
            how = keys.say(Command.PAUSE, "Click or press {} to go on.", "Click to go on.")
            is_plain = not advice and not self.game.conditions.helped
            return Caption(
                "Paused.", words(advice.words if advice else "", how), is_optional=is_plain
            )
        if self.play.is_over:
            ending = ending_caption(self.game, advice, self.host.store.settings.show_figures)
            return ending._replace(words=words(ending.words, self._referee.remark))
        if self._dealing is not None:
            return Caption(words=words("Dealing a board that needs no guess…"))
        effective_moves = standing_of(self.game)
        if advice:
            return self.advising(advice, aside=effective_moves)
        if self.busy:
            return Caption(words=words("Thinking…"), aside=effective_moves)
        if self.odds_shown and not self.is_dealt:
            return Caption(words=words("The first click is always safe. The odds appear after it."))
        if self.odds_shown:
            said = words(self._referee.remark, self.advisor.odds_remark(self.table.mode))
            return Caption(words=said, aside=effective_moves)
        if self._referee.remark:
            return Caption(words=words(self._referee.remark), aside=effective_moves)
        if self.greets and self.play.first_click is None and not effective_moves:
            return Caption(
                aside=keys.say(Command.HOW_TO_PLAY, "{}: how to play"),
                is_idle=True,
                is_optional=True,
            )
        return Caption(
            aside=effective_moves, is_idle=True, is_optional=not self.game.conditions.helped
        )

    # Commands

    def actions(self) -> Actions:
        game, play, actions = self.game, self.play, Actions()
        if self.is_dealt:
            actions[Command.RETRY] = Action(self.retry)
        if game.paused:
            go_on = Action(self.resume, checked=True, label="Go On")
            return actions | {Command.PAUSE: go_on, Command.OPEN: go_on}
        if game.is_under_way:
            actions[Command.PAUSE] = Action(self.pause, checked=False)
        if play.can_undo:
            actions[Command.UNDO] = Action(lambda: self._move(Verb.UNDO, None))
        if play.can_redo:
            actions[Command.REDO] = Action(lambda: self._move(Verb.REDO, None))
        if play.is_over:
            is_lost = play.status == "lost"
            actions[Command.REVIEW] = Action(lambda: self.host.review(game.record, is_lost))
            return actions | ({Command.HINT: actions[Command.REVIEW]} if is_lost else {})
        advice = self.advisor.advice
        actions[Command.HINT] = Action(self.hint, label="More" * bool(advice and advice.has_more))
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
        record = Record(self.play.board, mode=self.table.mode, origin=Origin.RETRY)
        self.host.swap(GameActivity.known(self.host, record, self.start or self.play.first_click))

    def hint(self) -> None:
        if not self.is_dealt:
            self.advisor.say("Start anywhere: the first click is always safe.")
        elif self.start is not None and self.play.status == "ready":
            self.advisor.say(START_HERE)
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
        from minesweeper.controller.files.saving import save, shows_mines

        game = self.game
        if not shows_mines(path) or self.play.is_over or game.conditions.origin.mines_were_seen:
            save(path, game.record)
        else:
            save(path, game.record._replace(helped=True))
            game.take_help()
            self.advisor.say("That file shows the mines.")

    def _dismiss(self) -> None:
        self.drop_waiting_moves()
        self.advisor.dismiss()

    # Moves

    @property
    def takes_moves(self) -> bool:
        return not (self.play.is_over or self.game.paused or self.question)

    def open(self, cell: Cell | None) -> None:
        if self.is_dealt or cell is None or self.play.tiles[self.field.index_of(cell)] == FLAG:
            self._move(Verb.OPEN, cell)
        elif self._dealing is None:
            self._deal(self.host.mode, cell)

    def chord(self, cell: Cell) -> None:
        self._move(Verb.CHORD, cell)

    def mark(self, cell: Cell, question_marks: bool) -> None:
        self._move(self.play.next_mark(cell, question_marks), cell)

    def point(self, x: int, y: int, press: Press) -> None:
        self.game.point(x, y, press)

    def _move(self, verb: Verb, cell: Cell | None) -> None:
        # While a board is being dealt, the first click has not happened yet.
        if self._dealing is None:
            self._referee.submit(verb, cell)

    def _make(self, verb: Verb, cell: Cell | None) -> bool:
        if not self.game.move(verb, cell):
            return False
        if verb is not Verb.UNDO:
            self.trigger = AnimationTrigger(self.play.last_cell)
        self.advisor.dismiss()
        self._track_odds()
        if self.play.status == "lost":
            self.advisor.judge(self.play, self.table.mode)
        elif self.play.is_over and self.game.new_best and self.game.new_best.rank == 1:
            self.host.new_best = self.game.new_best
        return True

    def _track_odds(self) -> None:
        shown = self.odds_shown and self.is_dealt and not self.play.is_over
        if shown:
            self.game.take_help()
        self.advisor.track_odds(self.play.position if shown else None)

    # Dealing

    def _deal(self, mode: Mode, cell: Cell) -> None:
        self.question, self._dealing = None, Dealing(self.field, mode, cell, self.game.setup.seed)
        self._go_on_dealing(self._dealing, AT_ONCE_SECONDS)

    def _go_on_dealing(self, dealing: Dealing, seconds: float) -> None:
        try:
            board = dealing.board_within(seconds)
        except ValueError as refusal:
            self._dealing = None
            self.question = dealing.offer(refusal, self._deal, self.drop_waiting_moves)
            return
        if board is not None:
            self._dealing, self.is_dealt = None, True
            self.game.lay(board, dealing.mode)
            self._move(Verb.OPEN, dealing.cell)

    def drop_waiting_moves(self) -> None:
        """Those whose board is still being dealt, or ruled on."""
        if self._dealing is not None:
            self._dealing.drop()
        self._dealing = self.question = None
        self._referee.drop()

    # Time

    @property
    def busy(self) -> bool:
        return self._dealing is not None or self._referee.busy or self.advisor.busy

    @property
    def ms_to_wake(self) -> int | None:
        return 0 if self.busy else self.game.ms_to_tick

    def wake(self) -> None:
        if self._dealing is not None:
            self._go_on_dealing(self._dealing, WORK_SECONDS)
        elif self._referee.busy:
            self._referee.work(WORK_SECONDS)
        elif self.advisor.busy:
            super().wake()
        else:
            self.game.save()

    def pause(self) -> bool:
        was_running = self.game.is_under_way and not self.game.paused
        self.drop_waiting_moves()
        self.game.pause()
        if not self.play.is_over:  # A verdict stays.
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
        self.game.put_away()


def level_of(field: Field) -> str:
    return next((name for name, level in LEVELS.items() if level == field), CUSTOM)
