"""What the build of `web/` leaves in its folder."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from hearts.locales import Language

PRERENDERED = "prerendered.json"


class Built:
    def __init__(self, folder: Path) -> None:
        prerendered = json.loads((folder / PRERENDERED).read_text("utf-8"))
        self.template = (folder / "index.html").read_text("utf-8")
        self.routes: list[dict[str, str]] = prerendered["routes"]
        self.bodies: dict[str, dict[Language, str]] = prerendered["bodies"]
        """The HTML of each prerendered page, by its path."""
        self._chunks = json.loads((folder / "manifest.json").read_text("utf-8"))

    def files_for(self, path: str) -> list[str]:
        """Returns the scripts and styles that a page needs beyond those that the template names."""
        page = self._page_at(path)
        return self._beyond_template([f"src/{page}.svelte"] if page else [])

    def words_for(self, path: str, language: Language) -> list[str]:
        """Returns the scripts that hold a page's words. The first screen needs only one."""
        parts = [language] if path == "/" else [language, f"{language}-later"]
        return self._beyond_template(
            [name for name, chunk in self._chunks.items() if chunk.get("name") in parts]
        )

    def _beyond_template(self, names: list[str]) -> list[str]:
        files = dict.fromkeys(file for name in names for file in self._files_of(name))
        return [file for file in files if file not in self.template]

    def _page_at(self, path: str) -> str | None:
        """A folder of the static site stands for all the paths in it, so any of its pages fits."""
        folder, _, rest = path[1:].partition("/")
        routes = [route for route in self.routes if route["folder"] == folder]
        exact = [route for route in routes if re.fullmatch(route.get("takes", ""), rest)]
        return next((route["page"] for route in exact + routes), None)

    def _files_of(self, name: str) -> Iterator[str]:
        """The styles come in the order in which Vite would add them."""
        chunk = self._chunks[name]
        yield chunk["file"]
        for imported in chunk.get("imports", []):
            yield from self._files_of(imported)
        yield from chunk.get("css", [])
