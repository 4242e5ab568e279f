"""The line by which an exported sheet says how it is to be read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from hearts.pad.sheets.cells import Line, refusal

VERSION = 1
_STAMP = re.compile(r"hearts-pad/(\d{1,6}) (.*)")


@dataclass(frozen=True, slots=True)
class Stamp:
    rules: str
    """The code of a rules link."""
    running: bool
    minus: bool
    ended: bool

    def __str__(self) -> str:
        cells = "totals" if self.running else "points"
        penalties = "minus" if self.minus else "plus"
        text = f"hearts-pad/{VERSION} rules={self.rules} cells={cells} penalties={penalties}"
        return text + " ended=early" * self.ended


def find_stamp(lines: Iterable[Line]) -> Stamp | None:
    for line in lines:
        if found := _STAMP.fullmatch(line.cell(0)):
            if int(found[1]) > VERSION:
                raise refusal("newer-sheet", version=int(found[1]), newest=VERSION)
            fields = dict(re.findall(r"\b([a-z]+)=(\S+)", found[2][:2000]))
            if {"rules", "cells", "penalties"} <= fields.keys():
                running, minus = fields["cells"] == "totals", fields["penalties"] == "minus"
                return Stamp(fields["rules"], running, minus, "ended" in fields)
    return None
