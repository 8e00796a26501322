"""What every dialog shares: it is centred, modal without blocking, and easy to close."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from minesweeper.gui.desktop.system import is_mac, pixels, tint_title_bar, work_area
from minesweeper.gui.dialogs.stack import DialogStack
from minesweeper.gui.theme.style import apply_style


class Dialog(tk.Toplevel):
    """Fill `body`, add buttons, then `show`. It closes by X, Escape or a click outside it."""

    def __init__(
        self, stack: DialogStack, title: str, on_close: Callable[[], object] | None = None
    ) -> None:
        apply_style(stack.root, stack.palette())
        super().__init__(stack.root, background=stack.palette().ground)
        self.withdraw()
        self.stack = stack
        self.gap = pixels(self, 8)
        self._on_close = on_close
        self._owner = stack.top
        self._owners_focus = stack.top.focus_lastfor() or stack.top
        self._default: ttk.Button | None = None
        self._pressed_outside = False
        self._retry: str | None = None
        self.title(title)
        self.resizable(False, False)
        self.transient(self._owner)
        if is_mac(self):
            self.configure(menu=stack.root.cget("menu"))  # Or the menu bar vanishes for a while.
        self.body = ttk.Frame(self, padding=2 * self.gap)
        self.body.pack(fill="both", expand=True)
        self._buttons = ttk.Frame(self, padding=(self.gap * 3 // 2, 0, self.gap * 3 // 2, 0))
        self._buttons.pack(fill="x", pady=(0, 2 * self.gap))
        self._right = ttk.Frame(self._buttons)
        self._right.pack(side="right")
        self.protocol("WM_DELETE_WINDOW", self.close)
        self.bind("<Escape>", lambda _: self.close())
        self.bind("<Return>", self._on_return)
        self.bind("<KP_Enter>", self._on_return)
        for button in (1, 2, 3):
            self.bind(f"<ButtonPress-{button}>", self._on_press)
            self.bind(f"<ButtonRelease-{button}>", self._on_release)

    def button(
        self, text: str, action: Callable[[], object], default: bool = False, left: bool = False
    ) -> ttk.Button:
        """Buttons stand, and are tabbed through, in the order that they are added."""
        button = ttk.Button(self._buttons if left else self._right, text=text, command=action)
        button.pack(side="left", padx=self.gap // 2)
        self._right.lift()
        if default:
            button.configure(style="Accent.TButton")
            self._default = button
        return button

    def show(self, focus: tk.Widget | None = None) -> None:
        self.update_idletasks()
        owner, size = self._owner, (self.winfo_reqwidth(), self.winfo_reqheight())
        middle_x = owner.winfo_rootx() + owner.winfo_width() // 2
        middle_y = owner.winfo_rooty() + owner.winfo_height() // 2
        outer = size[0] + pixels(self, 4), size[1] + pixels(self, 40)
        x, y = work_area(self, middle_x, middle_y).holding(
            middle_x - outer[0] // 2, middle_y - outer[1] // 2, *outer
        )
        self.geometry(f"+{x}+{y}")
        tint_title_bar(self, self.stack.palette().is_dark)
        self.stack.covered.let_go()
        self.stack.open.append(self)
        self.deiconify()
        self._take_over(focus or self._default or self)

    def close(self) -> None:
        dialogs = self.stack.open
        if self not in dialogs:
            return
        while dialogs[-1] is not self:
            dialogs[-1].close()
        dialogs.pop()
        if self._retry is not None:
            self.after_cancel(self._retry)
        try:
            if self._on_close is not None:
                self._on_close()
        finally:
            self.destroy()
        if dialogs:
            dialogs[-1].take_over()
        else:
            self._owners_focus.focus_force()
        self.stack.on_closed()

    def finish(self, action: Callable[[], object]) -> None:
        """Close, and then do something to what was under this dialog."""
        self.close()
        action()
        self.stack.on_closed()

    def take_over(self) -> None:
        self._take_over(self.focus_lastfor() or self)

    def _take_over(self, focus: tk.Misc) -> None:
        """Tk refuses a grab, and forgets the focus, until the window is on the screen."""
        self._retry = None
        if self.stack.open[-1] is not self:
            return
        if self.winfo_viewable():
            try:
                self.grab_set()
            except tk.TclError:
                pass
            else:
                focus.focus_force()
                return
        self._retry = self.after(10, self._take_over, focus)

    def _on_return(self, event: tk.Event[tk.Misc]) -> None:
        button = event.widget if isinstance(event.widget, ttk.Button) else self._default
        if button is not None:
            button.invoke()

    def _on_press(self, event: tk.Event[tk.Misc]) -> None:
        # Under the grab, a click elsewhere in the game arrives here, with outside coordinates.
        inside = 0 <= event.x < self.winfo_width() and 0 <= event.y < self.winfo_height()
        self._pressed_outside = event.widget is self and not inside

    def _on_release(self, event: tk.Event[tk.Misc]) -> None:
        # Closing on the press would hand the release to the board.
        if self._pressed_outside:
            self.stack.covered.ignore_echo_of(event)
            self.close()
