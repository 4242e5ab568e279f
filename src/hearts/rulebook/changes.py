"""How a set of rules differs from its preset, in a few words an option."""

from collections.abc import Sequence

from hearts.core import laws
from hearts.core.cards import Card, cards_in
from hearts.core.rules import Rules
from hearts.core.wording import pass_direction
from hearts.locales import Argument, Message
from hearts.rulebook.prices import prices_of

_MOST_CARDS_NAMED = 3


def differences(preset: str, rules: Rules) -> list[Message]:
    """One message for each option whose difference bears on the game, in the options' order."""
    base = Rules.preset(preset)
    changed = rules.differences_from(base)
    return [_change(name, base, rules) for name in changed if _has_effect(name, base, rules)]


def in_one_line(changes: Sequence[Message]) -> Message:
    """The differences as one message. Commas cannot part them, as one may hold a list of cards."""
    first, *rest = changes
    return _words("then", first=first, rest=in_one_line(rest)) if rest else first


def _has_effect(name: str, base: Rules, rules: Rules) -> bool:
    passes = any(rules.pass_offsets)
    must_break = bool(rules.laws.breakers and rules.laws.deck & laws.ALL_HEARTS)
    match name:
        case "passing":
            return (
                rules.pass_offsets
                != Rules(players=rules.players, passing=base.passing).pass_offsets
            )
        case "widow_shown" | "widow_to":
            return bool(rules.widow)
        case "pass_count" | "second_pass":
            return passes
        case "unpassable":
            return passes and bool(rules.laws.unpassable)
        case "break_hearts":
            return bool(rules.laws.deck & laws.ALL_HEARTS)
        case "queen_escape":
            return must_break and bool(rules.laws.deck & laws.QUEEN_OF_SPADES)
        case "points":
            return bool(_repriced(base, rules))
        case "sun" | "moon_points":
            return rules.moon != "off"
        case "team_moon":
            return bool(rules.teams) and rules.moon != "off"
        case "target" | "ends":
            return rules.deals is None
    return True


def _repriced(base: Rules, rules: Rules) -> list[Card]:
    """The cards in play whose points differ from the preset's, which may leave other cards out."""
    usual = Rules(points=base.points)
    return [card for card in rules.deck if rules.points_of(card) != usual.points_of(card)]


def _words(key: str, /, **args: Argument) -> Message:
    return Message(f"change.{key}", **args)


def _change(name: str, base: Rules, rules: Rules) -> Message:
    value, key = getattr(rules, name), name.replace("_", "-")
    if name == "passing":
        return _passing(rules)
    if name == "points":
        return _points(base, rules)
    if name == "unpassable":
        return _words(key, cards=cards_in(rules.laws.unpassable))
    if name == "moon_points":
        return _words(key, count=rules.laws.moon_points)
    if isinstance(value, bool):
        return _words(f"{key}-{'on' if value else 'off'}")
    if not value:
        return _words(f"{key}-none")
    if name == "teams":
        return _words(key, count=rules.teams, size=rules.players // rules.teams)
    if name == "widow":
        return _words(key, count=rules.widow_size)
    if name == "reprieves":
        drops = [Message("rulebook.drop", total=high, lower=low) for high, low in value.items()]
        return _words(key, drops=drops)
    if isinstance(value, str):
        return _words(f"{key}-{value}")
    return _words(key, count=value) if isinstance(value, int) else _words(key, cards=value)


def _passing(rules: Rules) -> Message:
    if not any(rules.pass_offsets):
        return _words("passing-none")
    directions = [pass_direction(rules.players, offset) for offset in rules.pass_offsets]
    if len(set(rules.pass_offsets)) == 1:
        return _words("passing-fixed", direction=directions[0])
    return _words("passing-changing", directions=directions)


def _points(base: Rules, rules: Rules) -> Message:
    changed = _repriced(base, rules)
    if len(changed) <= _MOST_CARDS_NAMED:
        return _words("points", prices=[_price([card], rules.points_of(card)) for card in changed])
    prices = prices_of(rules)
    whole_table = [_price(cards, points) for points, cards in prices.singled_out.items()]
    if prices.by_rank:
        whole_table.insert(0, _words("hearts-by-rank"))
    elif prices.hearts:
        whole_table.insert(0, _words("hearts", count=rules.points_of(prices.hearts[0])))
    return _words("points", prices=whole_table)


def _price(cards: list[Card], points: int) -> Message:
    kind = "penalty" if points > 0 else "bonus" if points else "free"
    return _words(kind, cards=cards, count=len(cards), points=abs(points))
