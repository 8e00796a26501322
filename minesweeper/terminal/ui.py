"""Turn input events into frames to draw. Nothing here touches a real terminal."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.controller.controller import Controller, Launch
from minesweeper.language import _, translate
from minesweeper.terminal.console.abilities import Abilities
from minesweeper.terminal.console.alphabets import KeysByPlace
from minesweeper.terminal.console.clicks import Clicks
from minesweeper.terminal.console.events import Event, MouseButton, MouseEvent
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.style import PLAIN, STRONG
from minesweeper.terminal.screens.base import Screen, Screens
from minesweeper.terminal.screens.menu import MenuScreen

LEAST_WIDTH, LEAST_HEIGHT = 40, 14


class Ui:
    """This passes events to the screen on top, and asks that screen to draw itself."""

    def __init__(
        self, controller: Controller, launch: Launch, notice: str, abilities: Abilities
    ) -> None:
        self._abilities = abilities
        self._size = LEAST_WIDTH, LEAST_HEIGHT
        self._clicks = Clicks()
        self._keys = KeysByPlace()
        self._screens = Screens(controller)
        if notice:
            # Translators: {reason} is a clause, such as "there is no display".
            text = _("Playing in the terminal because {reason}.")
            self._screens.notices.append(text.format(reason=translate(notice).rstrip(".")))
        menu = MenuScreen(self._screens)
        self._screens.push(menu)
        if launch.daily or (launch.record, launch.field, launch.seed) != (None, None, None):
            menu.play()

    @property
    def is_open(self) -> bool:
        return bool(self._screens.stack)

    @property
    def seconds_to_work(self) -> float | None:
        """Return the seconds until `work` should be called, or None if there is no need."""
        if self._screen is None:
            return None
        return 0 if self._screens.controller.has_background_work else self._screen.seconds_to_work

    def work(self) -> None:
        """Do one piece of background work, and let the screen update its clock."""
        if self._screens.controller.has_background_work:
            self._screens.controller.do_background_work()
        if self._screen is not None:
            self._screen.work()

    def resize(self, width: int, height: int) -> None:
        """Note the terminal's size. The game's clock stops while the terminal is too small."""
        before, self._size = self._screen, (width, height)
        if before is not None and self._screen is None:
            before.leave()
        elif before is None and self._screen is not None:
            self._screen.enter()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Stop the game's clock for the length of the block, as when the game is suspended."""
        screen = self._screen
        if screen is not None:
            screen.leave()
        yield
        if screen is not None:
            screen.enter()

    def handle(self, event: Event) -> None:
        screen = self._screen
        if screen is None:
            if event == "escape":
                self._screens.stack.clear()
        elif isinstance(event, MouseEvent):
            if button := self._clicks.feed(event):
                self._click(screen, event.x, event.y, button)
        else:
            screen.press(event if screen.takes_text() else self._keys.key_for(event))

    def draw(self) -> Canvas:
        canvas = Canvas(*self._size, self._abilities)
        if self._screen is None:
            _draw_too_small(canvas)
        else:
            self._screen.draw(canvas)
        return canvas

    @property
    def _screen(self) -> Screen | None:
        """Return the visible screen, or None if the terminal is too small to show it."""
        width, height = self._size
        fits = width >= LEAST_WIDTH and height >= LEAST_HEIGHT
        return self._screens.stack[-1] if fits and self.is_open else None

    def _click(self, screen: Screen, x: int, y: int, button: MouseButton) -> None:
        # Draw again, since an earlier event of the same read may have changed the layout.
        actions = [action for box, action in self.draw().buttons if box.holds(x, y)]
        if actions and button is MouseButton.LEFT:
            actions[0]()
        else:
            screen.click(x, y, button)


def _draw_too_small(canvas: Canvas) -> None:
    needs = _("Minesweeper needs {size}.").format(size=f"{LEAST_WIDTH}x{LEAST_HEIGHT}")
    has = _("This terminal is too small: {size}. Enlarge it, or Esc quits.")
    has = has.format(size=f"{canvas.width}x{canvas.height}")
    lines = canvas.wrapped([[(needs, STRONG)], [(has, PLAIN)]], max(canvas.width, 2))
    for y, line in enumerate(lines, max(canvas.height - len(lines), 0) // 2):
        canvas.centre(y, line)
