"""Rule sets for the set-up screen and the Rules page."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from canasta.bots.expert import why_not_offered
from canasta.engine.options import Rules, TwistRules
from canasta.rulebook.checking import differences, options_of
from canasta.rulebook.files import write_rule_file
from canasta.rulebook.house import questions_for
from canasta.rulebook.presets import rule_set, rule_sets
from canasta.rulebook.telling import summary_of, tell_differences, tell_rules, twist_in_brief
from canasta.server.protocol import rules as shown
from canasta.server.protocol.base import RuleChoice


@cache
def catalogue() -> list[shown.RuleSetView]:
    """Each parent before its children, so that the default comes first."""
    return [
        shown.RuleSetView(
            id=each.id, name=each.name, summary=summary_of(each), shelf=each.shelf, players=list(each.players)
        )
        for each in sorted(rule_sets().values(), key=lambda each: each.generation)
    ]


def _preset_of(rules: Rules) -> Rules:
    return rule_set(rules.id).resolve(rules.players, mode=rules.mode, name=rules.name)


@lru_cache(maxsize=1024)
def summary(rules: Rules) -> str:
    preset = rule_set(rules.id)
    return twist_in_brief(rules) or (
        f"{preset.name}, with house rules." if differences_told(rules) else preset.summary
    )


@lru_cache(maxsize=1024)
def differences_told(rules: Rules) -> list[str]:
    return tell_differences(_preset_of(rules), rules)


def rules_view(rules: Rules) -> shown.RulesView:
    has_modes = rules.pile.taken == "never" or rules.twist != TwistRules()
    return shown.RulesView(
        name=rules.name,
        summary=summary(rules),
        players=rules.players,
        player_counts=sorted({rules.players, *rule_set(rules.id).players}),
        has_partners=rules.sides < rules.players,
        mode=rules.mode if has_modes else None,
        why_no_expert=why_not_offered(rules),
        differences=differences_told(rules),
        sections=[shown.SectionView(**section._asdict()) for section in tell_rules(rules)],
    )


def choice_of(rules: Rules) -> RuleChoice:
    preset = rule_set(rules.id)
    is_named = rules.name != preset.name or rules.players not in preset.players
    changes = differences(options_of(_preset_of(rules)), options_of(rules))
    return RuleChoice(
        id=rules.id, players=rules.players, mode=rules.mode, name=rules.name * is_named, options=changes
    )


def rules_form(rules: Rules) -> shown.RulesForm:
    preset = rule_set(rules.id)
    return shown.RulesForm(
        rules=rules_view(rules),
        choice=choice_of(rules),
        questions=[
            shown.QuestionView(
                **question._asdict()
                | {"answers": [shown.AnswerView(**each._asdict()) for each in question.answers]}
            )
            for question in questions_for(_preset_of(rules), rules)
        ],
        ready_made=[
            shown.AnswerView(label=name, changes=changes) for name, changes in preset.ready_made.items()
        ],
        clauses=_clause_forms() if preset.shelf == "league" else [],
        options=options_of(rules),
        file=write_rule_file(rules),
    )


@cache
def _clause_forms() -> list[shown.ClauseForm]:
    forms = tomllib.loads(files("canasta.rulebook").joinpath("clauses.toml").read_text(encoding="utf-8"))
    return [shown.ClauseForm(key=key, **form) for key, form in forms.items()]
