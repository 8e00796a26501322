"""Run the project's checks and tests, with nothing but Python installed.

    python tests/run.py              ruff, mypy and the quick tests
    python tests/run.py --all        those, then the slow tests, the builds, Tk 9 and Wine
    python tests/run.py ARGUMENTS    only pytest, with these arguments, such as one test file

The first run makes a virtual environment in .venv and installs the tools there.
"""

import os
import platform
import shutil
import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("error: this needs Python 3.10 or newer")
# Import from the checkout and not from this folder, which has a `shipping` of its own.
sys.path[0] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

from shipping import system
from shipping.environment import environment_for_tests
from shipping.tools import PYTEST_OPTIONS, Failure, exit_after, say, succeeds

PYTEST = ["pytest", *PYTEST_OPTIONS.get(sys.platform, ())]
BUILD_TESTS = ["tests/shipping/e2e_package.py", "tests/shipping/e2e_executable.py"]


def quick_steps():
    """Return the steps of a plain run, each as a name and the arguments for `python -m`."""
    steps = {"ruff": ["ruff", "check"], "formatting": ["ruff", "format", "--check"]}
    for name in ("linux", "win32", "darwin"):
        # Each platform needs its own cache, or every run would start from nothing.
        cache = f".mypy_cache/{name}"
        steps[f"mypy for {name}"] = ["mypy", "--platform", name, "--cache-dir", cache]
    return steps | {"the quick tests": PYTEST}


def slow_steps():
    """Return the steps that `--all` adds, leaving out those that this machine cannot run."""
    steps = {"the slow tests": [*PYTEST, "-m", "slow"]}
    if sys.platform != "linux":
        say("Leaving out the builds, Tk 9 and Wine, which are tested on Linux")
        return steps
    steps["the package and the executable"] = [*PYTEST, "--dist=loadfile", *BUILD_TESTS]
    if platform.machine() == "x86_64" and shutil.which("apt-get"):
        steps["the window on Tk 9"] = ["shipping.tk9"]
    else:
        say("Leaving out Tk 9, which needs x86-64 and apt-get")
    if platform.machine() == "x86_64" and shutil.which("micromamba"):
        steps["Windows Python under Wine"] = ["shipping.wine"]
    else:
        say("Leaving out Windows Python, which needs x86-64 and micromamba")
    return steps


def steps_for(arguments):
    if not arguments:
        return quick_steps()
    if arguments == ["--all"]:
        return quick_steps() | slow_steps()
    # For a single file, starting a process for each core would take longer than it saves.
    is_one_file = sys.platform == "linux" and sum(".py" in each for each in arguments) == 1
    return {"pytest": [*(["pytest"] if is_one_file else PYTEST), *arguments]}


def main(arguments):
    advice = system.provide(system.WINDOW_TESTS)
    python = environment_for_tests()
    failed = []
    for name, command in steps_for(arguments).items():
        say(f"Running {name}")
        if not succeeds(python, "-m", *command):
            failed.append(name)
    if advice:
        say(f"Some tests could not run, as {advice}")
    if failed:
        raise Failure(f"these failed: {', '.join(failed)}")


if __name__ == "__main__":
    exit_after(main)
