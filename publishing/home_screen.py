"""What a phone needs to install the site: a web manifest in each language, and icons."""

import json
from pathlib import Path

from resvg_py import svg_to_bytes

from hearts.locales import LANGUAGES, Language, say
from publishing.tools import WEB

# `web/src/install/app.svelte.ts` changes these to the player's language.
HEAD = (
    '<link rel="manifest" href="/ja.webmanifest">',
    '<link rel="apple-touch-icon" href="/icons/apple-180.png">',
    f'<meta name="apple-mobile-web-app-title" content="{say("ja", "app.title")}">',
)

_CLOTH, _BAR = "#1c3350", "#14263d"
# Each purpose has its sizes, the emblem's width, and the radius of the corners, in percent.
# Android may cut a maskable icon to a circle of 80%, and Apple rounds the corners itself.
_ICONS = {"any": ((192, 512), 88, 22), "maskable": ((192, 512), 66, 0), "apple": ((180,), 84, 0)}


def write(site: Path) -> None:
    (site / "icons").mkdir()
    for purpose, (sizes, width, radius) in _ICONS.items():
        for size in sizes:
            png = svg_to_bytes(_icon(width, radius), width=size, skip_system_fonts=True)
            (site / "icons" / f"{purpose}-{size}.png").write_bytes(png)
    for language in LANGUAGES:
        manifest = json.dumps(_manifest(language), ensure_ascii=False, indent=2)
        (site / f"{language}.webmanifest").write_bytes(manifest.encode())


def _icon(width: int, radius: int) -> str:
    margin = (100 - width) / 2
    place = f'x="{margin}" y="{margin}" width="{width}" height="{width}"'
    emblem = (WEB / "src" / "cards" / "emblem.svg").read_text("utf-8")
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" rx="{radius}" fill="{_CLOTH}"/>'
        f"{emblem.replace('<svg', f'<svg {place}', 1)}</svg>"
    )


def _manifest(language: Language) -> dict[str, object]:
    """An app is known by its start address, so both languages describe the same app."""
    return {
        "lang": language,
        "name": say(language, "app.title"),
        "short_name": say(language, "app.title"),
        "description": say(language, "home.aim"),
        "categories": ["games", "education"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _CLOTH,
        "theme_color": _BAR,
        "icons": [
            {
                "src": f"icons/{purpose}-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for purpose in ("any", "maskable")
            for size in _ICONS[purpose][0]
        ],
    }
