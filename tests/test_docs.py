"""These tests check that the docs' examples run, and that what the docs point to exists."""

import doctest
import re

import pytest

from minesweeper.store.ini.settings import Setting, Settings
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


def section_ids(page):
    """Return the ids that GitHub gives a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_a_section_find_it(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8"))
    for target, section in links:
        assert section in section_ids(page.parent / target if target else page)


def test_every_setting_is_listed():
    text = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    names = [name for name, value in vars(Settings).items() if isinstance(value, Setting)]
    assert names and [name for name in names if f"`{name}`" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_source_files_that_a_page_names_exist(page):
    named = re.findall(r"`(\w+/[\w/]+\.py)`", page.read_text(encoding="utf-8"))
    sources = [path.as_posix() for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")]
    assert [name for name in named if not any(each.endswith(f"/{name}") for each in sources)] == []
