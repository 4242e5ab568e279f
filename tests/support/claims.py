"""What each of the coach's sentences claims, checked against the whole deal, hidden hands too.

The facts are read off the cards. The coach's own deductions are used for one thing only: a card
that really lies in the widow is no longer counted as out once the coach has worked that out.
"""

from copy import copy

import numpy as np

from hearts import Card
from hearts.bots.knowledge import Knowledge
from hearts.coach.ranking import equivalent_moves

CHOOSING = ("shoot-not", "block-not", "block-soften", "game-load", "deny-clear")


class Claims:
    """A method for each key of the area `why`, which takes the sentence's slots."""

    def __init__(self, deal, seat, move, outcomes_of, rival=None):
        self.rival = rival
        self.deal, self.seat, self.move = deal, seat, move
        self.outcomes_of = lambda cards: outcomes_of(self.whole(cards))
        self.rules, self.seats = deal.rules, range(deal.rules.players)
        self.worth = deal.rules.points_of
        self.hand, self.table = deal.hand(seat), deal.trick.cards
        self.rest = [card for card in self.hand if card not in move]
        in_hands = Knowledge(deal.view(seat)).in_hands
        self.buried = [card for card in deal.widow if not card.bit & in_hands]
        self.out = sorted(set(deal.rules.deck) - {*self.hand, *deal.plays, *self.buried})
        self.held = [card for card in self.out if card not in deal.widow]
        self.side = self.side_of(seat)
        self.later = [s for s in self.seats if s != seat and s not in deal.trick.seats]
        self.penalties = [card for card in self.rules.deck if self.worth(card) > 0]
        self.checked = []

    def check(self, message):
        name, slots = message.key.removeprefix("why."), message.args
        self.checked.append(name)
        if "card" in slots and self.deal.phase == "play":
            assert (slots["card"],) == self.move
        if isinstance(slots.get("other"), Card):
            assert slots["other"] in self.deal.legal_cards()
            assert (slots["other"],) != self.move
        if "winner" in slots:
            assert slots["winner"] == self.deal.trick.winning_card
        if "move" in slots:
            assert self.cards_of(slots["move"]) == self.move
        if name in CHOOSING:
            assert self.whole(slots["cards"]) == self.move
        if name.startswith(("give-", "stay-")):
            named = slots.get("cards") or [slots["card"]]
            assert set(named) <= set(self.move if name.startswith("give") else self.rest)
        assert getattr(self, name.replace("-", "_") + "_" * (name in ("pass", "and")))(**slots)

    # Facts

    def of(self, suit, cards):
        letter = suit.suit if isinstance(suit, Card) else suit.key[-1]
        return [card for card in cards if card.suit == letter]

    def lower(self, card, cards):
        return [other for other in self.of(card, cards) if other.rank < card.rank]

    def higher(self, card, cards):
        return [other for other in self.of(card, cards) if other.rank > card.rank]

    def is_of(self, suit, *cards):
        return self.of(suit, cards) == list(cards)

    def is_high(self, card):
        return len(self.lower(card, self.out)) > len(self.higher(card, self.out))

    def is_low(self, card):
        return len(self.higher(card, self.out)) > 2 * len(self.lower(card, self.out))

    def is_stronger(self, card, other):
        """Does it beat a larger share of its suit's cards that are out?"""

        def share(each):
            return len(self.lower(each, self.out)) / max(1, len(self.of(each, self.out)))

        return share(card) > share(other) or bool(self.lower(card, [other]))

    def is_ahead(self, card):
        return not self.table or bool(self.higher(self.deal.trick.winning_card, [card]))

    def wins(self, card):
        behind = [held for seat in self.later for held in self.deal.hand(seat)]
        return self.is_ahead(card) and not self.higher(card, behind)

    def ducks(self, card):
        return bool(self.lower(self.deal.trick.winning_card, [card]))

    def cannot_follow(self, suit=None):
        led = self.table[0]
        return not self.of(led, self.hand) and (suit is None or self.is_of(suit, led))

    def is_clean(self, card):
        return not set(self.penalties) & {*self.table, card}

    def side_of(self, seat):
        return next(side for side in self.rules.sides if seat in side)

    def takers_of_points(self, unseen=()):
        penalties = set(self.penalties) - set(unseen)
        return {seat for seat in self.seats if set(self.deal.taken(seat)) & penalties}

    def seen_takers(self):
        return self.takers_of_points(set(self.deal.widow) - set(self.deal.widow_seen_by(self.seat)))

    def live(self):
        """The cards that are in no pile that the seat has seen."""
        seen = self.deal.widow_seen_by(self.seat) if self.deal.widow_taker is not None else ()
        gone = {*seen, *(card for trick in self.deal.tricks for card in trick.cards)}
        return set(self.rules.deck) - gone

    def partner_is_winning(self):
        return self.deal.trick.winner in self.side

    def brings_widow(self, card):
        """Does the widow go with this trick, however it is finished?"""
        rule, lies = self.rules.widow_to, self.deal.widow and self.deal.widow_taker is None
        return lies and (
            rule == "first-trick" or (rule == "first-penalty" and not self.is_clean(card))
        )

    def is_free(self, card):
        return not (self.brings_widow(card) and set(self.deal.widow) & set(self.penalties))

    def seats_of(self, player):
        if player.key != "why.side-of":
            return (self.seat_of(player),)
        self.checked.append("side-of")
        return self.side_of(self.seat_of(player.args["player"]))

    def seat_of(self, player):
        players, place = len(self.seats), player.key.removeprefix("why.player-")
        steps = {"left": 1, "right": -1, "across": players / 2}.get(place)
        steps = steps or player.args["seats"] * {"far-left": 1, "far-right": -1}[place]
        self.checked.append(f"player-{place}")
        return self.seats.index((self.seat + steps) % players)

    def is_void(self, player, suit):
        seat = self.seat_of(player)
        return seat in self.later and not self.of(suit, self.deal.hand(seat))

    def has_every_point(self, player):
        shooters, takers = set(self.seats_of(player)), self.seen_takers()
        return self.rules.moon != "off" and set() < takers <= shooters - set(self.side)

    def may_shoot(self):
        return self.rules.moon != "off" and self.takers_of_points() <= {self.seat}

    def seems_able_to_shoot(self, *seats):
        return self.rules.moon != "off" and self.seen_takers() <= set(seats)

    # What the rollouts found

    def cards_of(self, making):
        assert making.key == {"pass": "why.passing", "play": "why.playing"}[self.deal.phase]
        self.checked.append(making.key.removeprefix("why."))
        return self.whole(making.args["cards"])

    def whole(self, cards):
        """A sentence that compares two passes leaves out the cards that they share."""
        shared = set(self.move) & set(self.rival or ())
        is_short = len(cards) < len(self.move)
        return tuple(sorted({*cards, *shared})) if is_short else tuple(cards)

    def share(self, move, happens):
        move = (move,) if isinstance(move, Card) else move
        outcomes = self.outcomes_of(move)
        worlds = [outcomes._make(world) for world in zip(*outcomes, strict=True)]
        return sum(bool(happens(world)) for world in worlds) / len(worlds)

    def says(self, words, chance):
        name = words.key.removeprefix("why.")
        self.checked.append(name)
        if name == "times":
            return abs(words.args["count"] / words.args["out_of"] - chance) < 0.07
        if name == "percent":
            return abs(words.args["percent"] - 100 * chance) <= 2.51
        return chance < 0.05 if name in ("rarely", "percent-least") else chance > 0.95

    def compares(self, happens, move, chance, other, other_chance, *, is_good=False):
        own, rival = self.share(self.move, happens), self.share(self.cards_of(other), happens)
        is_better = own > rival if is_good else own < rival
        is_told = chance != other_chance and self.says(chance, own)
        return is_better and is_told and self.says(other_chance, rival)

    def gains(self, other):
        """What the move gains over another in each world."""
        other = (other,) if isinstance(other, Card) else tuple(other)
        return self.outcomes_of(self.move).worth - self.outcomes_of(other).worth

    def gains_in_moons(self, other, seats):
        shooters = [self.outcomes_of(move).shooter for move in (self.move, other)]
        return self.gains(other)[np.isin(shooters, seats).any(0)].sum() > 0

    def now(self, *cards):
        return lambda world: any(world.won & card.bit for card in cards)

    def ever(self, *cards):
        return lambda world: any(world.pile & card.bit for card in cards)

    def moon_by(self, *seats):
        return lambda world: world.shooter in seats

    def takes_points(self, card, often):
        return self.says(often, self.share(card, self.now(*self.penalties)))

    # No choice

    def forced(self, card):
        return self.deal.legal_cards() == (card,)

    def settled(self):
        return self.deal.is_settled_for(self.seat)

    def alike(self, cards):
        between = [card for card in self.out if min(cards) < card < max(cards)]
        kinds = {(card.suit, self.worth(card), self.is_ahead(card)) for card in cards}
        return tuple(cards) == self.deal.legal_cards() and not between and len(kinds) == 1

    def same(self):
        alike = equivalent_moves(self.deal.view(self.seat), self.move)
        others = [card for card in self.deal.legal_cards() if (card,) not in alike]
        return not any(self.gains(card).any() for card in others)

    same_here = same

    def as_good(self, other):
        gains = self.gains(other)
        noise = 2 * gains.std(ddof=1) / len(gains) ** 0.5
        return gains.mean() < max(noise, 0.006 * self.rules.pot, 0.15)

    def close(self, card, other):
        return self.as_good(other)

    def no_rule(self, card, other):
        return card != other

    def margin(self, card, other, points):
        return abs(self.gains(other).mean() - float(points)) < 0.06 < float(points)

    def close_pass(self, cards):
        return cards != self.move and set(cards) <= set(self.hand)

    # Moons

    def shoot(self, move, often):
        chance = self.share(self.move, self.moon_by(self.seat))
        return self.seems_able_to_shoot(self.seat) and chance > 0 and self.says(often, chance)

    def shoot_rather(self, **slots):
        moon = self.moon_by(self.seat)
        return self.seems_able_to_shoot(self.seat) and self.compares(moon, **slots, is_good=True)

    shoot_pass = shoot_reach = shoot
    shoot_pass_rather = shoot_open = shoot_rather

    def shoot_helps(self):
        moon = self.moon_by(*self.side)
        is_likelier = self.share(self.move, moon) > self.share(self.rival, moon)
        return self.seems_able_to_shoot(*self.side) and is_likelier

    def shoot_not(self, cards):
        own, other = (self.share(each, self.moon_by(*self.side)) for each in (cards, self.rival))
        return own < other and self.gains_in_moons(self.rival, self.side)

    def shoot_still(self, often):
        chance = self.share(self.move, self.moon_by(*self.side))
        return self.seems_able_to_shoot(*self.side) and chance > 0 and self.says(often, chance)

    def shoot_keep(self, other):
        return self.worth(other) > 0 >= self.worth(self.move[0])

    def shoot_feed(self, card):
        return self.partner_is_winning() and not self.is_ahead(card) and self.worth(card) > 0

    def shoot_win(self, card, other):
        return self.wins(card) and (not self.is_ahead(other) or self.higher(other, self.out))

    def shoot_try(self, card, other):
        return self.is_ahead(card) and not self.is_ahead(other)

    def shoot_save(self, card, other):
        return self.is_stronger(other, card)

    def side_moon(self):
        assert len(self.side) > 1
        assert self.seems_able_to_shoot(*self.side)
        is_shared = self.rules.team_moon == "side"
        return self.moon_by(*(self.side if is_shared else self.seen_takers() or self.side))

    def shoot_side(self, move, often):
        return self.says(often, self.share(self.move, self.side_moon()))

    def shoot_side_rather(self, **slots):
        return self.compares(self.side_moon(), **slots, is_good=True)

    def shoot_sure_trick(self, card):
        return self.may_shoot() and self.wins(card)

    def block_take(self, player, card):
        return self.has_every_point(player) and self.wins(card) and not self.is_clean(card)

    def block_give(self, player, card):
        after, shooters = copy(self.deal), self.seats_of(player)
        after.play(card)
        trick = after.trick if after.trick.cards else after.tricks[-1]
        is_beaten = set(shooters) <= set(trick.seats) and trick.winner not in shooters
        return self.has_every_point(player) and is_beaten and not self.is_clean(card)

    def block(self, player, **slots):
        moon = self.moon_by(*self.seats_of(player))
        return self.has_every_point(player) and self.compares(moon, **slots)

    def opponents(self):
        return [seat for seat in self.seats if seat not in self.side]

    def block_early(self, **slots):
        return self.compares(self.moon_by(*self.opponents()), **slots)

    def block_helps(self):
        moon = self.moon_by(*self.opponents())
        return self.share(self.move, moon) < self.share(self.rival, moon)

    def block_costly(self):
        return self.seen_takers() and self.block_not(self.move)

    block_win = shoot_try

    def block_hold(self, other):
        (card,) = self.move
        can_win = self.lower(other, self.out) and (other.suit == card.suit or self.is_high(other))
        return can_win and self.is_stronger(other, card)

    def block_spoil(self, card):
        is_open = self.later or not self.seen_takers() <= set(self.side_of(self.deal.trick.winner))
        return is_open and self.table and self.worth(card) > 0 and not self.is_ahead(card)

    def block_starve(self, other):
        return self.shoot_keep(other) and not self.is_ahead(other)

    def block_not(self, cards):
        moon = self.moon_by(*self.opponents())
        is_risked = self.share(cards, moon) > self.share(self.rival, moon)
        return is_risked and self.gains_in_moons(self.rival, self.opponents())

    def block_soften(self, cards, others):
        moon = self.moon_by(*self.opponents())
        is_open = self.share(cards, moon) and self.share(others, moon)
        return is_open and self.gains_in_moons(others, self.opponents())

    def block_too(self, player):
        (card,) = self.move
        return self.block_take(player, card) or self.block_give(player, card)

    def block_beware(self, player, often):
        chance = self.share(self.move, self.moon_by(*self.seats_of(player)))
        return self.has_every_point(player) and self.says(often, chance)

    def block_too_late(self, player):
        chance = self.share(self.move, self.moon_by(*self.seats_of(player)))
        return self.has_every_point(player) and chance >= 0.9

    def block_needless(self, player, often):
        is_small = self.share(self.move, self.moon_by(*self.seats_of(player))) < 0.2
        return is_small and self.block_beware(player, often)

    # The standings

    def totals(self, card=None):
        """Each seat's total with the points seen so far, and with this trick if given a card."""
        hidden = set(self.deal.widow) - set(self.deal.widow_seen_by(self.seat))
        piles = [set(self.deal.taken(seat)) - hidden for seat in self.seats]
        if card:
            piles[self.deal.trick.winner] |= {*self.table, card}
        taken = [sum(map(self.worth, pile)) for pile in piles]
        start = self.deal.totals
        return [start[s] + sum(taken[each] for each in self.side_of(s)) for s in self.seats]

    def place(self, totals):
        return 1 + sum(totals[side[0]] < totals[self.seat] for side in self.rules.sides)

    def is_over(self, world):
        return self.deal.start.after_totals(world.totals.tolist()).over

    def takes_to_the_end(self, card, player, total):
        seat = self.seat_of(player)
        is_theirs = seat == self.deal.trick.winner and not self.is_ahead(card)
        reaches = self.totals()[seat] < self.rules.laws.ending_total <= total
        ends = self.share(card, self.is_over) >= 0.9
        return is_theirs and reaches and ends and total == self.totals(card)[seat]

    def game_would_end(self, other, player, total, place, card):
        is_behind = place.args["rank"] == self.place(self.totals(other)) > 1
        return is_behind and self.takes_to_the_end(other, player, total)

    def game_end(self, card, player, total):
        return self.place(self.totals(card)) == 1 and self.takes_to_the_end(card, player, total)

    def game_leader(self, player):
        self.named, totals = self.seat_of(player), self.totals()
        return totals[self.named] == min(totals) < totals[self.seat]

    def game_chaser(self, player):
        self.named, totals = self.seat_of(player), self.totals()
        best = min(totals[seat] for seat in self.opponents())
        return self.named not in self.side and totals[self.seat] <= totals[self.named] == best

    def game_press(self, card):
        is_theirs = self.named == self.deal.trick.winner and not self.is_ahead(card)
        return is_theirs and self.worth(card) > 0

    def game_too(self):
        self.named, totals = self.deal.trick.winner, self.totals()
        is_best = totals[self.named] == min(totals[seat] for seat in self.opponents())
        return is_best and self.named not in self.side and self.game_press(*self.move)

    def game_save(self, other, card):
        goes_elsewhere = self.deal.trick.winner not in self.side_of(self.named)
        return goes_elsewhere and not self.is_ahead(other) and self.worth(other) > self.worth(card)

    def game_load(self, cards, others, points):
        own, other = (self.outcomes_of(m).points[:, self.named].mean() for m in (cards, others))
        return abs(own - other - float(points)) < 0.051 < float(points)

    def game_sooner(self, **slots):
        return self.place(self.totals()) == 1 and self.compares(self.is_over, **slots, is_good=True)

    def game_longer(self, **slots):
        return self.place(self.totals()) > 1 and self.compares(self.is_over, **slots)

    def game_chance(self, move, chance, other, other_chance):
        own, rival = (self.outcomes_of(self.cards_of(m)).win_chance.mean() for m in (move, other))
        return own > rival and self.says(chance, own) and self.says(other_chance, rival)

    # Queens

    def dump_queen(self, suit, card, points):
        return self.throw_penalty(suit, card, points)

    def drop_queen(self, winner, card, points):
        return self.ducks(card) and self.worth(card) == points > 0 and not self.partner_is_winning()

    def could_catch(self, card, queen):
        return queen in self.lower(card, self.out) and self.worth(queen) > 0

    def dump_catcher(self, queen, card, suit):
        return self.cannot_follow(suit) and self.could_catch(card, queen)

    def cash_catcher(self, queen, card):
        is_behind = any(queen in self.deal.hand(seat) for seat in self.later)
        return self.could_catch(card, queen) and not is_behind

    def own_queen_wins(self, other, points, card):
        return self.wins(other) and self.worth(other) == points > 0

    def own_queen_returns(self, other, often, card):
        return self.worth(other) > 0 and self.says(often, self.share(other, self.now(other)))

    def under_queen(self, queen, count, other, card):
        is_safe = card in self.lower(queen, self.hand)
        return count == len(self.later) > 0 and self.could_catch(other, queen) and is_safe

    def queen_could_fall(self, queen, count, other, often, card):
        takes_her = self.says(often, self.share(other, self.now(queen)))
        is_safer = self.share(card, self.now(queen)) < self.share(other, self.now(queen))
        return queen in self.out and count == len(self.later) > 0 and takes_her and is_safer

    def draw_queen(self, queen, card, suit):
        return queen in self.held and self.draw_queen_maybe(queen, card, suit)

    def draw_queen_maybe(self, queen, card, suit):
        is_safe = not self.table and not self.higher(queen, self.hand)
        return queen in self.out and self.is_of(suit, queen, card) and is_safe

    def keep_guard(self, other, danger, suit, card, count):
        live = self.of(suit, [*self.hand, *self.out])
        queen = min((each for each in live if 7 * self.worth(each) > self.rules.pot), default=None)
        assert queen
        guards = self.lower(queen, self.hand)
        return danger in self.rest and danger >= queen and other in guards and count == len(guards)

    # The trick

    def take_bonus(self, card, bonus, points):
        return self.wins(card) and bonus in (*self.table, card) and self.worth(bonus) == -points

    def keep_bonus(self, other, points, card):
        return not self.is_ahead(other) and self.worth(other) == -points < 0

    def duck(self, card, winner):
        return self.ducks(card) and len(self.hand) > 1

    def duck_points(self, count, card, winner):
        is_left = self.ducks(card) and not self.partner_is_winning()
        return is_left and count == sum(map(self.worth, self.table)) > 0

    def duck_void(self, card, winner, player, suit):
        return self.ducks(card) and self.is_of(suit, card) and self.is_void(player, suit)

    def duck_risk(self, card, winner, other, often):
        return self.ducks(card) and self.is_ahead(other) and self.takes_points(other, often)

    def duck_no_exit(self, card, winner, other):
        left = [each for each in self.hand if each != other]
        has_low = any(
            len(self.higher(each, self.out)) > 2.4 * len(self.lower(each, self.out))
            for each in left
        )
        return self.ducks(card) and self.is_ahead(other) and not has_low

    def duck_high(self, card, winner, other):
        return self.ducks(card) and self.lower(card, [other])

    def shed_last(self, card, other):
        return not self.later and self.wins(card) and self.spend_high(card, other)

    def shed_early(self, card, count, suit, often):
        is_counted = count == len(self.of(suit, self.out)) and self.is_of(suit, card)
        return self.is_high(card) and is_counted and self.takes_points(card, often)

    def win_anyway(self, card, other):
        return all(map(self.wins, self.deal.legal_cards())) and self.lower(card, [other])

    def take_cheaply(self, card, count, other):
        is_counted = count == sum(map(self.worth, (*self.table, card))) and self.is_free(card)
        return is_counted and self.lower(card, [other])

    def spend_high(self, card, other):
        return self.is_clean(card) and self.is_free(card) and self.lower(card, [other])

    def all_beat(self, card, suit):
        beaten = self.higher(card, self.held) and not self.lower(card, self.out)
        return self.is_of(suit, card) and beaten

    def sure_loser(self, card, suit):
        return not self.table and self.all_beat(card, suit)

    def dead_suit(self, suit, other, card):
        is_dead = self.is_of(suit, other) and not self.of(suit, self.out)
        return not self.table and is_dead and self.higher(card, self.out)

    def only_chance(self, other, card, count, suit):
        return not self.table and self.wins(other) and self.may_be_beaten(card, count, suit)

    def lead_into_void(self, player, suit, other, often, card):
        is_void = self.is_of(suit, other) and self.is_void(player, suit)
        own, rival = (self.share(each, self.now(*self.penalties)) for each in (card, other))
        return not self.table and is_void and own < rival and self.says(often, rival)

    def lead_lower(self, move, chance, other, other_chance):
        (card,), (rival,) = self.move, self.cards_of(other)
        own, theirs = self.share(card, self.now(card)), self.share(rival, self.now(rival))
        is_told = self.says(chance, own) and self.says(other_chance, theirs)
        return not self.table and self.is_stronger(rival, card) and own < theirs and is_told

    def lead_no_penalty(self, other, often, card):
        return not self.table and self.is_clean(card) and self.own_queen_returns(other, often, card)

    def lead_followed(self, card, count, suit, fewer, other_suit):
        counts = (len(self.of(suit, self.out)), len(self.of(other_suit, self.out)))
        is_counted = self.is_of(suit, card) and counts == (count, fewer)
        is_legal = self.of(other_suit, self.deal.legal_cards())
        return not self.table and is_counted and is_legal and count > fewer

    def may_be_beaten(self, card, count, suit):
        return (
            self.later and self.is_of(suit, card) and count == len(self.higher(card, self.out)) > 0
        )

    # The hand that is left

    def void(self, card, suit):
        return self.of(suit, self.hand) == [card] and self.of(suit, self.out)

    def void_for(self, card, suit, danger):
        return self.void(card, suit) and danger in self.rest

    def shorten(self, card, count, suit):
        return self.is_of(suit, card) and 3 > count == len(self.of(suit, self.rest)) > 0

    def throw_high_penalty(self, card, suit):
        is_costly = self.worth(card) > 0 and self.is_high(card)
        return self.cannot_follow() and self.is_of(suit, card) and is_costly

    def throw_penalty(self, suit, card, count):
        is_given = self.cannot_follow(suit) and not self.partner_is_winning()
        return is_given and self.worth(card) == count > 0

    def throw_dearer(self, card, points, other):
        is_given = self.cannot_follow() and not self.partner_is_winning()
        return is_given and self.worth(card) == points > self.worth(other) > 0

    def throw_top(self, card, suit):
        return self.cannot_follow() and self.lower(card, self.out) == self.of(suit, self.out) != []

    def throw_high(self, card, suit, lower, out):
        counts = (len(self.lower(card, self.out)), len(self.of(suit, self.out)))
        is_counted = self.is_of(suit, card) and counts == (lower, out)
        return self.cannot_follow() and self.is_high(card) and is_counted

    def keep_exit(self, card, other, suit):
        return self.all_beat(other, suit)

    keep_last_exit = keep_exit

    def keep_low(self, card, other, suit, higher, out):
        counts = (len(self.higher(other, self.out)), len(self.of(suit, self.out)))
        return self.is_low(other) and self.is_of(suit, other) and counts == (higher, out)

    def keep_lowest(self, card, other, suit):
        return self.is_of(suit, other) and self.higher(other, self.out) == self.of(suit, self.out)

    def shed_higher(self, card, other):
        return self.is_stronger(card, other)

    def keep_covered(self, card, other, count, suit):
        cover = len(self.lower(other, self.hand))
        return self.is_of(suit, other) and count == cover > len(self.lower(card, self.hand))

    def keep_harmless(self, card, other, suit):
        is_dead = self.is_of(suit, other) and not self.of(suit, self.out)
        return self.cannot_follow() and is_dead and self.lower(card, self.out)

    # Findings

    def points_now(self, **slots):
        return self.compares(self.now(*self.penalties), **slots)

    def points_now_lower(self, **slots):
        (card,), (other,) = self.move, self.cards_of(slots["other"])
        between = self.lower(other, self.higher(card, self.out))
        return self.later and self.is_ahead(card) and between and self.points_now(**slots)

    def wins_later(self, card, chance, other, other_chance):
        assert card not in self.lower(other, self.hand)
        kept, other_kept = self.share(other, self.ever(card)), self.share(card, self.ever(other))
        return kept > other_kept and self.says(chance, kept) and self.says(other_chance, other_kept)

    def queen_later(self, queen, **slots):
        return queen in self.live() and self.compares(self.ever(queen), **slots)

    def queen_later_side(self, **slots):
        return len(self.side) > 1 and self.queen_later(**slots)

    def bonus_later(self, bonus, points, **slots):
        return self.worth(bonus) == -points and self.queen_later(bonus, **slots, is_good=True)

    def no_trick(self, points, **slots):
        is_open = points == self.rules.no_trick_bonus and not any(map(self.deal.taken, self.side))
        return is_open and self.compares(self.ever(*self.rules.deck), **slots)

    def points_later(self, move, points, other, other_points):
        live = set(self.penalties) & self.live()

        def is_expected(said, making):
            chances = {card: self.share(self.cards_of(making), self.ever(card)) for card in live}
            return abs(float(said) - sum(self.worth(c) * chances[c] for c in live)) < 0.051

        is_less = float(points) < float(other_points)
        return is_less and is_expected(points, move) and is_expected(other_points, other)

    def points_later_side(self, **slots):
        return len(self.side) > 1 and self.points_later(**slots)

    # Partners

    def spare_partner(self, card, other):
        return self.partner_is_winning() and self.worth(other) > max(0, self.worth(card))

    def partner_wins(self, card, winner):
        return self.partner_is_winning() and self.ducks(card)

    def partner_may_lose(self, card, winner):
        is_open = set(self.later) - set(self.side) and self.higher(winner, self.out)
        return self.partner_is_winning() and is_open and not self.is_ahead(card)

    def overtake_partner(self, card, other):
        behind = [held for seat in self.later for held in self.deal.hand(seat)]
        is_ours = not self.higher(self.deal.trick.winning_card, behind)
        return self.partner_is_winning() and is_ours and self.lower(card, [other])

    # The widow

    def duck_widow(self, card, winner):
        takers = filter(self.is_ahead, self.deal.legal_cards())
        return self.ducks(card) and any(map(self.brings_widow, takers))

    def is_left_with_widow(self, rule, slots):
        lies = self.deal.widow and self.deal.widow_taker is None and self.rules.widow_to == rule
        return lies and self.compares(lambda world: world.widow, **slots)

    def widow_first_trick(self, **slots):
        return self.is_left_with_widow("first-trick", slots)

    def widow_first_penalty(self, **slots):
        return self.is_left_with_widow("first-penalty", slots)

    def widow_last_trick(self, **slots):
        return self.is_left_with_widow("last-trick", slots)

    def queen_in_widow(self, queen, card):
        return queen in self.lower(card, self.deal.widow) and self.worth(queen) > 0

    # The clear bonus

    def keep_clear(self, points, **slots):
        scores = self.ever(*self.penalties)
        is_clear = not self.seen_takers() & set(self.side)
        is_due = points == self.rules.clear_bonus + self.deal.carry > 0
        return is_clear and is_due and self.compares(lambda w: not scores(w), **slots, is_good=True)

    def deny_clear(self, cards, others):
        own, other = self.outcomes_of(cards), self.outcomes_of(others)
        is_plain = (own.shooter < 0) & (other.shooter < 0)
        has_bonus = self.rules.clear_bonus + self.deal.carry or self.rules.no_trick_bonus
        return has_bonus and own.points[is_plain].sum() > other.points[is_plain].sum()

    def spoil_clear(self, player, card):
        taker, best = self.seat_of(player), self.deal.trick.winning_card
        behind = [held for seat in self.later for held in self.deal.hand(seat)]
        takes = taker == self.deal.trick.winner and not self.higher(best, [card, *behind])
        is_clear = not self.takers_of_points() & set(self.side_of(taker))
        return takes and is_clear and taker not in self.side and self.worth(card) > 0

    # The pass

    def pass_(self, **phrases):
        for phrase in phrases.values():
            self.check(phrase)
        return True

    and_ = also = pass_

    def give_queen(self, card, suit, count=0):
        return self.is_of(suit, card) and count == len(self.lower(card, self.hand))

    give_bare_queen = give_queen

    def give_costly(self, card, points):
        return self.worth(card) == points > 0

    def give_catchers(self, cards, queen):
        return self.higher(queen, cards) == cards and self.worth(queen) > 0

    def give_void(self, cards, suit):
        return self.is_of(suit, *cards) and not self.of(suit, self.rest)

    def give_penalties(self, cards, suit):
        is_costly = set(cards) <= set(self.penalties)
        return self.is_of(suit, *cards) and is_costly and self.give_high(cards)

    def give_high(self, cards):
        return all(map(self.is_high, cards))

    def give_short(self, cards, count, suit):
        return self.is_of(suit, *cards) and count == len(self.of(suit, self.rest)) > 0

    def give_top(self, cards, suit):
        return self.is_of(suit, *cards) and not self.higher(min(cards), self.rest)

    def give_low_penalties(self, cards):
        return set(cards) <= set(self.penalties) and self.give_losers(cards)

    def give_losers(self, cards):
        return all(self.higher(card, self.out) for card in cards)

    def give_rest(self, cards):
        return cards

    stay_rest = give_rest

    def stay_blocking(self, cards):
        return self.block_helps() and set(cards) == set(self.rival) - set(self.move)

    def stay_queen(self, card, count, suit):
        return self.is_of(suit, card) and count == len(self.lower(card, self.rest)) > 1

    def stay_bonus(self, card, points):
        return self.worth(card) == -points < 0

    def stay_guards(self, cards, queen):
        return self.lower(queen, cards) == cards and self.worth(queen) > 0

    def stay_uncaught(self, cards, queen):
        return all(self.queen_in_widow(queen, card) for card in cards)

    def stay_low(self, cards):
        return all(map(self.is_low, cards))
