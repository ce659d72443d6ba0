"""The twist, the deal and the threes."""

from collections.abc import Iterator

from canasta.engine.cards import counted, listed
from canasta.engine.deal import exact_cut
from canasta.engine.options import Rules, TwistRules
from canasta.engine.scoring import threes_worth
from canasta.engine.twist import clauses_in

_UPCARDS = {
    "covered": "One card is turned up to start the pile. A wild or a red three is covered with another.",
    "threes-covered": "One card is turned up to start the pile. A wild or any three is covered with another.",
    "returned": "One card is turned up to start the pile. A wild or a red three goes back into the stock.",
    "any": "One card is turned up to start the pile, whatever it is.",
    "none": "No card is turned up: the first discard starts the pile.",
}
_STANDINGS = {
    "nothing": "anything",
    "a-meld": "a meld",
    "a-canasta": "a canasta",
    "two-canastas": "two canastas",
}
_BLACK_THREES = {
    "going-out": "Black threes are melded only by a player who is going out: three or more, with no wild.",
    "any-time": "Black threes are melded like any other rank.",
    "never": "Threes are never melded.",
}


def sentence(words: object) -> str:
    text = str(words)
    return f"{text[0].upper()}{text[1:]}."


def twist(rules: Rules) -> Iterator[str]:
    for number, clauses in enumerate(rules.twist.by_round, 1):
        yield f"Round {number}: {'; '.join(map(str, clauses_in(clauses))) or 'nothing more'}."
    if rules.twist.by_round:
        yield f"After round {len(rules.twist.by_round)} the list starts again."
    yield from map(sentence, clauses_in(rules.twist))
    if rules.mode == "strict":
        yield "Strict: a move against the twist, or a take of a forbidden pile, is played and loses the game."
        yield (
            "Calls are yours to make, "
            "and an auto win must be claimed before your side's next meld or discard."
        )
    elif rules.twist != TwistRules():
        yield "Guided: a move against the twist is refused. Calls and auto wins are made for you."


def deal(rules: Rules) -> Iterator[str]:
    options = rules.deal
    sides = "in two partnerships" if rules.sides < rules.players else "each playing alone"
    yield f"There are {rules.players} players, {sides}."
    jokers = counted(options.decks * options.jokers_a_deck, "joker")
    yield (
        f"The cards are {counted(options.decks, 'deck')} and {jokers}. "
        "Twos and jokers are wild; 4 to ace are naturals."
    )
    foot = ", and a foot of as many, unseen" * options.foot
    yield f"Each player is dealt {options.hand_size} cards{foot}."
    yield _UPCARDS[options.upcard]
    if options.cut_bonus:
        yield (
            f"The player on the dealer's right cuts by eye, scores {options.cut_bonus:,} for cutting exactly "
            f"{exact_cut(rules)} cards, and deals next."
        )
    yield "The player on the dealer's left starts, and play passes to the left."


def threes(rules: Rules) -> Iterator[str]:
    options = rules.threes
    which = "Threes of both colours" if options.bonus == "all" else "Red threes"
    if options.bonus == "none":
        yield (
            "A red three stays in the hand until it is discarded, "
            f"and costs {options.red_in_hand} if it is left there."
        )
    elif options.laid_out == "by-choice":
        yield (
            f"{which} stay in the hand until you lay them out, "
            "in your turn or before the round's first draw. "
            "They are not replaced, and may be discarded."
        )
    else:
        yield f"{which} are laid out at once and replaced from the stock. One from the pile is not replaced."
    if options.laid_out == "one-kept":
        yield (
            "Until your side opens you may keep one three, "
            "and lay it out in any turn of yours. It is never discarded."
        )
        yield "A three that is the stock's last card stays in the hand, and ends the round."
    if options.bonus != "none":
        yield from _worth_of_threes(rules)
    yield _BLACK_THREES[options.black_melded]


def _worth_of_threes(rules: Rules) -> Iterator[str]:
    options, each = rules.threes, rules.threes.worth[0]
    totals = {count: threes_worth(rules, count) for count in range(2, len(options.worth) + 1)}
    odd = [f"{total:,} for {count}" for count, total in totals.items() if total != count * each]
    apart = ", each colour apart" * (options.bonus == "all")
    yield f"Laid out, they score {each} each{apart}" + (f", but {listed(odd)}." if odd else ".")
    if options.count_for_with != "nothing":
        amount = f"{each} each" if options.against_singly else "the same"
        order = list(_STANDINGS)
        least = min(options.void_with, options.count_for_with, key=order.index)
        yield f"They count {amount} against a side without {_STANDINGS[least]}."
        if least != options.count_for_with:
            yield f"They count nothing, for or against, until it has {_STANDINGS[options.count_for_with]}."
