import pytest

from hearts.core.errors import InputError
from hearts.core.text import decode, readings

WESTERN = [
    *("José", "Renée", "Zoë", "Émile", "O’Brien", "Šimon", "Åsa", "Müller", "François", "João"),
    *("Øyvind", "ÉMILE", "Conceição", "Þór", "Ægir", "Mäßig", "Päivä", "Žiga", "Ann—Bob", "¿Qué"),
    *("Ann\xa0B", "“Al”", "Nº", "ÖÄX"),
]
JAPANESE = [
    *("北", "東", "南", "西", "林", "森", "父", "母", "花子", "太郎", "凛", "翔", "颯太", "髙橋"),
    *("Aさん", "ママ", "ﾀﾛｳ", "ﾊﾟﾊﾟ", "▲13", "１３", "田中A", "中", "鈴木", "陽菜", "鶴"),
]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_utf_8_is_never_in_doubt(language):
    for name in WESTERN + JAPANESE:
        text = f"Ann,{name},Cy\r\n13,13,0\r\n"
        assert list(readings(text.encode(), language).values()) == [text]


@pytest.mark.parametrize(("encoding", "names"), [("cp1252", WESTERN), ("cp932", JAPANESE)])
def test_in_english_the_true_reading_is_always_offered_and_can_be_named(encoding, names):
    for name in names:
        text = f"Ann,{name},Cy\r\n13,13,0\r\n"
        assert readings(text.encode(encoding), "en")[encoding] == text
        assert readings(text.encode(encoding), "ja", encoding.upper()) == {encoding: text}


def test_in_japanese_shift_jis_is_read_with_no_question():
    for name in JAPANESE:
        text = f"Ann,{name},Cy\r\n13,13,0\r\n"
        assert decode(text.encode("cp932")) == text


@pytest.mark.parametrize("encoding", ["ascii", "nonsense", "punycode", "hex"])
def test_an_encoding_that_does_not_fit_is_named(encoding):
    with pytest.raises(InputError, match=f"cannot be read as “{encoding}”"):
        readings("花子,太郎,次郎\n".encode("cp932"), "en", encoding)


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
