"""What the first screen weighs: script and styles, gzipped, with the words of one language."""

import gzip
import json
from importlib.resources import files

STATIC = files("hearts.server") / "static"
MOST_BYTES = 80_000


def first_screen_files(language, built=STATIC):
    manifest = json.loads((built / "manifest.json").read_text("utf-8"))

    def needed(name):
        chunk = manifest[name]
        return {chunk["file"], *chunk.get("css", [])}.union(*map(needed, chunk.get("imports", [])))

    (words,) = (name for name, chunk in manifest.items() if chunk.get("name") == language)
    return needed("index.html") | needed("src/app/early.js") | needed(words)


def weight(paths, built=STATIC):
    """As the server sends them: at level 6, and the smallest files as they are."""
    contents = ((built / path).read_bytes() for path in paths)
    return sum(len(gzip.compress(each, 6) if len(each) >= 500 else each) for each in contents)
