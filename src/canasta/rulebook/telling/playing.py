"""A turn, melds, the opening and the pile."""

from collections.abc import Iterator

from canasta.engine.cards import counted, listed, plural
from canasta.engine.opening import FIRST_TALON, TALON_STOCK
from canasta.engine.options import Rules
from canasta.engine.shapes import CANASTA_SIZE, naturals_needed, wilds_allowed
from canasta.engine.tally import canasta_word

_OF_A_RANK = {
    "one": "A side has one meld of a rank.",
    "one-unfinished": "A side has one unfinished meld of a rank at a time.",
    "several": "A side may have several melds of a rank, and may join two if the result is a legal meld.",
}
_SEQUENCES = {
    "natural": "A sequence is three to seven naturals in a row in one suit, from 4 up to ace, with no wild.",
    "with-wilds": (
        "A sequence is three to eleven cards in a row in one suit, "
        "from 4 up to ace. Wilds may fill its gaps, and have no fixed place."
    ),
}
_CLEAN_MELDS = {
    "natural": "a meld with no wild",
    "natural-or-wild": "a meld with no wild, or a meld of wilds",
}


def turn(rules: Rules) -> Iterator[str]:
    or_take = " or take the pile" * (rules.pile.taken != "never")
    yield f"Draw {counted(rules.deal.draw, 'card')}{or_take}, meld if you like, and discard one card."
    if rules.deal.foot:
        yield (
            "When your hand is empty you pick up your foot. "
            "After a meld the turn goes on; after a discard it is over."
        )
    if not rules.discards.wilds:
        yield "A wild is discarded only to go out, or if you drew and now hold nothing but wilds."
    if barred := rules.discards.not_on_empty_pile:
        yield (
            "An empty pile may not be started with "
            f"{listed(map(plural, barred), 'or')} while you hold another natural."
        )
        if rules.melds.dead_ranks:
            yield "Nor with a dead card, unless those are your only other naturals."
    if rules.going_out.keep_last_card:
        yield "With one card left you may keep it, and pass."
    yield "A move is refused if you could not finish your turn after it."


def melds(rules: Rules) -> Iterator[str]:
    options, word = rules.melds, canasta_word(rules)
    sharing = " Partners share their melds." * (rules.sides < rules.players)
    yield f"A meld is three or more cards of a rank.{sharing} Nobody adds to an opponent's."
    sizes = range(CANASTA_SIZE + 1 if options.closed_at_seven else 99)
    most = max(min(wilds_allowed(options, naturals), sizes[-1] - naturals) for naturals in sizes)
    yield f"A meld has {naturals_needed(options)}, and at most {counted(most, 'wild')}."
    yield _OF_A_RANK[options.of_a_rank]
    yield f"Seven cards make a {word}: natural with no wild, otherwise mixed."
    yield (
        f"A {word} takes no more cards."
        if options.closed_at_seven
        else f"A {word} may grow. A wild makes a natural one mixed."
    )
    if options.canasta_takes_wilds:
        yield f"A meld that is already a {word} takes any number of wilds."
    if options.sequences != "none":
        called = f" with a name of its own: {options.sequence_name}" * bool(options.sequence_name)
        yield (
            f"{_SEQUENCES[options.sequences]} Seven cards make it a {word}{called}. Two sequences never join."
        )
    if options.sequences == "natural" and options.long_sequence_going_out:
        yield "The move that goes out may take a sequence past seven cards."
    if options.wild_melds != "none":
        how_many = "one such meld" if options.wild_melds == "one" else "one unfinished at a time"
        yield f"Three to seven wilds make a meld by themselves. A side may have {how_many}."
        if options.wild_meld_first:
            yield "While it is unfinished the side's wilds go nowhere else, except in the opening."
    if options.naturals_before_a_wild:
        yield (
            "After the opening turn, a wild joins naturals only "
            f"if there are {options.naturals_before_a_wild} of them."
        )
    if options.never_wild:
        yield f"The {listed(map(plural, options.never_wild))} never take a wild."
    if options.wild_only_in_opening:
        ranks = listed(map(plural, options.wild_only_in_opening))
        yield f"The {ranks} take wilds only if they were begun with one in the opening."
    if options.dead_ranks:
        yield f"Once either side has a {word} of a rank, that rank is dead: nobody may meld it."


