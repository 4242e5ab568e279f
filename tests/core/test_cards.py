import copy
import operator
import pickle

import pytest

from hearts import Card
from hearts.core.cards import DECK

SUIT_SPELLINGS = {
    "C": ["C", "c", "♣", "♧", "♣️", "Ｃ", "クラブ", "clubs"],
    "D": ["D", "d", "♦", "♢", "♦️", "ｄ", "ダイヤ", "diamond"],
    "H": ["H", "h", "♥", "♡", "❤️", "Ｈ", "ﾊｰﾄ", "Hearts"],
    "S": ["S", "s", "♠", "♤", "♠︎", "ｓ", "スペード", "spades"],
}


def test_every_card_is_read_as_people_type_it():
    for card in DECK:
        letter, shown = str(card)[0], card.label[1:]
        wide = "".join(chr(ord(character) + 0xFEE0) for character in shown)
        for rank in {letter, letter.lower(), shown, wide}:
            for suit in SUIT_SPELLINGS[card.suit]:
                assert Card(rank + suit) is Card(f" {suit}{rank}\n") is card


@pytest.mark.parametrize("text", ["スペードのQ", "スペードのクイーン", "queen of spades", "Q ♠"])
def test_a_card_in_words(text):
    assert str(Card(text)) == "QS"


@pytest.mark.parametrize(
    "value", ["", "Q", "S", "1H", "11H", "01H", "QX", "QSS", "QS KS", 43, None, b"QS", "Q" * 10**6]
)
def test_what_is_no_card_is_refused_in_a_short_line(value):
    with pytest.raises(ValueError, match="is not a card") as refusal:
        Card(value)
    assert len(str(refusal.value)) < 100


def test_a_refusal_cannot_steer_a_terminal():
    with pytest.raises(ValueError, match="is not a card") as refusal:
        Card("\x1b[2J\n")
    assert str(refusal.value).isprintable()


def test_a_card_is_immutable_and_no_integer():
    card = Card("10H")
    assert (str(card), card.label, card.rank, card.suit) == ("TH", "♥10", 10, "H")
    assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card
    assert card != card.index
    with pytest.raises(AttributeError):
        card.rank = 11
    with pytest.raises(TypeError):
        operator.index(card)
