"""This module builds the main window from its parts, and keeps them up to date."""

from __future__ import annotations

import sys
import time
import tkinter as tk
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from minesweeper.controller.controller import Controller, Launch
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import NEW_GAME, Caption, Face
from minesweeper.gui.desktop.dark_mode import DarkWatcher, is_dark_now
from minesweeper.gui.desktop.mac import add_mac_commands, tk_warnings
from minesweeper.gui.desktop.sound import Speaker
from minesweeper.gui.desktop.system import (
    is_mac,
    scale_display,
    tint_title_bar,
)
from minesweeper.gui.desktop.tk_language import TkLanguage
from minesweeper.gui.desktop.window_geometry import Placement
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.input.alphabets import OtherAlphabets
from minesweeper.gui.input.board_input import BoardInput
from minesweeper.gui.input.keyboard import Keyboard
from minesweeper.gui.menus.commands import WindowCommands
from minesweeper.gui.menus.menu_bar import MenuBar, menu_table
from minesweeper.gui.panels.caption import CaptionPanel
from minesweeper.gui.panels.caption_content import CaptionContent
from minesweeper.gui.panels.zoom import set_text_zoom
from minesweeper.gui.playfield import Playfield, icon_paths
from minesweeper.gui.theme.appearance import Appearance
from minesweeper.gui.theme.palette import Palette
from minesweeper.gui.theme.style import fit_table_rows
from minesweeper.language import _
from minesweeper.store import Store
from minesweeper.store.notices import log_error

if TYPE_CHECKING:
    from minesweeper.controller.review.model import ReviewModel
    from minesweeper.gui.panels.review import ReviewView

_POLL_MS = 10
_AFTER_FIRST_PAINT_MS = 50


