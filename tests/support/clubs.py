"""A club at a `Place`, with people called by their names."""

from itertools import count

import pytest

from hearts.core.errors import InputError
from tests.support.places import numbers_edit

NINE = ["Ann", "Bob", "Cy", "Dee", "Eve", "松", "竹", "梅", "=1+1"]
DATE = "2027-01-08"
_ids = count()


class AtClub:
    def __init__(self, place, id):
        self.place, self.id = place, id

    @classmethod
    async def open(cls, place, people=NINE, code="classic.d1", name="金曜会"):
        return cls(place, (await place("POST /clubs", name=name, people=people, code=code))["id"])

    async def get(self, rest="", *path, **query):
        return await self.place(f"GET /clubs/{{id}}{rest}", self.id, *path, **query)

    async def edit(self, type, **fields):
        body = {"type": type, "id": f"edit {next(_ids)}", **fields}
        return await self.place("POST /clubs/{id}/edits", self.id, body)

    async def refusal(self, type, **fields):
        before = await self.place.rows()
        with pytest.raises(InputError) as refused:
            await self.edit(type, **fields)
        assert await self.place.rows() == before
        return refused.value.reason

    async def undo(self):
        return await self.edit("undo", change=(await self.get())["undo"]["change"])

    async def ids(self):
        return {person["name"]: person["id"] for person in (await self.get())["people"]}

    async def draw(self, names=None, date=DATE, **fields):
        """Returns the new round's games."""
        ids = await self.ids()
        people = [ids[name] for name in names or ids]
        evening = (await self.edit("draw", people=people, date=date, **fields))["evening"]
        return [game for game in evening["games"] if game["round"] == evening["round"]]

    async def score(self, pad, *points):
        rows = (await self.place("GET /pads/{id}", pad))["rows"]
        edit = numbers_edit(f"deal {next(_ids)}", rows[-1]["id"] if rows else None, *points)
        return await self.place("POST /pads/{id}/edits", pad, edit)

    async def add_game(self, names, *deals, code="classic.d1", **fields):
        """Scores a pad of its own, adds it, and returns its id."""
        pad = (await self.place("POST /pads", names=names, code=code))["id"]
        for points in deals:
            await self.score(pad, *points)
        await self.edit("add-pad", pad=pad, **{"date": DATE, **fields})
        return pad

    async def figures(self, *fields, **query):
        rows = (await self.get("/standings", **query))["rows"]
        return {row["name"]: tuple(row[field] for field in fields) for row in rows}
