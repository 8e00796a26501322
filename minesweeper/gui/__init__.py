"""This package is the game's Tk window. No other package imports tkinter."""


class NoWindow(Exception):
    """No window can open, because this Python has no tkinter or there is no display.

    `cause` says only what is wrong. `advice` is the whole message, which also says what to do.
    """

    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(advice)
        self.cause = cause
