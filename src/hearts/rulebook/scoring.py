"""The details of scoring: the moon, the totals and the end."""

from collections.abc import Iterator

from hearts.core import laws
from hearts.core.cards import cards_in
from hearts.core.rules import Rules
from hearts.core.wording import points_text
from hearts.rulebook.page import Paragraph, phrase, picture, told

_TRADITIONAL_POT = 26


def moon(rules: Rules) -> Iterator[Paragraph]:
    if rules.moon == "off":
        return
    pot = rules.pot
    penalty_cards = cards_in(rules.laws.penalty_cards)
    yield told("moon-is", [picture(card) for card in penalty_cards])
    if rules.moon == "shooter":
        yield told("moon-shooter", gain=points_text(rules, -pot), loss=points_text(rules, pot))
    else:
        yield told("moon-others", count=pot)
    if rules.moon == "best":
        yield told("moon-best", pot=pot)
    if pot != _TRADITIONAL_POT:
        yield told("ours-moon", pot=pot)
    if rules.sun:
        yield told("moon-sun", pot=pot, double=2 * pot)
    if rules.laws.bonus_cards:
        yield told("moon-bonus-cards", cards=cards_in(rules.laws.bonus_cards))


def score(rules: Rules) -> Iterator[Paragraph]:
    yield told("score-minus" if rules.show_minus else "score-plus")
    if rules.no_trick_bonus:
        key = "score-no-trick" if rules.moon == "off" else "score-no-trick-unless-moon"
        yield told(key, count=rules.no_trick_bonus)
    if rules.reprieves:
        drops = [phrase("drop", total=total, lower=low) for total, low in rules.reprieves.items()]
        yield told("score-reprieves", drops=drops)
        if not rules.reprieves.keys().isdisjoint(rules.reprieves.values()):
            yield told("score-reprieves-once")


def end(rules: Rules) -> Iterator[Paragraph]:
    if rules.deals:
        yield told("end-deals", count=rules.deals)
    else:
        yield told("end-exceed" if rules.ends == "exceed" else "end-reach", count=rules.target)
    yield told("end-share" if rules.ties == "share" else "end-play-on")
    if not rules.deals or rules.ties == "play-on":
        yield told("end-at-last", deals=f"{laws.MAX_DEALS:,}")
