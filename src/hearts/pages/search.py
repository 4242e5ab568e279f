"""What search engines and link previews are told. `url` is the root, and ends in a slash."""

from collections.abc import Iterable, Sequence
from html import escape

from hearts.locales import LANGUAGES, Language, Message, say

_LOCALES = {"en": "en_US", "ja": "ja_JP"}


def address_in(language: Language, path: str) -> str:
    """Returns where a prerendered page is in one language, relative to the root."""
    return f"{language}{path.rstrip('/')}/"


def description_tags(path: str, languages: Sequence[Language], url: str | None) -> list[str]:
    """Describes a prerendered page, in every language that its reader may want."""
    title, description = (
        " / ".join(words.text(language) for language in languages) for words in _words_for(path)
    )
    preview = {
        "type": "website",
        "site_name": say(languages[0], "app.title"),
        "locale": _LOCALES[languages[0]],
        "title": title,
        "description": description,
    }
    if url:
        preview["image"] = f"{url}preview.jpg"
        preview["image:width"], preview["image:height"] = "1200", "630"
        preview["image:alt"] = say(languages[0], "search.picture")
    return [
        f"<title>{escape(title)}</title>",
        f'<meta name="description" content="{escape(description)}">',
        *(f'<meta property="og:{key}" content="{escape(text)}">' for key, text in preview.items()),
        '<meta name="twitter:card" content="summary_large_image">',
    ]


def address_tags(path: str, canonical: str, url: str) -> list[str]:
    return [
        f'<link rel="canonical" href="{escape(url + canonical)}">',
        f'<meta property="og:url" content="{escape(url + canonical)}">',
        *(
            f'<link rel="alternate" hreflang="{language}" href="{escape(url + address)}">'
            for language, address in _versions(path).items()
        ),
    ]


def sitemap(paths: Iterable[str], url: str) -> str:
    addresses = dict.fromkeys(each for path in paths for each in _versions(path).values())
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n'
        + "".join(f"<url><loc>{escape(url + address)}</loc></url>\n" for address in addresses)
        + "</urlset>\n"
    )


def robots(url: str | None) -> str:
    """Nothing is barred, since a crawler must fetch a page to learn that it is not to be listed."""
    return "User-agent: *\nAllow: /\n" + (f"Sitemap: {url}sitemap.xml\n" if url else "")


def _versions(path: str) -> dict[str, str]:
    """The root chooses a language by itself. Other readers get other pages in English."""
    versions: dict[str, str] = {language: address_in(language, path) for language in LANGUAGES}
    return {**versions, "x-default": "" if path == "/" else versions["en"]}


def _words_for(path: str) -> tuple[Message, Message]:
    if path == "/":
        return Message("search.home-title"), Message("search.home-description")
    if path == "/board":
        return Message("analysis.title"), Message("analysis.description")
    preset = path.removeprefix("/rules/")
    name, line = Message(f"preset.{preset}"), Message(f"preset.{preset}-line")
    return (
        Message("search.rules-title", name=name),
        Message("search.rules-description", name=name, line=line),
    )
