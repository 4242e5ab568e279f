"""Fills the built `index.html` in for one address."""

import re
from collections.abc import Sequence
from html import escape

from hearts.core.presets import DEFAULT_PRESET
from hearts.locales import LANGUAGES, Language, say
from hearts.pages import search
from hearts.pages.built import Built

EVERY_LANGUAGE: tuple[Language, ...] = ("ja", "en")
"""The first is what a reader without scripts sees, where nothing tells us their language."""


def document(
    built: Built,
    address: str,
    *,
    url: str | None,
    likely: Language | None = None,
    root: str = "/",
    head: Sequence[str] = (),
) -> str:
    """Returns the HTML at an address such as `ja/rules/classic/` or `t/ID`.

    `url` is the public address of the root, and `root` is how this document refers to it.
    The language is the one that the address names, or else `likely`, or else the browser's choice.
    """
    first, _, rest = address.partition("/")
    named = next((language for language in LANGUAGES if language == first), None)
    path = "/" + (rest if named else address).removesuffix("/")
    language = named or likely
    languages = (language,) if language else EVERY_LANGUAGE

    tags = [*head, *_search_tags(built, path, named, languages, url)]
    # `early.js` turns those of the language that it chooses into preloads.
    tags += [
        f'<link rel="words" lang="{each}" crossorigin href="/{file}">'
        for each in LANGUAGES
        for file in built.words_for(path, each)
    ]
    files = [_link_to(file) for file in built.files_for(path)]
    kind = "prerendered first-screen" if path == "/" else "prerendered"
    bodies = [
        f'<div class="{kind}" lang="{each}">{built.bodies[path][each]}</div>'
        for each in (languages if path in built.bodies else ())
    ]
    attributes = f'lang="{languages[0]}"' + (f' data-named-language="{named}"' if named else "")

    html = re.sub(r"(?s)<!--.*?-->\s*", "", built.template)
    for marker, filling in {
        '<html lang="en">': [f"<html {attributes}>"],
        "<title>Hearts</title>": tags,
        "</head>": [*files, "</head>"],
        "</body>": [*bodies, *_notices(languages), "</body>"],
    }.items():
        html = html.replace(marker, "\n".join(filling))
    return re.sub(r' (href|src)="\.?/', rf' \1="{root}', html)


def _search_tags(
    built: Built, path: str, named: Language | None, languages: Sequence[Language], url: str | None
) -> list[str]:
    if path not in built.bodies:
        # Such a page is someone's own game, or is empty until its script has run.
        unlisted = '<meta name="robots" content="noindex">'
        return [*search.description_tags("/", languages, url), unlisted]
    canonical = "" if path == "/" and not named else search.address_in(languages[0], path)
    addresses = search.address_tags(path, canonical, url) if url else []
    return [*search.description_tags(path, languages, url), *addresses]


def _link_to(file: str) -> str:
    relation = "stylesheet" if file.endswith(".css") else "modulepreload"
    return f'<link rel="{relation}" crossorigin href="/{file}">'


def _notices(languages: Sequence[Language]) -> list[str]:
    """Returns what is said if the app cannot start. `early.js` decides when it is late."""

    def lines(key: str, control: str, label: str) -> str:
        return "".join(
            f'<p lang="{language}">{escape(say(language, key))} '
            + control.format(
                label=escape(say(language, label)),
                rules=search.address_in(language, f"/rules/{DEFAULT_PRESET}"),
            )
            + "</p>"
            for language in languages
        )

    no_scripts = lines("search.needs-scripts", '<a href="/{rules}">{label}</a>', "home.rules")
    late = lines("search.not-loaded", '<button class="button small">{label}</button>', "app.retry")
    notice = 'class="page-notice paper" data-nosnippet'
    return [
        f"<noscript><div {notice}>{no_scripts}</div></noscript>",
        f'<div id="not-loaded" role="alert" {notice} hidden>{late}</div>',
    ]