class Window:
    """The main window shows the controller's current activity, and passes it the player's input.

    After every command, move or timer, `refresh` asks the activity what to show and hands that to
    the playfield, the caption and the review. `now` is the clock, which tests replace.
    """

    def __init__(
        self,
        root: tk.Tk,
        store: Store,
        launch: Launch,
        zoom: int | None = None,
        now: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.root, self._settings, self._now = root, store.settings, now
        scale_display(root)
        self._set_dark_desktop(is_dark_now(root, store.settings.dark_desktop))
        self.playfield = Playfield(root, now)
        self.placement = Placement(root, self.playfield, store.settings, zoom)
        control = "Command" if is_mac(root) else "Ctrl"
        self.controller = controller = Controller(
            store, launch, control_key=control, check_fit=self.placement.check_fit, now=now
        )
        self._tk_language = TkLanguage(root)
        self.appearance = Appearance(self.playfield, store.settings)
        self.speaker = Speaker()
        self.input = BoardInput(self.playfield, controller, self.run, self.refresh)
        self.dialogs = DialogStack(root, lambda: self.palette, self.input, self._on_dialog_closed)
        self._commands = commands = WindowCommands(
            controller, self.dialogs, self.placement, self.appearance, self.speaker, self.close
        )
        table = menu_table(commands.modes, commands.themes)
        self.menus = MenuBar(
            root, table, controller.keys, self.actions, self._run_from_menu, commands.menu_note
        )
        self.caption = CaptionPanel(root, controller.keys, self.run, self.placement.keep_board_size)
        self._caption_content = CaptionContent(
            controller, self.playfield, self.appearance, self.placement
        )
        self.review: ReviewView | None = None
        Keyboard(self.playfield, controller.keys, self.run, self.input.input_filter)
        # The scene that was last shown, without the hover, the cursor and the pressed cells.
        self._scene = controller.activity.scene()
        self._applied_palette: Palette | None = None
        self._timer: str | None = None
        self._timer_due = 0.0
        self._title_and_busy: tuple[str, bool] | None = None  # As they were last shown.
        self._has_started = self._is_reporting = False

        self.playfield.grid(row=0, column=0, sticky="nsew")
        root.rowconfigure(0, weight=1)
        root.columnconfigure(0, weight=1)
        root.report_callback_exception = self.report
        root.protocol("WM_DELETE_WINDOW", self.close)
        root.protocol("WM_SAVE_YOURSELF", self.placement.save)
        if is_mac(root):
            self._set_up_mac()
        root.bind("<Unmap>", self._on_map_or_unmap, add="+")
        root.bind("<Map>", self._on_map_or_unmap, add="+")
        self.playfield.bind("<Expose>", self._on_first_expose)
        store.settings.listen(lambda: root.after_idle(self.refresh))
        self.refresh()
        self.placement.show()
        self.playfield.focus_set()

    @property
    def is_closed(self) -> bool:
        return self.dialogs.has_ended

    @property
    def palette(self) -> Palette:
        """Return the colours for everything around the playfield."""
        return self.appearance.palette

    def actions(self) -> Actions:
        """Return every command that can run now, with what it does."""
        return self._own_actions() | self.controller.actions()

    def _own_actions(self) -> Actions:
        """Return the commands that the window runs itself, such as those that open a dialog."""
        return self._commands.actions() | self.input.actions()

    def run(self, command: Command) -> bool:
        """Run a command. Return False if it cannot run now."""
        return self._perform(lambda: self.actions().get(command))

    def _run_from_menu(self, find: Callable[[], Action | None]) -> None:
        self.input.input_filter.note_native_choice()
        self._perform(find)

    def _perform(self, find: Callable[[], Action | None]) -> bool:
        """Run the action that `find` returns, then refresh. Return False if nothing ran."""
        # On macOS the menu bar can still be used while a dialog is open.
        action = None if self.dialogs.open else find()
        if action is not None:
            action.run()
            self.refresh()
        return action is not None

    def refresh(self) -> None:
        """Bring the whole window up to date. Each part redraws only what has changed."""
        if self.is_closed:
            return
        if self._tk_language.update():
            self._retranslate()
        activity, trigger = self.controller.activity, self.controller.take_trigger()
        before, scene = self._scene, activity.scene()
        self._scene = scene
        if trigger is NEW_GAME:
            self.appearance.problems.clear()
        self.appearance.apply(activity.theme_field or scene.field)
        self.placement.fit_field(scene.field)
        self._apply_palette(self.palette)
        set_text_zoom(self.root, self.placement.text_zoom)
        with_pointer = self.input.add_pointer_to(scene)
        review = activity.review_model()
        caption, space = self._caption_content.for_scene(with_pointer, review is not None)
        if caption is None and review is None and scene.mines:
            # The highlights of a lost game mean nothing without the caption that explains them.
            with_pointer = with_pointer._replace(highlights={})
        self.playfield.show(with_pointer, trigger)
        if trigger and trigger.origin and self._settings.sound:
            self.speaker.play_move(before, scene)
        self.menus.fit(self.playfield.winfo_reqwidth())
        actions = self._actions_for(caption.buttons if caption else (), review is not None)
        self.caption.show(caption or Caption(), actions, space)
        self._show_review(review, actions, self._caption_content.risk_note(with_pointer))
        self._show_title_and_pointer(activity.title, activity.busy)
        is_celebrating = scene.face is Face.COOL and self.playfield.animator.busy
        delay_name_prompt = is_celebrating and self.controller.new_best is not None
        has_background_work = self._has_started and self.controller.has_background_work
        self._schedule(
            _POLL_MS if delay_name_prompt or has_background_work else activity.ms_to_wake
        )
        if not self.dialogs.open:
            self._commands.ask_pending_question(may_ask_name=not delay_name_prompt)

    def close(self) -> None:
        """Save the game and the window's position, and close the window."""
        try:
            self.dialogs.end()
            self.placement.save()
            self.controller.close()
            self.speaker.close()
        finally:
            for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
                self.root.tk.call("after", "cancel", timer)
            self.root.destroy()

    def _actions_for(self, buttons: Sequence[Command], has_review: bool) -> Actions:
        """Return the actions that the panels need for their buttons.

        The window's own actions are slow to find, so they are left out where they can be.
        """
        actions = self.controller.actions() if buttons or has_review else {}
        needs_more = has_review or any(command not in actions for command in buttons)
        return self._own_actions() | actions if needs_more and self._has_started else actions

    def _retranslate(self) -> None:
        """Bring the new language and its font to the parts that `refresh` would skip."""
        self._title_and_busy = None
        self.appearance.problems.clear()
        fit_table_rows(self.root)
        self.menus.retranslate()
        self.caption.retranslate()
        self._show_review(None, {}, "")

    def _show_title_and_pointer(self, state: str, is_busy: bool) -> None:
        """Put the game's state in the title bar, and show a busy pointer while the game works."""
        if (state, is_busy) == self._title_and_busy:
            return
        self._title_and_busy = state, is_busy
        # Translators: The window's title. {state} is a few words, such as "paused" or "lost".
        title = _("Minesweeper - {state}").format(state=state) if state else _("Minesweeper")
        self.root.title(title)
        self.playfield.configure(cursor="watch" if is_busy else "")

    def _on_dialog_closed(self) -> None:
        self._caption_content.forget_best_time()
        self.refresh()

    def _show_review(self, model: ReviewModel | None, actions: Actions, note: str) -> None:
        """Show the review's panels while a game is being reviewed, and remove them otherwise."""
        if model is not None:
            if self.review is None:
                from minesweeper.gui.panels.review import ReviewView

                keys, before_resize = self.controller.keys, self.placement.keep_board_size
                self.review = ReviewView(
                    self.playfield, keys, self.run, self.refresh, before_resize
                )
            self.review.show(model, actions, self.palette, note)
        elif self.review is not None:
            self.review.destroy()
            self.review = None

    def _schedule(self, ms: int | None) -> None:
        """Arrange for `_wake` to run within `ms`, or cancel it for None.

        There is at most one timer.
        """
        due = self._now() + (ms or 0) / 1000
        if self._timer is not None and (ms is None or due < self._timer_due - 0.002):
            self.root.after_cancel(self._timer)
            self._timer = None
        if self._timer is None and ms is not None:
            # The extra millisecond makes it fire just after the clock ticks, not just before.
            self._timer, self._timer_due = self.root.after(ms + 1, self._wake), due

    def _wake(self) -> None:
        """Do a little background work, let the activity advance, and refresh."""
        self._timer = None
        if self.controller.has_background_work:
            self.controller.do_background_work()
        self.controller.activity.wake()
        self.refresh()

    def _on_map_or_unmap(self, event: tk.Event[tk.Misc]) -> None:
        """Pause the game when the window is minimised, and go on when it is restored."""
        if event.widget is not self.root or self.is_closed:
            return
        hidden = event.type == tk.EventType.Unmap
        self.playfield.set_minimised(hidden)
        if hidden:
            self.input.forget_buttons()
            self.controller.pause_while_hidden()
        else:
            self.controller.resume_after_hiding()
        self.refresh()

    def _set_up_mac(self) -> None:
        add_mac_commands(
            self.root,
            self.menus,
            about=lambda: self.run(Command.ABOUT),
            preferences=lambda: self.run(Command.PREFERENCES),
            open_file=self._commands.open_path,
            close=self.close,
        )
        self.controller.warnings.extend(tk_warnings(self.root))

    def _on_first_expose(self, _event: object) -> None:
        self.playfield.unbind("<Expose>")
        self.root.after(_AFTER_FIRST_PAINT_MS, self._finish_starting)

    def _finish_starting(self) -> None:
        """Do the start-up work that can wait until the window has first been painted."""
        icons = [tk.PhotoImage(master=self.root, file=path) for path in reversed(icon_paths())]
        # Set it twice, because on Windows the default icon skips a window that is already shown.
        for is_default in (True, False):
            self.root.iconphoto(is_default, *icons)
        DarkWatcher(self.root, self._set_dark_desktop).ask()
        if self._settings.sound:
            self.speaker.prepare()
        self._has_started = self._caption_content.may_read_history = True
        OtherAlphabets(self.root, self.menus)
        self.refresh()

    def _set_dark_desktop(self, dark: bool) -> None:
        if dark != self._settings.dark_desktop:
            self._settings.dark_desktop = dark

    def _apply_palette(self, palette: Palette) -> None:
        if palette != self._applied_palette:
            self._applied_palette = palette
            self.root.configure(background=palette.ground)
            self.caption.paint(palette)
            self.menus.paint(palette)
            tint_title_bar(self.root, palette.is_dark)
            self.dialogs.repaint()

    def report(self, _kind: object, error: BaseException, _trace: object) -> None:
        """Log an error from a Tk callback and show it in a dialog, one dialog at a time.

        Tk would only print it, and under pythonw there is no console to print to.
        """
        from minesweeper.gui.dialogs.framework.messages import tell

        message = log_error(error)
        if sys.stderr is not None:
            print(message, file=sys.stderr)
        if not self._is_reporting and not self.is_closed:
            self._is_reporting = True
            tell(self.dialogs, _("Unexpected Error"), message, on_close=self._end_report)

    def _end_report(self) -> None:
        self._is_reporting = False
