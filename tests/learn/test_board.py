"""The analysis board through its routes."""

import asyncio
import random

import pytest

from hearts import Record, Rules, coach
from hearts.app.analysis import MOST_ACTIONS, position_code
from hearts.app.call import App
from hearts.app.memory import MemoryStore
from hearts.app.runner import InlineRunner
from hearts.app.services import Services
from hearts.core.cards import texts
from hearts.core.presets import PRESETS
from hearts.core.rule_text import rules_code
from hearts.core.shuffle import shuffled
from hearts.device.door import Door
from hearts.locales import Message
from tests.support.board import HAND, LEGAL, OPENER, PASSED, PLAYS, RECEIVED
from tests.support.coaching import small_budgets  # noqa: F401
from tests.support.doors import Owner, owner_of
from tests.support.games import play_out, random_deal, random_rules, random_totals

KEYS = ("back", "forward", "erase", "skip", "resume", "keep", "clear")
OPENED = [*HAND, *PASSED, *RECEIVED, {"type": "opener", "place": OPENER}]


class Board:
    """An entry is a card, the name of a key, or a whole action."""

    def __init__(self, me, runner):
        self.me, self.wait, self.now = me, runner.run, {"position": "black-lady"}

    def __getitem__(self, name):
        return self.now[name]

    def open(self, position):
        self.now = {"position": position}
        return self.enter()

    def enter(self, *entries, refused=()):
        actions = [self._action(entry) for entry in entries]
        self.refusals = []
        for start in range(0, len(actions) or 1, MOST_ACTIONS):
            self.now = self.ask("", actions=actions[start : start + MOST_ACTIONS])
            self.refusals += self.now["refusals"]
        assert [each["reason"] for each in self.refusals] == list(refused), self.refusals
        return self

    def ask(self, path, **body):
        return self.wait(self.me.ask("POST", f"/analysis{path}", position=self["position"], **body))

    def view(self):
        return Record.from_dict(self.ask("/record")).game.deal.view(self["seat"])

    @property
    def line(self):
        return [card for trick in self["tricks"] for card in trick["cards"]]

    @staticmethod
    def _action(entry):
        if isinstance(entry, dict):
            return entry
        return {"type": entry} if entry in KEYS else {"type": "card", "card": entry}


class UnhurriedRunner(InlineRunner):
    """Compiles the search only for a test that asks for one."""

    async def warm_up(self, level):
        pass


def seeded_hands(rules, number):
    return shuffled(rules, seed=1, number=number)


@pytest.fixture
def board():
    services = Services(MemoryStore(), UnhurriedRunner(), dealer=seeded_hands, bot_seed=0)
    with asyncio.Runner() as runner:
        yield Board(Owner(Door(App(services))), runner)
        runner.run(services.stop())


def go(to):
    return {"type": "go", "to": str(to)}


async def move_house(me):
    """Every table comes through a data file as it was, and counts in no statistics."""

    async def tables_of(owner):
        assert (await owner.ask("GET", "/me/statistics"))["sets"] == []
        listed = (await owner.ask("GET", "/tables"))["tables"]
        tables = [await owner.next_turn(each["id"]) for each in listed]
        return {t["parent"]: (t["seat"], t["phase"], t["hand"], t["totals"]) for t in tables}

    before = await tables_of(me)
    saved = await me.door.answer("POST", "/me/export", b"{}")
    async with owner_of(MemoryStore()) as elsewhere:
        await elsewhere.ask("POST", "/me/import", saved.content)
        assert await tables_of(elsewhere) == before != {}


def tap_in(board, preset, deal, seat):
    """Answers whatever the board asks, as the player in this seat would."""
    players, view = deal.rules.players, deal.view(seat)
    giver, shown = (seat - deal.pass_offset) % players, deal.rules.laws.widow_shown
    answers = {"hand": deal.dealt(seat), "widow": deal.widow[:shown], "taken": deal.widow[shown:]}
    for prefix, by_seat in zip(("", "second-"), deal.passes, strict=False):
        answers |= {f"{prefix}pass": by_seat[seat], f"{prefix}received": by_seat[giver]}
    totals = [
        {"type": "total", "place": (each - seat) % players, "total": total}
        for each, total in enumerate(deal.totals)
    ]
    board.open(rules_code(preset, deal.rules))
    board.enter({"type": "deal", "number": deal.number}, *totals)
    while board["step"] != "over":
        if board["step"] == "opener":
            board.enter({"type": "opener", "place": (view.tricks[0].seats[0] - seat) % players})
        elif board["step"] == "play":
            number, turn = divmod(board["plays"], players)
            trick = view.tricks[number]
            assert board["turn"] == (trick.seats[turn] - seat) % players
            assert trick.cards[turn].text in board["possible"]
            board.enter(*texts(trick.cards[turn:]))
        else:
            assert set(texts(answers[board["step"]])) <= set(board["possible"])
            board.enter(*texts(answers[board["step"]]))


