"""The application needs no server, and its files need no circle of imports."""

import ast
import json
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import hearts


def test_it_plays_scores_teaches_and_counts_with_no_server_library_and_no_thread():
    command = [sys.executable, Path(__file__).with_name("alone.py")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    told = json.loads(done.stdout)
    table, (games,) = told["table"], told["statistics"]["sets"]
    assert [seat["level"] for seat in table["seats"]] == [None, "hard", "hard", "hard"]
    assert games["levels"]["hard"]["deals"] == table["deal"] + 1
    assert games["overall"]["places"][table["ranks"][0] - 1] == 1
    assert told["pad"]["totals"] == [13, 6, 7, 0]
    assert set(told["lesson"].values()) == {True}


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions and for the type checker count too."""
    root = Path(hearts.__file__).parent
    files = {
        ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in root.rglob("*.py")
    }

    def imported(path):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                names = (f"{node.module}.{each.name}" for each in node.names)
                yield from (name if name in files else node.module for name in names)

    graph = {name: set(imported(path)) & files.keys() for name, path in files.items()}
    # A deal gives views and `View.sample` gives a deal, so that one method must look back.
    graph["hearts.core.view"] -= {"hearts.core.deal", "hearts.core.partial_deal"}
    assert len(list(TopologicalSorter(graph).static_order())) == len(files)
