"""Do the coach's reasons name the real cause? `python -m benchmarks.reasons`

`hard` plays whole games under mixed rules, and the coach is asked for a hint at random turns that
offer a choice. Each reason is then judged without the code that chose it:

- Its facts are checked against the real hands, and its chances against the coach's rollouts.
- The hint and the network's likeliest other move are played out in new worlds. If the hint clearly
  gains, and most of that comes from worlds with a moon, the reason must name the moon.
- Each other legal card is put in the hint's place, with the suits, counts and chances of the
  sentence filled in afresh. If the checks pass for them all, the reason fits every card. That
  is counted wherever the cards are not plainly equivalent, and again without the positions in which
  every card scores the same in every new world, where no true reason can set one apart.

With `--kinds`, deals are built around each kind of position that a reason once got wrong.
"""

import argparse
import json
import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from copy import copy
from itertools import product
from typing import Any

from hearts import Card, Deal, Game, Rules, View, coach
from hearts.bots import make_bot, search, warm_up
from hearts.bots.base import goal_at_a_table
from hearts.coach.hints import hint_from
from hearts.coach.ranking import Ranking, equivalent_moves
from hearts.coach.rollouts import needs_inference
from hearts.coach.themes import theme_of
from hearts.coach.verdicts import Move, graded_from
from hearts.locales import LANGUAGES, Message
from tests.support import game_positions
from tests.support.bot_play import moves
from tests.support.claims import Claims
from tests.support.moon_deals import names_a_moon, stoppers, strong_deal

TABLES = (
    *(("black-lady", 4), ("classic", 4), ("omnibus", 4), ("black-lady", 3), ("partners", 4)),
    *(("classic", 5), ("kitty", 4), ("black-lady", 4), ("nakayoshi", 4), ("pink-lady", 6)),
    *(("black-maria", 3), ("spot", 4), ("hearts-only", 4), ("classic", 7)),
)
MOON_TABLES = (("black-lady", 4), ("classic", 4), ("omnibus", 4), ("classic", 5), ("classic", 3))
HINTS_IN_A_GAME = 24
NEW_WORLDS, NEW_SEED = 320, 1_000_000
A_PLAN = 1 / 3
SAYS_ALIKE = {"same", "same-here", "close", "as-good"}
SAYS_A_MOON_GAINS = {
    *("block", "block-early", "block-take", "block-give", "stay-blocking"),
    *("shoot-rather", "shoot-side-rather", "shoot-open"),
}
SAYS_A_MOON_MAY_GAIN = {"block-helps", "shoot-helps"}
# The keys that name each kind's cause begin with this word.
CAUSES_OF_KINDS = {
    "no-sacrifice": "block",
    "moon-conceded": "block",
    "queen-ends-game-and-loses": "game",
    "queen-withheld-from-leader": "game",
}
COUNTS = ("count", "lower", "higher", "out", "fewer")
SUITS = [Message(f"common.suit-{suit}") for suit in "CDHS"]


class Tally:
    """Counts, for each question, the cases asked and those that came out true."""

    def __init__(self) -> None:
        self.asked: Counter[str] = Counter()
        self.true: Counter[str] = Counter()

    def add(self, question: str, answer: object) -> None:
        self.asked[question] += 1
        self.true[question] += bool(answer)

    def show(self, title: str) -> None:
        print(title)
        for question, asked in self.asked.items():
            true = self.true[question]
            print(f"  {question}: {true} of {asked}, {true / asked:.1%}", flush=True)


# Does a reason fit other cards?


class Refilled(Claims):
    """Passes a sentence if any suits, counts and chances in its slots would make it true."""

    def says(self, words: Message, chance: float) -> bool:
        return True

    def as_good(self, other: Card) -> bool:
        """A card that is clearly worse than another is not about as good."""
        reverse = Claims(self.deal, self.seat, (other,), self.outcomes_of)
        return bool(super().as_good(other) and reverse.as_good(*self.move))

    def check(self, message: Message) -> None:
        slots = message.args
        choices: dict[str, Any] = {name: SUITS for name in slots if name.endswith("suit")}
        choices |= {name: range(14) for name in slots if name in COUNTS}
        fillings = (dict(zip(choices, each, strict=True)) for each in product(*choices.values()))
        assert any(
            holds(super(Refilled, self), Message(message.key, **slots | filling))
            for filling in ({}, *fillings)
        )


def holds(claims: Any, why: Message) -> bool:
    try:
        claims.check(why)
    except AssertionError:
        return False
    return True


