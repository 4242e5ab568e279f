"""A slow, obvious second telling of the rules. It shares no code with the library.

Cards are text such as "QS", and options are the plain dictionary that `Rules` takes.
"""

RANKS = "23456789TJQKA"
WHOLE_DECK = [rank + suit for suit in "CDHS" for rank in RANKS]
REMOVED = {3: ["2D"], 4: [], 5: ["2C", "2D"], 6: ["2C", "3C", "2D", "3D"], 7: ["2C", "3C", "2D"]}
ROTATIONS = {
    3: [1, 2, 0],
    4: [1, 3, 2, 0],
    5: [1, 4, 2, 3, 0],
    6: [1, 5, 2, 4, 3, 0],
    7: [1, 6, 2, 5, 3, 4, 0],
}
DEFAULTS = {
    "players": 4,
    "passing": "left",
    "pass_count": 3,
    "unpassable": [],
    "opening": "lowest-club",
    "first_trick_points": True,
    "break_hearts": "off",
    "queen_escape": False,
    "points": {},
    "no_trick_bonus": 0,
    "moon": "shooter",
    "sun": False,
    "reprieves": {},
    "target": 100,
    "ends": "exceed",
    "deals": None,
    "ties": "share",
    "show_minus": True,
    "widow": 0,
    "widow_shown": "none",
    "widow_to": "first-trick",
    "second_pass": 0,
    "clear_bonus": 0,
    "teams": 0,
    "team_moon": "side",
    "moon_points": None,
}


def is_heart(card):
    return card[1] == "H"


def strength(card):
    return RANKS.index(card[0])


def keep(cards, allowed):
    """A limit is dropped if it would leave no card."""
    return [card for card in cards if allowed(card)] or cards


