"""Plays the whole application in a process that may load no server library and start no thread."""

import _thread
import asyncio
import json
import sys
import threading
from itertools import combinations

BLOCKED = ("fastapi", "starlette", "pydantic", "pydantic_core", "sqlalchemy", "numba")
sys.modules.update(dict.fromkeys(BLOCKED))


def no_thread(*_, **__):
    raise RuntimeError("a thread was started")


threading.Thread.start = _thread.start_new_thread = no_thread


async def main():
    from hearts.app.call import App, Call
    from hearts.app.memory import MemoryStore
    from hearts.app.routes import ROUTES
    from hearts.app.runner import InlineRunner
    from hearts.app.services import Services
    from hearts.table.identity import Identity, Span

    call = Call(App(Services(MemoryStore(), InlineRunner())), Identity("ann", (Span("ann"),)))
    functions = {f"{route.method} {route.path}": route.function for route in ROUTES}

    async def ask(route, *path, **body):
        return json.loads(json.dumps(await functions[route](call, *path, **body)))

    table = await ask("POST /tables", rules={"target": 30})
    id, moves = table["id"], 0
    while (table := await ask("GET /tables/{id}", id))["phase"] != "game-over":
        await asyncio.sleep(0)
        if legal := table["legal"]:
            move = {"pass_": legal[:3]} if table["phase"] == "pass" else {"play": legal[0]}
        elif table["phase"] == "deal-over":
            move = {"next": True}
        else:
            continue
        await ask("POST /tables/{id}/moves", id, id_=str(moves := moves + 1), **move)

    pad = await ask("POST /pads", names=["A", "B", "C", "D"])
    entry = {"kind": "numbers", "points": [13, 6, 7, 0]}
    edit = {"id": "1", "type": "add", "after": None, "entry": entry}
    pad = await ask("POST /pads/{id}/edits", pad["id"], body=edit)

    async def solvable(name, made):
        scene = await ask("POST /lesson/{name}", name, moves=made)
        if scene["verdict"]:
            return scene["verdict"]["right"]
        view = scene["table"]
        legal, count = view["legal"], view["rules"]["options"]["pass_count"]
        for cards in combinations(legal, count if view["phase"] == "pass" else 1):
            if await solvable(name, [*made, list(cards)]):
                return True
        return False

    names = [name for part in (await ask("GET /lesson"))["parts"] for name in part["scenes"]]
    solved = {name: await solvable(name, []) for name in names}
    statistics = await ask("GET /me/statistics")
    print(json.dumps({"table": table, "pad": pad, "lesson": solved, "statistics": statistics}))


asyncio.run(main())
