"""Run the window's tests on Tk 9: python -m shipping.tk9

New Windows and macOS users get Tk 9 from python.org, but Linux systems still build Python against
Tk 8.6. So this downloads Debian 13's Python and Tk 9 into a folder, and compiles Python's
`_tkinter` module against them there. The system itself is left as it is.

Further arguments go to pytest, in place of the window's test folders.
"""

from __future__ import annotations

import os
import shutil
import sys
import tarfile

from shipping import system
from shipping.environment import PIP_INSTALL, environment_for_tests, make_if_outdated, requirements
from shipping.tools import CACHE, PYTEST_OPTIONS, Failure, download, exit_after, run

FOLDER = CACHE / "tk9"
_APT = FOLDER / "apt"
_SYSTEM = FOLDER / "system"  # The packages are unpacked here.
_LIBRARIES = _SYSTEM / "usr" / "lib" / "x86_64-linux-gnu"

_VERSION = "3.13"
_PYTHON = _SYSTEM / "usr" / "bin" / f"python{_VERSION}"
_PACKAGES = (
    f"python{_VERSION}",
    f"libpython{_VERSION}-dev",
    "python3-tk",
    "tk9.0-dev",
    "libtommath-dev",
)
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
_SOURCE = f"[signed-by={_KEYRING}] http://deb.debian.org/debian trixie main"
_NEEDS = (
    system.program("gcc"),
    system.program("patchelf"),
    system.file("/usr/include/stdio.h", "libc6-dev"),
    system.file(_KEYRING, "debian-archive-keyring"),
)
_TESTS = ("tests/window", "tests/playfield")
_CHECK_VERSION = "import sys, tkinter; sys.exit(tkinter.TkVersion < 9)"


def _download_packages() -> None:
    """Fetch the packages, all that they depend on, and Python's source, with a private apt."""
    for name in ("lists/partial", "archives/partial", "empty"):
        (_APT / name).mkdir(parents=True)
    (_APT / "sources.list").write_text(f"deb {_SOURCE}\ndeb-src {_SOURCE}\n", encoding="utf-8")
    (_APT / "status").touch()  # With nothing installed, apt fetches every dependency.
    settings = {
        "Dir::Etc::SourceList": _APT / "sources.list",
        "Dir::Etc::SourceParts": _APT / "empty",
        "Dir::State": _APT,
        "Dir::State::Status": _APT / "status",
        "Dir::Cache": _APT,
        "Acquire::Retries": 3,
    }
    apt = ["env", f"--chdir={_APT}", "apt-get", "-qq"]
    apt += [f"--option={name}={value}" for name, value in settings.items()]
    download(*apt, "update")
    download(*apt, "install", "--download-only", "--no-install-recommends", *_PACKAGES)
    download(*apt, "source", "--download-only", f"python{_VERSION}")


def _unpack_python() -> None:
    """Unpack the packages, and make their Python use the libraries that came with it."""
    for package in sorted((_APT / "archives").glob("*.deb")):
        run("dpkg-deb", "--extract", package, _SYSTEM)
    run("patchelf", "--set-interpreter", _LIBRARIES / "ld-linux-x86-64.so.2", _PYTHON)
    # Unlike the newer RUNPATH, an RPATH also holds for the libraries that Python loads later.
    run("patchelf", "--force-rpath", "--set-rpath", _LIBRARIES, _PYTHON)


def _compile_tkinter() -> None:
    """Replace Debian's `_tkinter`, which is built for Tk 8.6, by one that is built for Tk 9."""
    source = FOLDER / "source"
    (source / "clinic").mkdir(parents=True)
    wanted = {"_tkinter.c", "tkappinit.c", "tkinter.h", "clinic/_tkinter.c.h"}
    with tarfile.open(next(_APT.glob("python*.orig.tar.xz"))) as archive:
        for member in archive:
            name = member.name.partition("/Modules/")[2]
            if name in wanted and (content := archive.extractfile(member)):
                (source / name).write_bytes(content.read())
    headers = _SYSTEM / "usr" / "include"
    python_headers = headers / f"python{_VERSION}"
    includes = (python_headers, python_headers / "internal", headers / "tcl9.0")
    run(
        *("gcc", "-shared", "-fPIC", "-O1", "-w", "-DWITH_APPINIT", "-DTCL_WITH_EXTERNAL_TOMMATH"),
        *(f"-I{folder}" for folder in includes),
        *("-idirafter", headers, source / "_tkinter.c", source / "tkappinit.c"),
        *(_LIBRARIES / f"lib{name}.so" for name in ("tcl9.0", "tcl9tk9.0", "tommath")),
        *("-o", next(_SYSTEM.glob("usr/lib/python*/lib-dynload/_tkinter*.so"))),
    )


def _prepare() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    _download_packages()
    _unpack_python()
    _compile_tkinter()
    site = _SYSTEM / "usr" / "lib" / "python3" / "dist-packages"
    target = ("--python-version", _VERSION, "--only-binary", ":all:", "--target", site)
    download(environment_for_tests(), *PIP_INSTALL, *target, *requirements("test"))


def main(arguments: list[str]) -> None:
    if sys.platform != "linux" or os.uname().machine != "x86_64" or not shutil.which("apt-get"):
        raise Failure("testing on Tk 9 needs Debian or Ubuntu on x86-64")
    system.require([*system.WINDOW_TESTS, *_NEEDS])
    make_if_outdated(FOLDER, [*_PACKAGES, *requirements("test")], _prepare)
    scripts = _SYSTEM / "usr" / "lib"
    environment = os.environ | {
        "TCL_LIBRARY": str(scripts / "tcl9.0"),
        "TK_LIBRARY": str(scripts / "tk9.0"),
        "TCL9_0_TM_PATH": str(scripts / "tcl9.0" / "tcl9"),  # Tk's translations need its msgcat.
    }
    run(_PYTHON, "-c", _CHECK_VERSION, env=environment)
    options = [*PYTEST_OPTIONS["linux"], *(arguments or _TESTS)]
    run(_PYTHON, "-m", "pytest", *options, env=environment)


if __name__ == "__main__":
    exit_after(main)