@pytest.mark.parametrize("game", [*PRESETS, *range(12)])
def test_any_deal_can_be_tapped_in_from_one_hand_or_opened_from_its_link(board, game):
    rng = random.Random(str(game))
    preset = game if game in PRESETS else "black-lady"
    rules = Rules.preset(game) if game in PRESETS else random_rules(rng)
    number = rng.randrange(rules.laws.deals or 8)
    deal = play_out(random_deal(rules, rng, number=number, totals=random_totals(rules, rng)), rng)
    seat = deal.widow_taker or rng.randrange(rules.players)
    tap_in(board, preset, deal, seat)
    assert board.line == texts(deal.plays)
    if not deal.moon_choice:
        assert board["points"] == [*deal.points[seat:], *deal.points[:seat]]

    code, moment = position_code(preset, deal, seat), deal.restarted()
    stop = rng.randrange(len(deal.plays))
    for mover, cards in deal.moves[: len(deal.moves) - len(deal.plays) + stop]:
        moment.move(mover, cards)
    assert board.open(f"{code}/{stop}").view() == moment.view(seat)
    table = board.ask("/tables", level="easy")
    assert (table["seat"], table["hand"]) == (seat, texts(moment.hand(seat)))
    if deal.pass_offset:
        assert board.open(f"{code}/pass").view() == deal.restarted().view(seat)
        board.ask("/tables", level="easy")
    board.wait(move_house(board.me))


@pytest.mark.parametrize(
    ("before", "card", "reason", "words"),
    [
        (HAND, "2C", "passed-not-held", "not in the hand"),
        ([*HAND, *PASSED], "AS", "received-own", "held it yourself"),
        ([*HAND, *PASSED, *RECEIVED], "2C", "opener-first", "who led"),
        (OPENED, "4C", "must-lead-lowest-club", "♣2"),
        ([*OPENED, *PLAYS[:1]], "KC", "held-elsewhere", "the player on your right"),
        ([*OPENED, *PLAYS[:1]], "KH", "passed-elsewhere", "the player on your left"),
        ([*OPENED, *PLAYS[:12]], "JC", "shown-void", "did not follow clubs in trick 2"),
        ([*OPENED, *PLAYS], "3H", "must-follow-suit", "spades"),
        ([*OPENED, *PLAYS], "KC", "already-played", "already"),
    ],
)
def test_an_impossible_tap_names_its_card_and_rule_and_loses_nothing(
    board, before, card, reason, words
):
    position = board.enter(*before)["position"]
    assert card not in board["possible"]
    assert board.enter(card, refused=[reason])["position"] == position
    (message,) = (each["message"] for each in board.refusals)
    assert "♣♦♥♠"["CDHS".index(card[1])] + card[0] in message
    assert words in message


def test_taps_after_a_refused_one_are_still_made(board):
    board.enter(*OPENED, "4C", *PLAYS, refused=["must-lead-lowest-club"])
    assert board.line == PLAYS


def test_the_holder_of_the_opening_club_is_not_asked_for_when_it_is_known(board):
    assert board.enter(*HAND, *PASSED, "2C", "JD", "3H")["turn"] == 0
    board.enter("clear", "2C", *HAND[1:], "2C", "AS", "KH", *RECEIVED)
    assert (board["step"], board["turn"]) == ("play", 1)


@pytest.mark.parametrize("passed", [PASSED, []])
@pytest.mark.parametrize("received", [RECEIVED, []])
def test_either_half_of_the_pass_may_be_unknown(board, passed, received):
    hand = [card for card in HAND if card not in PASSED] + RECEIVED
    board.enter(*hand, "skip", *(passed or ["skip"]), *(received or ["skip"]), OPENED[-1], *PLAYS)
    view = board.view()
    assert {*texts(view.passed)} == {*passed}
    assert {*texts(view.received)} == {*received}
    assert {*texts(view.legal)} == LEGAL
    deal = Record.from_dict(board.ask("/record")).game.deal
    assert board.open(position_code("black-lady", deal, 0)).view() == view
    table = board.ask("/tables")
    assert table["hand"] == texts(view.hand)
    assert {*table["passed"], *table["received"]} <= {*passed, *received}
    board.wait(move_house(board.me))


