"""What a person may settle about how a sheet is read, and the questions that ask for it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from hearts.core import checks
from hearts.core.errors import InputError, shown
from hearts.locales import Message
from hearts.pad.sheets.cells import letters, plain, refusal
from hearts.pad.sheets.roles import ROLES, Role
from hearts.pad.sheets.tables import Table

# The settings that take one of a few values. They are flags of `hearts score` too.
SETTINGS = {
    "cells": ("points", "totals", "countdown", "finals"),
    "penalties": ("plus", "minus"),
    "first-column": ("player", "labels"),
    "last-row": ("deal", "totals"),
    "confirm": ("yes", "no"),
}
_SETTLED_ROLE = re.compile(r"(?:(\d{1,5}):)?(.+)=(\w+)")


@dataclass(frozen=True, slots=True)
class Doubt:
    """A question about a sheet, which a setting answers."""

    setting: str
    values: tuple[str, ...]
    question: Message


class Ambiguous(InputError):
    def __init__(self, doubt: Doubt) -> None:
        super().__init__("ambiguous-sheet", doubt.question)
        self.doubt = doubt


def role_doubt(table: Table, column: int, *roles: Role) -> Doubt:
    roles = tuple(sorted(roles, key=ROLES.index))
    one, other = (Message(f"sheet.role-{role}-is") for role in roles)
    letter, heading = letters(column), shown(table.header.cell(column))
    question = Message("sheet.which-columns", column=letter, heading=heading, one=one, other=other)
    return Doubt("columns", tuple(f"{letter}={role}" for role in roles), question)


def check_settings(settled: Mapping[str, str]) -> None:
    for name in SETTINGS.keys() & settled.keys():
        checks.one_of(name, settled[name], SETTINGS[name])


def settled_roles(tables: list[Table], settled: Mapping[str, str]) -> list[dict[int, Role]]:
    """Returns each table's roles by column, from `columns`, such as `A=game,2:Bonus=other`."""
    roles: list[dict[int, Role]] = [{} for _ in tables]
    if first := settled.get("first-column"):
        for own, table in zip(roles, tables, strict=True):
            if table.header.cell(0) and not table.stamp:
                own[0] = "player" if first == "player" else "deal"
    for text in filter(None, settled.get("columns", "").split(",")):
        found = _SETTLED_ROLE.fullmatch(plain(text))
        if not found or found[3] not in ROLES:
            raise refusal("bad-role", value=shown(text), roles=list(ROLES))
        number, name, role = found.groups()
        places = [
            (roles[n], column)
            for n, table in enumerate(tables)
            if number is None or int(number) == n + 1
            if (column := _column_called(name.strip(), table)) is not None
        ]
        if not places:
            raise refusal("no-such-column", value=shown(text))
        for own, column in places:
            own[column] = ROLES[ROLES.index(role)]
    return roles


def skipped_tables(count: int, settled: Mapping[str, str]) -> set[int]:
    """Returns the places, from 0, of the tables that `skip` leaves out."""
    numbers = filter(None, plain(settled.get("skip", "")).split(","))
    given = (int(text) if re.fullmatch(r"\d{1,5}", text) else text for text in numbers)
    return {checks.whole_number("skip", number, 1, count) - 1 for number in given}


def _column_called(name: str, table: Table) -> int | None:
    """A letter comes before a heading, since every column has one."""
    columns = range(table.width)
    by_letter = (n for n in columns if letters(n).lower() == name)
    by_heading = (n for n in columns if plain(table.header.cell(n)) == name)
    return next(by_letter, next(by_heading, None))
