"""All that the docs point at exists: files, headings, pictures, buttons and names in the code."""

import re
from functools import cache

import pytest
from markdown_it import MarkdownIt

from tests.support.manual import PAGES, blocks
from tests.support.server import ROOT

SOURCE = ROOT / "src/tiltboard"
MARKDOWN = MarkdownIt().enable("table")
LARGEST_PICTURE = 300_000


@cache
def parsed(file):
    return MARKDOWN.parse(file.read_text(encoding="utf-8"))


def inline(file):
    return [token for block in parsed(file) for token in block.children or ()]


def after(opening, tokens):
    return [tokens[at + 1] for at, token in enumerate(tokens) if token.type == opening]


def anchors(file):
    """As GitHub makes them from headings."""
    titles = [token.content.lower() for token in after("heading_open", parsed(file))]
    return {re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles}


def links(file):
    """Each link and picture that stays in the repository, as a path and an anchor."""
    for token in inline(file):
        address = token.attrs.get("href") or token.attrs.get("src")
        if address and not re.match(r"https?:", address):
            path, _, anchor = address.partition("#")
            yield (file.parent / path).resolve() if path else file, anchor


def broken_links(file):
    return [
        (path.name, anchor)
        for path, anchor in links(file)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]


@cache
def text_in(*folders):
    kinds = {".py", ".js", ".html", ".css", ".ino", ".c", ".sh", ".toml"}
    files = [file for folder in folders for file in (ROOT / folder).rglob("*")]
    return "\n".join(file.read_text(encoding="utf-8") for file in files if file.suffix in kinds)


@pytest.mark.parametrize("page", [*PAGES, "CHANGELOG.md"])
def test_each_link_and_anchor_leads_somewhere(page):
    assert broken_links(ROOT / page) == []


def test_a_missing_file_heading_or_picture_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# It's `here`\n[a](#its-here) [b](#gone) [c](gone.md) ![d](gone.png)")
    assert broken_links(page) == [("page.md", "gone"), ("gone.md", ""), ("gone.png", "")]


def test_the_readme_leads_to_every_page():
    linked = {path for path, _anchor in links(ROOT / "README.md")}
    assert [page for page in PAGES if (ROOT / page).resolve() not in linked] == ["README.md"]


def test_each_picture_is_shown_described_and_small():
    shown = {path for page in PAGES for path, _ in links(ROOT / page) if path.suffix == ".png"}
    assert shown == {file.resolve() for file in (ROOT / "docs").rglob("*.png")}
    assert [file.name for file in shown if file.stat().st_size > LARGEST_PICTURE] == []
    images = [token for page in PAGES for token in inline(ROOT / page) if token.type == "image"]
    assert [image.attrs["src"] for image in images if not image.content] == []


def test_each_label_in_bold_is_in_the_product():
    bold = {token.content for page in PAGES for token in after("strong_open", inline(ROOT / page))}
    labels = {words for words in bold if not words[0].isdigit()}
    assert len(labels) > 40
    pieced_together = {"Play bots"}
    assert {label for label in labels if label not in text_in("src")} <= pieced_together


def test_each_page_that_the_code_names_exists():
    named = set(re.findall(r"docs/[\w/-]+\.md", text_in("src", "tests", "scripts", "benchmarks")))
    assert len(named) > 5
    assert named - set(PAGES) == set()


@pytest.mark.parametrize("page", [page for page in PAGES if re.match("docs/(auth|contrib)", page)])
def test_each_file_and_name_given_to_developers_exists(page):
    quoted = [token.content for token in inline(ROOT / page) if token.type == "code_inline"]
    paths = [one for one in quoted if re.fullmatch(r"\w[\w.-]*/[a-z_./-]*", one)]
    homes = ROOT, SOURCE, *SOURCE.glob("games/*")
    lost = [path for path in paths if not any((home / path).exists() for home in homes)]
    assert [path for path in lost if not re.match("head_start/|try/finally", path)] == []

    dotted = [one for one in quoted if re.fullmatch(r"\w[\w.]*", one) and not (ROOT / one).exists()]
    known = set(re.findall(r"\w+", text_in("src", "tests", "scripts")))
    assert [name for name in dotted if not known.issuperset(name.split("."))] == []


def test_each_script_and_fixture_that_the_docs_name_exists():
    pattern = r"(?<![\w/])(?:benchmarks|scripts|examples|tests)/[\w*/.-]*[\w*]"
    named = {path for text in PAGES.values() for path in re.findall(pattern, text)}
    assert len(named) > 20
    assert [path for path in named if not any(ROOT.glob(path.replace("NAME", "*")))] == []


def tree_in(page):
    """The paths in a page's first drawing of folders."""
    parents = {}
    for indent, name in re.findall(r"(?m)^( {0,4})(\w\S*)", blocks(page, "text")[0]):
        parents[len(indent)] = parents.get(len(indent) - 2, "") + name
        yield parents[len(indent)].rstrip("/")


def test_the_architectures_tree_is_the_real_one():
    drawn = set(tree_in("docs/contribute/architecture.md"))
    patterns = "*/__init__.py", "rooms/*/__init__.py", "web/*/__init__.py"
    packages = {file.parent for pattern in patterns for file in SOURCE.glob(pattern)}
    assert {SOURCE / path for path in drawn} == packages | set(SOURCE.glob("[a-z]*.py"))


def test_the_games_layout_is_that_of_a_real_game():
    drawn = [ROOT / path.replace("NAME", "privilege") for path in tree_in("docs/author/layout.md")]
    assert len(drawn) > 20
    assert [path for path in drawn if not path.exists()] == []
