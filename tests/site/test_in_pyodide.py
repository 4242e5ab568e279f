"""The suites of `app` and of the `Store`, in the site's own Python and on IndexedDB."""

import io
import zipfile
from importlib import import_module
from pathlib import Path

from tests.support.pyodide import SitePython
from tests.support.site import ROOT

PYTEST = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments", "py")

# pytest needs parts of the standard library that the site leaves out.
RUN = """
import contextlib, importlib, io, json, os, sys, zipfile
zipfile.ZipFile("/suite.zip").extractall("/suite")
os.chdir("/suite")
sys.path += ["/suite", "/whole-stdlib.zip"]
importlib.__path__.append("/whole-stdlib.zip/importlib")
import pytest

class Tally:
    passed = []
    def pytest_runtest_logreport(self, report):
        if report.when == "call" and report.passed:
            self.passed.append(report.nodeid)

flags = ["-q", "--capture=sys", "--import-mode=importlib", "-p", "no:faulthandler"]
with contextlib.redirect_stdout(io.StringIO()) as output:
    status = pytest.main([*flags, "tests/app"], plugins=[Tally()])
json.dumps([int(status), Tally.passed, output.getvalue()])
"""


def suite():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in PYTEST:
            file = Path(import_module(name).__file__)
            top = file.parent if file.name == "__init__.py" else file
            for path in top.rglob("*.py") if top.is_dir() else [top]:
                archive.write(path, path.relative_to(top.parent))
        for path in [*ROOT.glob("tests/app/*.py"), *ROOT.glob("tests/support/*.py")]:
            archive.write(path, path.relative_to(ROOT))
    return content.getvalue()


def test_the_suites_of_the_application_and_the_store_pass_there(visit):
    modules = ("numpy", "openpyxl", "openskill", "segno", "hearts.learn.bank")
    python = SitePython(visit().page, *modules)
    python.write("/suite.zip", suite())
    whole = ROOT / "web" / "node_modules" / "pyodide" / "python_stdlib.zip"
    python.write("/whole-stdlib.zip", whole.read_bytes())
    status, passed, output = python.run(RUN)
    assert status == 0, output
    files = {path.name for path in ROOT.glob("tests/app/test_*.py")} - {"test_alone.py"}
    assert {Path(name.partition("::")[0]).name for name in passed} == files
