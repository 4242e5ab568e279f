"""A hint at a table, and the review of a finished deal or of an imported record."""

from typing import Annotated, TypeAlias

from annotated_types import Ge, Interval
from typing_extensions import TypedDict

from hearts.app.analysis import position_code
from hearts.app.call import Call
from hearts.app.coaching import LEVEL, Subject
from hearts.app.past_games import PastDeal, PastGame, PastGameView, past_game
from hearts.app.refusals import Refused
from hearts.app.table_room import TableRoom
from hearts.app.worth import WorthView, agreeing, worth_of
from hearts.bots import DEFAULT_LEVEL
from hearts.coach.moon_choice import MoonVerdict
from hearts.coach.themes import Theme
from hearts.coach.verdicts import Grade, VerdictJson, graded_from
from hearts.core import checks
from hearts.core.cards import texts
from hearts.core.laws import MAX_DEALS
from hearts.core.view import MoonWay, View
from hearts.learn.errors import theme_of_move
from hearts.learn.fortunes import chances, totals_matter
from hearts.locales import Message
from hearts.locales.phrase import Phrase
from hearts.table import commands
from hearts.table.advance import advance
from hearts.table.branching import levels_at, moment_of, open_at
from hearts.table.events import Event, SeenEvent
from hearts.table.known_in_part import as_seen, without_passes
from hearts.table.seating import require_seat
from hearts.table.state import Seat, Table
from hearts.table.view import TableView

WAIT_SECONDS = 5

DealNumber: TypeAlias = Annotated[int, Interval(ge=0, le=MAX_DEALS)]


class HintView(TypedDict):
    cards: list[str]
    moon: MoonWay | None
    """The way to score a moon, when that is the move. There are then no `cards`."""
    why: Phrase
    message: str
    """It is `why` in the caller's language."""


class Steps(TypedDict):
    """A finished deal to step through: the table as dealt, and what the seat saw from then on."""

    table: TableView
    events: list[SeenEvent]
    own_seat: int | None
    """The caller held this seat in the deal."""
    hands: list[list[str]]
    """They are as dealt. Like a pass, one that an imported file does not tell is empty."""
    widow: list[str]
    passes: list[list[str]]
    second_passes: list[list[str]]
    totals_matter: bool
    """The deal could end the game."""
    position: str
    """It is the code that opens the analysis board on what the seat knew."""


class MoonVerdictView(TypedDict):
    chosen: MoonWay
    best: MoonWay
    why: Phrase
    message: str


class VerdictView(VerdictJson):
    share: float | None
    """What it adds to the review's `cost`, or None where the same miss counts on another turn."""
    message: str
    theme: Theme


class ReviewView(TypedDict):
    finished: bool
    outdated: bool
    """An earlier coach made it, which counted the deal's points and not the game."""
    done: int
    of: int
    """The seat made this many moves that were not forced."""
    getting_ready: bool
    moves: list[VerdictView]
    moments: list[int]
    """The places in `moves` of the costliest errors, worst first."""
    moon: MoonVerdictView | None
    """The verdict on how the seat chose to score its moon, if it had that choice."""
    margin: float
    """The seat's points less the table's mean."""
    win_before: float
    win_after: float
    """They are the chance that the seat's side wins the game."""
    result: float
    cost: float
    luck: float
    graded_from: dict[Grade, float]


async def give_hint(call: Call, id: str) -> HintView:
    """Advises on the caller's move. The table's log notes that a hint was taken."""
    views: list[View] = []

    def decide(table: Table) -> list[Event]:
        seat = require_seat(table, call.who.at(table))
        events = advance(table, commands.TakeHint(seat))
        assert table.deal is not None
        views.append(table.deal.view(seat))
        return events

    await (await call.current(TableRoom, id)).change(decide)
    hint = await call.app.coaching.hint(views[-1], call.run)
    why, message = hint.why.to_json(), hint.why.text(call.language)
    return {"cards": texts(hint.cards), "moon": hint.moon, "why": why, "message": message}


async def read_game(call: Call, id: str) -> PastGameView:
    """`id` is a table's or an imported record's."""
    return (await past_game(call, id)).view(call.who.ids)


