"""What the other players have shown about their hands. bench/fit_inference.py finds the weights."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from canasta.bots.kernel import layout as k
from canasta.bots.kernel.encoding import SLOT_OF, Records, counts_of, records
from canasta.bots.normal.memory import known_cards
from canasta.engine.deal import deck_of
from canasta.engine.view import View

_LATE: Final = 8  # turns


class Signs(NamedTuple):
    """Facts about a seat and a kind of card. As a weight, each is the log of a likelihood ratio."""

    wild_late: float  # this and the next grow with the turns that the seat has had
    useless_late: float
    wild_once_opened: float
    useless: float
    could_be_added: float  # to a meld that their side had at their last turn
    could_be_added_frozen: float
    opponents_collect: float
    just_discarded: float
    discarded_before: float
    pile_declined: float
    wild_declined: float  # they had a meld that wilds would finish


class Fit(NamedTuple):
    signs: Signs
    clumping: tuple[float, float, float]  # the same, for holding one, two, or more of the rank already


FITS: Final = {
    "pile": Fit(
        Signs(
            wild_late=-0.28,
            useless_late=-0.85,
            wild_once_opened=-0.11,
            useless=-1.25,
            could_be_added=-3.5,
            could_be_added_frozen=-2.2,
            opponents_collect=0.33,
            just_discarded=-0.3,
            discarded_before=-1.61,
            pile_declined=-0.83,
            wild_declined=-0.65,
        ),
        (0.2, -0.35, -0.39),
    ),
    "no-pile": Fit(
        Signs(
            wild_late=0.29,
            useless_late=-1.25,
            wild_once_opened=-0.12,
            useless=-1.43,
            could_be_added=-3.6,
            could_be_added_frozen=-2.15,
            opponents_collect=-0.21,
            just_discarded=-1.11,
            discarded_before=-3.62,
            pile_declined=-0.06,
            wild_declined=0.34,
        ),
        (0.42, -0.47, 0.43),
    ),
}


def fit_name(view: View) -> str:
    return "no-pile" if view.rules.pile.taken == "never" else "pile"


def signs_shown(view: View) -> NDArray[np.float64]:
    """By seat, kind and sign."""
    rules, column = view.rules, {name: index for index, name in enumerate(Signs._fields)}
    shown = np.zeros((k.SEATS, k.SLOTS, len(column)))
    turns, top, is_frozen = dict.fromkeys(rules.seats, 0), None, rules.pile.always_frozen
    sizes: dict[int, dict[str, int]] = {side: {} for side in range(1, rules.sides + 1)}
    for kind, seat, cards, size, rank, _ in view.history:
        own, melds = shown[seat - 1], sizes[rules.side_of(seat)]
        if kind == "meld":
            melds[rank] = melds.get(rank, 0) + size
        elif kind == "take":
            top, is_frozen = None, rules.pile.always_frozen
        elif kind == "draw" and top and melds:
            own[:, column["pile_declined"]] /= 2
            own[SLOT_OF[top.kind], column["pile_declined"]] = not top.is_wild
        elif kind == "discard":
            top = cards[0]
            turns[seat] += 1
            own[:, column["discarded_before"]] = (
                own[:, column["discarded_before"]] + own[:, column["just_discarded"]]
            ) / 2
            for name in ("just_discarded", "could_be_added", "could_be_added_frozen"):
                own[:, column[name]] = 0
            own[SLOT_OF[top.kind], column["just_discarded"]] = 1
            own[
                [SLOT_OF[each] for each in melds],
                column["could_be_added_frozen" if is_frozen else "could_be_added"],
            ] = 1
            own[k.TWO : k.KINDS, column["wild_declined"]] = 6 in melds.values()
            own[k.TWO : k.KINDS, column["wild_once_opened"]] = bool(melds)
            is_frozen |= top.is_wild
    for seat in rules.seats:
        own, lateness = shown[seat - 1], min(turns[seat], _LATE) / _LATE
        own[k.TWO : k.KINDS, column["wild_late"]] = lateness
        own[k.BLACK_THREE, [column["useless"], column["useless_late"]]] = turns[seat] > 0, lateness
        theirs = view.sides[rules.side_of(rules.left_of(seat)) - 1].melds
        own[[SLOT_OF[meld.rank] for meld in theirs], column["opponents_collect"]] = lateness
    return shown


def unseen_cards(view: View) -> NDArray[np.int64]:
    """By kind, the cards whose place this seat does not know."""
    seen = [*view.hand, *view.pile]
    for side in view.sides:
        seen += [*side.threes, *(card for meld in side.melds for card in meld.cards)]
    unseen = np.subtract(counts_of(deck_of(view.rules)), counts_of(seen))
    for seat, held in known_cards(view).items():
        for kind, count in held.items() if seat != view.seat else ():
            unseen[SLOT_OF[kind]] -= count
    return np.asarray(unseen)


def beliefs_of(view: View) -> Records:
    fit, beliefs, threes = FITS[fit_name(view)], records(k.Beliefs), view.rules.threes
    keenness = np.exp(signs_shown(view) @ np.array(fit.signs))
    if threes.laid_out != "by-choice":  # next to impossible, but a position may leave no other cards
        keenness[:, {"none": [], "red": [k.RED_THREE], "all": [k.BLACK_THREE, k.RED_THREE]}[threes.bonus]] = (
            1e-9
        )
    beliefs["unseen"], beliefs["viewer"] = unseen_cards(view), view.seat - 1
    beliefs["keenness"], beliefs["clumping"] = keenness.ravel(), np.exp([0, *fit.clumping])
    beliefs["has_been_asked"] = view.turn.phase == "answer"
    return beliefs
