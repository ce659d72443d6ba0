"""The twist, the deal and the threes."""

from collections.abc import Iterator
from typing import get_args

from canasta.engine.deal import exact_cut
from canasta.engine.options import Clauses, Rules, Standing, TwistRules
from canasta.engine.scoring import threes_worth
from canasta.engine.twist import clauses_in
from canasta.text import Text, joined, listed, t, tn

_UPCARDS = {
    "covered": t("One card is turned up to start the pile. A wild or a red three is covered with another."),
    "threes-covered": t(
        "One card is turned up to start the pile. A wild or any three is covered with another."
    ),
    "returned": t("One card is turned up to start the pile. A wild or a red three goes back into the stock."),
    "any": t("One card is turned up to start the pile, whatever it is."),
    "none": t("No card is turned up: the first discard starts the pile."),
}
_AGAINST = {
    "nothing": t("They count the same against a side without anything."),
    "a-meld": t("They count the same against a side without a meld."),
    "a-canasta": t("They count the same against a side without a canasta."),
    "two-canastas": t("They count the same against a side without two canastas."),
}
_NOTHING_UNTIL = {
    "a-canasta": t("They count nothing, for or against, until it has a canasta."),
    "a-meld": t("They count nothing, for or against, until it has a meld."),
    "two-canastas": t("They count nothing, for or against, until it has two canastas."),
}
_BLACK_THREES = {
    "going-out": t("Black threes are melded only by a player who is going out: three or more, with no wild."),
    "any-time": t("Black threes are melded like any other rank."),
    "never": t("Threes are never melded."),
}


def clauses_told(clauses: Clauses) -> Text:
    return joined((clause.text for clause in clauses_in(clauses)), "; ") or t("nothing more")


def twist(rules: Rules) -> Iterator[Text]:
    for number, clauses in enumerate(rules.twist.by_round, 1):
        yield t("Round {number}: {clauses}.", number=number, clauses=clauses_told(clauses))
    if rules.twist.by_round:
        yield t("After round {last} the list starts again.", last=len(rules.twist.by_round))
    for clause in clauses_in(rules.twist):
        yield t("{clauses:cap}.", clauses=clause.text)
    if rules.mode == "strict":
        yield t(
            "Strict: a move against the twist, or a take of a forbidden pile, is played and loses the game."
        )
        yield t(
            "Calls are yours to make, and an auto win must be claimed before your side's "
            "next meld or discard."
        )
    elif rules.twist != TwistRules():
        yield t("Guided: a move against the twist is refused. Calls and auto wins are made for you.")


def deal(rules: Rules) -> Iterator[Text]:
    options = rules.deal
    if rules.sides < rules.players:
        yield t("There are {players} players, in two partnerships.", players=rules.players)
    else:
        yield t("There are {players} players, each playing alone.", players=rules.players)
    decks = tn("{count} deck", "{count} decks", options.decks)
    jokers = tn("{count} joker", "{count} jokers", options.decks * options.jokers_a_deck)
    yield t(
        "The cards are {decks} and {jokers}. Twos and jokers are wild; 4 to ace are naturals.",
        decks=decks,
        jokers=jokers,
    )
    if options.foot:
        yield tn(
            "Each player is dealt {count} card, and a foot of as many, unseen.",
            "Each player is dealt {count} cards, and a foot of as many, unseen.",
            options.hand_size,
        )
    else:
        yield tn(
            "Each player is dealt {count} card.", "Each player is dealt {count} cards.", options.hand_size
        )
    yield _UPCARDS[options.upcard]
    if options.cut_bonus:
        yield t(
            "The player on the dealer's right cuts by eye, scores {points:,} for cutting "
            "exactly {cards} cards, and deals next.",
            points=options.cut_bonus,
            cards=exact_cut(rules),
        )
    yield t("The player on the dealer's left starts, and play passes to the left.")


def threes(rules: Rules) -> Iterator[Text]:
    options = rules.threes
    which = t("Threes of both colours") if options.bonus == "all" else t("Red threes")
    if options.bonus == "none":
        yield (
            t(
                "A red three stays in the hand until it is discarded, "
                "and costs {points} if it is left there.",
                points=options.red_in_hand,
            )
        )
    elif options.laid_out == "by-choice":
        yield t(
            "{threes} stay in the hand until you lay them out, "
            "in your turn or before the round's first draw. They are not replaced, and may be discarded.",
            threes=which,
        )
    else:
        yield t(
            "{threes} are laid out at once and replaced from the stock. One from the pile is not replaced.",
            threes=which,
        )
    if options.laid_out == "one-kept":
        yield t(
            "Until your side opens you may keep one three, and lay it out in any turn of yours. "
            "It is never discarded."
        )
        yield t("A three that is the stock's last card stays in the hand, and ends the round.")
    if options.bonus != "none":
        yield from _worth_of_threes(rules)
    yield _BLACK_THREES[options.black_melded]


def _worth_of_threes(rules: Rules) -> Iterator[Text]:
    options, each = rules.threes, rules.threes.worth[0]
    totals = {count: threes_worth(rules, count) for count in range(2, len(options.worth) + 1)}
    odd = [
        t("{total:,} for {threes}", total=total, threes=count)
        for count, total in totals.items()
        if total != count * each
    ]
    if odd and options.bonus == "all":
        yield t(
            "Laid out, they score {each} each, each colour apart, but {totals}.",
            each=each,
            totals=listed(odd),
        )
    elif odd:
        yield t("Laid out, they score {each} each, but {totals}.", each=each, totals=listed(odd))
    elif options.bonus == "all":
        yield t("Laid out, they score {each} each, each colour apart.", each=each)
    else:
        yield t("Laid out, they score {each} each.", each=each)
    if options.count_for_with != "nothing":
        least = min(options.void_with, options.count_for_with, key=get_args(Standing).index)
        yield _against_singly(each)[least] if options.against_singly else _AGAINST[least]
        if least != options.count_for_with:
            yield _NOTHING_UNTIL[options.count_for_with]


def _against_singly(each: int) -> dict[str, Text]:
    return {
        "nothing": t("They count {each} each against a side without anything.", each=each),
        "a-meld": t("They count {each} each against a side without a meld.", each=each),
        "a-canasta": t("They count {each} each against a side without a canasta.", each=each),
        "two-canastas": t("They count {each} each against a side without two canastas.", each=each),
    }
