from playwright.sync_api import expect

from tests.support.at_pad import Keeper
from tests.support.browser import PHONE

# Chromium is slow to notice a lowered quota, so the database refuses as it would then.
FILL_DISK = """() => {
    const { add } = IDBObjectStore.prototype;
    self.full = true;
    IDBObjectStore.prototype.add = function (row) {
        if (self.full) throw new DOMException("", "QuotaExceededError");
        return add.call(this, row);
    };
}"""


def test_a_pad_on_a_full_disk_says_so_and_catches_up(visit):
    visitor = visit("pad/", size=PHONE, language="ja")
    page, words = visitor.page, visitor.words
    keeper = Keeper.starting(visitor, ["あき", "べん", "ちよ", "だん"])
    page.workers[0].evaluate(FILL_DISK)

    keeper.type(13, 13, 0, 0)
    notices, unsaved = page.locator(".notices"), words("unsaved.count", count=1)
    expect(notices).to_have_text(f"{unsaved} {words('device.storage-full')}")
    expect(keeper.rows).to_contain_text(words("unsaved.row"))

    page.workers[0].evaluate("self.full = false")
    expect(notices).not_to_contain_text(unsaved)
    expect(keeper.rows).to_contain_text("13")
    expect(keeper.rows).not_to_contain_text(words("unsaved.row"))
