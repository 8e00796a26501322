"""Run the test suite on Windows Python, and test the start and the file locks of its processes."""

import subprocess
from contextlib import ExitStack

import pytest

from shipping import wine
from shipping.tools import PYTEST_OPTIONS
from shipping.wine import windows_path
from tests.shared import ROOT
from tests.shipping.e2e_checks import output_of
from tests.shipping.windows.common import PYTHON
from tests.shipping.windows.contender import PADDING

# These long loops are the same on every system, and would double the time under Wine.
LEFT_TO_LINUX = "test_dealt_puzzles.py", "test_fuzz.py"
# A folder at a time, the slow window first, so that both processes have work until the end.
FILES = sorted(path.relative_to(ROOT) for path in ROOT.glob("tests/**/test_*.py"))


@pytest.mark.parametrize("folder", sorted({path.parent for path in FILES}, reverse=True), ids=str)
def test_the_suite(folder):
    files = [path for path in FILES if path.parent == folder and path.name not in LEFT_TO_LINUX]
    options = *PYTEST_OPTIONS["win32"], "--quiet", "--tb=short", "-p", "no:cacheprovider"
    said = output_of([*PYTHON, "-m", "pytest", *options, *files], cwd=ROOT, env=wine.environment())
    print(said.splitlines()[-1])


def test_windows_programs_start_every_time():
    if not wine.can_fix_addresses():
        pytest.skip("setarch does not work here")
    # With a heap of 32 MB at a random address, about one start in forty would fail.
    environment = wine.environment() | {"MALLOC_TOP_PAD_": str(32 * 2**20)}
    program = "import subprocess\nfor _ in range(200): subprocess.check_output('hostname')"
    output_of([*PYTHON, "-c", program], env=environment)


def test_two_processes_share_a_file_without_losing_or_tearing_it(tmp_path):
    command = [*PYTHON, "-m", "tests.shipping.windows.contender", windows_path(tmp_path), "150"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with ExitStack() as stack:
        pair = [
            stack.enter_context(
                subprocess.Popen(command, cwd=ROOT, env=wine.environment(), **pipes)
            )
            for _ in range(2)
        ]
        assert [process.stdout.readline().strip() for process in pair] == [b"ready"] * 2
        for process in pair:
            process.stdin.close()
        for process in pair:
            said = process.stdout.read().decode(errors="replace")
            assert process.wait() == 0, said
    assert (tmp_path / "count").read_bytes() == b"300" + PADDING
    assert not list(tmp_path.glob("*.tmp"))
