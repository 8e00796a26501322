"""This test notices a benchmark that a rename has broken, since no test runs the benchmarks."""

import importlib
import pkgutil
import sys

import pytest

from tests import benchmarks


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks run on Linux")
@pytest.mark.parametrize("name", [each.name for each in pkgutil.iter_modules(benchmarks.__path__)])
def test_a_benchmark_can_be_imported(name, screen):
    module = importlib.import_module(f"tests.benchmarks.{name}")
    assert module.__doc__