def swapped(slot: Any, card: Card, other: Card) -> Any:
    if isinstance(slot, Message):
        return Message(slot.key, **{name: swapped(v, card, other) for name, v in slot.args.items()})
    if isinstance(slot, list | tuple):
        return tuple(swapped(each, card, other) for each in slot)
    return {card: other, other: card}.get(slot, slot)


def fits(deal: Deal, ranking: Ranking, why: Message, other: Move) -> bool:
    best = ranking.best
    rival = next(move for move in ranking.moves if move != best)
    claims = Refilled(
        deal, deal.turn, other, ranking.rollouts.of, best if other == rival else rival
    )
    return holds(claims, swapped(why, *best, *other))


# What do new worlds say?


def in_new_worlds(view: View, tried: list[Move]) -> search.Outcomes:
    goal, infer = goal_at_a_table(view.rules), needs_inference(view)
    return search.evaluate(view, tried, seed=NEW_SEED, worlds=NEW_WORLDS, goal=goal, infer=infer)


def moon_findings(view: View, move: Move, rival: Move | None) -> tuple[bool, bool, float]:
    """Tells whether moons are most of a clear gain, and whether they gain at all.

    It also gives the chance of the side's own moon.
    """
    ends = in_new_worlds(view, [move, rival] if rival else [move])
    gains = ends.worth[0] - ends.worth[-1]
    noise = 2 * gains.std(ddof=1) / NEW_WORLDS**0.5
    is_clear = gains.mean() >= max(noise, graded_from(view.rules)["inaccuracy"])
    in_moons = gains[(ends.shooter >= 0).any(0)].sum()
    own = sum((ends.shooter[0] == seat).mean() for seat in view.rules.side_of(view.seat))
    return bool(is_clear and in_moons > gains.sum() / 2), bool(in_moons > 0), own


def cards_differ(view: View, tried: list[Move]) -> bool:
    worth = in_new_worlds(view, tried).worth
    return bool((worth != worth[0]).any())


def examine(deal: Deal, seat: int, tally: Tally, seconds: list[float]) -> tuple[Move, Message]:
    view, began = deal.view(seat), time.process_time()
    ranking = Ranking(view)
    hint = hint_from(ranking)
    seconds.append(time.process_time() - began)
    move, why = hint.cards, hint.why
    others = [each for each in ranking.moves if each not in equivalent_moves(view, move)]
    rival = others[0] if others else None

    def outcomes_of(each: Move) -> Any:
        return ranking.rollouts.of(ranking.stand_in(tuple(each)))

    claims = Claims(deal, seat, move, outcomes_of, rival)
    is_true = holds(claims, why)
    tally.add("every fact holds", is_true)
    is_due, gains, chance = moon_findings(view, move, rival)
    said = set(claims.checked)
    if said & SAYS_A_MOON_GAINS:
        tally.add("a moon is said to gain, and does", gains)
    if said & SAYS_A_MOON_MAY_GAIN:
        tally.add("it is said that a moon may gain, and it does", gains)
    if is_due:
        tally.add("a moon is most of the gain, and is named", names_a_moon(why))
    if chance >= A_PLAN:
        tally.add("a moon is the plan, and is named", names_a_moon(why))
    fault = not is_true or ((is_due or chance >= A_PLAN) and not names_a_moon(why))
    if view.phase == "pass":
        text = why.text("en")
        tally.add("a pass names each card", all(card.label in text for card in move))
    elif rival is None:
        tally.add("the legal cards are equivalent, and it says so", "alike" in said)
    else:
        fitting = [fits(deal, ranking, why, other) for other in others]
        is_silent = not said & SAYS_ALIKE
        tally.add("fits every legal card", all(fitting))
        # Only a reason that fits them all is worth the cost of playing every card out again.
        could_differ = all(fitting) and cards_differ(view, [move, *others])
        tally.add("fits every legal card, though they differ in some new world", could_differ)
        tally.add("fits every legal card, and does not say so", all(fitting) and is_silent)
        tally.add("fits the likeliest other card, and does not say so", fitting[0] and is_silent)
        fault = fault or (all(fitting) and is_silent)
    if fault:
        print(f"  Fault: {described(view, move, why)}")
    return move, why


def described(view: View, move: Move, why: Message) -> str:
    def labels(cards: Any) -> str:
        return " ".join(card.label for card in cards)

    words = "\n    ".join(why.text(language) for language in LANGUAGES)
    position = f"{labels(view.hand)} | {labels(view.trick.cards)} | {labels(move)}"
    return f"{position}\n    {words}"


# Whole games


