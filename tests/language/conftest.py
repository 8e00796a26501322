import pytest

from tests.language import made_up


@pytest.fixture
def made_up_language(tmp_path):
    """Give the game the made-up language, and return its code."""
    with made_up.installed(tmp_path):
        yield made_up.CODE
