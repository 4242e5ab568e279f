"""One person at the device's door, in plain Python."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count

from hearts.app.call import App
from hearts.app.runner import InlineRunner
from hearts.app.services import Services
from hearts.device.door import Door


class Owner:
    _moves = count()

    def __init__(self, door):
        self.door = door

    async def ask(self, method, target, file=None, *, status=None, language="en", **body):
        answer = await self.door.answer(method, target, file or json.dumps(body).encode(), language)
        assert answer.status == status if status else answer.status < 300, answer.content
        return json.loads(answer.content)

    async def next_turn(self, id):
        """Returns the table once the bots have moved."""
        while (table := await self.ask("GET", f"/tables/{id}"))["phase"] in ("pass", "play"):
            if table["legal"]:
                break
            await asyncio.sleep(0)
        return table

    async def move(self, table):
        move = {"next": True}
        if legal := table["legal"]:
            size = table["rules"]["options"]["pass_count"]
            move = {"pass": legal[:size]} if table["phase"] == "pass" else {"play": legal[-1]}
        await self.ask("POST", f"/tables/{table['id']}/moves", id=str(next(self._moves)), **move)

    async def play_out(self, id):
        while (table := await self.next_turn(id))["phase"] != "game-over":
            await self.move(table)
        return table


@asynccontextmanager
async def owner_of(store):
    """Each is like a tab: an application of its own, on a store that others may share."""
    services = Services(store, InlineRunner())
    try:
        yield Owner(Door(App(services)))
    finally:
        await services.stop()