class TwinRules:
    def __init__(self, options):
        vars(self).update({**DEFAULTS, **options})
        self.removed = options.get("removed", [] if self.widow else REMOVED[self.players])
        self.seats = range(self.players)
        count = self.teams or self.players
        self.sides = [[seat for seat in self.seats if seat % count == n] for n in range(count)]
        self.deck = [card for card in WHOLE_DECK if card not in self.removed]
        self.hand_size = (len(self.deck) - self.widow) // self.players
        self.widow_size = len(self.deck) - self.hand_size * self.players
        self.face_up = {"none": 0, "half": (self.widow_size + 1) // 2, "all": self.widow_size}[
            self.widow_shown
        ]
        if self.deals == "each":
            self.deals = self.players
        self.clubs = [card for card in self.deck if card[1] == "C"]
        self.penalty_cards = [card for card in self.deck if self.worth(card) > 0]
        self.pot = sum(self.worth(card) for card in self.penalty_cards)
        named = {"left": [1], "right": [self.players - 1], "none": [0]}
        named["rotate"] = ROTATIONS[self.players]
        self.offsets = named[self.passing] if isinstance(self.passing, str) else self.passing

    def worth(self, card):
        if card in self.points:
            return self.points[card]
        if card == "QS":
            return 13
        return 1 if is_heart(card) else 0

    def makes_a_game(self):
        stuck = [card for card in self.unpassable if card in self.deck]
        free_to_pass = self.hand_size - len(stuck)
        return (
            (self.widow > 0 or self.widow_size == 0)
            and (len(self.clubs) > self.widow_size or self.opening == "rotate")
            and (self.teams == 0 or (self.teams, self.players) in [(2, 4), (2, 6), (3, 6)])
            and bool(self.penalty_cards)
            and all(offset < self.players for offset in self.offsets)
            and (free_to_pass >= max(self.pass_count, self.second_pass) or not any(self.offsets))
        )

    def add(self, totals, points):
        reprieves = {int(total): lower for total, lower in self.reprieves.items()}
        return [
            reprieves.get(total + scored, total + scored) if scored else total
            for total, scored in zip(totals, points, strict=True)
        ]

    def end_comes(self, totals, number):
        if self.deals is not None:
            return number >= self.deals - 1
        if self.ends == "reach":
            return max(totals) >= self.target
        return max(totals) > self.target

    def side_of(self, seat):
        return next(side for side in self.sides if seat in side)

    def pile_of_side(self, piles, seat):
        return [card for partner in self.side_of(seat) for card in piles[partner]]

    def moon_pile(self, piles, seat):
        """The cards by which that seat's moon or sun is judged."""
        return self.pile_of_side(piles, seat) if self.team_moon == "side" else piles[seat]

    def shooter(self, piles):
        whole = [s for s in self.seats if set(self.penalty_cards) <= set(self.moon_pile(piles, s))]
        if self.moon == "off" or not whole:
            return None
        return max(whole, key=lambda seat: sum(max(self.worth(card), 0) for card in piles[seat]))

    def is_sun(self, piles):
        shooter = self.shooter(piles)
        if not self.sun or shooter is None:
            return False
        return len(self.moon_pile(piles, shooter)) == len(self.deck)

    def clear(self, piles):
        if not self.clear_bonus or self.shooter(piles) is not None:
            return []
        penalties = set(self.penalty_cards)
        return [seat for seat in self.seats if not penalties & set(self.pile_of_side(piles, seat))]

    def moon_scores(self, piles, way):
        side = self.side_of(self.shooter(piles))
        worth = (self.moon_points or self.pot) * (2 if self.is_sun(piles) else 1)
        mine, theirs = (-worth, 0) if way == "shooter" else (0, worth)
        return [
            sum(min(self.worth(card), 0) for card in self.pile_of_side(piles, seat))
            + (mine if seat in side else theirs)
            for seat in self.seats
        ]

    def best_way(self, piles, totals, number):
        shooter = self.shooter(piles)
        after = self.add(totals, self.moon_scores(piles, "others"))
        rivals = [seat for seat in self.seats if seat not in self.side_of(shooter)]
        alone = all(after[shooter] < after[seat] for seat in rivals)
        return "shooter" if self.end_comes(after, number) and not alone else "others"

    def score(self, piles, totals, number, carry=0, choice=None):
        """Each seat's points, and the carry for the next deal."""
        if self.shooter(piles) is not None:
            way = self.best_way(piles, totals, number) if self.moon == "best" else self.moon
            return self.moon_scores(piles, choice or way), carry

        pooled = [self.pile_of_side(piles, seat) for seat in self.seats]
        points = [sum(map(self.worth, pile)) if pile else -self.no_trick_bonus for pile in pooled]
        clear, prize = self.clear(piles), self.clear_bonus + carry
        clear_sides = [side for side in self.sides if side[0] in clear]
        share = prize // len(clear_sides) if clear else 0
        for seat in clear:
            points[seat] -= share
        return points, prize - share * len(clear_sides)


