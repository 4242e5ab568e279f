"""Every Python example in the docs runs as written, and every link inside the project leads on."""

import doctest
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from hearts.cli import COMMANDS
from hearts.core.options import OPTIONS
from hearts.core.presets import PRESETS
from hearts.locales import catalogue

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
FENCED = re.compile(r"^```(\w*)[^\n]*\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINKED = re.compile(r"\]\(([^)\s]+)[^)]*\)|\b(?:src|href)=\"([^\"]+)\"")


def text_of(page):
    return page.read_text("utf-8")


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@each([page for page in PAGES if "```pycon" in text_of(page)])
def test_the_examples_run(page, tmp_path, monkeypatch):
    """The blocks of a page share their names, as one session at the prompt would."""
    monkeypatch.chdir(tmp_path)
    text, names, report = text_of(page), {"__name__": "__main__"}, []
    runner = doctest.DocTestRunner(
        verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    )
    for block in FENCED.finditer(text):
        if block[1] == "pycon":
            line = text.count("\n", 0, block.start(2))
            examples = doctest.DocTestParser().get_doctest(block[2], names, "", str(page), line)
            runner.run(examples, out=report.append, clear_globs=False)
            names = examples.globs
    assert runner.tries
    assert not runner.failures, "".join(report)


@pytest.mark.parametrize(
    ("page", "heading", "names"),
    [
        ("python.md", "Errors", catalogue("en", "illegal")),
        ("options.md", "Options", OPTIONS),
        ("options.md", "Presets", PRESETS),
        ("cli.md", "Commands", [f"hearts {name}" for name in COMMANDS]),
    ],
)
def test_a_reference_table_lists_just_what_there_is(page, heading, names):
    section = text_of(ROOT / "docs" / page).split(f"\n## {heading}\n")[1].split("\n## ")[0]
    assert set(re.findall(r"^\| \[?`([\w-]+(?: [a-z]+)?)", section, re.MULTILINE)) == set(names)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ +(.+)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each(PAGES)
def test_relative_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCED.sub("", text_of(page)))
    broken = []
    for link in map("".join, LINKED.findall(prose)):
        if re.match(r"[a-z]+:", link):
            continue
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        to_a_heading = anchor and target.suffix == ".md" and target.exists()
        if not target.exists() or (to_a_heading and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []
