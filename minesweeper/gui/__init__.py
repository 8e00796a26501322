"""The Tk window. The only package that imports tkinter."""


class NoWindow(Exception):
    """There is no tkinter or no display."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}: {remedy}, or play with --terminal")
        self.cause = cause
