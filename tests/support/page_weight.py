"""What the built page weighs: script and styles, gzipped, with the words of one language."""

import gzip
import json
from importlib.resources import files

from hearts.locales import LANGUAGES

STATIC = files("hearts.server") / "static"


def page_bytes(language):
    """What a first visit downloads, by the source file of each page that a link can open."""
    manifest = json.loads((STATIC / "manifest.json").read_text("utf-8"))

    def needed(name):
        chunk = manifest[name]
        return {chunk["file"], *chunk.get("css", [])}.union(*map(needed, chunk.get("imports", [])))

    (words,) = (name for name, chunk in manifest.items() if chunk.get("name") == language)
    pages = ["index.html", *(name for name in manifest if name.endswith(".svelte"))]
    return {page: _weight(needed("index.html") | needed(words) | needed(page)) for page in pages}


def all_pages_bytes(language):
    """What someone who opens every page has downloaded in the end."""
    others = tuple(f"{other}-" for other in LANGUAGES if other != language)
    return _weight(
        f"assets/{asset.name}"
        for asset in (STATIC / "assets").iterdir()
        if asset.name.endswith((".js", ".css")) and not asset.name.startswith(others)
    )


def _weight(paths):
    """As the server sends them: at level 6, and the smallest files as they are."""
    contents = ((STATIC / path).read_bytes() for path in paths)
    return sum(len(gzip.compress(each, 6) if len(each) >= 500 else each) for each in contents)
