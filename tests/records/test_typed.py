"""Lines that people type in good faith are read as meant, or refused in words that say what to write."""

from pathlib import Path

import pytest

from canasta import IllegalMove, NotationError, read_game
from canasta.records.reading import read_record
from canasta.rulebook.presets import rule_sets
from tests.support import game_at, record

INPUTS = Path(__file__).with_name("inputs")
HEADED = record("1 draw")
BARE = HEADED[HEADED.index("round 1") :]


@pytest.mark.parametrize(
    ("name", "error", "message"),
    [
        ("game-line-read-as-title", NotationError, "Line 1: .* write “rules: modern-american”"),
        ("option-line-read-as-title", NotationError, "Line 1: .* write “options scoring: target = 1500”"),
        ("on-Ks-blames-sequences", IllegalMove, "Line 11: .* write “on K”"),
        ("samba-extend-without-on", IllegalMove, "Line 11: .*“9H 10H on 8H”"),
    ],
)
def test_a_typed_file_is_told_what_to_write(name, error, message):
    with pytest.raises(error, match=message):
        read_game((INPUTS / f"{name}.canasta").read_bytes())


def test_a_title_may_start_with_the_word_rules():
    assert read_game((INPUTS / "title-refused.canasta").read_bytes()).totals == {1: 1565, 2: 930}


@pytest.mark.parametrize("below", [HEADED, BARE], ids=["headed", "bare"])
@pytest.mark.parametrize(
    "title",
    [
        "Rules question",
        "Rules question: may she take the pile?",
        "Rule dispute",
        "Players night",
        "Model game",
        "Game 3",
        "Game: Tuesday at Ann's",
        "Canasta",
        "Canasta club, 12 March 2026",
        "Classic Canasta",
        "Game: Classic",
        "4 players",
        "Game to 5,000",
        "Date night: Ann and Bob",
        "Hand history: Tuesday",
        "Pile question: frozen?",
        "Options question: what could I do?",
        "Going out: a question",
        "Can I take the 7s?",
        "Our traditional Tuesday game",
        "Holiday in Bolivia",
        "Two players disagree",
        "Player 2 disputes the take",
        "Player 2",
        "Rounds 1 to 3",
        "Round 3 of the final",
        "Hand 3",
        "Table 4",
        "Table 4, round 2",
        "Tuesday (round two)",
        "The Open 2026",
        "Ann and Bob, from 2019",
        "Deal 13",
        "11 cards each",
        "Game 2 of 3",
        "A strict referee",
        "Ann = seat 1",
        "=== Tuesday ===",
        "Игра для души",
    ],
)
def test_a_real_title_reads(title, below):
    assert read_record(f"{title}\n{below}").rules == read_record(HEADED).rules