async def review_deal(
    call: Call,
    id: str,
    deal: DealNumber,
    seat: int,
    after: Annotated[int, Ge(0)] | None = None,
    afresh: bool = False,
) -> ReviewView:
    """Begins the review if need be, or with `afresh` if the stored one is outdated.

    With `after`, it waits a little for more verdicts than that.
    """
    _, past = await _deal_of(call, id, deal, seat)
    subject, author = Subject(id, deal, seat), past.author(seat, call.who.ids)
    progress = await call.app.coaching.review(
        subject, past.deal, call.asker, player=author, afresh=afresh
    )
    if after is not None:
        await progress.beyond(after, WAIT_SECONDS)
    review = progress.review
    assert review.result is not None
    assert review.luck is not None
    assert review.margin is not None
    assert review.deal.result is not None
    side = seat % review.deal.rules.laws.sides
    return {
        "finished": progress.finished,
        "outdated": review.outdated,
        "done": len(review.moves),
        "of": progress.of,
        "getting_ready": not (progress.finished or call.app.services.runner.is_ready(LEVEL)),
        "moves": [
            {
                **move.to_json(),
                "share": share,
                "message": move.why.text(call.language),
                "theme": theme_of_move(move),
            }
            for move, share in zip(review.moves, review.shares, strict=True)
        ],
        "moments": [review.moves.index(move) for move in review.moments],
        "moon": _moon_view(review.moon, call) if review.moon else None,
        "margin": review.margin,
        "win_before": chances(review.deal.start)[side],
        "win_after": chances(review.deal.result.after)[side],
        "result": review.result,
        "cost": review.cost,
        "luck": review.luck,
        "graded_from": graded_from(review.deal.rules),
    }


async def weigh_move(call: Call, id: str, deal: DealNumber, seat: int, move: int) -> WorthView:
    """Weighs every choice at one decision of a review. `move` is its place in `moves`."""
    _, past = await _deal_of(call, id, deal, seat)
    found = await call.app.coaching.found(Subject(id, deal, seat), past.deal, call.asker)
    if found is None or not 0 <= move < len(found.review.moves):
        raise Refused(404, "no-such-move", Message("review.no-such-move"))
    review, verdict = found.review, found.review.moves[move]
    if review.outdated:
        raise Refused(409, "review-outdated", Message("review.outdated"))
    view = review.position(verdict).view(seat)
    worth = await worth_of(call, view, (verdict.played, verdict.best))
    cost = review.shares[move] or verdict.cost
    return {**worth, "moves": agreeing(worth["moves"], verdict, cost, view.rules)}


def _moon_view(moon: MoonVerdict, call: Call) -> MoonVerdictView:
    why, message = moon.why.to_json(), moon.why.text(call.language)
    return {"chosen": moon.chosen, "best": moon.best, "why": why, "message": message}


async def read_steps(call: Call, id: str, deal: DealNumber, seat: int) -> Steps:
    game, past = await _deal_of(call, id, deal, seat)
    table, events = as_seen(past.deal, seat, game.rules["preset"])
    unknown, seats = past.deal.unknown, range(len(game.seats))
    passes = [
        [[] if each in hidden else texts(by_seat[each]) for each in seats]
        for by_seat, hidden in zip(past.deal.passes, unknown.passes, strict=True)
    ]
    passes += [[[] for _ in seats]] * (2 - len(passes))
    return {
        "table": {**table, "seats": [each.shown() for each in past.seats]},
        "events": events,
        "own_seat": past.own_seat(call.who.ids),
        "hands": [[] if each in unknown.dealt else texts(past.deal.dealt(each)) for each in seats],
        "widow": texts(past.deal.widow),
        "passes": passes[0],
        "second_passes": passes[1],
        "totals_matter": totals_matter(past.deal.start),
        "position": position_code(game.rules["preset"], past.deal, seat),
    }


async def play_on_from(
    call: Call,
    id: str,
    deal: DealNumber,
    seat: int,
    *,
    plays: int | None = None,
    pass_number: Annotated[int, Interval(ge=0, le=1)] = 0,
    name: str | None = None,
) -> TableView:
    """Opens a table against bots after so many cards of this deal or, with none, at a pass."""
    game, past = await _deal_of(call, id, deal, seat)
    if past.deal.unknown and plays is None:
        raise Refused(422, "pass-unknown", Message("review.no-pass-to-replay"))
    finished = without_passes(past.deal) if past.deal.unknown else past.deal
    events = open_at(
        moment_of(finished, seat, plays, pass_number),
        seat,
        Seat(call.who.id, checks.player_name(name or "")),
        levels_at(past.seats, DEFAULT_LEVEL),
        preset=game.rules["preset"],
        parent=f"{'tables' if game.table else 'reviews'}/{id}",
        cards_known=True,
    )
    return (await call.open(TableRoom, events)).view(call.who)


async def _deal_of(call: Call, id: str, deal: int, seat: int) -> tuple[PastGame, PastDeal]:
    game = await past_game(call, id)
    checks.whole_number("seat", seat, 0, len(game.seats) - 1)
    return game, game.deal(deal)
