"""What the static site has stored, read from IndexedDB behind the application's back."""

import json

from hearts import Rules
from hearts.rulebook.views import rules_info

_READ = """name => new Promise(resolve => {
    const opening = indexedDB.open("hearts");
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = () => resolve([]);
    opening.onsuccess = () => {
        const reading = opening.result.transaction(name).objectStore(name).getAll();
        reading.onsuccess = () => resolve(reading.result);
        opening.result.close();
    };
})"""


def stored(page, name):
    return page.evaluate(_READ, name)


def stored_events(page, *types):
    rows = [row for row in stored(page, "events") if not types or row["type"] in types]
    return [{**json.loads(row["data"]), "seq": row["seq"], "type": row["type"]} for row in rows]


def own_plays(page):
    return [event["card"] for event in stored_events(page, "played") if event["seat"] == 0]


def code_of(**options):
    """What the setting `rulesCode` holds for these rules."""
    return rules_info("black-lady", Rules(**options))["code"]


def hand_of(page):
    cards = page.locator(".hand [data-card]")
    return sorted(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))
