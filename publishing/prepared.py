"""Works out the answers that never change, so that the page need not wait for Python to give them.

`web/src/device/prepared.ts` reads the files, and knows from a request's path which one to open.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from hearts.app.call import App
from hearts.app.memory import MemoryStore
from hearts.app.runner import InlineRunner
from hearts.app.services import Services
from hearts.device.door import Door


class Exchange(NamedTuple):
    method: str
    path: str
    body: object
    answer: Any


def write(site: Path) -> None:
    (site / "prepared").mkdir()
    for name, exchanges in asyncio.run(_files()).items():
        (site / "prepared" / f"{name}.json").write_text(_json(_packed(exchanges)), "utf-8")


async def _files() -> dict[str, list[Exchange]]:
    door = Door(App(Services(MemoryStore(), InlineRunner())))
    presets, lesson = await _ask(door, "GET", "/presets"), await _ask(door, "GET", "/lesson")
    start = [presets, lesson, *[await _ask(door, "GET", path) for path in ("/server", "/options")]]
    files = {"start": start}
    for preset in (rules["preset"] for rules in presets.answer):
        start.append(await _ask(door, "GET", f"/rules/{preset}"))
        start.append(await _ask(door, "POST", "/rules", {"preset": preset, "rules": {}}))
        files[f"book-{preset}"] = [await _ask(door, "GET", f"/rules/{preset}/book")]
    parts = lesson.answer["parts"] + lesson.answer["games"]
    for scene in dict.fromkeys(scene for part in parts for scene in part["scenes"]):
        files[f"scene-{scene}"] = [each async for each in _scene_tree(door, scene, [])]
    return files


async def _scene_tree(door: Door, scene: str, moves: list[list[str]]) -> AsyncIterator[Exchange]:
    """Yields the scene after these moves, and after every way of going on from them."""
    exchange = await _ask(door, "POST", f"/lesson/{scene}", {"moves": moves})
    yield exchange
    if exchange.answer["verdict"]:
        return
    table = exchange.answer["table"]
    for cards in combinations(sorted(table["legal"]), table["pass_size"] or 1):
        async for later in _scene_tree(door, scene, [*moves, list(cards)]):
            yield later


async def _ask(door: Door, method: str, path: str, body: object = None) -> Exchange:
    answer = await door.answer(method, path, b"" if body is None else _json(body).encode())
    if answer.status != 200:
        raise RuntimeError(f"{method} {path} was refused: {answer.content.decode()}")
    return Exchange(method, path, body, json.loads(answer.content))


def _packed(exchanges: list[Exchange]) -> dict[str, object]:
    """Keeps each distinct value once, since a scene's answers are much alike."""
    numbers: dict[str, int] = {}

    def number_of(value: object) -> int:
        if isinstance(value, list):
            value = [number_of(member) for member in value]
        elif isinstance(value, dict):
            value = {key: number_of(member) for key, member in value.items()}
        return numbers.setdefault(_json(value), len(numbers))

    questions = {
        f"{method} {path} {_json(body)}": number_of(answer)
        for method, path, body, answer in exchanges
    }
    return {"questions": questions, "values": [json.loads(text) for text in numbers]}


def _json(value: object) -> str:
    """Spells a value as the browser's `JSON.stringify` does."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
