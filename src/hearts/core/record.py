"""The game record: a game as JSON, checked move by move when it is read (docs/formats.md)."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from hearts.core import checks, laws
from hearts.core.cards import read_card, read_cards, texts
from hearts.core.deal import Deal
from hearts.core.errors import InputError, malformed, shown
from hearts.core.game import Game, first_start, read_start_carry, read_start_totals, start_after
from hearts.core.options import option_name
from hearts.core.partial_deal import PartialDeal
from hearts.core.partial_record import read_clues, read_partial, written_partial
from hearts.core.presets import DEFAULT_PRESET, PRESETS
from hearts.core.rule_text import nearest_preset
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.core.text import decode, read_json
from hearts.core.view import MOON_WAYS
from hearts.locales import Argument, Message

if TYPE_CHECKING:
    from hearts.core.shapes import WrittenDeal

FORMAT = "hearts-game"
VERSION = 1
MAX_RECORD_MB = 5
MAX_RECORD_BYTES = MAX_RECORD_MB * 1024 * 1024


class Record:
    """A game with its players' names, to be saved or just read."""

    def __init__(
        self, game: Game, *, players: Sequence[str] | None = None, preset: str | None = None
    ) -> None:
        if not isinstance(game, Game):
            raise malformed("not-a-game", value=shown(game))
        self.game = game
        self.players = _read_names(players, game.rules.players)
        name = nearest_preset(game.rules) if preset is None else preset
        self.preset = checks.one_of("preset", name, tuple(PRESETS))

    @classmethod
    def loads(cls, data: str | bytes) -> Record:
        """Read a record; an error names the deal, the trick and the broken rule."""
        if not isinstance(data, str | bytes):
            raise malformed("record-not-text", value=shown(data))
        if len(data) > MAX_RECORD_BYTES:
            raise malformed("file-too-large", megabytes=MAX_RECORD_MB)
        text = data.lstrip("\ufeff") if isinstance(data, str) else decode(data)
        return cls.from_dict(read_json(text))

    @classmethod
    def from_dict(cls, record: object) -> Record:
        head = read_head(record)
        game = replay_deals(head)
        if game is None:
            raise malformed("no-deals")
        return cls(game, players=head.players, preset=head.preset)

    def to_dict(self) -> dict[str, object]:
        deals = self.game.deals
        written = [written_deal(deal) for deal in deals]
        return written_record(self.preset, self.players, deals[0].start, written)

    def dumps(self) -> str:
        """JSON with a line for each field and each deal."""
        return dump_record(self.to_dict())


def written_record(
    preset: str, players: Sequence[str], start: Standing, deals: Sequence[object], **more: object
) -> dict[str, object]:
    """Returns a record as JSON holds it. `start` is that of its first deal."""
    in_mid_game = {"first_deal": start.number, "start_totals": list(start.totals)}
    return {
        "format": FORMAT,
        "version": VERSION,
        "preset": preset,
        "rules": start.rules.to_dict(),
        "players": list(players),
        **more,
        **(in_mid_game if start.number or any(start.totals) else {}),
        **({"start_carry": start.carry} if start.carry else {}),
        "deals": deals,
    }


