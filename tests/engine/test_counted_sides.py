import pytest

from canasta.bots.arena import play_game
from canasta.engine.cards import points
from canasta.engine.counted_sides import canastas_counted, least_opening, terms_at
from canasta.engine.opening import opening_terms
from canasta.engine.scoring import count_side
from canasta.engine.tally import tally
from canasta.engine.view import view_of
from canasta.rulebook.loading import load_rules
from canasta.rulebook.presets import rule_set

WAIVED = {"opening": {"waived_going_out": True}}
GAMES = ["classic", "samba", "bolivia", "brazilian", "hand-and-foot", "modern-american"]


@pytest.mark.parametrize("rules_id", GAMES)
def test_a_count_says_of_a_played_side_what_its_cards_do(rules_id):
    rules, seen = load_rules(rules_id), 0
    for played in play_game(rules, ["normal"] * rules.players, 1, 0, rounds=2).rounds:
        for number, side in enumerate(played.state.sides, 1):
            counted = canastas_counted(rules, count_side(played.state, number).bonuses)
            canastas = tuple(meld for meld in side.melds if len(meld.cards) >= 7)
            has = tally(canastas)
            assert counted.at_best[:5] == has[:5]
            assert counted.at_best.covers(has)
            assert counted.fewest_wilds <= sum(meld.wilds for meld in canastas)
            assert counted.fewest_points <= sum(points(meld.cards) for meld in canastas)
            seen += has.canastas
    assert seen


@pytest.mark.parametrize("rules_id", GAMES)
def test_the_terms_at_a_total_are_those_that_the_judge_applies(rules_id):
    rules = load_rules(rules_id)
    state = play_game(rules, ["easy"] * rules.players, 1, 0, rounds=1).rounds[0].state
    for total in range(-500, 10_000, 500):
        unopened = tuple(side._replace(melds=(), total=total) for side in state.sides)
        judged = opening_terms(view_of(state._replace(sides=unopened), 1))
        assert terms_at(rules, total, 1) == [
            (minimum, needs._replace(clean_melds=0, natural_melds=0)) for minimum, needs in judged
        ]


@pytest.mark.parametrize(
    ("rules_id", "options", "bonuses", "is_waived"),
    [
        ("classic", WAIVED, {"natural": 1, "concealed": 1}, True),
        ("classic", WAIVED, {"natural": 1, "out": 1}, False),
        ("classic", WAIVED | {"going_out": {"concealed": "never"}}, {"natural": 1, "out": 1}, True),
        ("samba", {"opening": {"splash": True}}, {"sequence": 1}, True),
        ("samba", {"opening": {"splash": True}}, {"mixed": 1}, False),
    ],
)
def test_the_minimum_is_waived_where_the_judge_would_waive_it(rules_id, options, bonuses, is_waived):
    rules = rule_set(rules_id).resolve(4, options, "guided", "")
    assert (least_opening(rules, 3000, 1, bonuses) == 0) == is_waived
