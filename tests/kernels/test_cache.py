"""A damaged cache of machine code is compiled again, and mended for the next process."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
from hearts.kernels.compiler import kernel

@kernel
def emptied(n): return n + 1
@kernel
def cut_short(n): return n + 2
@kernel
def garbled_index(n): return n + 3
@kernel
def holed(n): return n + 4

kernels = (emptied, cut_short, garbled_index, holed)
print([each(1) for each in kernels], sum(len(each.stats.cache_hits) for each in kernels))
"""
DAMAGE = {
    "*emptied*": lambda data: b"",
    "*cut_short*.nbc": lambda data: data[: len(data) // 2],
    "*garbled_index*.nbi": lambda data: data[::-1],
    "*holed*.nbc": lambda data: data[:200] + bytes(512) + data[712:],
}


@pytest.mark.slow
def test_damaged_files_are_compiled_again_and_replaced(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM, "utf-8")

    def run():
        environment = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, tmp_path / "program.py"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    assert run() == "[2, 3, 4, 5] 0"
    for pattern, damage in DAMAGE.items():
        for path in (tmp_path / "cache").rglob(pattern):
            path.write_bytes(damage(path.read_bytes()))
    assert run() == "[2, 3, 4, 5] 0"
    assert run() == "[2, 3, 4, 5] 4"
