"""Known positions, and a search for blunders: `python -m benchmarks.bots_blunders hard`.

A suspect is a play of a kind that people call a blunder. It is counted as one unless rollouts show
that it was no worse than the obvious card, as when it stops a moon.
"""

import argparse
import random
from collections import Counter

from hearts.bots import make_bot
from hearts.coach.rollouts import Rollouts
from hearts.core.laws import heavy_cards
from hearts.core.rules import Rules
from tests.support import game_positions
from tests.support.bot_play import moves
from tests.support.games import SETTINGS, random_deal
from tests.support.positions import ROWS, positions

WORLDS = 200


def suspicion(view, card):
    """The kind of blunder that this play looks like and the obvious card instead, or None."""
    rules, trick = view.rules, view.trick
    best, heavy = trick.winning_card, heavy_cards(rules.laws)
    worth = rules.points_of

    def beats(other):
        return not best or (other.suit == best.suit and other > best)

    def is_top(other):
        return beats(other) and not any(c.suit == other.suit and c > other for c in view.unseen)

    last = len(trick.cards) == rules.players - 1
    wins = is_top(card) or (last and beats(card))
    ducks = [other for other in view.legal if not beats(other)]
    light = [other for other in view.legal if not other.bit & heavy]
    on_table = sum(map(worth, trick.cards))
    threats = [c for c in view.unseen if c.bit & heavy and c.suit == card.suit and c < card]
    under = [other for other in light if threats and other.suit == card.suit and other < threats[0]]
    spare = [other for other in ducks if other.bit & heavy]
    bonus = [other for other in view.legal if worth(other) < 0 and beats(other)]

    if beats(card) and ducks and any(other.bit & heavy for other in trick.cards):
        return "takes the queen when it could duck", max(ducks)
    if card.bit & heavy and wins and light:
        return "wins with its own queen", min(light)
    if wins and ducks and 7 * on_table > rules.pot:
        return "takes many points when it could duck", max(ducks)
    if spare and not card.bit & heavy:
        return "keeps the queen when it could drop her", max(spare, key=worth)
    if under and beats(card) and not last:
        return "plays over a queen that is still out", max(under)
    if last and bonus and card not in bonus and on_table + worth(bonus[0]) < 0:
        return "leaves a bonus that it could take", bonus[0]
    if worth(card) < 0 and not beats(card) and any(worth(other) >= 0 for other in ducks):
        return "gives a bonus away", max(ducks, key=worth)
    takers = {t.winner for t in view.tricks if any(worth(c) > 0 for c in t.cards)}
    takes = [other for other in view.legal if beats(other)]
    threat = rules.moon != "off" and takers == {trick.winner} and len(view.hand) <= 4
    if threat and last and takes and not beats(card) and 0 < 7 * on_table <= rules.pot:
        return "lets a moon through", min(takes)
    return None


def hunt(level, beside, deals, seed):
    rng, bot = random.Random(seed), make_bot(level, seed=seed)
    other = make_bot(beside, seed=seed) if beside else bot
    suspects, blunders, choices = Counter(), Counter(), 0
    for number in range(deals):
        preset, players = rng.choice([each for each in SETTINGS if each[0] != "partners"])
        rules = Rules.preset(preset, players=players)
        deal = random_deal(rules, rng, number=0 if rules.deals else number % 12)
        seated = [bot if seat == number % rules.players else other for seat in range(rules.players)]
        for view, (card, *_) in moves(deal, seated):
            if seated[view.seat] is not bot or view.phase != "play" or len(view.legal) == 1:
                continue
            choices += 1
            if found := suspicion(view, card):
                kind, obvious = found
                suspects[kind] += 1
                gap, error = Rollouts(view, worlds=WORLDS, seed=1).gap((obvious,), (card,))
                if gap > max(rules.pot / 13, 2 * error):
                    blunders[kind] += 1
                    hand, table = (" ".join(map(str, c)) for c in (view.hand, view.trick.cards))
                    print(f"  {kind}: {card} from {hand} to [{table}], {gap:.1f} of {rules.pot}")
    for kind, count in suspects.most_common():
        print(f"{kind}: {blunders[kind]} of {count} suspects")
    print(f"{blunders.total()} blunders in {choices} choices of {deals} deals")


def known_positions(level, rounds, seed):
    bot = make_bot(level, seed=seed)
    for row in ROWS:
        built = list(positions(row, rounds=rounds, seed=seed))
        wrong = [position for position in built if bot.choose_card(position.view) != position.right]
        print(
            f"{row}: {len(built) - len(wrong)} of {len(built)}", *wrong[:3], sep="\n  ", flush=True
        )
    bot = make_bot(level, seed=seed, goal="win")
    for row in game_positions.ROWS:
        built = list(game_positions.positions(row, rounds=rounds, seed=seed))
        wrong = game_positions.misses(bot, built)
        print(
            f"{row}: {len(built) - len(wrong)} of {len(built)}", *wrong[:3], sep="\n  ", flush=True
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--beside", metavar="LEVEL", help="in every seat but one, to save time")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=5, help="of positions, for each seat")
    parser.add_argument("--seed", type=int, default=7000)
    args = parser.parse_args()
    known_positions(args.level, args.rounds, args.seed)
    hunt(args.level, args.beside, args.deals, args.seed)
