"""What `run.py` asks of uv, and what the messages tell people to install."""

import os
import re
import runpy
import tomllib
from pathlib import Path
from unittest import mock

import pytest

import hearts

ROOT = Path(hearts.__file__).parents[2]


def launch(*arguments, system="linux", machine="x86_64", **environment):
    """The command that it would run, and the Python that it asks for."""
    main = runpy.run_path(str(ROOT / "run.py"))["main"]
    with (
        mock.patch.dict(os.environ, environment, clear=True),
        mock.patch("sys.platform", system),
        mock.patch("platform.machine", return_value=machine),
        mock.patch("shutil.which", return_value="uv"),
        mock.patch("os.execv"),
        mock.patch("signal.signal"),
        mock.patch("subprocess.call") as call,
    ):
        main(list(arguments))
        return call.call_args.args[0], os.environ.get("UV_PYTHON")


@pytest.mark.parametrize(
    ("system", "machine", "python"),
    [
        ("darwin", "x86_64", ">=3.11,<3.14"),
        ("win32", "ARM64", "cpython-3.13-windows-x86_64-none"),
        ("darwin", "arm64", None),
        ("win32", "AMD64", None),
        ("linux", "aarch64", None),
    ],
)
def test_it_asks_for_a_python_that_has_wheels_unless_one_was_chosen(system, machine, python):
    assert launch(system=system, machine=machine)[1] == python
    assert launch(system=system, machine=machine, UV_PYTHON="3.12")[1] == "3.12"


def test_it_installs_an_extra_and_keeps_what_is_there():
    command, _ = launch("install", "postgres")
    assert {"sync", "--extra=postgres", "--inexact"} <= set(command)


def test_messages_and_docs_name_real_extras_and_no_package_index():
    files = [*ROOT.glob("src/**/*.py"), *ROOT.glob("src/**/*.json"), *ROOT.glob("docs/*.md")]
    text = "".join(path.read_text("utf-8") for path in files)
    assert re.findall(r"hearts-game\[\w+\]", text) == []
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    named = re.findall(r'(?:run\.py install |pip install \\?"\.\[)(\w+)', text)
    assert set(named) == set(extras["optional-dependencies"])
