"""A turn, melds, the opening and the pile."""

from collections.abc import Iterator

from canasta.engine.naming import canasta_word, plural, sequence_word
from canasta.engine.opening import FIRST_TALON, TALON_STOCK
from canasta.engine.options import MeldRules, PileRules, Rules
from canasta.engine.shapes import CANASTA_SIZE, wilds_allowed
from canasta.text import BLANK, Text, either, joined, listed, t, tn

_OF_A_RANK = {
    "one": t("A side has one meld of a rank."),
    "one-unfinished": t("A side has one unfinished meld of a rank at a time."),
    "several": t("A side may have several melds of a rank, and may join two if the result is a legal meld."),
}
_SEQUENCES = {
    "natural": t(
        "A sequence is three to seven naturals in a row in one suit, from 4 up to ace, with no wild."
    ),
    "with-wilds": (
        t(
            "A sequence is three to eleven cards in a row in one suit, from 4 up to ace. "
            "Wilds may fill its gaps, and have no fixed place."
        )
    ),
}
_BLOCKED = {  # by whether black threes are melded freely, and whether a wild may be taken
    (False, False): t("It is blocked while a three or a wild is on top."),
    (False, True): t("It is blocked while a three is on top."),
    (True, False): t("It is blocked while a red three or a wild is on top."),
    (True, True): t("It is blocked while a red three is on top."),
}
_CLEAN_MELDS = {
    "natural": t("An opening includes a meld with no wild."),
    "natural-or-wild": t("An opening includes a meld with no wild, or a meld of wilds."),
}


def turn(rules: Rules) -> Iterator[Text]:
    if rules.pile.taken == "never":
        yield tn(
            "Draw {count} card, meld if you like, and discard one card.",
            "Draw {count} cards, meld if you like, and discard one card.",
            rules.deal.draw,
        )
    else:
        yield tn(
            "Draw {count} card or take the pile, meld if you like, and discard one card.",
            "Draw {count} cards or take the pile, meld if you like, and discard one card.",
            rules.deal.draw,
        )
    if rules.deal.foot:
        yield t(
            "When your hand is empty you pick up your foot. "
            "After a meld the turn goes on; after a discard it is over."
        )
    if not rules.discards.wilds:
        yield t("A wild is discarded only to go out, or if you drew and now hold nothing but wilds.")
    if barred := rules.discards.not_on_empty_pile:
        yield t(
            "An empty pile may not be started with {ranks} while you hold another natural.",
            ranks=either(map(plural, barred)),
        )
        if rules.melds.dead_ranks:
            yield t("Nor with a dead card, unless those are your only other naturals.")
    if rules.going_out.keep_last_card:
        yield t("With one card left you may keep it, and pass.")
    yield t("A move is refused if you could not finish your turn after it.")


def melds(rules: Rules) -> Iterator[Text]:
    options, canasta = rules.melds, canasta_word(rules)
    sharing = t("Partners share their melds.") if rules.sides < rules.players else BLANK
    yield joined([t("A meld is three or more cards of a rank."), sharing, t("Nobody adds to an opponent's.")])
    yield _naturals_and_wilds(options)
    yield _OF_A_RANK[options.of_a_rank]
    yield t("Seven cards make a {canasta}: natural with no wild, otherwise mixed.", canasta=canasta)
    yield (
        t("A {canasta} takes no more cards.", canasta=canasta)
        if options.closed_at_seven
        else t("A {canasta} may grow. A wild makes a natural one mixed.", canasta=canasta)
    )
    if options.canasta_takes_wilds:
        yield t("A meld that is already a {canasta} takes any number of wilds.", canasta=canasta)
    if options.sequences != "none":
        full = t("Seven cards make it a {canasta}.", canasta=canasta)
        if options.sequence_name:
            full = t(
                "Seven cards make it a {canasta} with a name of its own: {name}.",
                canasta=canasta,
                name=sequence_word(rules),
            )
        yield joined([_SEQUENCES[options.sequences], full, t("Two sequences never join.")])
    if options.sequences == "natural" and options.long_sequence_going_out:
        yield t("The move that goes out may take a sequence past seven cards.")
    if options.wild_melds != "none":
        if options.wild_melds == "one":
            yield t("Three to seven wilds make a meld by themselves. A side may have one such meld.")
        else:
            yield t(
                "Three to seven wilds make a meld by themselves. A side may have one unfinished at a time."
            )
        if options.wild_meld_first:
            yield t("While it is unfinished the side's wilds go nowhere else, except in the opening.")
    if options.naturals_before_a_wild:
        yield (
            t(
                "After the opening turn, a wild joins naturals only if there are {naturals} of them.",
                naturals=options.naturals_before_a_wild,
            )
        )
    if options.never_wild:
        yield t("The {ranks} never take a wild.", ranks=listed(map(plural, options.never_wild)))
    if options.wild_only_in_opening:
        ranks = listed(map(plural, options.wild_only_in_opening))
        yield t("The {ranks} take wilds only if they were begun with one in the opening.", ranks=ranks)
    if options.dead_ranks:
        yield t(
            "Once either side has a {canasta} of a rank, that rank is dead: nobody may meld it.",
            canasta=canasta,
        )


