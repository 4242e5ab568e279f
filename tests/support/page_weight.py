"""What the built page weighs."""

import gzip
from importlib.resources import files

from hearts.locales import LANGUAGES


def gzipped_bytes(language):
    """The script and styles of every page together, with the words of one language."""
    others = tuple(f"{other}-" for other in LANGUAGES if other != language)
    return sum(
        len(gzip.compress(asset.read_bytes()))
        for asset in files("hearts.server").joinpath("static", "assets").iterdir()
        if asset.name.endswith((".js", ".css")) and not asset.name.startswith(others)
    )
