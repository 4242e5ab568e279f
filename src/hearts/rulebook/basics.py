"""The aim, and the two things that are enough to play: tricks, and what costs points."""

from collections.abc import Iterator, Sequence

from hearts.core.cards import RANKS, Card
from hearts.core.rules import Rules
from hearts.core.wording import points_text
from hearts.locales import Message
from hearts.rulebook.page import Paragraph, Picture, by_side, phrase, picture, told
from hearts.rulebook.prices import prices_of, suit_in_play


def aim(rules: Rules) -> Iterator[Paragraph]:
    unwanted = "hearts" if prices_of(rules).hearts else "penalties"
    yield told(f"aim-{unwanted}{by_side(rules)}")
    yield told("aim-two-things")


def tricks(rules: Rules) -> Iterator[Paragraph]:
    yield told("trick-is")
    yield told("trick-follow")
    ranks = sorted({card.rank for card in rules.deck}, reverse=True)
    yield told("trick-highest", ranks=[RANKS[rank - 2].replace("T", "10") for rank in ranks])

    followers, discard = _example_trick(rules)
    lead, winner = followers[0], max(followers)
    captions = {lead: phrase("caption-led"), winner: phrase("caption-takes")}
    pictures = [picture(card, captions.get(card), card == winner) for card in followers]
    pictures.append(picture(discard, phrase("caption-other-suit")))
    suit = Message(f"common.suit-{lead.suit}")
    yield told("trick-example", pictures, lead=lead, winner=winner, discard=discard, suit=suit)


def _example_trick(rules: Rules) -> tuple[list[Card], Card]:
    """Cards of one suit, the second the highest, and a higher card of another that cannot win."""
    discard = max(rules.deck, key=lambda card: (card.rank, not rules.points_of(card), card.suit))
    lower = [
        [card for card in suit_in_play(rules, suit) if card.rank < discard.rank]
        for suit in "DCSH"
        if suit != discard.suit
    ]
    # However the removed cards fall, one of these suits keeps enough for seven players.
    cards = next(cards for cards in lower if len(cards) >= rules.players - 1)
    *rest, winner = _spread(cards, rules.players - 1)
    return [rest.pop(len(rest) // 2), winner, *rest], discard


def _spread(cards: Sequence[Card], count: int) -> list[Card]:
    """The lowest, the highest, and others evenly between."""
    return sorted({cards[step * (len(cards) - 1) // (count - 1)] for step in range(count)})


def points(rules: Rules) -> Iterator[Paragraph]:
    def pictured(cards: Sequence[Card], *, marked: bool) -> Iterator[Picture]:
        for card in cards:
            worth = points_text(rules, rules.points_of(card))
            yield picture(card, phrase("caption-points", points=worth), marked)

    prices = prices_of(rules)
    if prices.hearts:
        pictures = pictured(_spread(prices.hearts, 3), marked=False)
        most = "-most" if prices.has_odd_heart else ""
        if prices.by_rank:
            yield told(f"points-hearts-by-rank{most}", pictures)
        else:
            yield told(f"points-hearts{most}", pictures, count=rules.points_of(prices.hearts[0]))
    for worth, cards in prices.singled_out.items():
        kind = "penalty" if worth > 0 else "bonus" if worth else "free"
        key = f"points-{kind}-card" if len(cards) == 1 else f"points-{kind}-cards"
        yield told(key, pictured(cards, marked=worth != 0), cards=cards, count=abs(worth))

    some_are_free = any(not rules.points_of(card) for card in rules.deck)
    yield told("points-pot-and-rest" if some_are_free else "points-pot", count=rules.pot)
