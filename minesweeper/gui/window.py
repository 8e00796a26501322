"""The main window: it joins its parts, and redraws them from the current activity."""

from __future__ import annotations

import sys
import time
import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.controller.activity import Activity
from minesweeper.controller.controller import Controller, Launch
from minesweeper.controller.game_activity import Playing
from minesweeper.controller.scene import Cue
from minesweeper.core.field import Cell
from minesweeper.gui import dialogs
from minesweeper.gui.caption import Strip
from minesweeper.gui.commands import Commands
from minesweeper.gui.desktop.placement import Placement
from minesweeper.gui.desktop.sound import Speaker
from minesweeper.gui.desktop.system import DarkWatcher, tint_title_bar
from minesweeper.gui.input.board_input import Hand
from minesweeper.gui.input.keyboard import Keys
from minesweeper.gui.menus import MenuBar
from minesweeper.gui.playfield import Playfield, icon_paths
from minesweeper.gui.theme.appearance import Looks
from minesweeper.store import Store
from minesweeper.store.notices import log_error

if TYPE_CHECKING:
    from minesweeper.gui.controls import Bar
    from minesweeper.gui.dialogs.base import Dialog


class Window:
    def __init__(
        self,
        root: tk.Tk,
        store: Store,
        launch: Launch,
        zoom: int | None = None,
        theme: str | None = None,
        now: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.root = root
        self.store = store
        self.now = now
        self.playfield = Playfield(root, now)
        self.placement = Placement(root, self.playfield, store, zoom)
        if asked := launch.record.board.field if launch.record else launch.field:
            self.placement.check(asked)
        self.controller = Controller(store, launch, fits=self.placement.fits, now=now)
        self.looks = Looks(self.playfield, store, theme)
        self.speaker = Speaker()
        self.playing = Playing(self.controller)
        self.activity: Activity = self.playing
        self.scene = self.activity.scene()  # As last shown, without the hand.
        self.bar: Bar | None = None
        self.dialogs: list[Dialog] = []  # Those that are open, the one on top last.
        self.strip = Strip(root, self.placement.keep_board_size)
        self.commands = Commands(self)
        self.hand = Hand(self)
        self.menus = MenuBar(self)
        Keys(self)
        self._timer: str | None = None
        self._timer_due = 0.0
        self._outside = ("", False)  # The title, and whether the pointer shows that we are busy.
        self._paused_by_minimising = False
        self.is_closed = False
        self._is_reporting = False

        self.playfield.grid(row=0, column=0, sticky="nsew")
        root.rowconfigure(0, weight=1)
        root.columnconfigure(0, weight=1)
        root.report_callback_exception = self.report
        root.protocol("WM_DELETE_WINDOW", self.close)
        root.protocol("WM_SAVE_YOURSELF", self.placement.save)
        root.bind("<Unmap>", self._on_mapping, add="+")
        root.bind("<Map>", self._on_mapping, add="+")
        root.bind("<FocusIn>", self._on_focus, add="+")
        self.playfield.bind("<Expose>", self._on_first_expose)
        self._paint_frame()
        if launch.record is not None and launch.record.moves:
            self.commands.watch(launch.record)
        self.refresh()
        self.placement.show()
        self.playfield.focus_set()

    def refresh(self, cue: Cue | None = None) -> None:
        """Bring everything up to date. Each part draws only what has changed."""
        if self.is_closed:
            return
        activity = self.activity
        self.scene = activity.scene()
        self.placement.follow(self.scene.field)
        field = activity.themed_as or self.scene.field
        self.looks.apply(field)
        self.playfield.show(self.hand.touch(self.scene), cue)
        caption = activity.caption()
        if self.looks.problems:
            caption = caption._replace(warning=" ".join(self.looks.problems), is_idle=False)
        # The classic theme at rest is winmine's window and nothing more.
        bare = self.looks.theme(field).name == "classic" and not self.placement.is_maximised
        self.strip.show(
            caption, reserved=0 if bare and caption.is_idle else activity.reserved_lines
        )
        if self.bar is not None:
            self.bar.refresh()
        if (activity.title, activity.busy) != self._outside:
            self._outside = activity.title, activity.busy
            self.root.title(activity.title)
            self.playfield.configure(cursor="watch" if activity.busy else "")
        self._schedule()

    def moved(self, cell: Cell | None) -> None:
        """Show what an attempted move did. `cell` is None if it left the board as it was."""
        before = self.scene
        self.refresh(Cue(cell) if cell else None)
        if cell and self.store.settings.sound:
            self.speaker.follow(before, self.scene)
        self.commands.ask_what_is_due()

    def switch(self, activity: Activity, bar: Bar | None = None) -> None:
        """Give the window to another activity, with its controls under the board."""
        if activity is self.activity:
            return
        self.activity.leave()
        self.hand.let_go()
        self.placement.keep_board_size()
        if self.bar is not None:
            self.bar.destroy()
        self.activity, self.bar = activity, bar
        if bar is not None:
            bar.grid(row=1, column=0, sticky="ew")
        self.playfield.focus_set()

    def close(self) -> None:
        self.is_closed = True
        try:
            while self.dialogs:
                self.dialogs[-1].close()
            self.activity.leave()
            self.placement.save()
            self.controller.close()
            self.speaker.close()
        finally:
            for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
                self.root.tk.call("after", "cancel", timer)
            self.root.destroy()

    def _schedule(self) -> None:
        """Keep at most one timer, and none when nothing is due."""
        ms = self.activity.ms_to_wake
        due = self.now() + (ms or 0) / 1000
        if self._timer is not None and (ms is None or due < self._timer_due - 0.002):
            self.root.after_cancel(self._timer)
            self._timer = None
        if self._timer is None and ms is not None:
            # One more, so as to wake just after the second turns and not just before.
            self._timer, self._timer_due = self.root.after(ms + 1, self._wake), due

    def _wake(self) -> None:
        self._timer = None
        self.moved(self.activity.wake())

    def _on_mapping(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is not self.root or self.is_closed:
            return
        hidden = event.type == tk.EventType.Unmap
        self.playfield.set_minimised(hidden)
        if hidden:
            self.hand.let_go()
            self._paused_by_minimising |= self.commands.halt()
        elif self._paused_by_minimising:
            self._paused_by_minimising = False
            self.commands.toggle_pause()
        self.refresh()

    def _on_focus(self, _: object) -> None:
        """A click on the title bar must not take the keyboard from a dialog or a file chooser."""
        call = self.root.tk.call
        for modal in self.root.tk.splitlist(call("grab", "current")):
            if str(call("winfo", "class", modal)) != "Menu":
                call("focus", "-force", call("focus", "-lastfor", modal))

    def _on_first_expose(self, _: object) -> None:
        self.playfield.unbind("<Expose>")
        self.root.after(50, self._finish_starting)

    def _finish_starting(self) -> None:
        """What the first paint does not have to wait for."""
        icons = [tk.PhotoImage(master=self.root, file=path) for path in reversed(icon_paths())]
        for is_default in (True, False):  # On Windows the default misses a window already shown.
            self.root.iconphoto(is_default, *icons)
        tint_title_bar(self.root, self.looks.dark)
        DarkWatcher(self.root, self._follow_desktop).ask()
        if self.store.settings.sound:
            self.speaker.prepare()

    def _follow_desktop(self, dark: bool) -> None:
        if dark != self.looks.dark and not self.is_closed:
            self.store.remember(dark_desktop=dark)
            self._paint_frame()
            tint_title_bar(self.root, dark)
            if self.bar is not None or self.dialogs:
                from minesweeper.gui.theme.style import apply_style

                apply_style(self.root, self.looks.palette)
            self.refresh()

    def _paint_frame(self) -> None:
        self.root.configure(background=self.looks.palette.ground)
        self.strip.paint(self.looks.palette)
        self.menus.paint(self.looks.palette)

    def report(self, _kind: object, error: BaseException, _trace: object) -> None:
        """Under pythonw there is no console for an error in a callback to go to."""
        message = log_error(error)
        if sys.stderr is not None:
            print(message, file=sys.stderr)
        if not self._is_reporting and not self.is_closed:
            self._is_reporting = True
            dialogs.tell(self, "Unexpected Error", message, on_close=self._end_report)

    def _end_report(self) -> None:
        self._is_reporting = False
