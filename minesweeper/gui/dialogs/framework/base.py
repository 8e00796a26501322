"""Every dialog extends `Dialog`, which places it, makes it modal and closes it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from minesweeper.gui.desktop.system import Area, is_mac, pixels, tint_title_bar, work_area
from minesweeper.gui.dialogs.framework.dialog_position import place_beside, place_over
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.theme.palette import Palette
from minesweeper.gui.theme.style import apply_style

# At 96 dpi: how much of the window under it stays in sight, and the room left for a task bar.
_VISIBLE_STRIP, _TASK_BAR = 44, 32


class Dialog(tk.Toplevel):
    """A dialog is modal, but never waits in an event loop of its own.

    Fill `body`, add buttons, then call `show`. The close box, Escape and a click outside the dialog
    all close it.
    """

    opens_beside_window = False  # Set this if the dialog changes how the window looks.

    def __init__(
        self,
        stack: DialogStack,
        title: str,
        on_close: Callable[[], object] | None = None,
        resizable: bool = False,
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
        self._first_focus: tk.Misc = self
        self._is_resizable = resizable
        self._pressed_outside = False
        self._retry: str | None = None
        self.title(title)
        self.resizable(resizable, resizable)
        self.transient(self._owner)
        if is_mac(self):
            self.configure(menu=stack.root.cget("menu"))  # Or the menu bar vanishes for a while.
        self.body = ttk.Frame(self, padding=2 * self.gap)
        self.button_row = ttk.Frame(self, padding=(self.gap * 3 // 2, 0, self.gap * 3 // 2, 0))
        # Packed first, so that the body gives way on a small screen.
        self.button_row.pack(side="bottom", fill="x", pady=(0, 2 * self.gap))
        self.body.pack(fill="both", expand=True)
        self._right = ttk.Frame(self.button_row)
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
        """Add a button at the bottom. Buttons are shown and tabbed in the order they are added."""
        button = ttk.Button(self.button_row if left else self._right, text=text, command=action)
        self.add_to_button_row(button)
        if default:
            button.configure(style="Accent.TButton")
            self._default = button
        return button

    def add_to_button_row(self, widget: ttk.Widget) -> None:
        """Show a child of `button_row` on the left, after what is there already."""
        widget.pack(side="left", padx=self.gap // 2)
        self._right.lift()  # Tab follows the stacking order, and must reach the right side last.

    def drop_button_row(self) -> None:
        """Give the whole dialog to `body`, for a dialog that places its own buttons."""
        self.button_row.pack_forget()

    def show(self, focus: tk.Widget | None = None) -> None:
        """Place and show the dialog. The keyboard goes to `focus`, or to the default button."""
        self._first_focus = focus or self._default or self
        self.update_idletasks()
        self._place()
        tint_title_bar(self, self.stack.palette().is_dark)
        self.stack.owner_input.forget_buttons()
        self.stack.open.append(self)
        self.deiconify()
        self.update_idletasks()  # Maps its widgets. Until then they cannot take the focus.
        self.take_over()

    def show_unasked(self, focus: tk.Widget | None = None) -> None:
        """Show a dialog that the player did not ask for.

        Input that was meant for the board is ignored for a moment, so that it cannot answer the
        dialog.
        """
        self.show(focus)
        self.stack.owner_input.input_filter.note_unprompted_dialog()

    def paint(self, palette: Palette) -> None:
        """Apply a new palette. Extend this for widgets that ttk's styles do not colour."""
        apply_style(self, palette)
        self.configure(background=palette.ground)
        tint_title_bar(self, palette.is_dark)

    def close(self) -> None:
        """Close this dialog and any above it, and give the keyboard back to what is below."""
        dialogs = self.stack.open
        if self not in dialogs:
            return
        while dialogs[-1] is not self:
            dialogs[-1].close()
        dialogs.pop()
        self._stop_retrying()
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
        """Close the dialog, and then run `action` on what was under it."""
        self.close()
        action()
        self.stack.on_closed()

    def take_over(self) -> None:
        """Take the grab and the keyboard, if this dialog is on top.

        Tk refuses a grab and forgets the focus until the window is on the screen, so this retries
        until then.
        """
        self._stop_retrying()
        if self.stack.open[-1:] != [self]:
            return
        last = self.focus_lastfor()
        focus = self._first_focus if last in (None, self) else last
        if self.winfo_viewable() and self._grab():
            (focus if focus and focus.winfo_exists() else self).focus_force()
        else:
            self._retry = self.after(10, self.take_over)

    def _grab(self) -> bool:
        """Try to take the grab, and return whether the dialog is now modal.

        On macOS a grab would swallow a click outside, so there the input filter blocks the window
        instead.
        """
        try:
            if not is_mac(self):
                self.grab_set()
        except tk.TclError:
            return False
        return True

    def _stop_retrying(self) -> None:
        if self._retry is not None:
            self.after_cancel(self._retry)
            self._retry = None

    def _place(self) -> None:
        """Position the dialog by its owner, and shrink it if the screen is too small."""
        owner, wanted = self._owner, (self.winfo_reqwidth(), self.winfo_reqheight())
        window = Area(
            owner.winfo_rootx(), owner.winfo_rooty(), owner.winfo_width(), owner.winfo_height()
        )
        screen = work_area(self, window.x + window.width // 2, window.y + window.height // 2)
        frame_x, frame_y = pixels(self, 4), pixels(self, 36)
        width = min(wanted[0], screen.width - frame_x)
        height = min(wanted[1], screen.height - frame_y - pixels(self, _TASK_BAR))
        size = width + frame_x, height + frame_y
        aside = place_beside(window, size, screen) if self.opens_beside_window else None
        x, y = aside or place_over(window, size, screen, pixels(self, _VISIBLE_STRIP))
        # With no size of ours, it goes on following its contents.
        self.geometry(f"+{x}+{y}" if (width, height) == wanted else f"{width}x{height}+{x}+{y}")
        if self._is_resizable:
            self.minsize(width, height * 3 // 4)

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
            self.close()
