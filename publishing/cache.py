"""Keeps the results of slow steps between builds."""

import hashlib
from collections.abc import Callable

from publishing.tools import ROOT

_FOLDER = ROOT / ".site_cache"


def cached(name: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """Keeps one result for each name, and makes it again when its inputs differ."""
    path, digest = _FOLDER / name, hashlib.sha256(inputs).digest()
    kept = path.read_bytes() if path.exists() else b""
    if kept.startswith(digest):
        return kept.removeprefix(digest)
    result, unfinished = make(), path.with_suffix(".part")
    _FOLDER.mkdir(exist_ok=True)
    unfinished.write_bytes(digest + result)
    unfinished.replace(path)
    return result