def test_another_card_is_tried_without_losing_the_line_and_may_correct_it(board):
    entered = board.enter(*OPENED, *PLAYS)["position"]
    board.enter(go(10), "2S")
    assert (board.line, board["branch"]) == ([*PLAYS[:10], "2S"], 10)
    tried = board.enter("AS", "back", "back", "back")["position"]
    assert board.open(tried).enter(*["forward"] * 9).line == [*PLAYS[:10], "2S", "AS"]
    assert board.enter("resume")["next"] == "7S"
    assert board.enter(*PLAYS[10:])["position"] == entered

    board.enter(go(9), "5S", "keep")
    assert board.line == [*PLAYS[:9], "5S", *PLAYS[10:-1], "4S"]


def test_every_entry_can_be_taken_back_in_turn(board):
    positions = [board.enter()["position"]]
    for entry in (*OPENED, *PLAYS[:5]):
        positions.append(board.enter(entry)["position"])
    for position in reversed(positions[:-1]):
        assert board.enter("erase")["position"] == position
    assert not board["can_erase"]


def test_a_change_that_makes_the_line_impossible_is_named_and_can_be_mended(board):
    entered = board.enter(*OPENED, *PLAYS)["position"]
    board.enter(go("hand"), "2C", "KH", refused=["full"])
    assert (board["step"], board["beyond"]) == ("hand", PLAYS)
    board.enter("KH", go("hand"), "7S", "8S")
    assert (board["plays"], board["beyond"]) == (10, PLAYS[10:])
    assert "♠7" in Message.from_json(board["problem"]).text("ja")
    assert board.enter("8S").line == [*PLAYS[:10], "8S", *PLAYS[11:]]

    board.open(entered).enter({"type": "rules", "code": "black-lady.n5"})
    assert (board["step"], board["problem"]["key"]) == ("hand", "analysis.too-many")
    assert board.enter({"type": "rules", "code": "black-lady"})["position"] == entered


def test_totals_that_have_ended_the_game_are_refused_until_they_are_changed(board):
    board.enter(*OPENED, *PLAYS, {"type": "total", "place": 1, "total": 101})
    assert (board["problem"]["key"], board["question"]) == ("analysis.past-target", None)
    assert board.ask("/worth", status=422)["reason"] == "past-target"
    assert board.enter({"type": "total", "place": 1, "total": 100})["question"]


def test_a_link_that_is_cut_or_changed_anywhere_is_refused(board):
    code = board.enter(*OPENED, *PLAYS, {"type": "total", "place": 1, "total": -26})["position"]
    assert len(code) < 90
    damaged = [code[:end] for end in range(len("black-lady/x"), len(code))]
    damaged += [f"{code[:at]}7{code[at + 1 :]}" for at in range(len(code)) if code[at] != "7"]
    for link in (*damaged, code.lower(), f"{code}/x", f"{code}\ud800", "x" * 50_000):
        board.now = {"position": link}
        assert board.ask("", status=400)["reason"] == "damaged-link"


def test_the_unseen_cards_are_located_on_another_player_s_turn_too(board):
    holders = board.enter(*OPENED, *PLAYS[:-1]).ask("/holders")["holders"]
    by_card = {each["card"]: each for each in holders}
    assert [*by_card] == texts(board.view().unseen)
    assert by_card["KH"]["seats"] == [0, 1, 0, 0]
    assert by_card["JC"]["seats"][1] == 0
    assert "clubs" in Message.from_json(by_card["JC"]["why"]).text("en")


@pytest.mark.slow
@pytest.mark.usefixtures("small_budgets")
def test_the_coach_weighs_the_same_view_as_the_saved_record_gives(board):
    board.enter(*OPENED, *PLAYS, "back")
    assert board["question"] is None
    assert board.ask("/worth", status=422)["reason"] == "not-your-move"
    worth = board.open(board.enter("forward")["question"]).ask("/worth")
    expected = coach.analyse(board.view()).moves
    assert [(m["cards"], m["cost"]) for m in worth["moves"]] == [
        (texts(move.cards), move.cost) for move in expected
    ]
    assert {move["cards"][0] for move in worth["moves"]} == LEGAL

    board.enter("clear", *HAND, "3C", "4D", "2S", "back")
    passes = board.open(board["question"]).ask("/worth")["moves"]
    assert {"3C", "4D", "2S"} in [set(move["cards"]) for move in passes]


def test_a_table_played_on_leads_back_travels_in_a_file_and_counts_for_nothing(board):
    code = "one-deal"
    position = board.open(code).enter(*OPENED, *PLAYS)["position"]
    table = board.ask("/tables", level="easy")
    assert table["parent"] == f"analysis/{position}"
    board.wait(board.me.play_out(table["id"]))
    board.wait(move_house(board.me))
