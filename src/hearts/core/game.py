"""A game: deals, one after another, until the end."""

from collections.abc import Iterable, Sequence

from hearts.core import checks
from hearts.core.cards import CardLike
from hearts.core.deal import Deal
from hearts.core.deal_checks import MAX_CARRY, MAX_TOTAL, checked_rules, read_carry, read_totals
from hearts.core.errors import illegal, malformed, shown
from hearts.core.laws import MAX_DEALS, end_has_come
from hearts.core.rules import Rules
from hearts.core.shuffle import Layout, shuffled
from hearts.core.standing import Standing

MAX_SEED = 2**256


class Game:
    """`hands` and `widow` fix the first deal. The last three arguments begin in mid-game."""

    def __init__(
        self,
        rules: Rules,
        *,
        seed: int | None = None,
        hands: Iterable[Iterable[CardLike]] | None = None,
        widow: Iterable[CardLike] | None = None,
        first_deal: int = 0,
        start_totals: Sequence[int] | None = None,
        start_carry: int = 0,
    ) -> None:
        checked_rules(rules)
        self._seed = read_seed(seed)
        self._deals: list[Deal] = []
        self._deal_from(first_start(rules, first_deal, start_totals, start_carry), hands, widow)

    @classmethod
    def of_deals(cls, deals: Sequence[Deal]) -> "Game":
        """Returns the game of these deals, each of which starts where the one before it ended."""
        game = object.__new__(cls)
        game._seed, game._deals = None, list(deals)
        return game

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def deal(self) -> Deal:
        return self._deals[-1]

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal so far, the current one included."""
        return tuple(self._deals)

    @property
    def totals(self) -> tuple[int, ...]:
        return standing_of(self.deal).totals

    @property
    def carry(self) -> int:
        return standing_of(self.deal).carry

    @property
    def ranks(self) -> tuple[int, ...]:
        return standing_of(self.deal).ranks

    @property
    def over(self) -> bool:
        return standing_of(self.deal).over

    @property
    def winners(self) -> tuple[int, ...]:
        return standing_of(self.deal).winners

    def next_deal(
        self,
        *,
        hands: Iterable[Iterable[CardLike]] | None = None,
        widow: Iterable[CardLike] | None = None,
    ) -> Deal:
        self._deal_from(start_after(self.deal), hands, widow)
        return self.deal

    def _deal_from(
        self,
        standing: Standing,
        hands: Iterable[Iterable[CardLike]] | None,
        widow: Iterable[CardLike] | None,
    ) -> None:
        if hands is None:
            if widow is not None:
                raise malformed("missing-field", name="hands")
            hands, widow = shuffled(standing.rules, seed=self._seed, number=standing.number)
        self._deals.append(Deal(standing.rules, hands, widow=widow, **standing.to_dict()))


def first_start(
    rules: Rules, first_deal: object = 0, start_totals: object = None, start_carry: object = 0
) -> Standing:
    """Returns the start of a game's first deal, which may be in mid-game."""
    number = checks.whole_number("first_deal", first_deal, 0, MAX_DEALS - 1)
    totals = read_start_totals(start_totals, rules)
    past_the_end = number > 0 and end_has_come(rules.laws, totals, number - 1, False)
    tiebreak = past_the_end and rules.laws.play_on
    return Standing(rules, totals, number, tiebreak, carry=read_start_carry(start_carry, rules))


def start_after(deal: Deal) -> Standing:
    """Returns the start of the next deal, or refuses if none may follow."""
    if deal.result is None:
        raise illegal("deal-not-over")
    if deal.result.after.over:
        raise illegal("game-over")
    return deal.result.after


def deal_at(standing: Standing, layout: Layout) -> Deal:
    """The deal that follows a standing."""
    return Deal(standing.rules, layout.hands, widow=layout.widow, **standing.to_dict())


def standing_of(deal: Deal) -> Standing:
    """The game's standing with this deal counted, if it is over."""
    return deal.result.after if deal.result else deal.start


def read_start_totals(totals: object, rules: Rules) -> tuple[int, ...]:
    # Half the limit leaves room for all that the deals to come can add.
    return read_totals("start_totals", totals, rules, most=MAX_TOTAL // 2)


def read_start_carry(carry: object, rules: Rules) -> int:
    read = read_carry("start_carry", carry, most=MAX_CARRY // 2)
    if read and not rules.clear_bonus:
        raise malformed("carry-without-bonus")
    return read


def read_seed(seed: object) -> int | None:
    if seed is None:
        return None
    try:
        return checks.whole_number("seed", seed, -MAX_SEED, MAX_SEED)
    except ValueError:
        raise malformed("bad-seed", value=shown(seed)) from None
