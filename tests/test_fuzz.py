"""Any input gives a result or a clear error. CANASTA_FUZZ_EXAMPLES makes the run longer."""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import canasta
from canasta.rulebook.files import read_rule_file, write_rule_file
from canasta.rulebook.presets import rule_sets
from canasta.rulebook.telling import tell_rules

EXAMPLES = os.environ.get("CANASTA_FUZZ_EXAMPLES")
fuzz = settings(
    max_examples=int(EXAMPLES or 300),
    derandomize=not EXAMPLES,
    deadline=2000 if EXAMPLES else None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
ODD = [
    "0",
    "-1",
    "1",
    "99",
    "9" * 30,
    "1e9",
    "true",
    "[]",
    "[[]]",
    "{}",
    '""',
    '"JK"',
    "\n",
    "/",
    ":",
    "(2)",
    "1979-05-27",
]


@cache
def samples(kind):
    if kind == "rules":
        return [write_rule_file(each.resolve()) for each in rule_sets().values() if each.id[-1] not in "se"]
    cases = "".join(
        path.read_text("utf-8") for path in sorted(Path(__file__).with_name("cases").glob("*.cases"))
    )
    written = [canasta.Game(each.resolve(), seed=1).record() for each in rule_sets().values()]
    return [re.sub(r"#.*\n", "", text) for text in re.split(r"=== \S+\n", cases)[1:]] + written


@st.composite
def mangled(draw, kind):
    """A good file, with a few of its words or lines changed for others."""
    pick = st.integers(0, 10**6).map(lambda number: samples(kind)[number % len(samples(kind))])
    pattern = draw(st.sampled_from([r"\s+|\w+|\W", r".*\n"]))
    parts, others = (re.findall(pattern, draw(pick)) for _ in range(2))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(parts) - 1))
        new = draw(st.sampled_from(others + parts) | st.sampled_from(ODD) | st.text(max_size=4))
        parts[at] = new + parts[at] * draw(st.booleans())
    return "".join(parts)


@fuzz
@given(mangled("record") | st.binary(max_size=80))
def test_any_record(data):
    try:
        game = canasta.read_game(data)
    except (canasta.NotationError, canasta.IllegalMove) as error:
        message = str(error)
    else:
        message = None
        assert canasta.read_game(game.record()).totals == game.totals
        if game.to_act:
            game.play(game.to_act, canasta.advise(game.view(game.to_act)).move)
    assert message is None or 10 < len(message) < 500


@fuzz
@given(mangled("rules") | st.binary(max_size=80))
def test_any_rule_file(data):
    with suppress(canasta.RulesError):
        rules = read_rule_file(data).resolve()
        assert tell_rules(rules)
        game = canasta.Game(rules, seed=1)
        for _ in range(30):
            if game.to_act:
                game.play(game.to_act, canasta.advise(game.view(game.to_act)).move)
