"""A slow, obvious second telling of the rules. It shares no code with the library.

Cards are text such as "QS", and options are the plain dictionary that `Rules` takes.
"""

RANKS = "23456789TJQKA"
WHOLE_DECK = [rank + suit for suit in "CDHS" for rank in RANKS]
REMOVED = {3: ["2D"], 4: [], 5: ["2C", "2D"], 6: ["2C", "3C", "2D", "3D"]}
ROTATIONS = {3: [1, 2, 0], 4: [1, 3, 2, 0], 5: [1, 4, 2, 3, 0], 6: [1, 5, 2, 4, 3, 0]}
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
        self.removed = options.get("removed", REMOVED[self.players])
        self.seats = range(self.players)
        self.deck = [card for card in WHOLE_DECK if card not in self.removed]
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
        free_to_pass = len(self.deck) // self.players - len(stuck)
        return (
            len(self.deck) % self.players == 0
            and bool(self.clubs or self.opening == "rotate")
            and bool(self.penalty_cards)
            and all(offset < self.players for offset in self.offsets)
            and (free_to_pass >= self.pass_count or not any(self.offsets))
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

    def score(self, piles, totals, number):
        shooters = [seat for seat in self.seats if set(self.penalty_cards) <= set(piles[seat])]
        if self.moon == "off" or not shooters:
            return [sum(map(self.worth, pile)) if pile else -self.no_trick_bonus for pile in piles]

        (shooter,) = shooters
        every_trick = len(piles[shooter]) == len(self.deck)
        pot = self.pot * 2 if self.sun and every_trick else self.pot
        bonuses = [sum(min(self.worth(card), 0) for card in pile) for pile in piles]
        for_shooter = [bonuses[seat] - (pot if seat == shooter else 0) for seat in self.seats]
        on_others = [bonuses[seat] + (0 if seat == shooter else pot) for seat in self.seats]
        if self.moon == "best":
            after = self.add(totals, on_others)
            alone = all(after[shooter] < after[seat] for seat in self.seats if seat != shooter)
            return for_shooter if self.end_comes(after, number) and not alone else on_others
        return for_shooter if self.moon == "shooter" else on_others


class TwinDeal:
    def __init__(self, rules, hands, number, totals):
        self.rules, self.number, self.totals = rules, number, totals
        self.hands = [list(hand) for hand in hands]
        self.offset = rules.offsets[number % len(rules.offsets)]
        self.passes = {}
        self.piles = [[] for _ in rules.seats]
        self.trick = []
        self.turn = self.points = None
        if self.offset == 0:
            self.open()

    @property
    def phase(self):
        if self.points is not None:
            return "over"
        return "play" if self.offset == 0 or len(self.passes) == self.rules.players else "pass"

    def passable(self, seat):
        return [card for card in self.hands[seat] if card not in self.rules.unpassable]

    def pass_cards(self, seat, cards):
        self.passes[seat] = cards
        for card in cards:
            self.hands[seat].remove(card)
        if len(self.passes) == self.rules.players:
            for giver, given in self.passes.items():
                self.hands[(giver + self.offset) % self.rules.players] += given
            self.open()

    def open(self):
        if self.rules.opening == "rotate":
            self.turn = self.number % self.rules.players
        else:
            (self.turn,) = [s for s in self.rules.seats if self.rules.clubs[0] in self.hands[s]]

    def legal(self):
        if self.phase != "play":
            return []
        rules, hand = self.rules, self.hands[self.turn]
        earlier = [card for pile in self.piles for card in pile]
        cards = hand
        if self.trick:
            cards = keep(cards, lambda card: card[1] == self.trick[0][1])
        elif not earlier and rules.opening == "lowest-club":
            cards = keep(cards, lambda card: card == rules.clubs[0])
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
        self.trick = []
        if not any(self.hands):
            self.turn = None
            self.points = self.rules.score(self.piles, self.totals, self.number)


class TwinGame:
    def __init__(self, rules):
        self.rules = rules
        self.totals = [0] * rules.players
        self.number = 0
        self.end_has_come = self.over = False

    def finish(self, points):
        self.totals = self.rules.add(self.totals, points)
        self.end_has_come = self.end_has_come or self.rules.end_comes(self.totals, self.number)
        self.number += 1
        decided = self.rules.ties == "share" or self.totals.count(min(self.totals)) == 1
        self.over = (self.end_has_come and decided) or self.number == 1000

    @property
    def ranks(self):
        return [sorted(self.totals).index(total) + 1 for total in self.totals]

    @property
    def winners(self):
        return [seat for seat in self.rules.seats if self.over and self.ranks[seat] == 1]
