"""A program written against a release keeps working in every later one."""

import copy
import re
from pathlib import Path

import pytest

from hearts.server.application import create_app
from tests.release.schema_lines import schema_lines
from tests.release.surface import EXPORTS, HTTP_MANUAL, MEMBERS, SURFACES, promised

DOCS = "\n".join(page.read_text("utf-8") for page in Path(__file__).parents[2].glob("docs/*.md"))


def is_now_optional(line, now):
    """A command that no longer needs an option, but still takes it, keeps its promise."""
    found = re.fullmatch(r"((hearts \w+) \w+) (--[\w-]+)", line)
    return bool(found) and {found[1], f"{found[2]} {found[3]} VALUE"} <= now


@pytest.mark.parametrize("name", SURFACES)
def test_every_promise_is_kept_and_none_is_made_by_accident(name):
    now = set(SURFACES[name]())
    broken = [line for line in sorted(promised(name) - now) if not is_now_optional(line, now)]
    assert broken == [], "programs that rely on these would break"
    assert sorted(now - promised(name)) == [], "if meant: python -m tests.release.surface"


def test_optional_arguments_are_keyword_only():
    assert [line for line in promised("python") if re.search(r"\(\w+=", line)] == []


def test_the_manual_names_all_that_is_public():
    code = " ".join(re.findall(r"(?s)```.*?```|`[^`\n]+`", DOCS))
    names = {*" ".join(MEMBERS.values()).split(), *(n for each in EXPORTS.values() for n in each)}
    names |= set(re.findall(r"\*, (\w+)=", " ".join(promised("python"))))
    names |= set(re.findall(r"--[\w-]+", " ".join(promised("commands"))))
    assert sorted(names - set(re.findall(r"--[\w-]+|\w+", code))) == []


@pytest.mark.parametrize(
    ("is_a_break", "name", "change"),
    [
        (True, "TableView", lambda shape: shape["properties"].pop("hand")),
        (True, "TableView", lambda shape: shape["required"].remove("hand")),
        (True, "TableView", lambda shape: shape["properties"]["seq"].update(type="string")),
        (True, "ClaimPersonalLinkBody", lambda shape: shape["required"].append("more")),
        (False, "TableView", lambda shape: shape["properties"].pop("hand_sizes")),
        (False, "TableView", lambda shape: shape["required"].append("more")),
        (
            False,
            "ClaimPersonalLinkBody",
            lambda shape: shape["properties"].update(more={"type": "string"}),
        ),
    ],
)
def test_the_schema_lines_tell_a_break_from_an_addition(is_a_break, name, change):
    schema = copy.deepcopy(create_app().openapi())
    change(schema["components"]["schemas"][name])
    assert bool(promised("http") - set(schema_lines(schema, HTTP_MANUAL))) == is_a_break
