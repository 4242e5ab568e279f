"""Puts a new site in a folder, and deletes nothing but the files of an earlier site."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

LIST = ".hearts-files.json"
"""It names the files of the site that is in a folder."""


@contextmanager
def replaced(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to build in. A build that fails leaves `folder` as it was."""
    earlier = _earlier_files(folder)
    with tempfile.TemporaryDirectory() as temporary:
        site = Path(temporary, "site")
        site.mkdir()
        yield site
        files = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
        (site / LIST).write_text(json.dumps(sorted(files), indent=0), "utf-8")
        shutil.copytree(site, folder, dirs_exist_ok=True)
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        if (name := path.relative_to(folder).as_posix()) in earlier and name not in files:
            path.unlink()
            with suppress(OSError):  # Other files are left in it.
                path.parent.rmdir()


def _earlier_files(folder: Path) -> set[str]:
    if (folder / LIST).is_file():
        return set(json.loads((folder / LIST).read_text("utf-8")))
    # A fresh clone of a repository for publishing holds `.git`, and perhaps a domain's name.
    if folder.exists() and any(p.name[0] != "." and p.name != "CNAME" for p in folder.iterdir()):
        raise FileExistsError(f"{folder} holds other files. Name a new or empty folder.")
    return set()
