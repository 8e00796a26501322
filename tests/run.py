"""Every check and test, with nothing but Python: python tests/run.py [pytest arguments]"""

import os
import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("error: this needs Python 3.10 or newer")
# In place of this folder, whose `shipping` holds tests.
sys.path[0] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

from shipping import system
from shipping.environment import environment_for_tests
from shipping.tools import PYTEST_OPTIONS, Failure, exit_after, say, succeeds

CHECKS = (
    "ruff check",
    "ruff format --check",
    # A cache for each, or every run would start from nothing.
    *(
        f"mypy --platform {platform} --cache-dir .mypy_cache/{platform}"
        for platform in ("linux", "win32", "darwin")
    ),
)


def main(arguments):
    advice = system.provide(system.WINDOW_TESTS)
    python = environment_for_tests()
    arguments = [*PYTEST_OPTIONS.get(sys.platform, ()), *arguments]
    failed = []
    for command in (*map(str.split, CHECKS), ["pytest", *arguments]):
        name = " ".join(command[:3])
        say(name)
        if not succeeds(python, "-m", *command):
            failed.append(name)
    if advice:
        say(f"Some tests could not run, as {advice}")
    if failed:
        raise Failure(f"these failed: {', '.join(failed)}")


if __name__ == "__main__":
    exit_after(main)