def turns(number: int, seed: int) -> list[tuple[Deal, int]]:
    """Returns some turns of one game, from any of its deals, at which a hint is offered."""
    preset, players = TABLES[number % len(TABLES)]
    game = Game(Rules.preset(preset, players=players), seed=seed + number)
    bots = [make_bot("hard", seed=seed, goal=goal_at_a_table(game.rules))] * players
    found = []
    while not game.over:
        deal = game.next_deal() if game.deal.phase == "over" else game.deal
        for view, _ in moves(deal, bots):
            if len(view.legal) > view.cards_due and not deal.is_settled_for(view.seat):
                found.append((copy(deal), view.seat))
    return random.Random(seed + number).sample(found, min(HINTS_IN_A_GAME, len(found)))


def whole_games(hints: int, seed: int, *, quote: bool) -> None:
    tally, seconds, themes = Tally(), list[float](), Counter[str]()
    for number in range(hints):
        for deal, seat in turns(number, seed)[: hints - len(seconds)]:
            move, why = examine(deal, seat, tally, seconds)
            themes[theme_of(why)] += 1
            if quote:
                print(described(deal.view(seat), move, why))
        if len(seconds) == hints or number % 4 == 3:
            tally.show(f"After {len(seconds)} hints, of {statistics.median(seconds):.3f} CPU s")
            print(f"  themes: {dict(themes.most_common())}", flush=True)
        if len(seconds) == hints:
            return


# Deals built around each kind


def moon_deals(seed: int, seat: int) -> Iterator[tuple[Deal, list[Any]]]:
    rng = random.Random(seed)
    while True:
        preset, players = rng.choice(MOON_TABLES)
        deal = strong_deal(Rules.preset(preset, players=players), seat, rng)
        yield deal, [make_bot("hard", seed=seed, goal="win")] * players


def follow_the_hints(deal: Deal, bots: list[Any], tally: Tally) -> None:
    """Seat 0 follows every hint. A moon wavers if a hint drops it and a later one takes it up."""
    told = ""
    while deal.phase in ("pass", "play"):
        seat = deal.to_move[0]
        view = deal.view(seat)
        _, move = next(moves(copy(deal), bots))
        if seat == 0 and len(view.legal) > view.cards_due and not deal.is_settled_for(0):
            move, why = examine(deal, 0, tally, [])
            is_urged = "go for the moon" in why.text("en").lower()
            told += "u" if is_urged else "m" if names_a_moon(why) else "-"
        deal.move(seat, move)
    if "u" in told:
        tally.add("a moon that is urged never wavers", not re.search("u.*-.*u", told))


def kinds(deals: int, seed: int) -> None:
    tally = Tally()
    own, theirs = moon_deals(seed, 0), moon_deals(seed + 1, 1)
    built = {row: game_positions.positions(row, rounds=deals, seed=seed) for row in CAUSES_OF_KINDS}
    for done in range(1, deals + 1):
        follow_the_hints(*next(own), tally)
        for deal, view in chances_to_stop(theirs):
            hint = coach.hint(view)
            is_right = hint.cards[0] in stoppers(deal) or names_a_moon(hint.why)
            tally.add("a moon is stopped, or the reason says why not", is_right)
            if not is_right:
                print(f"  Fault: {described(view, hint.cards, hint.why)}")
        for row, word in CAUSES_OF_KINDS.items():
            position = next(built[row])
            hint = coach.hint(position.view)
            is_right = hint.cards[0] in position.right
            is_named = f'"why.{word}' in json.dumps(hint.why.to_json())
            tally.add(f"{row}: the card is right", is_right)
            if is_right:
                tally.add(f"{row}: its cause is named", is_named)
            if not (is_right and is_named):
                print(f"  Fault: {described(position.view, hint.cards, hint.why)}")
        if done % 10 == 0 or done == deals:
            tally.show(f"After {done} deals of each kind")


def chances_to_stop(deals: Iterator[tuple[Deal, list[Any]]]) -> Iterator[tuple[Deal, View]]:
    """Yields the next position at which some cards stop a moon and others do not."""
    for deal, bots in deals:
        for view, _ in moves(deal, bots):
            if 0 < len(stoppers(deal)) < len(view.legal):
                yield deal, view
                return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hints", type=int, default=1000)
    parser.add_argument("--kinds", type=int, default=0, metavar="DEALS")
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--quote", action="store_true", help="print every hint of the games")
    options = parser.parse_args()
    warm_up("master")
    whole_games(options.hints, options.seed, quote=options.quote)
    kinds(options.kinds, options.seed)


if __name__ == "__main__":
    main()
