"""Writes an HTML file for every page that a link can name, since a static host has no fallback."""

from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from hearts.learn.lesson_scenes import PARTS
from hearts.locales import LANGUAGES, say
from hearts.pages import search
from hearts.pages.built import PRERENDERED, Built
from hearts.pages.document import EVERY_LANGUAGE, document
from publishing import home_screen

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
# A static host sends none of the server's headers, so each page carries what it can of them.
_HEAD = (
    f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
    '<meta name="referrer" content="same-origin">',
    *home_screen.HEAD,
)


def write(site: Path, url: str | None) -> None:
    """Takes the folder as Vite left it. `url` ends in a slash."""
    built = Built(site)
    (site / PRERENDERED).unlink()
    addresses = {
        "",
        *(f"{route['folder']}/" for route in built.routes),
        *(search.address_in(language, path) for language in LANGUAGES for path in built.bodies),
    }
    files = {"404.html": _not_found(url)}
    for address in addresses:
        root = "../" * address.count("/") or "./"
        head = (*_HEAD, *_preloads(address))
        files[f"{address}index.html"] = document(built, address, url=url, root=root, head=head)
    if url:
        files["sitemap.xml"] = search.sitemap(built.bodies, url)
        if urlsplit(url).path == "/":  # Crawlers look for it nowhere else.
            files["robots.txt"] = search.robots(url)
    for name, text in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(text.encode())


def _preloads(address: str) -> list[str]:
    """Names the prepared answers that a newcomer's page would otherwise ask for one by one."""
    names = []
    if address == "learn/":
        names = ["start", f"scene-{PARTS[0].scenes[0].name}"]
    elif address.partition("/")[0] in ("", *LANGUAGES):
        names = ["start"]
    link = '<link rel="preload" as="fetch" crossorigin href="/prepared/{}.json">'
    return [link.format(name) for name in names]


def _not_found(url: str | None) -> str:
    """A host shows it at any depth, so it can refer to no other file by a relative address."""
    sections = ""
    for language in EVERY_LANGUAGE:
        title, text, home = (
            escape(say(language, key))
            for key in ("app.not-found", "app.not-found-text", "app.go-home")
        )
        link = f'<a href="{escape(url)}{language}/">{home}</a>' if url else ""
        sections += f'<section lang="{language}"><h1>{title}</h1><p>{text}</p>{link}</section>\n'
    titles = " / ".join(escape(say(language, "app.not-found")) for language in EVERY_LANGUAGE)
    return f"""<!doctype html>
<html lang="{EVERY_LANGUAGE[0]}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{titles}</title>
<style>
html {{ background: #1c3350; color: #1d2433; font: 1rem/1.55 system-ui, sans-serif }}
section {{ max-width: 440px; margin: 16px auto; padding: 20px; border-radius: 10px }}
section {{ background: #fbf6ea }}
h1 {{ margin: 0; font-size: 1.25rem }}
</style>
<main>
{sections}</main>
</html>
"""
