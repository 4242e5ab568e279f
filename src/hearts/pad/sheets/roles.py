"""The ways in which a table's columns may be meant, the likeliest first.

The roles alone settle the layout:

    player, player, player         a column for each player
    name, points                   a row for each player and deal
    name, points, points           a row for each player, with the deals along the top
    name, points, name, points     a row for each deal or game, with whoever played
"""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, groupby, pairwise
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias, get_args

from hearts.core.laws import MAX_PLAYERS
from hearts.pad.sheets.cells import plain, read_count
from hearts.pad.sheets.columns import Column, runs_of
from hearts.pad.sheets.costs import HINT, PLAIN, WINNER_MARGIN
from hearts.pad.sheets.headings import names_a_deal

Role: TypeAlias = Literal["player", "name", "points", "game", "deal", "date", "other"]
Roles: TypeAlias = Mapping[int, Role]
ROLES: tuple[Role, ...] = get_args(Role)

# How many columns may go against their looks, and among how many of the least telling.
_MOST_CHANGES, _COLUMNS_DOUBTED = 3, 12
_MOST_NAME_COLUMNS = 4
_COST = attrgetter("cost")
_SEATS = {*"nesw東南西北", "north", "east", "south", "west"}


class Guess(NamedTuple):
    cost: float
    roles: Roles
    """Only the columns of names and scores. `with_labels` adds the rest."""


def guesses(columns: Sequence[Column], given: Roles, fewest: int) -> Iterator[Guess]:
    """`given` are the roles that the user has settled."""
    scored = {role for role in given.values() if role in ("player", "name", "points")}
    numeric = [
        replace(each, look=PLAIN) if each.index in given else each
        for each in columns
        if given.get(each.index) in ("player", "points")
        or (each.is_numeric and each.index not in given)
    ]
    by_name = (
        [] if "player" in scored else sorted(_by_name(columns, numeric, given, fewest), key=_COST)
    )
    if not scored <= {"player"}:
        return iter(by_name)
    # Headings are no names if they number the deals, or if each score has a name beside it.
    full = {each.index for each in columns if each.is_full}
    paired = (sum(guess.roles[n] == "name" for n in full & guess.roles.keys()) for guess in by_name)
    unnamed = max([sum(names_a_deal(each.heading) for each in numeric), *paired]) >= fewest
    sets = (
        Guess(cost + 2 * PLAIN * unnamed, roles)
        for cost, roles in _sets_of(numeric, given, fewest)
        # Too many columns can be a club's members only if some were away.
        if sum("" not in each.cells for each in numeric if each.index in roles) <= MAX_PLAYERS
    )
    return heapq.merge(sets, by_name, key=_COST)


def with_labels(roles: Roles, columns: Sequence[Column], given: Roles, fewest: int) -> Roles:
    """Adds the columns that say which game and deal a row belongs to."""
    spare = [each for each in columns if each.index not in roles and each.index not in given]
    names = [each for each in columns if roles.get(each.index) == "name"]
    scores = sum(role in ("player", "points") for role in roles.values())
    labels: dict[int, Role] = {each.index: "date" for each in spare if each.is_dates}
    spare = [each for each in spare if each.index not in labels]
    if len(names) == 1:
        labels |= _keys(spare, names[0], fewest, has_deals=scores == 1)
    else:
        labels |= _counters(spare, scores)
    settled = set(given.values()) & {"deal", "date"}
    labels = {index: role for index, role in labels.items() if role not in settled}
    others: Roles = {each.index: "other" for each in columns}
    return {**others, **labels, **given, **roles}


def usual_players(columns: Sequence[Column], given: Roles) -> set[int]:
    """Returns the columns that look more like players than not, before any sum is checked."""
    likely = {each.index for each in columns if each.look > 0}
    return (likely - given.keys()) | {n for n, role in given.items() if role == "player"}


def _sets_of(columns: Sequence[Column], given: Roles, fewest: int) -> Iterator[Guess]:
    """Yields each set of columns that could be the players, by how far it strays from the best."""
    usual = usual_players(columns, given)
    looks = {each.index: abs(each.look) for each in columns if each.index not in given}
    weakest = sorted(looks, key=looks.__getitem__)[:_COLUMNS_DOUBTED]
    changes = (each for count in range(_MOST_CHANGES + 1) for each in combinations(weakest, count))
    for cost, changed in sorted((sum(map(looks.__getitem__, each)), each) for each in changes):
        if len(players := usual.symmetric_difference(changed)) >= fewest:
            yield Guess(cost, dict.fromkeys(sorted(players), "player"))


