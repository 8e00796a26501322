import pytest


@pytest.fixture
def stepped(root):
    """Makes playfields, in a window that stays hidden until a screenshot needs it."""
    from tests.playfield.scenes import SteppedPlayfield

    root.withdraw()
    return lambda field, cell_size=16, theme="meadow", **choices: SteppedPlayfield(
        root, field, cell_size, theme, **choices
    )
