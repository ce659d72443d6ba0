"""Every call that makes a message can be translated, and fills all of its blanks."""

import ast
import json
import re
from string import Formatter

from canasta.text.extraction import template
from tests.pseudo import CHECKOUT

LITERALS = {"t": 1, "tx": 1, "tn": 2, "tp": 2}  # how many of its first arguments are strings
STRING = r'"(?:[^"\\]|\\.)*"'


def server_calls():
    """The place, the function, its literals, and the names that it is given unless they are spread."""
    for file in CHECKOUT.glob("src/canasta/**/*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and (function := getattr(call.func, "id", "")) in LITERALS:
                literals = [each.value for each in call.args if isinstance(each, ast.Constant)]
                names = {each.arg for each in call.keywords}
                yield f"{file.name}:{call.lineno}", function, literals, None if None in names else names


def client_calls():
    for file in CHECKOUT.glob("web/src/**/*.ts*"):
        source = file.read_text(encoding="utf-8")
        for call in re.finditer(r"(?<![\w.`])(?<!function )(t[xnp]?)\(", source):
            arguments = items_at(source, call.end())
            literals = [json.loads(each) for each in arguments if re.fullmatch(STRING, each)]
            values = "".join(arguments[LITERALS[call[1]] + (call[1] == "tn") :]) or "{}"
            names = {each.partition(":")[0] for each in items_at(values, 1)} if values[0] == "{" else None
            line = source.count("\n", 0, call.start()) + 1
            yield f"{file.name}:{line}", call[1], literals, None if "..." in values else names


def items_at(source, start):
    """What commas part, up to the bracket that closes."""
    items, depth = [], 0
    for mark in re.compile(STRING + r"|[][(){},]").finditer(source, start):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth < 0 or (depth == 0 and mark[0] == ","):
            items.append(source[start : mark.start()].strip())
            start = mark.end()
        if depth < 0:
            break
    return list(filter(None, items))


def test_every_call_is_extracted_and_is_given_the_arguments_that_it_names():
    extracted, faults = template(CHECKOUT), []
    calls = [*server_calls(), *client_calls()]
    for place, function, literals, given in calls:
        context = literals.pop(0) if function == "tp" else None
        english = literals[: 2 if function == "tn" else 1]
        if not english or extracted.get(english[0], context) is None:
            faults.append(f"{place} is not extracted")
        named = {name for each in english for _, name, _, _ in Formatter().parse(each) if name}
        if given is not None and (odd := (named ^ given) - ({"count"} if function == "tn" else set())):
            faults.append(f"{place} names or is given {odd}, but not both")
    assert faults == []
    assert len(calls) > 775
