import pytest

from hearts.core.errors import InputError
from hearts.core.text import decode

WESTERN = [
    *("José", "Renée", "Zoë", "Émile", "O’Brien", "Šimon", "Åsa", "Müller", "François", "João"),
    *("Øyvind", "ÉMILE", "Conceição", "Þór", "Ægir", "Mäßig", "Päivä", "Žiga", "Ann—Bob", "¿Qué"),
    *("Ann\xa0B", "“Al”", "Nº", "ÖÄX"),
]
JAPANESE = [
    *("北", "東", "南", "西", "林", "森", "父", "母", "花子", "太郎", "凛", "翔", "颯太", "髙橋"),
    *("Aさん", "ママ", "ﾀﾛｳ", "ﾊﾟﾊﾟ", "▲13", "１３", "田中A", "中", "鈴木", "陽菜", "鶴"),
]


@pytest.mark.parametrize("name", WESTERN)
def test_one_western_name_is_not_taken_for_japanese(name):
    text = f"Ann,{name},Cy\r\n13,13,0\r\n"
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("name", JAPANESE)
def test_one_japanese_name_is_not_taken_for_western(name):
    text = f"Ann,{name},Cy\r\n13,13,0\r\n"
    assert decode(text.encode("cp932")) == text


@pytest.mark.parametrize("width", ["16", "32"])
@pytest.mark.parametrize("order", ["le", "be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_wide_encodings_with_and_without_a_mark(width, order, mark):
    text = "一郎\u3000,花子,🌙\n13,13,0\n"
    assert decode((mark + text).encode(f"utf-{width}-{order}")) == text


@pytest.mark.parametrize("data", ["花子,太郎,次郎".encode()[:-1], b"a,b\0c,d,e", b"\xff\xfe\x00"])
def test_damaged_text_is_refused_and_not_read_as_something_else(data):
    with pytest.raises(InputError, match="not text"):
        decode(data)
