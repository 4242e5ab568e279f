"""Does following the hints win games? `python -m benchmarks.coach_games`

One seat follows every hint against `hard`, and then `hard` plays that seat with the same cards.
Few games can be afforded, so wins are noisy. Each of the hinted game's deals is therefore also
played by `hard` from the same totals, and the gains in the chance of winning are summed.
"""

import argparse

from benchmarks.coach import with_interval
from hearts import Card, Deal, Game, Rules, View, coach
from hearts.bots import make_bot, warm_up
from hearts.bots.base import Bot, SeededBot
from hearts.core.view import MoonWay
from hearts.kernels.win_chance import win_chance
from tests.support.bot_play import played_by


class Follower(SeededBot):
    def _pass(self, view: View) -> tuple[Card, ...]:
        return coach.hint(view).cards

    def _play(self, view: View) -> Card:
        return coach.hint(view).cards[0]

    def _moon(self, view: View) -> MoonWay:
        return coach.hint(view).moon or view.best_moon


def whole_game(rules: Rules, bots: list[Bot], seed: int) -> Game:
    game = Game(rules, seed=seed)
    played_by(bots, game.deal)
    while not game.over:
        played_by(bots, game.next_deal())
    return game


def chance_after(deal: Deal, seat: int) -> float:
    assert deal.result is not None
    return win_chance(deal.rules.laws, deal.result.after.totals, deal.number, deal.tiebreak, seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=48)
    parser.add_argument("--preset", default="black-lady")
    parser.add_argument("--target", type=int, help="a lower one makes shorter games")
    parser.add_argument("--seed", type=int, default=18_000)
    args = parser.parse_args()
    rules = Rules.preset(args.preset, **({"target": args.target} if args.target else {}))
    hard = [make_bot("hard", seed=0, goal="win")] * rules.players
    warm_up("master")
    wins, hards_wins, gains = [], [], []
    for number in range(args.games):
        seat, seed = number % rules.players, args.seed + number
        hinted = whole_game(rules, [*hard[:seat], Follower(), *hard[seat + 1 :]], seed)
        wins.append(chance_after(hinted.deal, seat))
        hards_wins.append(chance_after(whole_game(rules, hard, seed).deal, seat))
        gains.append(
            sum(
                chance_after(deal, seat) - chance_after(played_by(hard, deal.restarted()), seat)
                for deal in hinted.deals
            )
        )
        if number:
            more = [own - theirs for own, theirs in zip(wins, hards_wins, strict=True)]
            print(
                f"Of {number + 1} games the hints won {sum(wins):g} and hard {sum(hards_wins):g}.",
                f"Gain a game: in wins {with_interval(more)}, by deals {with_interval(gains)}",
                flush=True,
            )


if __name__ == "__main__":
    main()
