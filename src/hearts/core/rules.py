"""A set of house rules that is known to make a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from math import lcm

from hearts.core import checks, laws
from hearts.core.cards import DECK, Card, CardLike, cards_in, mask_of
from hearts.core.errors import malformed
from hearts.core.laws import Laws
from hearts.core.options import OPTIONS, ROTATION_BY_PLAYERS, Options
from hearts.core.presets import PRESETS


@dataclass(frozen=True, init=False, repr=False)
class Rules(Options):
    """`Rules()` is Black Lady; keywords change its options (docs/options.md)."""

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        self._check_makes_a_game()

    @classmethod
    def preset(cls, name: str, /, **options: object) -> Rules:
        name = checks.one_of("preset", name, tuple(PRESETS))
        return cls(**{**PRESETS[name], **options}) if options else _unchanged(name)

    def replace(self, /, **options: object) -> Rules:
        """These rules with some options changed. `removed` follows `players` and `widow`."""
        kept = self.to_dict()
        if any(options.get(name, kept[name]) != kept[name] for name in ("players", "widow")):
            del kept["removed"]
        return Rules(**{**kept, **options})

    def to_dict(self) -> dict[str, object]:
        """Every option, as JSON holds it."""
        return {name: _plain(getattr(self, name)) for name in OPTIONS}

    def differences_from(self, base: Rules) -> dict[str, object]:
        """The fewest options that `base.replace` needs to make these rules."""
        usual = base.to_dict()
        if (base.players, base.widow) != (self.players, self.widow):
            usual["removed"] = list(self.usually_removed)
        return {name: value for name, value in self.to_dict().items() if value != usual[name]}

    def __repr__(self) -> str:
        changed = self.differences_from(Rules())
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in changed.items())})"

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards in play."""
        return cards_in(self.laws.deck)

    @property
    def hand_size(self) -> int:
        return self.laws.hand_size

    @property
    def widow_size(self) -> int:
        """How many cards are dealt to the table. The option `widow` is only the least number."""
        return self.laws.widow_size

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side. With no teams, each seat is a side."""
        count = self.laws.sides
        return tuple(tuple(range(side, self.players, count)) for side in range(count))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """A seat and its partners."""
        return self.sides[seat % self.laws.sides]

    @property
    def pot(self) -> int:
        """The sum of the penalty cards in play."""
        return self.laws.pot

    def points_of(self, card: CardLike) -> int:
        return self.laws.points[Card(card).index]

    @property
    def pass_offsets(self) -> tuple[int, ...]:
        """How many seats to the left the pass goes, deal by deal, repeating; 0 is no pass."""
        if isinstance(self.passing, tuple):
            return self.passing
        if self.passing == "rotate":
            return ROTATION_BY_PLAYERS[self.players]
        return ({"left": 1, "right": self.players - 1, "none": 0}[self.passing],)

    def pass_offset(self, number: int) -> int:
        offsets = self.pass_offsets
        return offsets[number % len(offsets)]

    def pass_sizes(self, number: int) -> tuple[int, ...]:
        """How many cards go in each pass of a deal. It has none, one or two."""
        sizes = (self.pass_count, self.second_pass) if self.pass_offset(number) else ()
        return tuple(filter(None, sizes))

    @property
    def cycle(self) -> int:
        """In this many deals, every direction of the pass meets every opening seat that it can."""
        return lcm(len(self.pass_offsets), self.players)

    def shown_points(self, points: int) -> int:
        """Points with the sign that a person sees."""
        return -points if self.show_minus else points

    @cached_property
    def laws(self) -> Laws:
        deck = mask_of(DECK) & ~mask_of(self.removed)
        points = tuple(
            self.points.get(card, _usual_points(card)) if card.bit & deck else 0 for card in DECK
        )
        penalty_cards = mask_of(card for card in DECK if points[card.index] > 0)
        pot = sum(worth for worth in points if worth > 0)
        hand_size = (laws.count(deck) - self.widow) // self.players
        widow_size = laws.count(deck) - hand_size * self.players
        face_up = {"none": 0, "half": (widow_size + 1) // 2, "all": widow_size}
        breakers = {"off": 0, "hearts": laws.ALL_HEARTS, "penalty": laws.ALL_HEARTS | penalty_cards}
        padding = (laws.NO_REPRIEVE,) * (laws.MAX_REPRIEVES - len(self.reprieves))
        # `laws` numbers an option's words in the order of its choices.
        return Laws(
            players=self.players,
            sides=self.teams or self.players,
            deck=deck,
            hand_size=hand_size,
            widow_size=widow_size,
            widow_shown=face_up[self.widow_shown],
            widow_to=OPTIONS["widow_to"].choices.index(self.widow_to),
            pass_count=self.pass_count,
            second_pass=self.second_pass,
            unpassable=mask_of(self.unpassable) & deck,
            opening=OPTIONS["opening"].choices.index(self.opening),
            opening_club=0 if self.opening == "rotate" or self.widow else laws.lowest_club(deck),
            first_trick_ban=0 if self.first_trick_points else penalty_cards,
            breakers=breakers[self.break_hearts],
            queen_escape=self.queen_escape,
            points=points,
            penalty_cards=penalty_cards,
            bonus_cards=mask_of(card for card in DECK if points[card.index] < 0),
            pot=pot,
            no_trick_bonus=self.no_trick_bonus,
            clear_bonus=self.clear_bonus,
            moon=OPTIONS["moon"].choices.index(self.moon),
            moon_points=self.moon_points or pot,
            shared_moon=bool(self.teams) and self.team_moon == "side",
            sun=self.sun,
            reprieve_from=(*self.reprieves.keys(), *padding),
            reprieve_to=(*self.reprieves.values(), *padding),
            ending_total=self.target + (self.ends == "exceed"),
            deals=self.players if self.deals == "each" else self.deals or 0,
            play_on=self.ties == "play-on",
        )

    def _check_makes_a_game(self) -> None:
        in_play = laws.count(self.laws.deck)
        if self.teams and (self.teams, self.players) not in ((2, 4), (2, 6), (3, 6)):
            raise malformed("uneven-teams", teams=self.teams, players=self.players)
        if in_play % self.players and not self.widow:
            raise malformed("uneven-deck", cards=in_play, players=self.players)
        if max(self.pass_offsets) >= self.players:
            raise malformed("offset-too-far", offset=max(self.pass_offsets), players=self.players)
        clubs = laws.count(self.laws.deck & laws.ALL_CLUBS)
        if self.opening != "rotate" and clubs <= self.widow_size:
            raise malformed("widow-of-clubs" if clubs else "no-opening-club")
        if not self.laws.penalty_cards:
            raise malformed("no-penalty-card")
        stuck, passed = laws.count(self.laws.unpassable), max(self.pass_count, self.second_pass)
        if any(self.pass_offsets) and self.hand_size - stuck < passed:
            raise malformed("too-few-to-pass", hand=self.hand_size, count=stuck, passed=passed)


@cache
def _unchanged(preset: str) -> Rules:
    return Rules(**PRESETS[preset])


def _usual_points(card: Card) -> int:
    return 13 if card.bit == laws.QUEEN_OF_SPADES else int(card.suit == "H")


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(key): number for key, number in value.items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, Card) else value
