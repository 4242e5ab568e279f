"""Machine code is kept between processes, unless it is damaged or the laws have changed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hearts

pytestmark = pytest.mark.slow

PROGRAM = """
import sys
from hearts.core.laws import suit_of
from hearts.kernels.compiler import kernel

@kernel
def emptied(n): return n + 1
@kernel
def cut_short(n): return n + 2
@kernel
def garbled_index(n): return n + 3
@kernel
def holed(n): return n + 4
@kernel
def lawful(n): return suit_of(n)

kernels = (emptied, cut_short, garbled_index, holed, lawful)
kernels = kernels[-1:] if sys.argv[1:] else kernels
print([each(1) for each in kernels], sum(len(each.stats.cache_hits) for each in kernels))
"""
DAMAGE = {
    "*emptied*": lambda data: b"",
    "*cut_short*.nbc": lambda data: data[: len(data) // 2],
    "*garbled_index*.nbi": lambda data: data[::-1],
    "*holed*.nbc": lambda data: data[:200] + bytes(512) + data[712:],
}


def test_code_is_compiled_again_only_when_it_is_damaged_or_the_laws_change(tmp_path):
    (tmp_path / "program").mkdir()
    program = tmp_path / "program" / "program.py"
    program.write_text(PROGRAM, "utf-8")
    ignored = shutil.ignore_patterns("*.nb?", "static", "server", "*.npz")
    shutil.copytree(Path(hearts.__file__).parent, tmp_path / "hearts", ignore=ignored)

    def run(*arguments):
        folders = {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, program, *arguments]
        done = subprocess.run(command, env=os.environ | folders, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    assert run() == "[2, 3, 4, 5, 0] 0"
    for pattern, damage in DAMAGE.items():
        for path in (tmp_path / "cache").rglob(pattern):
            path.write_bytes(damage(path.read_bytes()))
    assert run() == "[2, 3, 4, 5, 0] 1"
    assert run() == "[2, 3, 4, 5, 0] 5"

    laws = tmp_path / "hearts" / "core" / "laws.py"
    laws.write_text(laws.read_text("utf-8").replace("card // 13", "card // 13 + 7"), "utf-8")
    assert run("--only-lawful") == "[7] 0"
