"""The main window: it joins its parts, and redraws them from the activity on show."""

from __future__ import annotations

import sys
import time
import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.controller.controller import Controller, Launch
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import NEW_GAME, Caption, Face, Scene, risk_at
from minesweeper.gui.desktop.sound import Speaker
from minesweeper.gui.desktop.system import (
    DarkWatcher,
    is_dark_now,
    is_mac,
    scale_display,
    tint_title_bar,
)
from minesweeper.gui.desktop.window_geometry import Placement
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.input.board_input import BoardInput
from minesweeper.gui.input.keyboard import Keyboard
from minesweeper.gui.menus.commands import WindowCommands
from minesweeper.gui.menus.menu_bar import MenuBar, menus
from minesweeper.gui.panels.caption import CaptionPanel, CaptionSpace
from minesweeper.gui.playfield import Playfield, icon_paths
from minesweeper.gui.theme.appearance import Appearance
from minesweeper.gui.theme.palette import Palette
from minesweeper.store import Store
from minesweeper.store.notices import log_error

if TYPE_CHECKING:
    from minesweeper.gui.panels.timeline import TimelineBar

_POLL_MS = 10


class Window:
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
        self._follow_desktop(is_dark_now(root, store.settings.dark_desktop))
        self.playfield = Playfield(root, now)
        self.placement = Placement(root, self.playfield, store.settings, zoom)
        control = "Command" if is_mac(root) else "Ctrl"
        self.controller = controller = Controller(
            store, launch, control_key=control, check_fit=self.placement.check, now=now
        )
        self.appearance = Appearance(self.playfield, store.settings)
        self.speaker = Speaker()
        self.input = BoardInput(self.playfield, controller, self.run, self.refresh)
        self.dialogs = DialogStack(root, lambda: self.palette, self.input, self.refresh)
        self._commands = commands = WindowCommands(
            controller, self.dialogs, self.placement, self.appearance, self.speaker, self.close
        )
        table = menus(commands.modes, commands.themes)
        self.menus = MenuBar(
            root, table, controller.keys, self.actions, self._pick, commands.remark
        )
        self.caption = CaptionPanel(root, self.run, self.placement.keep_board_size)
        self.timeline: TimelineBar | None = None
        Keyboard(root, controller.keys, self.run, self.input.gate)
        self._scene = controller.activity.scene()  # As last shown, without the pointer's marks.
        self._painted: Palette | None = None
        self._timer: str | None = None
        self._timer_due = 0.0
        # The title, and whether the pointer shows that we are busy.
        self._outside: tuple[str, bool] | None = None
        self._has_started = self._is_reporting = False

        self.playfield.grid(row=0, column=0, sticky="nsew")
        root.rowconfigure(0, weight=1)
        root.columnconfigure(0, weight=1)
        root.report_callback_exception = self.report
        root.protocol("WM_DELETE_WINDOW", self.close)
        root.protocol("WM_SAVE_YOURSELF", self.placement.save)
        if is_mac(root):
            self._join_mac()
        root.bind("<Unmap>", self._on_mapping, add="+")
        root.bind("<Map>", self._on_mapping, add="+")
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
        return self.appearance.palette.on(self.appearance.backdrop)

    def actions(self) -> Actions:
        return self._commands.actions() | self.input.actions() | self.controller.actions()

    def run(self, command: Command) -> bool:
        """Do a command, if it can be done now."""
        return self._perform(lambda: self.actions().get(command))

    def _pick(self, find: Callable[[], Action | None]) -> None:
        self.input.gate.after_system_choice()
        self._perform(find)

    def _perform(self, find: Callable[[], Action | None]) -> bool:
        # On macOS the menu bar stays live over a dialog.
        action = None if self.dialogs.open else find()
        if action is not None:
            action.run()
            self.refresh()
        return action is not None

    def refresh(self) -> None:
        """Bring everything up to date. Each part draws only what has changed."""
        if self.is_closed:
            return
        activity, trigger = self.controller.activity, self.controller.take_trigger()
        before, scene = self._scene, activity.scene()
        self._scene = scene
        if trigger is NEW_GAME:
            self.appearance.problems.clear()
        self.appearance.apply(activity.themed_as or scene.field)
        self.placement.follow(scene.field)
        self._paint_frame(self.palette)
        touched = self.input.touch(scene)
        caption = self._caption_for(touched)
        if caption is None and scene.mines:  # A verdict's marks mean nothing without its words.
            touched = touched._replace(highlights={})
        self.playfield.show(touched, trigger)
        if trigger and trigger.origin and self._settings.sound:
            self.speaker.follow(before, scene)
        self.menus.fit(self.playfield.winfo_reqwidth())
        self._show_caption(caption, scene)
        self._show_timeline()
        if (activity.title, activity.busy) != self._outside:
            self._outside = activity.title, activity.busy
            self.root.title(" - ".join(filter(None, ("Minesweeper", activity.title))))
            self.playfield.configure(cursor="watch" if activity.busy else "")
        celebrates = scene.face is Face.COOL and self.playfield.animator.busy
        name_waits = celebrates and self.controller.new_best is not None
        has_chores = self._has_started and self.controller.has_chores
        self._schedule(_POLL_MS if name_waits or has_chores else activity.ms_to_wake)
        if not self.dialogs.open:
            self._commands.ask_what_is_due(may_ask_name=not name_waits)

    def close(self) -> None:
        try:
            self.dialogs.end()
            self.placement.save()
            self.controller.close()
            self.speaker.close()
        finally:
            for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
                self.root.tk.call("after", "cancel", timer)
            self.root.destroy()

    def _caption_for(self, scene: Scene) -> Caption | None:
        """None for no caption and no room for one: winmine's window, and nothing more."""
        caption = self.controller.caption()
        if self.appearance.problems:
            return caption._replace(warning=" ".join(self.appearance.problems), is_idle=False)
        if caption.is_optional and self.appearance.is_bare(scene.field):
            wants_more = self._settings.show_figures or self.placement.is_maximised
            if not wants_more:
                return None
        if caption.is_idle:
            name = self.controller.activity.name
            return caption._replace(aside=f"{name}\n{caption.aside}".strip())
        risk = risk_at(scene, scene.cursor or scene.hover)
        if risk and not self.playfield.shows_percentages:
            return caption._replace(aside=f"This cell: {risk}.")
        return caption

    def _show_caption(self, caption: Caption | None, scene: Scene) -> None:
        lines = self.controller.activity.caption_lines if caption else 0
        size = self.playfield.cell_size
        room = CaptionSpace(lines, scene.field.height * size, scene.field.width * size)
        actions = self.controller.actions() if caption and caption.buttons else {}
        self.caption.show(caption or Caption(), actions, room)

    def _show_timeline(self) -> None:
        track = self.controller.activity.track()
        if (track is None) != (self.timeline is None):
            self.placement.keep_board_size()
        if track is not None:
            if self.timeline is None:
                from minesweeper.gui.panels.timeline import TimelineBar

                self.timeline = TimelineBar(
                    self.root, self.run, self.refresh, self.placement.keep_board_size
                )
                self.timeline.grid(row=1, column=0, sticky="ew")
            self.timeline.show(track, self.palette)
        elif self.timeline is not None:
            self.timeline.destroy()
            self.timeline = None

    def _schedule(self, ms: int | None) -> None:
        """Keep at most one timer, and none when nothing is due."""
        due = self._now() + (ms or 0) / 1000
        if self._timer is not None and (ms is None or due < self._timer_due - 0.002):
            self.root.after_cancel(self._timer)
            self._timer = None
        if self._timer is None and ms is not None:
            # One more, so as to wake just after the second turns and not just before.
            self._timer, self._timer_due = self.root.after(ms + 1, self._wake), due

    def _wake(self) -> None:
        self._timer = None
        if self.controller.has_chores:
            self.controller.do_chore()
        self.controller.activity.wake()
        self.refresh()

    def _on_mapping(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is not self.root or self.is_closed:
            return
        hidden = event.type == tk.EventType.Unmap
        self.playfield.set_minimised(hidden)
        if hidden:
            self.input.let_go()
            self.controller.conceal()
        else:
            self.controller.reveal()
        self.refresh()

    def _join_mac(self) -> None:
        from minesweeper.gui.desktop.mac import join_desktop, tk_warnings

        join_desktop(
            self.root,
            self.menus,
            about=lambda: self.run(Command.ABOUT),
            preferences=lambda: self.run(Command.PREFERENCES),
            open_file=self._commands.open_path,
            close=self.close,
        )
        self.controller.warnings.extend(tk_warnings(self.root))

    def _on_first_expose(self, _: object) -> None:
        self.playfield.unbind("<Expose>")
        self.root.after(50, self._finish_starting)

    def _finish_starting(self) -> None:
        """What the first paint does not have to wait for."""
        icons = [tk.PhotoImage(master=self.root, file=path) for path in reversed(icon_paths())]
        for is_default in (True, False):  # On Windows the default misses a window already shown.
            self.root.iconphoto(is_default, *icons)
        DarkWatcher(self.root, self._follow_desktop).ask()
        self.caption.prepare_buttons()
        if self._settings.sound:
            self.speaker.prepare()
        self._has_started = True
        self.refresh()

    def _follow_desktop(self, dark: bool) -> None:
        if dark != self._settings.dark_desktop:
            self._settings.dark_desktop = dark

    def _paint_frame(self, palette: Palette) -> None:
        if palette != self._painted:
            self._painted = palette
            self.root.configure(background=palette.ground)
            self.caption.paint(palette)
            self.menus.paint(palette)
            tint_title_bar(self.root, palette.is_dark)
            self.dialogs.repaint()

    def report(self, _kind: object, error: BaseException, _trace: object) -> None:
        """Under pythonw there is no console for an error in a callback to go to."""
        from minesweeper.gui.dialogs.framework.messages import tell

        message = log_error(error)
        if sys.stderr is not None:
            print(message, file=sys.stderr)
        if not self._is_reporting and not self.is_closed:
            self._is_reporting = True
            tell(self.dialogs, "Unexpected Error", message, on_close=self._end_report)

    def _end_report(self) -> None:
        self._is_reporting = False
