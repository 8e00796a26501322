"""These tests check that the docs' examples run, and that what the docs point to exists."""

import doctest
import re

import pytest

from tests.shared import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = ("minesweeper", "tests", "shipping", "images", "docs")


def test_the_public_interface_works_as_the_docs_show():
    page = str(ROOT / "docs" / "architecture.md")
    failed, attempted = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_source_files_that_a_page_names_exist(page):
    named = re.findall(r"`(\w+/[\w/]+\.py)`", page.read_text(encoding="utf-8"))
    sources = [path.as_posix() for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")]
    assert [name for name in named if not any(each.endswith(f"/{name}") for each in sources)] == []
