"""The line by which an exported sheet says how the game below it is to be read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from hearts.pad.sheets.cells import Line, refusal

VERSION = 1
NO_GAME = f"hearts-pad/{VERSION} cells=none"
"""What stands below this line, such as a table of standings, is passed over."""

_STAMP = re.compile(r"hearts-pad/(\d{1,6}) (.*)")


@dataclass(frozen=True, slots=True)
class Stamp:
    rules: str
    """The code of a rules link."""
    cells: str
    minus: bool
    ended: bool
    extra: Mapping[str, str] = field(default_factory=dict)
    """What else the writer had to say of the game, such as its `date`."""

    def __str__(self) -> str:
        penalties = "minus" if self.minus else "plus"
        text = f"hearts-pad/{VERSION} rules={self.rules} cells={self.cells} penalties={penalties}"
        extra = (f" {key}={value}" for key, value in self.extra.items())
        return text + " ended=early" * self.ended + "".join(extra)


def read_stamp(line: Line) -> Stamp | None:
    found = _STAMP.fullmatch(line.cell(0))
    if not found:
        return None
    if int(found[1]) > VERSION:
        raise refusal("newer-sheet", version=int(found[1]), newest=VERSION)
    fields = dict(word.split("=", 1) for word in found[2].split() if "=" in word)
    rules, cells, penalties, ended = (
        fields.pop(key, "") for key in ("rules", "cells", "penalties", "ended")
    )
    if not (rules and cells and penalties):
        return None
    cells = cells if cells in ("totals", "finals") else "points"
    return Stamp(rules, cells, penalties == "minus", bool(ended), fields)
