"""The manual leads only to what exists."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from conquian_desktop.storage.settings import Settings

ROOT = Path(__file__).resolve().parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("assets/guide/*.md")])


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for address in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        file, _, anchor = address.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_leads_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    paths = re.findall(
        r"`((?:assets|conquian_desktop|packaging|tests|tools)/[a-z_/.-]*)`", prose(page)
    )
    assert broken + [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    readme = ROOT / "README.md"
    assert set(PAGES) - {file for file, _ in links(readme)} == {readme}
    shown = {file for page in PAGES for file, _ in links(page)}
    assert set((ROOT / "docs" / "images").iterdir()) <= shown


def test_every_setting_is_in_the_reference():
    text = prose(ROOT / "docs" / "files.md")
    assert [each.name for each in fields(Settings) if f"`{each.name}`" not in text] == []
