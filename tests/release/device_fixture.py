"""Stores the static site's database: `python -m tests.release.device_fixture N SITE`.

It fills a browser from the data file of `stored/N`, so run `tests.release.fixtures` first.
"""

import base64
import gzip
import json
import sys

from playwright.sync_api import sync_playwright

from tests.release.fixtures import DATA_FILE, DAYS, STORED
from tests.support.chromium import chromium_path
from tests.support.pyodide import SitePython
from tests.support.site import serving

DEVICE_FILE = "device.json.gz"

_ASK = """
import base64, json
from js import host
from hearts.app.call import App
from hearts.app.runner import InlineRunner
from hearts.app.services import Services
from hearts.device.door import Door
from hearts.device.indexeddb import IndexedDbStore

method, target, body = json.loads(given)
services = Services(IndexedDbStore(host.transact), InlineRunner())
answer = await Door(App(services)).answer(method, target, base64.b64decode(body))
await services.stop()
assert answer.status < 300, answer
answer.content.decode()
"""
_DUMP = """async () => {
    const done = request => new Promise(r => request.onsuccess = () => r(request.result));
    const database = await done(indexedDB.open("hearts")), sets = {};
    for (const name of database.objectStoreNames) {
        const set = database.transaction(name).objectStore(name);
        const indexes = [...set.indexNames].map(index => [index, set.index(index).keyPath]);
        sets[name] = {keyPath: set.keyPath, indexes, rows: await done(set.getAll())};
    }
    return {version: database.version, sets};
}"""
RESTORE = """({version, sets}) => new Promise(resolve => {
    const opening = indexedDB.open("hearts", version);
    opening.onupgradeneeded = () => {
        for (const [name, {keyPath, indexes, rows}] of Object.entries(sets)) {
            const set = opening.result.createObjectStore(name, {keyPath});
            for (const index of indexes) set.createIndex(...index);
            for (const row of rows) set.add(row);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""


def ask(python, method, target, body=b""):
    return python.run(_ASK, [method, target, base64.b64encode(body).decode()])


def store(folder, site):
    with serving(site) as host, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path(playwright)).new_page()
        page.goto(host.url)
        python = SitePython(page, "charset_normalizer")
        ask(python, "POST", "/me/import", (folder / DATA_FILE).read_bytes())
        own = ask(python, "POST", "/tables", b'{"seats": ["me", "easy", "easy", "easy"]}')
        move = json.dumps({"id": "1", "pass": own["hand"][:3]}).encode()
        ask(python, "POST", f"/tables/{own['id']}/moves", move)

        lists = {kind: ask(python, "GET", f"/{kind}")[kind] for kind in ("tables", "pads")}
        over = [table for table in lists["tables"] if table["phase"] == "game-over"]
        paths = [f"/tables/{table['id']}{part}" for table in over for part in ("", "/record")]
        paths += [f"/pads/{pad['id']}" for pad in lists["pads"]]
        paths += ["/pads", "/reviews", "/challenges", "/me/statistics", "/me/data"]
        paths += [f"/clubs/{club['id']}" for club in ask(python, "GET", "/clubs")["clubs"]]
        paths += [f"/daily/{DAYS[-1]}"]
        known = {"get": {path: ask(python, "GET", path) for path in paths}, "in_play": own["id"]}
        stored = {"database": page.evaluate(_DUMP), **known}
    (folder / DEVICE_FILE).write_bytes(gzip.compress(json.dumps(stored).encode(), mtime=0))


if __name__ == "__main__":
    store(STORED / sys.argv[1], sys.argv[2])
