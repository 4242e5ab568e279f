"""The details of play: the sides, the deal, the widow, the pass, the first trick and leading."""

from collections.abc import Iterator

from hearts.core.cards import Card, cards_in
from hearts.core.laws import ALL_HEARTS, QUEEN_OF_SPADES
from hearts.core.rules import Rules
from hearts.core.wording import pass_direction
from hearts.rulebook.page import Paragraph, picture, told


def sides(rules: Rules) -> Iterator[Paragraph]:
    if not rules.teams:
        return
    in_pairs = len(rules.sides[0]) == 2
    yield told("sides-pairs", count=rules.teams) if in_pairs else told("sides-threes")
    yield told("sides-score")
    yield told("sides-unseen")


def deal(rules: Rules) -> Iterator[Paragraph]:
    sizes = {"players": rules.players, "cards": len(rules.deck), "hand": rules.hand_size}
    if not rules.removed:
        yield told("deal-whole-widow" if rules.widow else "deal-whole", **sizes)
    else:
        key = "deal-removed-widow" if rules.widow else "deal-removed"
        yield told(key, removed=rules.removed, **sizes)
        if not rules.widow and rules.removed == Rules(players=rules.players).removed:
            yield told("ours-removed")
    yield told("deal-is", tricks=rules.hand_size)


def widow(rules: Rules) -> Iterator[Paragraph]:
    if not rules.widow:
        return
    up = rules.laws.widow_shown
    down = rules.widow_size - up
    yield told("widow-is", count=rules.widow_size)
    if up and down:
        yield told("widow-part-up", up=up, down=down)
    else:
        yield told("widow-face-up" if up else "widow-face-down")
    yield told(f"widow-to-{rules.widow_to}")
    if down:
        yield told("widow-turned-up" if rules.widow_to == "last-trick" else "widow-secret")
    yield told("widow-counts")


def passing(rules: Rules) -> Iterator[Paragraph]:
    offsets = rules.pass_offsets
    if not any(offsets):
        return
    directions = [pass_direction(rules.players, offset) for offset in offsets]
    if len(set(offsets)) == 1:
        yield told("pass-fixed", count=rules.pass_count, direction=directions[0])
    else:
        yield told("pass-changing", count=rules.pass_count, directions=directions)
    yield told("pass-unseen")
    if rules.second_pass:
        yield told("pass-second", count=rules.second_pass)
        if not all(offsets):
            yield told("pass-neither")
    if stuck := cards_in(rules.laws.unpassable):
        yield told("pass-unpassable", [picture(card, marked=True) for card in stuck], cards=stuck)


def first_trick(rules: Rules) -> Iterator[Paragraph]:
    if rules.opening == "rotate":
        yield told("open-rotate")
    elif rules.widow:
        # The widow may hold any club, so no card can be named.
        yield told(f"open-{rules.opening}-widow")
    else:
        club = rules.deck[0]
        key = "open-any-club" if rules.opening == "any-club" else "open-lowest-club"
        yield told(key, [picture(club, marked=True)], club=club)
        if club != Card("2C"):
            yield told("ours-opening")
    yield told("first-trick-open" if rules.first_trick_points else "first-trick-safe")
    if not rules.first_trick_points and rules.widow and rules.widow_to == "first-trick":
        yield told("first-trick-widow")


def leading(rules: Rules) -> Iterator[Paragraph]:
    laws = rules.laws
    if not laws.breakers or not laws.deck & ALL_HEARTS:
        limited = rules.opening != "rotate" or not rules.first_trick_points
        yield told("lead-free-later" if limited else "lead-free")
        return
    yield told("lead-break")
    if others := cards_in(laws.breakers & ~ALL_HEARTS):
        yield told("lead-break-also", [picture(card) for card in others], cards=others)
    if rules.widow:
        yield told("lead-break-widow")
    yield told("lead-only-hearts")
    if rules.queen_escape and laws.deck & QUEEN_OF_SPADES:
        yield told("lead-queen-escape")
