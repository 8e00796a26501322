"""Presses and releases, turned into clicks as winmine does it."""

from __future__ import annotations

from minesweeper.terminal.console.events import Button, Mouse


class Clicks:
    """The right button acts on its press, the others on release. Both together are the middle."""

    def __init__(self) -> None:
        self._held: set[Button] = set()
        self._armed: Button | None = None

    def feed(self, mouse: Mouse) -> Button | None:
        """The click that this event completes."""
        if not mouse.down:
            # Forgetting every button means that a lost release cannot leave one stuck.
            click, self._armed, self._held = self._armed, None, set()
            return click
        self._held.add(mouse.button)
        if self._held == {Button.RIGHT}:
            return Button.RIGHT
        self._armed = Button.LEFT if self._held == {Button.LEFT} else Button.MIDDLE
        return None
