"""Going out, the end of the stock, special hands and the score."""

from collections import Counter
from collections.abc import Iterator

from canasta.engine.bonuses import bonuses_of
from canasta.engine.cards import counted, listed, plural
from canasta.engine.going_out.needs import needed_to_go_out
from canasta.engine.options import Rules
from canasta.engine.tally import tell_needs

_CONCEALED = {
    "first-melds": "Going out is concealed if you melded nothing in an earlier turn.",
    "own-canasta": (
        "Going out is concealed if you melded nothing earlier, "
        "make a canasta of your own in that turn, and add to no meld of your partner's."
    ),
    "new-canasta": "A canasta is concealed if you begin it and finish it in the turn in which you go out.",
}
_EMPTY_STOCK = {
    "take-if-it-fits": (
        "you must take an unfrozen pile whose top card fits your meld. "
        "Otherwise you may take it, or end the round"
    ),
    "must-take": "you must take the pile if you can. If you cannot, the round ends",
    "may-take": "you may take the pile, or end the round",
    "round-ends": "the round ends",
}


def going_out(rules: Rules) -> Iterator[str]:
    options, needs = rules.going_out, needed_to_go_out(rules)
    how = "discarding" if options.final_discard else "melding or discarding"
    yield f"You go out by {how} your last card, which ends the round."
    yield f"Your side must have {tell_needs(rules, needs)}." if needs.canastas else "It needs no canasta."
    has_partner = rules.sides < rules.players
    if rules.deal.foot:
        yield f"You{' and your partner' * has_partner} must be playing from the foot."
    if not options.with_unfinished:
        yield "Your side must have no unfinished meld that carries a penalty."
    if has_partner and options.needs_yes:
        yield (
            "You must ask “May I go out?” in that turn, and your partner must say yes. The answer binds you."
        )
    elif has_partner:
        yield "Before you meld you may ask your partner “May I go out?” The answer binds you."
    if "concealed" in bonuses_of(rules):
        yield _CONCEALED[options.concealed]


def stock(rules: Rules) -> Iterator[str]:
    options = rules.stock
    when = "too few cards for a whole draw" if options.whole_draw_only else "no cards"
    then = _EMPTY_STOCK["round-ends" if rules.pile.taken == "never" else options.when_empty]
    yield f"If the stock has {when} as your turn starts, {then}."
    if rules.threes.bonus != "none" and rules.threes.laid_out == "at-once":
        yield "A draw that brings nothing but threes to lay out ends the round."
    if options.idle_turns:
        yield f"The round also ends after {options.idle_turns} turns in a row with no draw and no meld."


def special_hands(rules: Rules) -> Iterator[str]:
    if rules.special.hands:
        yield (
            "After a draw, if your side has not opened, you may lay down a special hand. "
            "The round ends, and your side scores the award alone."
        )
    for special in rules.special.hands:
        names = {1: "single card", 2: "pair"}
        sets = [
            counted(count, names[size]) if size in names else f"{counted(count, 'set')} of {size}"
            for size, count in Counter(special.sets).items()
        ]
        told = f"{special.name}, {special.award:,}: {listed(sets)}, each of a different rank."
        if not special.including:
            yield f"{told} All are naturals."
        else:
            yield f"{told} It has {listed(map(plural, special.including))}, and the rest are naturals."


def score(rules: Rules) -> Iterator[str]:
    scoring = rules.scoring
    yield "A joker is worth 50; an ace or a two 20; king down to 8, 10; 7 down to 3, 5."
    yield (
        "Melded cards count for a side, "
        f"and cards left in its hands{' and feet' * rules.deal.foot} against it."
    )
    if scoring.melds_need_canasta:
        yield "Melded cards count against a side with no canasta."
    for key, bonus in bonuses_of(rules).items():
        manner = "" if key in ("out", "concealed", "cut") else " each"
        manner += " in all" * (key == "concealed" and scoring.going_out > 0)
        yield f"{bonus.label}: {abs(bonus.points):,}{manner}{' against' * (bonus.points < 0)}."
    ends = [f"a round that leaves a side on {scoring.target:,} or more"] * bool(scoring.target)
    ends += [f"round {scoring.rounds}"] * bool(scoring.rounds)
    yield f"The game ends after {listed(ends, 'or')}. The highest total wins; if it is shared, play goes on."
