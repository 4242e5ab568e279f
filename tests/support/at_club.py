"""A person running a club in a browser. Every tap is counted."""

import json

from playwright.sync_api import expect

from tests.support.at_pad import Keeper

_CELLS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))"


class Organiser(Keeper):
    def tap(self, locator):
        """With a mouse no press is taken for a double, so none needs to wait."""
        locator.click()
        self.taps += 1

    def found(self, name, people, code):
        """From the first screen. The rules are those that the browser last kept score under."""
        self.page.evaluate("code => localStorage['hearts.pad-rules'] = code", json.dumps(code))
        self.follow("pad.door")
        self.follow("club.door")
        self.page.get_by_label(self.words("club.club-name")).fill(name)
        self.page.get_by_label(self.words("club.members")).fill("、".join(people))
        self.press("club.create")
        expect(self.page.get_by_role("checkbox")).to_have_count(len(people))

    def follow(self, key, **args):
        self.tap(self.visitor.link(key, **args).first)

    def tab(self, name):
        tabs = self.page.get_by_role("navigation")
        self.tap(tabs.get_by_role("button", name=self.words(f"club.tab-{name}")))

    def open_table(self, number):
        """Returns the names on its pad."""
        self.follow("club.table", number=number)
        seats = self.page.get_by_role("region", name=self.words("pad.standings")).locator(".name")
        expect(seats.first).to_be_visible()
        return [name.replace("\xad", "") for name in seats.all_text_contents()]

    def cells(self):
        """The rows of the page's table, with the columns that a phone leaves out."""
        return self.page.locator("tbody tr").evaluate_all(_CELLS)
