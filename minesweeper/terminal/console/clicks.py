"""Turn mouse presses and releases into clicks, as winmine does."""

from __future__ import annotations

from minesweeper.terminal.console.events import MouseButton, MouseEvent


class Clicks:
    """The right button clicks when pressed, and the others when released.

    Left and right together count as the middle button.
    """

    def __init__(self) -> None:
        self._held: set[MouseButton] = set()
        self._pending_click: MouseButton | None = None

    def feed(self, mouse: MouseEvent) -> MouseButton | None:
        """Return the button of the click that this event completes, or None."""
        if not mouse.down:
            # Forgetting every button means that a lost release cannot leave one stuck.
            click, self._pending_click, self._held = self._pending_click, None, set()
            return click
        self._held.add(mouse.button)
        if self._held == {MouseButton.RIGHT}:
            return MouseButton.RIGHT
        self._pending_click = (
            MouseButton.LEFT if self._held == {MouseButton.LEFT} else MouseButton.MIDDLE
        )
        return None
