"""An evening's rounds: each draw seats those who came, and makes a game of each table."""

import datetime
from collections import Counter
from collections.abc import Sequence

from hearts.club.draw import REMEMBERED_ROUNDS, Table, draw_tables, layouts, rules_by_size
from hearts.club.edits import Context, DrawTables
from hearts.club.limits import MOST_PRESENT, conflict
from hearts.club.log import ONLY, Club, Draw, Game, Records
from hearts.club.pads import Briefs, game_id, rules_of
from hearts.club.roster import person_of
from hearts.core import checks
from hearts.core.rules import Rules

PAUSE_SECONDS = 6 * 3600
"""A round drawn so soon after the last belongs to its evening, even after midnight."""


def games_of_evening(club: Club, date: str) -> list[Game]:
    return [game for game in club.games.values() if game["round"] and game["date"] == date]


def last_evening(club: Club) -> list[Game]:
    draw = club.draw
    return games_of_evening(club, draw["date"]) if draw else []


def has_deals(games: Sequence[Game], pads: Briefs) -> bool:
    return any(pads[game["pad"]].deals for game in games if game["pad"] in pads)


def drawn(club: Club, edit: DrawTables, date: str, context: Context) -> Records:
    """Returns the next round's records. Its pads are for the caller to open."""
    last, now = club.draw, context.now
    if "after" in edit and edit["after"] != (last and last["edit"]):
        return {}
    checks.items("people", edit["people"], MOST_PRESENT)
    present = list(dict.fromkeys(person_of(club, id)["id"] for id in edit["people"]))
    if last and now - last["drawn_at"] < PAUSE_SECONDS and _is_next_day(last["date"], date):
        date = last["date"]
    earlier, tonight, dropped = _earlier_rounds(club), games_of_evening(club, date), []
    if last and edit.get("redraw"):
        dropped = [game for game in last_evening(club) if game["round"] == last["round"]]
        if has_deals(dropped, context.pads):
            raise conflict("round-begun")
        earlier = earlier[1:] if dropped else earlier
        tonight = [game for game in tonight if game not in dropped]
    rules = rules_of(club.settings["code"])[1]
    if "seating" in edit:
        tables = _by_hand(club, rules, edit["seating"], present)
    else:
        played = Counter(club.known_as[id] for game in tonight for id in game["people"])
        sizes = _sizes(rules, len(present), edit.get("tables"))
        tables = draw_tables(present, sizes, earlier, played, rules.teams, context.chance)
    number = 1 + max((game["round"] for game in tonight), default=0)
    draw: Draw = {
        "id": ONLY,
        "at": now,
        "edit": edit["id"],
        "date": date,
        "round": number,
        "present": present,
        "drawn_at": now,
    }
    games: list[Game] = [{**game, "gone": True, "at": now} for game in dropped]
    games += [_game(club, table, draw, context.new_pad()) for table in tables]
    return {"draws": [draw], "games": games}


def _is_next_day(one: str, other: str) -> bool:
    return (datetime.date.fromisoformat(other) - datetime.date.fromisoformat(one)).days == 1


def _sizes(rules: Rules, present: int, tables: int | None) -> tuple[int, ...]:
    possible = layouts(rules, present)
    if not possible:
        raise conflict("too-few-present", count=min(rules_by_size(rules)))
    if tables is None:
        return possible[0]
    count = checks.whole_number("tables", tables, 1, len(possible))
    return next(layout for layout in possible if len(layout) == count)


def _by_hand(
    club: Club, rules: Rules, seating: Sequence[Table], present: Sequence[str]
) -> list[list[str]]:
    tables = [[person_of(club, id)["id"] for id in table] for table in seating]
    seated = Counter(person for table in tables for person in table)
    for person, count in seated.items():
        if count > 1:
            raise conflict("seated-twice", name=club.people[person]["name"])
        if person not in present:
            raise conflict("not-present", name=club.people[person]["name"])
    sizes = rules_by_size(rules)
    if not tables or any(len(table) not in sizes for table in tables):
        raise conflict("bad-table-size", sizes=list(sizes))
    return tables


def _earlier_rounds(club: Club) -> list[list[Table]]:
    """Returns the latest first. Games that were added afterwards make one round for each date."""
    rounds: dict[object, list[Table]] = {}
    for game in reversed(club.games.values()):
        key = game["date"], game["round"]
        if key not in rounds and len(rounds) > REMEMBERED_ROUNDS:
            break
        tables = rounds.setdefault(key, [])
        if len(tables) < MOST_PRESENT:
            tables.append([club.known_as[person] for person in game["people"]])
    return list(rounds.values())


def _game(club: Club, table: list[str], draw: Draw, pad: str) -> Game:
    return {
        "id": game_id(pad),
        "at": draw["at"],
        "pad": pad,
        "season": club.settings["season"],
        "people": table,
        "names": [club.people[person]["name"] for person in table],
        "date": draw["date"],
        "round": draw["round"],
    }
