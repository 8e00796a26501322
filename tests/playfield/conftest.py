import pytest


@pytest.fixture
def make_playfield(root):
    """Provide a function that makes playfields. The window stays hidden until a screenshot."""
    from tests.playfield.scenes import SteppedPlayfield

    root.withdraw()
    return lambda field, cell_size=16, theme="meadow", **choices: SteppedPlayfield(
        root, field, cell_size, theme, **choices
    )