def dump_record(record: Mapping[str, object]) -> str:
    def written(name: str, value: object) -> str:
        if name == "deals" and isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"    {json.dumps(deal)}" for deal in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    fields = (f"  {json.dumps(name)}: {written(name, value)}" for name, value in record.items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def read_rules(preset: object, options: object) -> tuple[str, Rules]:
    """The preset and its overrides as JSON gives them; either may be null."""
    name = checks.one_of("preset", DEFAULT_PRESET if preset is None else preset, tuple(PRESETS))
    given = checks.table("rules", {} if options is None else options, most=100)
    return name, Rules.preset(name, **{option_name(key): value for key, value in given.items()})


def written_deal(deal: Deal) -> WrittenDeal:
    passes = [[texts(cards) or None for cards in by_seat] for by_seat in deal.passes]
    written: WrittenDeal = {
        "hands": [texts(hand) for hand in deal.layout.hands],
        "passes": passes[0] if passes else [],
        "plays": texts(deal.plays),
    }
    if deal.widow:
        written["widow"] = texts(deal.widow)
    if len(passes) > 1:
        written["second_passes"] = passes[1]
    if deal.claimed:
        written["claim"] = deal.claimed.trick
    if deal.moon_choice:
        written["moon"] = deal.moon_choice
    if isinstance(deal, PartialDeal) and deal.unknown:
        return cast("WrittenDeal", {**written, **written_partial(deal)})
    return written


def _read_names(names: object, players: int) -> tuple[str, ...]:
    if names is None:
        return ("",) * players
    return tuple(map(checks.player_name, checks.one_per_seat("players", names, players)))


class Head(NamedTuple):
    """The fields of a record. All but its deals have been checked."""

    preset: str
    rules: Rules
    players: tuple[str, ...]
    first_deal: int
    start_totals: tuple[int, ...]
    start_carry: int
    deals: list[object]


def read_head(record: object) -> Head:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise malformed("not-a-record", format=FORMAT)
    version = checks.whole_number("version", _field(record, "version"), 1, 1_000_000)
    if version > VERSION:
        raise malformed("newer-record", version=version, newest=VERSION)
    preset, rules = read_rules(record.get("preset"), record.get("rules"))
    first = _optional(record, "first_deal", 0)
    return Head(
        preset if record.get("preset") else nearest_preset(rules),
        rules,
        _read_names(record.get("players"), rules.players),
        checks.whole_number("first_deal", first, 0, laws.MAX_DEALS - 1),
        read_start_totals(record.get("start_totals"), rules),
        read_start_carry(_optional(record, "start_carry", 0), rules),
        checks.items("deals", _field(record, "deals"), most=laws.MAX_DEALS),
    )


def replay_deals(head: Head) -> Game | None:
    """The game that a record tells, or None if it holds no deal."""
    start = first_start(head.rules, head.first_deal, head.start_totals, head.start_carry)
    deals: list[Deal] = []
    for number, written in enumerate(head.deals, start=head.first_deal):
        with located("in-deal", deal=number + 1):
            start = start_after(deals[-1]) if deals else start
        deals.append(read_deal(start, written))
    return Game.of_deals(deals) if deals else None


def read_deal(start: Standing, written: object, *, viewer: int | None = None) -> Deal:
    """Reads a deal of a record, whole or known in part. A refusal calls the `viewer` "you"."""
    with located("in-deal", deal=start.number + 1):
        fields = checks.table("deals", written, most=100)
        hands = checks.one_per_seat("hands", _field(fields, "hands"), start.rules.players)
        if fields.get("opener") is None and None not in hands:
            listed = [read_cards("hands", hand) for hand in hands]
            spare = fields.get("widow")
            widow = None if spare is None else read_cards("widow", spare)
            deal, moves = Deal(start.rules, listed, widow=widow, **start.to_dict()), fields
        else:
            deal, moves = read_partial(start, fields, viewer)
    replay_moves(deal, moves, number=start.number + 1)
    with located("in-deal", deal=start.number + 1):
        return deal.checked() if isinstance(deal, PartialDeal) else deal


def read_position(start: Standing, written: object, seat: int) -> Deal:
    """Reads a deal of which this seat has a view. A refusal does not say where in a file it is."""
    seat = checks.whole_number("seat", seat, 0, start.rules.players - 1)
    try:
        deal = read_deal(start, written, viewer=seat)
    except InputError as error:
        raise type(error)(error.reason, cast(Message, error.message.args["cause"])) from None
    deal.view(seat)
    return deal


def possible_openers(start: Standing, written: object) -> tuple[int, ...]:
    """Returns the seats that could lead first, given a written deal's hands, passes and widow."""
    fields = checks.table("deals", written, most=100)
    clues, _ = read_clues(start, fields, len(start.rules.pass_sizes(start.number)), None)
    return clues.possible_openers()


def replay_moves(deal: Deal, fields: Mapping[Any, object], *, number: int) -> None:
    """Makes a written deal's moves. An error says where it arose, calling the deal `number`."""
    players = deal.rules.players
    for earlier, name in enumerate(("passes", "second_passes")):
        with located("in-deal", deal=number):
            if given := checks.items(name, _optional(fields, name, []), most=52):
                checks.one_per_seat(name, given, players)
        for seat, passed in enumerate(given):
            if passed is not None and (passed != [] or deal.phase == "pass"):
                with located("in-pass", deal=number, seat=seat + 1):
                    if earlier and len(deal.passes) == 1 and deal.phase == "pass":
                        raise malformed("second-pass-early")
                    deal.pass_cards(seat, read_cards(name, passed))
    with located("in-deal", deal=number):
        cards = checks.items("plays", _optional(fields, "plays", []), most=1000)
        claim_place = _claim_place(deal, fields.get("claim"), len(cards))
    _replay_cards(deal, cards[:claim_place], number)
    if claim_place is not None:
        with located("in-trick", deal=number, trick=len(deal.tricks) + 1):
            deal.declare_claim()
        _replay_cards(deal, cards[claim_place:], number)
        deal.play_out_claim()
    if (way := fields.get("moon")) is not None:
        with located("in-deal", deal=number):
            deal.choose_moon(checks.one_of("moon", way, MOON_WAYS))


def _claim_place(deal: Deal, claim: object, plays: int) -> int | None:
    """Returns how many cards came before a claim. A deal known in part cannot check one."""
    if claim is None or isinstance(deal, PartialDeal):
        return None
    players = deal.rules.players
    return players * checks.whole_number("claim", claim, 0, plays // players)


def _replay_cards(deal: Deal, cards: Sequence[object], number: int) -> None:
    players = deal.rules.players
    for place, card in enumerate(cards, start=len(deal.plays)):
        try:
            deal.play(read_card(card))
        except InputError as error:
            where = {"deal": number, "trick": place // players + 1}
            if deal.turn is None or deal.phase == "choose":
                raise _relocated(error, "in-trick", **where) from None
            raise _relocated(error, "in-play", seat=deal.turn + 1, **where) from None


@contextmanager
def located(place: str, /, **where: Argument) -> Iterator[None]:
    """Prefix any refusal with where in a file it arose."""
    try:
        yield
    except InputError as error:
        raise _relocated(error, place, **where) from None


def _relocated(error: InputError, place: str, /, **where: Argument) -> InputError:
    message = Message(f"error.{place}", cause=error.message, reason=error.reason, **where)
    return type(error)(error.reason, message)


def _optional(fields: Mapping[Any, object], name: str, usual: object) -> object:
    return usual if fields.get(name) is None else fields[name]


def _field(fields: Mapping[object, object], name: str) -> object:
    if name not in fields:
        raise malformed("missing-field", name=name)
    return fields[name]
