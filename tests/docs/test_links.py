import re

import pytest

from tests.docs.manual import PAGES, ROOT, prose


def anchors(path):
    """As GitHub makes them."""
    titles = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def resolves(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [*PAGES.values(), ROOT / "CHANGELOG.md"], ids=lambda path: path.name)
def test_links_resolve(page):
    links = [link for link in re.findall(r"\]\(([^)]+)\)", prose(page)) if "://" not in link]
    assert [link for link in links if not resolves(link, page)] == []


def test_the_readme_lists_every_page():
    assert {*re.findall(r"\| \[[^]]+\]\(docs/([\w-]+\.md)\)", prose(PAGES["README.md"])), "README.md"} == PAGES.keys()


def test_pages_that_other_files_name_exist():
    patterns = (
        "edgebgs/**/*.py",
        "edgebgs/**/*.js",
        "edgebgs/**/*.md",
        "examples/**/*.*",
        "benchmarks/**/*.py",
        "*.cfg",
    )
    named = {
        link
        for pattern in patterns
        for path in ROOT.glob(pattern)
        for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", path.read_text(encoding="utf-8"))
    }
    assert named
    assert [link for link in named if not resolves(link, PAGES["README.md"])] == []