def _by_name(
    columns: Sequence[Column], numeric: Sequence[Column], given: Roles, fewest: int
) -> Iterator[Guess]:
    """Yields the layouts in which the names stand in the rows."""
    names = [each for each in columns if given.get(each.index) == "name"]
    points = [each for each in numeric if each.index in given]
    free = [each for each in columns if each.index not in given]
    words = [each for each in free if each.is_text and not each.is_dates]
    after = {each.index for each in numeric if each.filled and not each.is_text}
    people = (each for each in words if not each.is_counter and each.kind in (None, "name"))
    pairs = [each.index for each in (*names, *people) if each.index + 1 in after]
    pairs = [each.index for each in names] if len(names) >= fewest else pairs
    scores = (
        [each.index for each in points] if len(points) == len(pairs) else [n + 1 for n in pairs]
    )
    paired: Roles = {**dict.fromkeys(pairs, "name"), **dict.fromkeys(scores, "points")}
    keeps_given = all(paired.get(each.index) == given[each.index] for each in (*names, *points))
    if len(paired) == 2 * len(pairs) >= 2 * fewest and keeps_given:
        yield Guess(HINT, paired)
    if len(names) > 1:
        return
    named = words + [each for each in free if each.kind == "name" and not each.is_text]
    costs = [(0, each) for each in names] or [
        (_as_names(each, named), each) for each in named if len(set(each.filled)) >= fewest
    ]
    for cost, name in sorted(costs, key=lambda pair: pair[0])[:_MOST_NAME_COLUMNS]:
        others = [each for each in numeric if each.index != name.index and each.filled]
        for extra, chosen in _points_beside(others, points):
            scored: Roles = dict.fromkeys((each.index for each in chosen), "points")
            # Scores are what a table is for, so columns of them are seldom left over.
            left = sum(each.look > HINT and each.index not in scored for each in others)
            yield Guess(2 + cost + extra + HINT * left, {name.index: "name", **scored})


def _as_names(column: Column, others: Sequence[Column]) -> int:
    """Players are listed in the same order each time, which those who pass to them are not."""
    names = [plain(cell) for cell in column.filled]
    turn = next((n for n, name in enumerate(names[:MAX_PLAYERS]) if name in names[:n]), MAX_PLAYERS)
    again = max(sum(map(str.__eq__, names, names[step:])) for step in (1, turn))
    is_regular = 2 * again >= len(names) - len(set(names))
    alike = (each for each in others if set(each.filled) == set(column.filled))
    # A column in runs of one row for each player may be the dealer's, and then tells nothing.
    alike = (each for each in alike if len(runs_of(each.cells)) * len(set(names)) != len(names))
    is_regular &= _in_runs(column) or not any(map(_in_runs, alike))
    odd = set(names) <= _SEATS or column.kind is not None or not is_regular
    if column.kind == "name":
        return 0
    if column.is_counter and names_a_deal(names[0]):
        return 3 * PLAIN
    return 2 + WINNER_MARGIN * odd + HINT * (not column.is_full)


def _in_runs(column: Column) -> bool:
    return column.is_full and 2 * len(runs_of(column.cells)) <= len(column.cells)


def _points_beside(
    columns: Sequence[Column], settled: Sequence[Column]
) -> Iterator[tuple[int, Sequence[Column]]]:
    """Yields the columns that could be the scores of the player whom each row names."""
    families = defaultdict[str, list[Column]](list)
    for column in columns:
        if re.search(r"\d", column.heading) and not column.kind:
            families[re.sub(r"[\d\W]|(?<=\d)(st|nd|rd|th)", "", plain(column.heading))] += [column]
    numbered = max(families.values(), key=len, default=[])
    if len(numbered) < 2:
        numbered = []
    plain_ones = [each for each in columns if each.look > HINT]
    if len(several := numbered or plain_ones) > 1:
        yield HINT * (not numbered), [*several, *(each for each in settled if each not in several)]
    if settled:
        yield 0, settled
        return
    for column in () if numbered else (each for each in columns if not each.is_counter):
        # Ranks are numbers too, but small ones.
        is_plain = (column.look > HINT and column.peak > MAX_PLAYERS) or column.kind == "total"
        yield PLAIN * (not is_plain), [column]


