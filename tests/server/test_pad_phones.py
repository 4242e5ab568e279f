"""Three phones keep one pad over HTTP, going offline and back in any order."""

import random
from itertools import count

import pytest

from tests.support.clients import Person
from tests.support.pads import NAMES, numbers

# Few enough that phones often agree by chance.
POINTS = [[13, 13, 0, 0], [0, 20, 6, 0], [1, 2, 3, 20], [5, 5, 8, 8]]
fresh_ids = (f"edit-{number}" for number in count())


def entries_in(*rows):
    """The points of each entry, by its id."""
    return {
        entry: each["points"]
        for row in rows
        for each in (row, *row["rivals"])
        for entry in each.get("entries", [each["id"]])
    }


class Phone:
    """It shows the pad as it last heard it, with its own waiting edits laid over that."""

    def __init__(self, person, path):
        self.person, self.path = person, path
        self.outbox = []  # each edit, with the entries that its person asked to be rid of
        self.hear()

    def hear(self):
        self.pad = self.person.get(self.path).json()
        self.rows, self.earlier = self.pad["rows"], []

    def act(self, rng):
        kind = rng.choice(["add"] * 4 + ["correct", "correct", "remove", "settle", "undo", "undo"])
        if kind == "undo":
            return self.undo()
        edit, points = {"id": next(fresh_ids), "type": kind}, rng.choice(POINTS)
        own = {"id": edit["id"], "entries": [edit["id"]], "points": points, "rivals": []}
        if kind == "add" or not self.rows:
            after = self.rows[-1]["id"] if self.rows else None
            edit |= {"type": "add", "after": after, "entry": numbers(*points)}
            return self.make(edit, [], [*self.rows, own])
        row = rng.choice(self.rows[-3:])
        alike = list(entries_in({**row, "rivals": []}))
        edit["row"] = row["id"]
        if kind == "correct":
            edit |= {"entry": numbers(*points), "saw": alike}
            asked, becomes = alike, [{**own, "id": row["id"], "rivals": row["rivals"]}]
        elif kind == "remove":
            asked, becomes = list(entries_in(row)), []
            edit["saw"] = asked
        elif row["rivals"]:
            rival, keep = row["rivals"][0], rng.choice(["row", "rival", "both"])
            others = list(entries_in({**rival, "rivals": []}))
            edit |= {"rival": rival["id"], "keep": keep, "saw": alike + others}
            asked, becomes = {"row": others, "rival": alike, "both": []}[keep], [row]
        else:
            return None
        place = self.rows.index(row)
        return self.make(edit, asked, [*self.rows[:place], *becomes, *self.rows[place + 1 :]])

    def make(self, edit, asked, rows):
        self.outbox.append((edit, asked))
        self.earlier.append((edit["id"], self.rows))
        self.rows = rows

    def undo(self):
        if self.earlier:
            (target, self.rows), saw = self.earlier.pop(), []
        elif self.pad["undo"]:
            target, saw = self.pad["undo"]["edit"], self.pad["undo"].get("entries", [])
            assert set(saw) <= entries_in(*self.pad["rows"]).keys()
        else:
            return
        edit = {"id": next(fresh_ids), "type": "undo", "edit": target, "saw": saw}
        self.outbox.append((edit, [target, *saw]))

    def send(self, before, *, answer_is_lost=False):
        """Sends the first waiting edit, checks what it did, and returns the entries on the pad."""
        edit, asked = self.outbox[0]
        first_time = not edit.get("sent")
        answer = self.person.post(
            f"{self.path}/edits", {k: edit[k] for k in edit.keys() - {"sent"}}
        )
        edit["sent"] = True
        if not answer_is_lost:
            self.outbox.pop(0)
        if answer.status_code != 200:
            assert answer.json()["reason"] in ("row-removed", "cannot-undo"), answer.text
            edit["sent"] = False
            return before
        after = entries_in(*answer.json()["rows"])
        assert all(after.get(entry) == before[entry] for entry in before.keys() - asked), edit
        if not first_time:
            assert after == before
        elif "entry" in edit:
            assert after[edit["id"]] == edit["entry"]["points"]
        if first_time and edit["type"] in ("correct", "remove"):
            assert not after.keys() & asked
        return after


@pytest.mark.parametrize("seed", range(6))
def test_no_entry_goes_unless_someone_who_saw_it_asks_and_all_phones_end_alike(server, me, seed):
    rng = random.Random(seed)
    path = "/pads/" + me.post("/pads", {"names": NAMES[:4], "code": "classic.t1000"}).json()["id"]
    me.post(f"{path}/sharing", {"others_may_write": True})
    phones = [Phone(person, path) for person in (me, Person(server.url), Person(server.url))]
    online, saved = set(phones), {}
    for _ in range(150):
        phone, roll = rng.choice(phones), rng.random()
        if roll < 0.15:
            online ^= {phone}
        elif roll < 0.55 or phone not in online:
            phone.act(rng)
        else:
            for _ in range(min(len(phone.outbox), rng.randint(1, 6))):
                saved = phone.send(saved, answer_is_lost=rng.random() < 0.1)
            if not phone.outbox:
                phone.hear()
    while owing := [phone for phone in phones if phone.outbox]:
        saved = rng.choice(owing).send(saved)
    for phone in phones:
        phone.hear()
    assert phones[0].rows == phones[1].rows == phones[2].rows
    assert entries_in(*phones[0].rows) == saved != {}
