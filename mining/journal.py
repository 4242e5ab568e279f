"""Keeps what each game gave, one line a game, so that a run can be stopped and resumed."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from hearts.locales import Message
from mining.weighing import Weighed


class Find(Weighed):
    position: str


class Entry(TypedDict):
    game: int
    seconds: float
    finds: list[Find]


def entries(journal: Path) -> list[Entry]:
    """A line that was cut short is left out, and its game is mined again."""
    found = []
    for line in journal.read_text("utf-8").splitlines() if journal.exists() else ():
        with suppress(json.JSONDecodeError):
            found.append(json.loads(line))
    return found


def append(journal: Path, entry: Entry) -> None:
    with journal.open("a", encoding="utf-8") as file:
        file.write("\n" + json.dumps(entry))  # The line before may have been cut short.


def reason_of(find: Weighed) -> Message:
    """Returns the reason against the most tempting wrong card, which is the puzzle's own."""
    return Message.from_json(find["wrong"][0]["why"])