def _counters(columns: Sequence[Column], players: int) -> dict[int, Role]:
    """Returns the columns that number the games and the deals, where each row is one deal."""
    counters = [each for each in columns if each.is_counter and not each.goes_round(players)]
    if anew := next((each for each in counters if each.restarts), None):
        # A game's label changes only where the deals start again.
        games = [each for each in columns if _changes(each) <= {0, *anew.restarts}]
        games = [each for each in games if _is_label(each) and not each.is_counter]
        games = [each for each in games if len(_changes(each)) > 1 or each.kind == "game"]
        deals = [anew]
    else:
        games = [each for each in columns if not each.is_counter and _numbers_games(each)]
        # Games of just one turn round the table
        starts = _changes(games[0]) if games else set()
        turns = [each for each in columns if each.is_counter and set(each.restarts) <= starts]
        lone = [each for each in columns if each.cells == ["1"] and each not in games]
        deals = [each for each in turns if each.restarts] or counters or lone
    roles: dict[int, Role] = {each.index: "game" for each in games}
    return roles | {each.index: "deal" for each in deals[:1]}


def _keys(columns: Sequence[Column], name: Column, fewest: int, has_deals: bool) -> dict[int, Role]:
    """Returns the columns that say which rows of players belong together.

    Players share their values. In one player's rows they go as they do with a row for each deal.
    """
    people = [plain(cell) for cell in name.cells]
    most_seen = max(Counter(people).items(), key=lambda pair: pair[1], default=("", 0))[0]
    rows = [n for n, person in enumerate(people) if person == most_seen]
    shared: list[tuple[Column, Column]] = []
    for column in (each for each in columns if each.cells[:1] != [""]):
        cells, groups = _filled_down(column.cells), defaultdict[str, set[str]](set)
        for cell, person in zip(cells, people, strict=True):
            groups[cell].add(person)
        if sum(len(group) >= fewest for group in groups.values()) >= max(1, 0.75 * len(groups)):
            cells = [cells[n] for n in rows]
            own = replace(column, cells=cells)
            # A rank is shared too, but changes from each row to the next.
            if _in_runs(name) or _in_runs(replace(column, cells=_filled_down(column.cells))):
                shared.append((column, own))
    roles = _counters([own for _, own in shared], len(set(people)))
    for column, own in shared:
        is_once_each = len(set(own.cells)) == len(own.cells)
        if column.index in roles or not _is_label(column):
            continue
        if column.kind == "game" or (_numbers_games(column) and not is_once_each):
            roles[column.index] = "game"
        elif "deal" not in roles.values() and (_numbers_deals(own) or column.kind == "deal"):
            roles[column.index] = "deal"
    roles = roles or {own.index: "deal" for _, own in shared if own.is_counter}
    return roles if has_deals else dict.fromkeys(roles, "game")


def _numbers_deals(own: Column) -> bool:
    """Says whether one player's rows each have their own label. Minutes do, but in no order."""
    numbers = own.numbers
    in_order = numbers == sorted(numbers) or max(numbers) - min(numbers) < len(numbers)
    return (
        len(set(own.cells)) == len(own.cells) and in_order and bool(re.search(r"\d", own.cells[0]))
    )


def _is_label(column: Column) -> bool:
    """Says whether a column has a value from its first row on, and is no mere flag."""
    values = set(column.filled)
    return bool(column.cells and column.cells[0]) and (
        values != {"0", "1"} or column.kind == "game"
    )


def _numbers_games(column: Column) -> bool:
    runs = runs_of(column.cells)
    if not _is_label(column) or len(set(runs)) < len(runs) or len(runs) == len(column.cells) > 1:
        return False
    counts = [count for run in runs if (count := read_count(run)) is not None]
    if len(runs) == 1 or column.kind == "game":
        return column.kind == "game" or (column.is_full and counts == [1] and not column.kind)
    # A column of each deal's sum has runs too, where one was miscounted, and so may any short one.
    first = min(counts, default=0)
    if not column.is_text and len(runs) == 2 and (10 if len(column.cells) > 7 else 1) < first < 200:
        return False
    steps = {later - earlier for earlier, later in pairwise(counts)}
    in_order = len(counts) == len(runs) and steps in ({1}, {-1})
    is_id = column.is_text or min(counts, default=0) > 200
    return in_order or (is_id and column.is_full and 3 * len(runs) <= len(column.cells))


def _changes(column: Column) -> set[int]:
    """Returns the rows on which a column has a new value."""
    cells = enumerate(_filled_down(column.cells))
    return {next(run)[0] for _, run in groupby(cells, key=lambda pair: pair[1])}


def _filled_down(cells: Sequence[str]) -> list[str]:
    last = ""
    return [last := cell or last for cell in cells]
