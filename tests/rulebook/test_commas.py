from pathlib import Path

import pytest

from canasta import RulesError, load_rules
from canasta.rulebook.files import read_rule_file

INPUTS = Path(__file__).with_name("inputs")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("thousands-comma", "Line 12: .*comma in “2,500”.* Write 2500"),
        ("thousands-comma-in-a-list", "Line 5: .*cannot fall.*comma in “1,200”.* Write 1200"),
    ],
)
def test_a_typed_file_is_told_of_its_comma(name, message):
    with pytest.raises(RulesError, match=message):
        load_rules(INPUTS / f"{name}.toml")


@pytest.mark.parametrize(
    ("text", "line", "grouped"),
    [
        ("[threes]\nworth = [1,200]", 2, "1,200"),
        ("[threes]\nworth = [100, 1,000]", 2, "1,000"),
        ("[threes]\nworth = [\n  100,\n  10,500,\n]", 2, "10,500"),
        ("[opening]\nrises_at = [0, 1,500, 3,500]", 2, "1,500"),
        ('extends = "hand-and-foot"\n[opening]\nminimums = [\n50,\n1,200]', 5, "1,200"),
        ("scoring = { target = 10,000 }", 1, "10,000"),
        ("[for_players.2.scoring]\ntarget = 100,000 # a long game", 2, "100,000"),
    ],
)
def test_a_thousands_comma_is_named(text, line, grouped):
    with pytest.raises(RulesError, match=f"^Line {line}: .*comma in “{grouped}”"):
        read_rule_file(text)


def test_totals_for_threes_cannot_fall():
    with pytest.raises(RulesError, match=r"cannot fall: it gives 300 for 2 and 200 for 3\.$"):
        read_rule_file("[threes]\nworth = [100, 300, 200]")


def test_other_commas_are_left_alone():
    rules = read_rule_file(
        'name = "To 1,500"\nsummary = """\nSambas are 1,500."""  # or 2,500\n'
        "[opening]\nminimums = [15,50, 90,120]\nrises_at = [0,1500,3000]\n[threes]\nworth = [50,100,100,800]"
    ).resolve()
    assert (rules.opening.minimums, rules.threes.worth) == ((15, 50, 90, 120), (50, 100, 100, 800))
