"""The details of scoring: the moon, being clear, the totals and the end."""

from collections.abc import Iterator

from hearts.core import laws
from hearts.core.cards import cards_in
from hearts.core.rules import Rules
from hearts.core.wording import points_text
from hearts.rulebook.page import Paragraph, by_side, phrase, picture, told

_TRADITIONAL_POT = 26


def moon(rules: Rules) -> Iterator[Paragraph]:
    if rules.moon == "off":
        return
    worth, shared = rules.laws.moon_points, rules.laws.shared_moon
    penalty_cards = cards_in(rules.laws.penalty_cards)
    yield told("moon-is-side" if shared else "moon-is", [picture(card) for card in penalty_cards])
    if rules.widow:
        yield told("moon-widow")
    if rules.teams and not shared:
        yield told("moon-alone")
    yield from _moon_score(rules)
    if rules.moon_points is None and rules.pot != _TRADITIONAL_POT:
        yield told("ours-moon", pot=rules.pot)
    if rules.sun:
        yield told("moon-sun-side" if shared else "moon-sun", worth=worth, double=2 * worth)
    if rules.laws.bonus_cards:
        yield told("moon-bonus-cards", cards=cards_in(rules.laws.bonus_cards))


def _moon_score(rules: Rules) -> Iterator[Paragraph]:
    worth, side = rules.laws.moon_points, by_side(rules)
    if rules.moon == "shooter":
        gain, loss = points_text(rules, -worth), points_text(rules, rules.pot)
        yield told(f"moon-shooter{side}", gain=gain, loss=loss)
    elif rules.moon == "choose":
        yield told(f"moon-choose{side}", worth=worth)
        if rules.laws.shared_moon:
            yield told("ours-chooser")
    else:
        yield told(f"moon-others{side}", count=worth)
        if rules.moon == "best":
            yield told(f"moon-best{side}", worth=worth)


def clear(rules: Rules) -> Iterator[Paragraph]:
    if not (bonus := rules.clear_bonus):
        return
    yield told(f"clear-is{by_side(rules)}")
    yield told(f"clear-share{by_side(rules)}", bonus=bonus)
    yield told("clear-carry")
    if not rules.teams:
        sharers = min(3, rules.players - 1)
        share, left = divmod(bonus, sharers)
        gain = points_text(rules, -share)
        yield told("clear-example", clear=sharers, bonus=bonus, gain=gain, left=left)
    if rules.moon != "off":
        yield told("ours-carry-moon")
    yield told("ours-carry-end")


def score(rules: Rules) -> Iterator[Paragraph]:
    yield told("score-minus" if rules.show_minus else "score-plus")
    if rules.no_trick_bonus:
        key = "score-no-trick" if rules.moon == "off" else "score-no-trick-unless-moon"
        yield told(key + by_side(rules), count=rules.no_trick_bonus)
    if rules.reprieves:
        drops = [phrase("drop", total=total, lower=low) for total, low in rules.reprieves.items()]
        yield told("score-reprieves", drops=drops)
        if not rules.reprieves.keys().isdisjoint(rules.reprieves.values()):
            yield told("score-reprieves-once")


def end(rules: Rules) -> Iterator[Paragraph]:
    if rules.deals == "each":
        yield told("end-deals-each", players=rules.players)
    elif rules.deals:
        yield told("end-deals", count=rules.deals)
    else:
        yield told(f"end-{rules.ends}{by_side(rules)}", count=rules.target)
    yield told(f"end-{rules.ties}{by_side(rules)}")
    if not rules.deals or rules.ties == "play-on":
        yield told("end-at-last", deals=f"{laws.MAX_DEALS:,}")