class TwinDeal:
    def __init__(self, rules, hands, widow, number, totals, carry):
        self.rules, self.number, self.totals, self.carry = rules, number, totals, carry
        self.hands, self.widow = [list(hand) for hand in hands], list(widow)
        self.offset = rules.offsets[number % len(rules.offsets)]
        sizes = [rules.pass_count, rules.second_pass] if self.offset else []
        self.passes_due = [size for size in sizes if size]
        self.lowest_club = next((card for card in rules.clubs if card not in self.widow), None)
        self.passes = {}
        self.piles = [[] for _ in rules.seats]
        self.trick, self.earlier = [], []
        self.turn = self.points = self.widow_taker = self.next_carry = None
        if not self.passes_due:
            self.open()

    @property
    def phase(self):
        if self.points is not None:
            return "over"
        if self.passes_due:
            return "pass"
        return "play" if any(self.hands) else "choose"

    def widow_seen_by(self, seat):
        if not any(self.hands) or (seat is not None and seat == self.widow_taker):
            return self.widow
        return self.widow[: self.rules.face_up]

    def piles_seen_by(self, seat):
        hidden = set(self.widow) - set(self.widow_seen_by(seat))
        return [[card for card in pile if card not in hidden] for pile in self.piles]

    def passable(self, seat):
        return [card for card in self.hands[seat] if card not in self.rules.unpassable]

    def pass_cards(self, seat, cards):
        self.passes[seat] = cards
        for card in cards:
            self.hands[seat].remove(card)
        if len(self.passes) == self.rules.players:
            for giver, given in self.passes.items():
                self.hands[(giver + self.offset) % self.rules.players] += given
            self.passes = {}
            self.passes_due.pop(0)
            if not self.passes_due:
                self.open()

    def open(self):
        if self.rules.opening == "rotate":
            self.turn = self.number % self.rules.players
        else:
            (self.turn,) = [s for s in self.rules.seats if self.lowest_club in self.hands[s]]

    def legal(self):
        if self.phase != "play":
            return []
        rules, hand, earlier = self.rules, self.hands[self.turn], self.earlier
        cards = hand
        if self.trick:
            cards = keep(cards, lambda card: card[1] == self.trick[0][1])
        elif not earlier and rules.opening == "lowest-club":
            cards = keep(cards, lambda card: card == self.lowest_club)
        elif not earlier and rules.opening == "any-club":
            cards = keep(cards, lambda card: card in rules.clubs)

        if not earlier and not rules.first_trick_points:
            cards = keep(cards, lambda card: card not in rules.penalty_cards)

        if not self.trick and rules.break_hearts != "off":
            broken = any(map(is_heart, earlier))
            if rules.break_hearts == "penalty":
                broken = broken or any(card in rules.penalty_cards for card in earlier)
            escapes = rules.queen_escape and [c for c in hand if not is_heart(c)] == ["QS"]
            if not broken and not escapes:
                cards = keep(cards, lambda card: not is_heart(card))
        return list(cards)

    def play(self, card):
        self.hands[self.turn].remove(card)
        self.trick.append(card)
        self.turn = (self.turn + 1) % self.rules.players
        if len(self.trick) < self.rules.players:
            return
        leader = self.turn
        best = max((card for card in self.trick if card[1] == self.trick[0][1]), key=strength)
        self.turn = (leader + self.trick.index(best)) % self.rules.players
        self.piles[self.turn] += self.trick
        if self.widow and self.widow_taker is None and self.trick_earns_widow():
            self.widow_taker = self.turn
            self.piles[self.turn] += self.widow
        self.earlier += self.trick
        self.trick = []
        if not any(self.hands):
            self.turn = self.rules.shooter(self.piles)
            if self.turn is None or self.rules.moon != "choose":
                self.end()

    def trick_earns_widow(self):
        if self.rules.widow_to == "first-trick" or not any(self.hands):
            return True
        has_penalty = any(card in self.rules.penalty_cards for card in self.trick)
        return self.rules.widow_to == "first-penalty" and has_penalty

    def end(self, choice=None):
        self.turn = None
        self.points, self.next_carry = self.rules.score(
            self.piles, self.totals, self.number, self.carry, choice
        )


class TwinGame:
    def __init__(self, rules):
        self.rules = rules
        self.totals = [0] * rules.players
        self.number = self.carry = 0
        self.end_has_come = self.over = False

    def deal(self, hands, widow):
        return TwinDeal(self.rules, hands, widow, self.number, self.totals, self.carry)

    def finish(self, points, carry):
        self.totals, self.carry = self.rules.add(self.totals, points), carry
        self.end_has_come = self.end_has_come or self.rules.end_comes(self.totals, self.number)
        self.number += 1
        decided = self.rules.ties == "share" or self.side_totals.count(min(self.totals)) == 1
        self.over = (self.end_has_come and decided) or self.number == 1000

    @property
    def side_totals(self):
        return [self.totals[side[0]] for side in self.rules.sides]

    @property
    def ranks(self):
        return [sorted(self.side_totals).index(total) + 1 for total in self.totals]

    @property
    def winners(self):
        return [seat for seat in self.rules.seats if self.over and self.ranks[seat] == 1]