def _naturals_and_wilds(options: MeldRules) -> Text:
    sizes = range(CANASTA_SIZE + 1 if options.closed_at_seven else 99)
    most = max(min(wilds_allowed(options, naturals), sizes[-1] - naturals) for naturals in sizes)
    return {
        "two": tn(
            "A meld has at least two naturals, and at most {count} wild.",
            "A meld has at least two naturals, and at most {count} wilds.",
            most,
        ),
        "as-many": tn(
            "A meld has at least two naturals, and as many as wilds, and at most {count} wild.",
            "A meld has at least two naturals, and as many as wilds, and at most {count} wilds.",
            most,
        ),
        "more": tn(
            "A meld has more naturals than wilds, and at most {count} wild.",
            "A meld has more naturals than wilds, and at most {count} wilds.",
            most,
        ),
        "twice": tn(
            "A meld has at least twice as many naturals as wilds, and at most {count} wild.",
            "A meld has at least twice as many naturals as wilds, and at most {count} wilds.",
            most,
        ),
    }[options.naturals]


def opening(rules: Rules) -> Iterator[Text]:
    options = rules.opening
    yield t("A side's first melds of a round are one move. Only their card values count towards its minimum.")
    yield _minimums(rules)
    if rules.pile.taken == "by-melding" and rules.pile.before_opening:
        yield (
            t("The pile's top card counts towards it.")
            if options.top_card_counts
            else t("The pile's top card does not count towards it.")
        )
    if not options.wilds:
        yield t("An opening holds no wilds.")
    if options.clean_meld != "not-needed":
        yield _CLEAN_MELDS[options.clean_meld]
    if options.canasta_from:
        yield t("From {total:,} it includes a canasta.", total=options.canasta_from)
    if options.clean_canasta_from:
        yield t("From {total:,} that canasta is all naturals or all wilds.", total=options.clean_canasta_from)
    if options.splash:
        yield t("A splash, which is a natural or wild canasta laid whole from the hand, needs no minimum.")
    if options.waived_going_out:
        yield t(
            "There is no minimum if you draw and go out concealed, in a move that leaves at most one card."
        )
    if options.talon:
        yield (
            t(
                "An opener who drew sets aside a talon of {size} cards ({fewer} if another side "
                "opened first) for their next turn, if the stock has {stock}. "
                "They may then discard their last card without going out, unless the side has its canastas.",
                size=FIRST_TALON,
                fewer=FIRST_TALON - 1,
                stock=TALON_STOCK,
            )
        )


def _minimums(rules: Rules) -> Text:
    options = rules.opening
    first, *later = options.minimums
    if not later:
        return t("The minimum is always {minimum}.", minimum=first)
    if options.by_round:
        return t(
            "The minimum is {minimums}, round by round, and then stays there.",
            minimums=listed(map(str, options.minimums)),
        )
    steps = [
        t("{minimum} for a side whose total is below {total:,}", minimum=first, total=options.rises_at[0])
    ]
    steps += [
        t("{minimum} from {total:,}", minimum=minimum, total=total)
        if minimum
        else t("none from {total:,}", total=total)
        for minimum, total in zip(later, options.rises_at, strict=True)
    ]
    return t("The minimum is {steps}.", steps=listed(steps))


def pile(rules: Rules) -> Iterator[Text]:
    options = rules.pile
    if options.taken == "never":
        yield t("The pile may never be taken.")
        return
    yield _taking(options)
    if options.taken == "freely":
        return
    takes_wilds = options.wild_pairs and rules.melds.wild_melds != "none"
    yield _BLOCKED[rules.threes.black_melded == "any-time", takes_wilds]
    if takes_wilds:
        yield t("A two on top is taken with two twos, and a joker with two jokers, into a meld of wilds.")
    if options.always_frozen:
        yield t("Taking it always needs a pair: two cards from your hand of the top card's rank.")
    else:
        if options.black_three_freezes:
            yield t("It is frozen while it holds a wild or any three, and for a side that has not opened.")
        else:
            yield t("It is frozen while it holds a wild or a red three, and for a side that has not opened.")
        yield t("A frozen pile needs a pair: two naturals from your hand of the top card's rank.")
        if options.without_a_pair == "top-card-alone":
            yield t("Otherwise you may also add the top card, by itself, to one of your melds.")
        elif rules.melds.sequences == "none":
            yield t(
                "Otherwise one natural and a wild will do, or you may add the top card to a meld of yours."
            )
        else:
            yield t(
                "Otherwise one natural and a wild will do, or you may add the top card to a meld "
                "of yours, or start a sequence with it."
            )
        yield t("A player holding one card may not take a pile of one card.")
    if not options.onto_canasta:
        yield t("The top card may not go onto a canasta.")
    if not options.before_opening:
        yield t("A side that has not opened cannot take the pile.")


def _taking(options: PileRules) -> Text:
    if options.taken == "freely" and options.depth:
        return tn(
            "In place of a draw you may take its top card into your hand, with nothing to meld.",
            "In place of a draw you may take its top {count} cards into your hand, with nothing to meld.",
            options.depth,
        )
    if options.taken == "freely":
        return t("In place of a draw you may take all of it into your hand, with nothing to meld.")
    if options.depth:
        return tn(
            "Whoever takes the pile melds its top card at once, and gets only that card.",
            "Whoever takes the pile melds its top card at once, and gets its top {count} cards.",
            options.depth,
        )
    return t("Whoever takes the pile melds its top card at once, and gets all of it.")
