"""Going out, the end of the stock, special hands and the score."""

from collections import Counter
from collections.abc import Iterator

from canasta.engine.bonuses import Bonus, bonuses_of
from canasta.engine.going_out.needs import needed_to_go_out
from canasta.engine.naming import plural
from canasta.engine.options import Rules, ScoringRules
from canasta.engine.tally import listed_canastas
from canasta.rulebook.presets import rule_set
from canasta.text import Text, catalogued, joined, listed, t, tn, verbatim

_CONCEALED = {
    "first-melds": t("Going out is concealed if you melded nothing in an earlier turn."),
    "own-canasta": (
        t(
            "Going out is concealed if you melded nothing earlier, "
            "make a canasta of your own in that turn, and add to no meld of your partner's."
        )
    ),
    "new-canasta": t("A canasta is concealed if you begin it and finish it in the turn in which you go out."),
}
_EMPTY_STOCK = {  # with no cards, and with too few
    "take-if-it-fits": (
        t(
            "If the stock has no cards as your turn starts, "
            "you must take an unfrozen pile whose top card fits your meld. "
            "Otherwise you may take it, or end the round."
        ),
        t(
            "If the stock has too few cards for a whole draw as your turn starts, "
            "you must take an unfrozen pile whose top card fits your meld. "
            "Otherwise you may take it, or end the round."
        ),
    ),
    "must-take": (
        t(
            "If the stock has no cards as your turn starts, "
            "you must take the pile if you can. If you cannot, the round ends."
        ),
        t(
            "If the stock has too few cards for a whole draw as your turn starts, "
            "you must take the pile if you can. If you cannot, the round ends."
        ),
    ),
    "may-take": (
        t("If the stock has no cards as your turn starts, you may take the pile, or end the round."),
        t(
            "If the stock has too few cards for a whole draw as your turn starts, "
            "you may take the pile, or end the round."
        ),
    ),
    "round-ends": (
        t("If the stock has no cards as your turn starts, the round ends."),
        t("If the stock has too few cards for a whole draw as your turn starts, the round ends."),
    ),
}


def going_out(rules: Rules) -> Iterator[Text]:
    options, needs = rules.going_out, needed_to_go_out(rules)
    if options.final_discard:
        yield t("You go out by discarding your last card, which ends the round.")
    else:
        yield t("You go out by melding or discarding your last card, which ends the round.")
    if needs.canastas:
        yield t("Your side must have {canastas}.", canastas=listed_canastas(rules, needs))
    else:
        yield t("It needs no canasta.")
    has_partner = rules.sides < rules.players
    if rules.deal.foot and has_partner:
        yield t("You and your partner must be playing from the foot.")
    elif rules.deal.foot:
        yield t("You must be playing from the foot.")
    if not options.with_unfinished:
        yield t("Your side must have no unfinished meld that carries a penalty.")
    if has_partner and options.needs_yes:
        yield t(
            "You must ask “May I go out?” in that turn, and your partner must say yes. The answer binds you."
        )
    elif has_partner:
        yield t("Before you meld you may ask your partner “May I go out?” The answer binds you.")
    if "concealed" in bonuses_of(rules):
        yield _CONCEALED[options.concealed]


def stock(rules: Rules) -> Iterator[Text]:
    options = rules.stock
    when_empty, when_short = _EMPTY_STOCK["round-ends" if rules.pile.taken == "never" else options.when_empty]
    yield when_short if options.whole_draw_only else when_empty
    if rules.threes.bonus != "none" and rules.threes.laid_out == "at-once":
        yield t("A draw that brings nothing but threes to lay out ends the round.")
    if options.idle_turns:
        yield tn(
            "The round also ends after {count} turn in a row with no draw and no meld.",
            "The round also ends after {count} turns in a row with no draw and no meld.",
            options.idle_turns,
        )


def special_hands(rules: Rules) -> Iterator[Text]:
    if rules.special.hands:
        yield (
            t(
                "After a draw, if your side has not opened, you may lay down a special hand. "
                "The round ends, and your side scores the award alone."
            )
        )
    for special in rules.special.hands:
        sets = listed(_sets_of(size, count) for size, count in Counter(special.sets).items())
        told = t(
            "{hand}, {award:,}: {sets}, each of a different rank.",
            hand=_hand_name(rules, special.name),
            award=special.award,
            sets=sets,
        )
        if special.including:
            ranks = listed(map(plural, special.including))
            yield joined([told, t("It has {ranks}, and the rest are naturals.", ranks=ranks)])
        else:
            yield joined([told, t("All are naturals.")])


def _hand_name(rules: Rules, name: str) -> Text:
    usual = rule_set(rules.id).options[rules.players].get("special", {}).get("hands", [])
    return catalogued(name) if any(hand["name"] == name for hand in usual) else verbatim(name)


def _sets_of(size: int, count: int) -> Text:
    if size == 1:
        return tn("{count} single card", "{count} single cards", count)
    if size == 2:
        return tn("{count} pair", "{count} pairs", count)
    return tn("{count} set of {size}", "{count} sets of {size}", count, size=size)


def score(rules: Rules) -> Iterator[Text]:
    scoring = rules.scoring
    yield t("A joker is worth 50; an ace or a two 20; king down to 8, 10; 7 down to 3, 5.")
    if rules.deal.foot:
        yield t("Melded cards count for a side, and cards left in its hands and feet against it.")
    else:
        yield t("Melded cards count for a side, and cards left in its hands against it.")
    if scoring.melds_need_canasta:
        yield t("Melded cards count against a side with no canasta.")
    for key, bonus in bonuses_of(rules).items():
        yield _worth(rules, key, bonus)
    yield joined([_end_of_game(scoring), t("The highest total wins; if it is shared, play goes on.")])


def _worth(rules: Rules, key: str, bonus: Bonus) -> Text:
    if bonus.points < 0:
        return t("{penalty}: {points:,} each against.", penalty=bonus.label, points=-bonus.points)
    if key == "concealed" and rules.scoring.going_out:
        return t("{bonus}: {points:,} in all.", bonus=bonus.label, points=bonus.points)
    if key in ("out", "concealed", "cut"):
        return t("{bonus}: {points:,}.", bonus=bonus.label, points=bonus.points)
    return t("{bonus}: {points:,} each.", bonus=bonus.label, points=bonus.points)


def _end_of_game(scoring: ScoringRules) -> Text:
    if not scoring.target:
        return t("The game ends after round {last}.", last=scoring.rounds)
    if not scoring.rounds:
        return t(
            "The game ends after a round that leaves a side on {target:,} or more.", target=scoring.target
        )
    return t(
        "The game ends after a round that leaves a side on {target:,} or more or round {last}.",
        target=scoring.target,
        last=scoring.rounds,
    )