@pytest.mark.parametrize("below", [HEADED, BARE], ids=["headed", "bare"])
@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Game: Samba", "rules: samba"),
        ("Variant: Hand & Foot", "rules: hand-and-foot"),
        ("Game: Moden American", "rules: modern-american"),
        ("Rule set = bolivia", "rules: bolivia"),
        ("Rules used: 7s", "rules: 7s"),
        ("rules samba", "rules: samba"),
        ("Rules - Samba", "rules: samba"),
        ("rlues: samba", "rules: samba"),
        ('extends = "samba"', "rules: samba"),
        ("We play Samba", "rules: samba"),
        ("Samba rules", "rules: samba"),
        ("2 players", "players: 2"),
        ("Number of players: two", "players: 2"),
        ("player: 2", "players: 2"),
        ("players = 3", "players: 3"),
        ("Strict mode", "mode: strict"),
        ("mode strict", "mode: strict"),
        ("mod: strict", "mode: strict"),
        ("Referee: strict", "mode: strict"),
        ("target = 1500", "options scoring: target = 1500"),
        ("Target: 1,500", "options scoring: target = 1500"),
        ("Target score: 1500", "options scoring: target = 1500"),
        ("scoring.target = 1500", "options scoring: target = 1500"),
        ("options scoring target = 1500", "options scoring: target = 1500"),
        ("option scoring: target 1500", "options scoring: target = 1500"),
        ("Classic, game to 3,000 points", "options scoring: target = 3000"),
        ("Tuesday's game, played to 3000", "options scoring: target = 3000"),
        ("Hand size: 13", "options deal: hand_size = 13"),
        ("deal: hand_sise = 13", "options deal: hand_size = 13"),
        ("Deal 13 cards", "options deal: hand_size = 13"),
        ("13 cards each", "options deal: hand_size = 13"),
        ("Deal: 13 cards to each player", "options deal: hand_size = 13"),
        ("3 decks", "options deal: decks = 3"),
        ("Draw two", "options deal: draw = 2"),
        ("Minimums: 60, 90, 120", "options opening: minimums ="),
        ("always_frozen: true", "options pile: always_frozen ="),
        ("Pile always frozen", "options pile: always_frozen ="),
        ("House rules: no wilds on sevens", "options GROUP"),
        ("No wild melds", "options GROUP"),
        ("Jokers 6", "options "),
        ("No wilds on sevens", "options GROUP"),
        ("Sequences are allowed", "options GROUP"),
        ("House rule - no wilds on sevens", "options GROUP"),
    ],
)
def test_rules_in_other_words_are_never_skipped(line, meant, below):
    with pytest.raises(NotationError, match=f"^Line 2: .* write “{meant}"):
        read_record(f"Tuesday at Ann's\n{line}\n{below}")


@pytest.mark.parametrize("title", ["Samba", "Samba night at Ann's", "Tuesday's samba", "Game: Samba"])
def test_a_title_that_names_a_game_needs_its_rules_line(title):
    assert read_record(f"{title}\nrules: samba\n{BARE}").rules.id == "samba"
    with pytest.raises(NotationError, match="write “rules: samba”"):
        read_record(f"{title}\n{BARE}")


def test_every_rule_set_is_known_by_its_name_and_may_be_its_own_title():
    for preset in rule_sets().values():
        hands = "".join(f"hand {seat}: {seat + 3}C\n" for seat in preset.resolve().seats)
        assert read_record(f"{preset.name}\nrules: {preset.id}\nround 1\n{hands}").rules.id == preset.id
        if preset.id != "classic":
            with pytest.raises(NotationError, match=f"write “rules: {preset.id}”"):
                read_record(f"Game: {preset.name}\n{BARE}")


@pytest.mark.parametrize(
    ("scores", "totals"),
    [
        ("1,520 885", (1520, 885)),
        ("1,520, -1,885", (1520, -1885)),
        ("1,520,885", (1520, 885)),
        ("1,520,2,300", (1520, 2300)),
        ("1520,885", (1520, 885)),
        ("85,420", (85, 420)),
        ("0,500", (0, 500)),
    ],
)
def test_scores_may_mark_thousands(scores, totals):
    assert game_at(scores=scores).state.totals == totals


@pytest.mark.parametrize(
    "lines",
    [
        {"scores": "1,520"},
        {"scores": "-10,250"},
        {"scores": "1,520 885", "rules": "ardoin", "players": 3},
        {"header": "options scoring: target = 1,500"},
        {"header": "options scoring: target = 10,000"},
        {"header": "options threes: worth = [100, 200, 300, 1,200]"},
        {"header": "options opening: rises_at = [0, 1500, 3000, 10,500]"},
    ],
    ids=str,
)
def test_a_thousands_comma_never_makes_two_numbers(lines):
    with pytest.raises(NotationError, match=r"^Line \d+: .*comma"):
        read_record(record(**lines))


def test_a_game_that_was_played_by_falling_totals_for_threes_still_reads():
    assert game_at(header="options threes: worth = [500, 1, 200]").rules.threes.worth == (500, 1, 200)
