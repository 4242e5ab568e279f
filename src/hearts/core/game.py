"""A game: deals, one after another, until the end."""

from collections.abc import Iterable, Sequence

from hearts.core import checks
from hearts.core.cards import CardLike
from hearts.core.deal import MAX_TOTAL, Deal, checked_rules, read_totals
from hearts.core.errors import illegal, malformed, shown
from hearts.core.laws import MAX_DEALS, end_has_come
from hearts.core.rules import Rules
from hearts.core.shuffle import shuffled_hands
from hearts.core.standing import Standing

MAX_SEED = 2**256


class Game:
    """`hands` fixes the first deal; `first_deal` and `start_totals` begin in mid-game."""

    def __init__(
        self,
        rules: Rules,
        *,
        seed: int | None = None,
        hands: Iterable[Iterable[CardLike]] | None = None,
        first_deal: int = 0,
        start_totals: Sequence[int] | None = None,
    ) -> None:
        checked_rules(rules)
        self._seed = read_seed(seed)
        number = checks.whole_number("first_deal", first_deal, 0, MAX_DEALS - 1)
        totals = read_start_totals(start_totals, rules.players)
        past_the_end = number > 0 and end_has_come(rules.laws, totals, number - 1, False)
        tiebreak = past_the_end and rules.laws.play_on
        self._deals: list[Deal] = []
        self._deal_from(Standing(rules, totals, number, tiebreak), hands)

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
    def ranks(self) -> tuple[int, ...]:
        return standing_of(self.deal).ranks

    @property
    def over(self) -> bool:
        return standing_of(self.deal).over

    @property
    def winners(self) -> tuple[int, ...]:
        return standing_of(self.deal).winners

    def next_deal(self, *, hands: Iterable[Iterable[CardLike]] | None = None) -> Deal:
        if self.deal.phase != "over":
            raise illegal("deal-not-over")
        if self.over:
            raise illegal("game-over")
        self._deal_from(standing_of(self.deal), hands)
        return self.deal

    def _deal_from(self, standing: Standing, hands: Iterable[Iterable[CardLike]] | None) -> None:
        if hands is None:
            hands = shuffled_hands(standing.rules, seed=self._seed, number=standing.number)
        self._deals.append(deal_at(standing, hands))


def deal_at(standing: Standing, hands: Iterable[Iterable[CardLike]]) -> Deal:
    """The deal that follows a standing."""
    return Deal(standing.rules, hands, **standing.to_dict())


def standing_of(deal: Deal) -> Standing:
    """The game's standing with this deal counted, if it is over."""
    return deal.start if deal.points is None else deal.start.after(deal.points)


def read_start_totals(totals: object, players: int) -> tuple[int, ...]:
    # Half the limit leaves room for all that the deals to come can add.
    return read_totals("start_totals", totals, players, most=MAX_TOTAL // 2)


def read_seed(seed: object) -> int | None:
    if seed is None:
        return None
    try:
        return checks.whole_number("seed", seed, -MAX_SEED, MAX_SEED)
    except ValueError:
        raise malformed("bad-seed", value=shown(seed)) from None
