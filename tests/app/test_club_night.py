"""A club through the device's door, on every form of the store."""

import asyncio

from tests.support.doors import owner_of

NAMES = ["父", "母", "姉", "弟", "Ann", "Bob", "Cy", "Dee"]


def deal(id, *points):
    return {"id": id, "type": "add", "after": None, "entry": {"kind": "numbers", "points": points}}


def test_two_tabs_draw_score_and_follow_one_club(run):
    @run
    async def _(store):
        async with owner_of(store) as me, owner_of(store) as tab:
            made = await me.ask("POST", "/clubs", name="家族", people=NAMES, preset="one-deal")
            club, people = f"/clubs/{made['id']}", [person["id"] for person in made["people"]]
            draws = [
                each.ask("POST", f"{club}/edits", type="draw", id=id, people=people, after=None)
                for each, id in ((me, "a"), (tab, "b"))
            ]
            one, other = await asyncio.gather(*draws)
            assert one == other
            first, second = one["evening"]["games"]
            assert len((await me.ask("GET", "/pads"))["pads"]) == 2

            news = asyncio.Queue()
            following = asyncio.create_task(me.door.follow(f"{club}/events", news.put))
            await news.get()
            await me.ask("POST", f"/pads/{first['pad']}/edits", **deal("x", 0, 2, 4, 7))
            assert await news.get() == {"type": "changed"}
            following.cancel()
            assert (await me.ask("GET", f"{club}/standings"))["games"] == 1

            await tab.ask("POST", f"/pads/{second['pad']}/edits", **deal("y", 3, 3, 1, 6))
            rows = (await me.ask("GET", f"{club}/standings?by=rating"))["rows"]
            assert {row["person"] for row in rows[:2]} == {first["people"][0], second["people"][2]}
            assert [row["rank"] for row in rows[:3]] == [1, 2, 3]

            file = (await me.door.answer("GET", f"{club}/sheet?format=xlsx")).content
            copy = f"/clubs/{(await me.ask('POST', '/clubs', name='写し'))['id']}"
            added = [await me.ask("POST", f"{copy}/sheets?season=2027", file) for _ in range(2)]
            assert [report["added"] for report in added] == [2, 0]
            again = (await me.ask("GET", f"{copy}/standings?by=rating"))["rows"]
            assert {row["name"]: row["rating"] for row in again} == {
                row["name"]: row["rating"] for row in rows
            }
