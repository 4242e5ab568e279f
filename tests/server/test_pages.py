"""The server's HTML documents, and the page's built files."""

import re
import shutil
from html import escape
from xml.etree import ElementTree

import pytest

from hearts.core.presets import PRESETS
from hearts.locales import LANGUAGES, say
from tests.support.clients import Person
from tests.support.page_weight import MOST_BYTES, STATIC, first_screen_files, weight
from tests.support.server import server_thread

PUBLIC = "https://hearts.example"


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with server_thread(tmp_path_factory.mktemp("pages") / "db", public_url=PUBLIC) as server:
        yield Person(server.url).http


def canonical(page):
    return re.search(r'rel="canonical" href="(.*?)"', page.text)[1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_screen_needs_at_most_80_kb_of_script_and_styles(language):
    assert weight(first_screen_files(language)) <= MOST_BYTES


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_has_its_rules_in_the_language_of_the_address(http, preset, language):
    other = {"Accept-Language": "ja" if language == "en" else "en"}
    page = http.get(f"/{language}/rules/{preset}/", headers=other)
    title = say(language, "search.rules-title", name=say(language, f"preset.{preset}"))
    assert f"<title>{escape(title)}</title>" in page.text
    assert f'<html lang="{language}"' in page.text
    assert say(language, "rulebook.title-aim") in page.text
    assert canonical(page) == f"{PUBLIC}/{language}/rules/{preset}/"
    assert f'hreflang="x-default" href="{PUBLIC}/en/rules/{preset}/"' in page.text


def test_an_address_without_a_language_is_in_the_readers(http):
    japanese = {"Accept-Language": "ja,en;q=0.8"}
    home, rules = (http.get(path, headers=japanese) for path in ("/", "/rules/spot"))
    assert say("ja", "home.deal") in home.text
    assert say("en", "home.deal") not in home.text
    assert "Accept-Language" in home.headers["vary"]
    assert (canonical(home), canonical(rules)) == (f"{PUBLIC}/", f"{PUBLIC}/ja/rules/spot/")
    assert http.get("/index.html", headers=japanese).text == home.text

    etag = {"If-None-Match": home.headers["etag"]}
    assert http.get("/", headers=etag | japanese).status_code == 304
    assert http.get("/", headers=etag).status_code == 200


def test_the_sitemap_lists_every_page_by_its_canonical_address(http):
    assert f"Sitemap: {PUBLIC}/sitemap.xml" in http.get("/robots.txt").text
    listed = [each[0].text for each in ElementTree.fromstring(http.get("/sitemap.xml").content)]
    assert len(listed) == 1 + len(LANGUAGES) * (2 + len(PRESETS))
    for address in listed:
        page = http.get(address.removeprefix(PUBLIC))
        assert canonical(page) == address
        assert "noindex" not in page.text
    picture = re.search(r'"og:image" content="(.*?)"', page.text)[1]
    assert http.get(picture.removeprefix(PUBLIC)).headers["content-type"] == "image/jpeg"


def test_any_other_address_is_the_app_and_is_not_to_be_listed(tmp_path, monkeypatch):
    static = shutil.copytree(STATIC, tmp_path / "static")
    (tmp_path / "secret.txt").write_text("secret", "utf-8")
    monkeypatch.setenv("HEARTS_STATIC", str(static))
    with server_thread(tmp_path / "db") as server:
        http = Person(server.url).http
        outside = ["/%2e%2e/secret.txt", f"/%2f{tmp_path}/secret.txt", "/..%5csecret.txt"]
        for path in ("/t/secret", "/rules/classic.n5", "/%00", "/" + "x" * 999, *outside):
            page = http.get(path)
            assert 'content="noindex"' in page.text
            assert "secret" not in page.text
            assert page.headers["cache-control"] == "no-cache"
            assert "set-cookie" not in page.headers

        # Without a public address, nothing is said that needs one.
        assert not re.search("canonical|hreflang|og:image", http.get("/ja/").text)
        assert "Sitemap" not in http.get("/robots.txt").text
        assert http.get("/sitemap.xml").status_code == 404


def test_assets_are_compressed_and_kept(http):
    address = re.search(r'src="(/assets/index[^"]+)"', http.get("/").text)[1]
    script = http.get(address)
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]
    # The server compresses a long file in pieces, which changes its size a little.
    assert script.num_bytes_downloaded == pytest.approx(weight([address[1:]]), rel=0.005)
    plain = http.get(address, headers={"Accept-Encoding": "identity"})
    assert plain.num_bytes_downloaded == len(script.content)
    assert http.get("/assets/index-0.js").status_code == 404
