import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from canasta import NotationError
from canasta.records.reading import read_record
from canasta.records.referee import replay
from canasta.records.writing import write_record
from tests.support import game_at, record

CLEAN = record("1 draw", "1 meld KS KH JK", "1 discard 10S", hand1="KS KH JK 5S 6S")
seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)


def game_of(data):
    game, refused = replay(read_record(data))
    assert refused is None
    return game


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.upper(),
        CLEAN.replace("10S", "TS").replace("KH", "K♥").replace("JK", "joker"),
        CLEAN.replace("KS KH", "KS,\tKH"),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\u00a0"),
        "Tuesday at Ann's\n" + CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
    ],
    ids=range(10),
)
def test_typed_forms_read_as_the_clean_file(typed):
    assert game_of(typed) == game_of(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rules: classic", "rules: clasic", "Line 1: There is no rule set “clasic”. Did you mean “classic”?"),
        ("players: 4", "players: 3", "Line 2: Classic Canasta is for 4 players, not 3."),
        ("players: 4", "format: 99", "Line 2: This record has format 99. Upgrade Canasta to read it."),
        ("5S 6S", "5X", "Line 5: “5X” is not a card."),
        ("5S 6S", "KS KS", "Line 5: The position has more copies of KS than the deck holds."),
        ("5S 6S", "5S\0", "Line 5: “5S?” is not a card."),
        ("1 draw", "1 drow", "Line 10: “drow” is not a move. Did you mean “draw”?"),
        ("1 draw", "7 draw", "Line 10: “7” is not a seat"),
    ],
)
def test_an_error_names_its_line_and_cause(old, new, message):
    with pytest.raises(NotationError) as error:
        read_record(CLEAN.replace(old, new).encode())
    assert str(error.value).startswith(message)


def test_a_record_over_5_mb_is_refused():
    with pytest.raises(NotationError, match="5 MB"):
        read_record(CLEAN + "#" * 5_000_000)


def test_a_record_keeps_its_own_options():
    game = game_at(header="options scoring: target = 300")
    assert game_of(write_record(game)).rules.scoring.target == 300


@seeded
@given(st.text())
def test_any_name_comes_back_as_written(name):
    game = game_at()
    game.names[1] = name
    assert game_of(write_record(game)).names == {1: name}


@seeded
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text(max_size=6))
def test_a_damaged_record_gives_a_verdict_or_a_message(at, length, noise):
    try:
        assert replay(read_record(CLEAN[:at] + noise + CLEAN[at + length :])).game.rounds
    except NotationError as error:
        assert str(error)  # noqa: PT017
