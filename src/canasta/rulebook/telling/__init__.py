"""A rule set in plain English, made from its options so that it cannot drift from the engine."""

from collections.abc import Iterable
from typing import NamedTuple

from canasta.engine.options import Rules
from canasta.engine.twist import clauses_in
from canasta.rulebook.rule_set import RuleSet
from canasta.rulebook.telling import ending, playing, setting_up


class Section(NamedTuple):
    title: str
    sentences: list[str]


def tell_rules(rules: Rules) -> list[Section]:
    topics: dict[str, Iterable[str]] = {
        "The twist": setting_up.twist(rules),
        "The deal": setting_up.deal(rules),
        "A turn": playing.turn(rules),
        "Melds": playing.melds(rules),
        "The opening": playing.opening(rules),
        "The pile": playing.pile(rules),
        "Threes": setting_up.threes(rules),
        "Going out": ending.going_out(rules),
        "The end of the stock": ending.stock(rules),
        "Special hands": ending.special_hands(rules),
        "The score": ending.score(rules),
    }
    sections = (Section(title, list(sentences)) for title, sentences in topics.items())
    return [section for section in sections if section.sentences]


def tell_differences(preset: Rules, rules: Rules) -> list[str]:
    """The sentences that house rules change."""
    before, after = dict(tell_rules(preset)), dict(tell_rules(rules))
    told = []
    for title in before | after:
        old, new = before.get(title, []), after.get(title, [])
        added = [sentence for sentence in new if sentence not in old]
        dropped = [sentence for sentence in old if sentence not in new]
        told += added + [f"No longer: {sentence}" for sentence in dropped[len(added) :]]
    return told


def twist_in_brief(rules: Rules) -> str:
    """Empty for a game with no twist."""
    always = list(map(str, clauses_in(rules.twist)))
    if rules.twist.by_round:
        first = "; ".join(map(str, clauses_in(rules.twist.by_round[0]))) or "nothing more"
        always.insert(0, f"round 1: {first}, and it changes each round")
    return setting_up.sentence("; ".join(always)) if always else ""


def summary_of(rule_set: RuleSet) -> str:
    return rule_set.summary or twist_in_brief(rule_set.resolve())
