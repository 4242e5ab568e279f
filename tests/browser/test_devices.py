"""Small screens, big text, old browsers, and sound that needs a gesture."""

import pytest
from playwright.sync_api import expect

from tests.support.at_table import has_move
from tests.support.browser import PHONE

SMALL_THINGS = """() => [...document.body.querySelectorAll("*")].flatMap((element) => {
  if (!element.checkVisibility() || element.closest("svg, [aria-hidden], .unseen")) return [];
  const { width, height } = element.getBoundingClientRect();
  const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const tiny = hasText && parseFloat(getComputedStyle(element).fontSize) < 12;
  const pressed = "button, a.button, a.tool, summary, select, .input, label:has(input)";
  const narrow = element.matches(pressed) && Math.min(width, height) < 43.9;
  return tiny || narrow ? [`${width}x${height} ${element.outerHTML.slice(0, 120)}`] : [];
})"""


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("path", ["/", "/r/omnibus.p1_2.g100~50", "/rules", "/friends", "/pad"])
def test_labels_can_be_read_and_targets_hit_on_a_phone(visit, path, language):
    page = visit(path, language=language, size=PHONE, touch=True).page
    page.wait_for_load_state("networkidle")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate(SMALL_THINGS) == []


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("path", ["/new", "/"])
def test_big_text_does_not_clip_the_title(visit, path, language):
    player = visit(path, language=language, size=PHONE, touch=True)
    page = player.page
    if path == "/":
        player.button("home.deal").tap()
        assert has_move(player)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(page.locator("header h1")).to_be_visible()
    whole = """element => element.scrollWidth <= element.clientWidth
        && element.getBoundingClientRect().top >= 0"""
    for part in page.locator("header :is(h1, h1 span:first-child, p)").all():
        assert part.evaluate(whole), part.inner_text()


def test_a_browser_that_is_too_old_is_told_so_in_both_languages(visit):
    page = visit().page
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.get_by_text("16.4")).to_have_count(0)

    page.add_init_script("delete Array.prototype.toSorted")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("iOS 16.4 or later")
    expect(page.get_by_role("alert")).to_contain_text("iOS 16.4 以降")
    expect(page.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("sound", [True, False])
def test_sound_is_started_within_the_first_tap(visit, sound):
    """WebKit allows it only there, and Chromium at any time after."""
    page = visit(size=PHONE, touch=True, sound=sound).page
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.evaluate("""() => {
        const resume = AudioContext.prototype.resume;
        AudioContext.prototype.resume = function () {
            window.resumedBy ??= window.event?.type;
            return resume.call(this);
        };
    }""")
    page.get_by_role("heading", level=1).tap()
    assert page.evaluate("window.resumedBy") == ("pointerup" if sound else None)
