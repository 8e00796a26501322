"""Run the tests on the oldest Python that we support and on the newest: python -m shipping.versions

Both come from conda-forge, each with the newest Tk that fits it. Further arguments go to pytest.
"""

from __future__ import annotations

from pathlib import Path

from shipping import system
from shipping.environment import (
    conda_environment,
    install,
    make_if_outdated,
    python_in,
    requirements,
    setup_cfg,
)
from shipping.tools import CACHE, PYTEST_OPTIONS, Failure, exit_after, run, succeeds

_PRINT_VERSIONS = (
    "import sys, tkinter as t; print(sys.version, '\\nTcl/Tk', t.Tcl().eval('info patch'))"
)


def _python(name: str, package: str) -> Path:
    """Create or update a conda-forge environment for the tests, and return its Python."""
    folder = CACHE / f"python-{name}"

    def make() -> None:
        conda_environment(folder, package, "tk", "pip")
        install(python_in(folder), "test", if_possible="peer")

    make_if_outdated(folder, [package, *requirements("test", "peer")], make)
    return python_in(folder)


def main(arguments: list[str]) -> None:
    system.require(system.WINDOW_TESTS)
    oldest = setup_cfg()["options"]["python_requires"].removeprefix(">=")
    failed = []
    for name, package in (("oldest", f"python={oldest}"), ("newest", "python")):
        python = _python(name, package)
        run(python, "-c", _PRINT_VERSIONS)
        if not succeeds(python, "-m", "pytest", *PYTEST_OPTIONS["linux"], *arguments):
            failed.append(name)
    if failed:
        raise Failure(f"tests failed on the {' and the '.join(failed)} Python")


if __name__ == "__main__":
    exit_after(main)
