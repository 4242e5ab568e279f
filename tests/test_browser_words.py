"""The browser asks only for words that exist, and writes none of its own."""

import re
from pathlib import Path

from hearts.locales import catalogue

ROOT = Path(__file__).parents[1]
AREAS = [path.stem for path in (ROOT / "src" / "hearts" / "locales" / "en").glob("*.json")]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in (ROOT / "web" / "src").rglob("*")
    if path.suffix in (".svelte", ".ts") and not path.name.endswith((".test.ts", ".d.ts"))
}
KEY = re.compile(rf"""(?<![=\w])["`]((?:{"|".join(AREAS)})\.(?:[\w-]|\$\{{[^}}]*\}})+)["`]""")


def test_every_key_in_the_browser_exists():
    known = [f"{area}.{key}" for area in AREAS for key in catalogue("en", area)]
    used = {(name, key) for name, text in SOURCES.items() for key in KEY.findall(text)}
    missing = [
        (name, key)
        for name, key in used
        if not any(map(re.compile(re.sub(r"\$\{.*?\}", ".+", key)).fullmatch, known))
    ]
    assert missing == []
    assert {"table.pass", "app.speed-${speed}"} <= {key for _, key in used}


def test_no_component_holds_words_of_its_own():
    found = []
    for name, text in SOURCES.items():
        if name.endswith(".svelte"):
            markup = re.sub(r"(?s)<(script|style|code)\b.*?</\1\s*>|<!--.*?-->", "", text)
            while (bare := re.sub(r"\{[^{}]*\}", "", markup)) != markup:
                markup = bare
            shown = re.sub(r"<[^>]*>", " ", markup)
            labels = re.findall(r'(?:aria-label|title|alt|placeholder)="([^"]*)"', markup)
            found += [(name, word) for word in re.findall(r"[^\W\d]{2,}", f"{shown} {labels}")]
    assert found == []
