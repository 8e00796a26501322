"""Presses and releases, turned into clicks as winmine does it."""

from __future__ import annotations

from minesweeper.terminal.console.events import MouseButton, MouseEvent


class Clicks:
    """The right button acts on its press, the others on release. Both together are the middle."""

    def __init__(self) -> None:
        self._held: set[MouseButton] = set()
        self._armed: MouseButton | None = None

    def feed(self, mouse: MouseEvent) -> MouseButton | None:
        """The click that this event completes."""
        if not mouse.down:
            # Forgetting every button means that a lost release cannot leave one stuck.
            click, self._armed, self._held = self._armed, None, set()
            return click
        self._held.add(mouse.button)
        if self._held == {MouseButton.RIGHT}:
            return MouseButton.RIGHT
        self._armed = MouseButton.LEFT if self._held == {MouseButton.LEFT} else MouseButton.MIDDLE
        return None
