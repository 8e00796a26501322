"""Find the checkout, and the folder beside it that holds the third-party samples."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the third-party samples in ../shared are absent"
)
