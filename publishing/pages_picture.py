"""Draws `web/public/preview.jpg`, for link previews: `python -m publishing.pages_picture URL`.

It restyles the first screen of a running Hearts, so it needs Chromium and Noto's Japanese fonts.
"""

import shutil
import sys

from playwright.sync_api import sync_playwright

from hearts.locales import say
from hearts.pages.document import EVERY_LANGUAGE
from publishing.tools import WEB

_STYLE = """
body * { visibility: hidden }
.fan, .fan *, #caption, #caption * { visibility: visible }
.fan { --card: 190px; position: fixed !important; left: 277px; top: 42px }
#caption { position: fixed; inset: 385px 0 0; text-align: center; font-size: 30px }
#caption h1 { margin-bottom: 10px; font: 700 84px/1.2 "Noto Serif CJK JP"; word-spacing: 0.3em }
#caption p { color: var(--gold) }
"""


def main(url: str) -> None:
    # Chat apps crop it to a square, so everything stands in the middle.
    names = " ".join(say(language, "app.title") for language in EVERY_LANGUAGE)
    aims = "".join(f"<p>{say(language, 'home.aim')}</p>" for language in EVERY_LANGUAGE)
    with sync_playwright() as playwright:
        found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=found)
        page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
        page.goto(url, wait_until="networkidle")
        page.add_style_tag(content=_STYLE)
        caption = f'<div id="caption"><h1>{names}</h1>{aims}</div>'
        page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", caption)
        page.screenshot(path=WEB / "public" / "preview.jpg", quality=70)


if __name__ == "__main__":
    main(sys.argv[1])