def opening(rules: Rules) -> Iterator[str]:
    options = rules.opening
    yield "A side's first melds of a round are one move. Only their card values count towards its minimum."
    yield f"The minimum is {_minimums(rules)}."
    if rules.pile.taken == "by-melding" and rules.pile.before_opening:
        yield f"The pile's top card {'counts' if options.top_card_counts else 'does not count'} towards it."
    if not options.wilds:
        yield "An opening holds no wilds."
    if options.clean_meld != "not-needed":
        yield f"An opening includes {_CLEAN_MELDS[options.clean_meld]}."
    if options.canasta_from:
        yield f"From {options.canasta_from:,} it includes a canasta."
    if options.clean_canasta_from:
        yield f"From {options.clean_canasta_from:,} that canasta is all naturals or all wilds."
    if options.splash:
        yield "A splash, which is a natural or wild canasta laid whole from the hand, needs no minimum."
    if options.waived_going_out:
        yield "There is no minimum if you draw and go out concealed, in a move that leaves at most one card."
    if options.talon:
        yield (
            f"An opener who drew sets aside a talon of {FIRST_TALON} "
            f"cards ({FIRST_TALON - 1} if another side opened "
            f"first) for their next turn, if the stock has {TALON_STOCK}. "
            "They may then discard their last card "
            "without going out, unless the side has its canastas."
        )


def _minimums(rules: Rules) -> str:
    first, *later = rules.opening.minimums
    if not later:
        return f"always {first}"
    if rules.opening.by_round:
        return f"{listed(map(str, (first, *later)))}, round by round, and then stays there"
    steps = zip(later, rules.opening.rises_at, strict=True)
    told = [f"{minimum or 'none'} from {total:,}" for minimum, total in steps]
    return listed([f"{first} for a side whose total is below {rules.opening.rises_at[0]:,}", *told])


def pile(rules: Rules) -> Iterator[str]:
    options = rules.pile
    if options.taken == "never":
        yield "The pile may never be taken."
        return
    amount = f"its top {options.depth} cards" if options.depth else "all of it"
    if options.taken == "freely":
        yield f"In place of a draw you may take {amount} into your hand, with nothing to meld."
        return
    yield f"Whoever takes the pile melds its top card at once, and gets {amount}."
    takes_wilds = options.wild_pairs and rules.melds.wild_melds != "none"
    three = "a red three" if rules.threes.black_melded == "any-time" else "a three"
    yield f"It is blocked while {three}{' or a wild' * (not takes_wilds)} is on top."
    if takes_wilds:
        yield "A two on top is taken with two twos, and a joker with two jokers, into a meld of wilds."
    if options.always_frozen:
        yield "Taking it always needs a pair: two cards from your hand of the top card's rank."
    else:
        freezer = "any three" if options.black_three_freezes else "a red three"
        yield f"It is frozen while it holds a wild or {freezer}, and for a side that has not opened."
        yield "A frozen pile needs a pair: two naturals from your hand of the top card's rank."
        if options.without_a_pair == "top-card-alone":
            yield "Otherwise you may also add the top card, by itself, to one of your melds."
        else:
            sequence = ", or start a sequence with it" * (rules.melds.sequences != "none")
            yield (
                "Otherwise one natural and a wild will do, "
                f"or you may add the top card to a meld of yours{sequence}."
            )
        yield "A player holding one card may not take a pile of one card."
    if not options.onto_canasta:
        yield "The top card may not go onto a canasta."
    if not options.before_opening:
        yield "A side that has not opened cannot take the pile."
