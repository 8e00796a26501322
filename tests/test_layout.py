"""These tests check which layer may import which, and that the whole package gets installed."""

import ast
import graphlib
import sys
from collections import Counter
from importlib.util import resolve_name

import pytest

from shipping.environment import setup_cfg
from tests.shared import ROOT

PACKAGE = ROOT / "minesweeper"
# A part may import those of the layers after its own. `__init__` is the package's public names.
LAYERS = (
    {"__main__"},
    {"cli"},
    {"gui", "terminal", "plain"},
    {"controller"},
    {"coach", "store", "formats"},
    {"solver"},
    {"__init__"},
    {"core"},
    {"language"},
)
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}


def imports_in(source, package):
    """Yield the full name of everything imported, also inside functions and for type checking."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def faults_in(module, source):
    part = module.split(".")[1]
    for name in imports_in(source, module.rpartition(".")[0]):
        top, second, *_ = *name.split("."), ""
        if top == "minesweeper":
            target = second if second in DEPTH else "__init__"
            if target != part and DEPTH[target] <= DEPTH[part]:
                yield f"{module} imports {name}, against the direction of the layers"
        elif top not in sys.stdlib_module_names:
            yield f"{module} imports {name}, which is not in the standard library"
        elif top in ("tkinter", "_tkinter") and part != "gui":
            yield f"{module} imports {name}, which only gui may"


def dotted(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def test_every_part_has_a_layer():
    assert {dotted(path).split(".")[1] for path in PACKAGE.rglob("*.py")} == set(DEPTH)


def test_imports_point_one_way_and_stay_in_the_standard_library():
    sources = {dotted(path): path.read_bytes() for path in PACKAGE.rglob("*.py")}
    assert [fault for item in sources.items() for fault in faults_in(*item)] == []


def circle_in(sources):
    """Return some modules that import each other in a circle, or an empty list if none do."""
    names = {module.removesuffix(".__init__"): module for module in sources}

    def imported(module):
        for name in imports_in(sources[module], module.rpartition(".")[0]):
            yield names.get(name) or names.get(name.rpartition(".")[0])

    try:
        graphlib.TopologicalSorter({m: set(imported(m)) - {None} for m in sources}).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def test_no_files_import_each_other_in_a_circle():
    assert circle_in({dotted(path): path.read_bytes() for path in PACKAGE.rglob("*.py")}) == []


def test_a_circle_is_noticed_inside_a_function_and_under_type_checking():
    sources = {
        "game.a": "def late():\n    from game.part import thing",
        "game.part.__init__": "from game import b",
        "game.b": "if TYPE_CHECKING:\n    from game.a import late",
    }
    assert set(circle_in(sources)) == set(sources)


@pytest.mark.parametrize(
    ("module", "source", "fault"),
    [
        ("core.board", "def late():\n    from minesweeper.solver import hint", "direction"),
        ("core.board", "from minesweeper import Game", "direction"),
        ("store.disk", "from minesweeper import formats", "direction"),
        ("store.disk", "from ..coach import review", "direction"),
        ("terminal.app", "import minesweeper.gui.window", "direction"),
        ("controller.scene", "from tkinter import ttk", "only gui"),
        ("gui.window", "from PIL import Image", "standard library"),
    ],
)
def test_a_wrong_import_is_noticed(module, source, fault):
    (found,) = faults_in(f"minesweeper.{module}", source)
    assert fault in found


def test_setup_cfg_lists_every_folder_of_the_package():
    folders = {dotted(path.parent) for path in PACKAGE.rglob("*.py")}
    assert set(setup_cfg()["options"]["packages"].split()) == folders | {"minesweeper.sheets"}


def test_the_package_depends_on_nothing():
    assert "install_requires" not in setup_cfg()["options"]


def test_no_two_public_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if type(node) is ast.ClassDef)
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []
