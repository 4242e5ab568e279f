"""The rules to try on a file that names none, the likeliest first."""

from collections.abc import Iterator, Mapping

from hearts.core import laws
from hearts.core.cards import DECK, Card, texts
from hearts.core.rules import Rules
from hearts.game_files.game_file import RulesChoice
from hearts.game_files.transcript import Transcript, Transcripts, broken

# Each allows every play that the one before it does.
_STRICTEST_FIRST: tuple[tuple[str, dict[str, object]], ...] = (
    ("classic", {}),
    ("classic", {"break_hearts": "penalty"}),
    ("black-lady", {}),
    ("black-lady", {"opening": "any-club"}),
    ("black-lady", {"opening": "rotate"}),
)
_SMALL_CARDS = tuple(Card(rank + suit) for rank in "234" for suit in "CDS")
_FEW_CARDS = 4


def likely_rules(read: Transcripts, choice: RulesChoice) -> list[tuple[str, Rules]]:
    players = len(read.names)
    if choice.changes.get("players", players) != players:
        raise broken("other-players", players=players)
    usual = [(name, Rules.preset(name, **options)) for name, options in _STRICTEST_FIRST]
    found = []
    for preset, rules in [choice.named] if choice.named else usual:
        rules = rules.replace(**{**_deck(read, rules, choice.changes), **choice.changes})
        is_kitty = preset == "classic" and rules.widow and not choice.named
        found.append(("kitty" if is_kitty else preset, rules))
    return list(dict.fromkeys(found))


def _deck(read: Transcripts, rules: Rules, changes: Mapping[str, object]) -> dict[str, object]:
    """Returns the options that deal out the cards which the file shows."""
    players = len(read.names)
    deck: dict[str, object] = {"players": players}
    if rules.widow or "widow" in changes or "removed" in changes:
        return deck
    if widow := next((deal.widow for deal in read.deals if deal.widow), None):
        return deck | {"widow": len(widow)}
    seen = {card for deal in read.deals for card in deal.cards}
    usual = (rules if rules.players == players else Rules(players=players)).removed
    unseen = [card for card in dict.fromkeys((*usual, *_SMALL_CARDS)) if card not in seen]
    spare = len(DECK) % players if seen & {*usual} else len(usual)
    # Nobody takes a high card out of the deck, so one that is missing lay in a widow.
    return deck | ({"removed": texts(unseen[:spare])} if len(unseen) >= spare else {"widow": 1})


def unlikely_lines(deal: Transcript, rules: Rules) -> Iterator[int]:
    """Yields the line of each play that these rules allow only from a freak hand.

    A hand that is not known could have been nothing but hearts. Other rules are far likelier.
    """
    hands, played = deal.known_hands(rules.hand_size, rules.deck), 0
    for place, (line, seat, card) in enumerate(deal.plays):
        trick, step = divmod(place, deal.players)
        if hands[seat] is None and rules.hand_size - trick > _FEW_CARDS:
            thrown = not trick and card.bit & rules.laws.first_trick_ban
            led = not step and card.suit == "H" and not laws.hearts_may_be_led(rules.laws, played)
            if thrown or led:
                yield line
        played |= card.bit
