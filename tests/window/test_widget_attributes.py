"""This test checks that no widget overwrites an attribute that tkinter needs for itself."""

import ast
import importlib
import inspect
import pkgutil

from minesweeper import gui


def assigned_attributes(kind):
    """Return the names that a class assigns as `self.NAME`."""
    return {
        node.attr
        for node in ast.walk(ast.parse(inspect.getsource(kind)))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and getattr(node.value, "id", "") == "self"
    }


def test_no_widget_overwrites_an_attribute_of_tkinter(root):
    """A widget that overwrites `_name`, for example, is never freed when it is destroyed."""
    import tkinter as tk

    instance_attributes = set(vars(tk.Frame(root)))
    overwritten, widgets = {}, 0
    for found in pkgutil.walk_packages(gui.__path__, "minesweeper.gui."):
        module = importlib.import_module(found.name)
        for name, kind in inspect.getmembers(module, inspect.isclass):
            if kind.__module__ == found.name and issubclass(kind, tk.Misc):
                widgets += 1
                base = next(each for each in kind.__mro__ if each.__module__.startswith("tkinter"))
                if names := assigned_attributes(kind) & (instance_attributes | set(dir(base))):
                    overwritten[name] = names
    assert widgets and overwritten == {}
