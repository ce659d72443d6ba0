"""What `normal` weighs. bench/tune.py finds the values by self-play."""

from typing import Final, NamedTuple


class Weights(NamedTuple):
    # The cost of a discard, in about the points that it loses.
    pile_card: float = 25  # each card of a pile that the next player takes
    feeding: float = 10  # each card of the unfinished meld that it joins
    onto_canasta: float = 0.6  # the share of the risk left when that meld is finished
    pair_kept: float = 1.4  # how much likelier than chance a player is to hold a rank
    rank_refused: float = 0.4  # the same, once they have discarded it
    takes_with_wild: float = 0.4
    can_open: float = 0.7
    single: float = 0.8  # for each copy that may yet come
    pair: float = 22
    frozen_pair: float = 1.0  # for each card in the pile
    spare_card: float = 14  # the third or later of a rank
    fits_own_meld: float = 55
    opening_points: float = 0.5
    black_three: float = 6
    wild: float = 130
    freeze: float = 8  # for each card in the pile, times the opponents' lead in melds

    # The worth of a take, in cards. It must beat a draw.
    draw: float = 2.5
    take_fits: float = 1.0
    take_pairs: float = 0.5
    take_wild: float = 2.5
    take_spends_wild: float = 3.0
    take_spends_pair: float = 1.0
    take_canasta: float = 4.0
    take_opens: float = 3.0
    take_opening_card: float = 0.6

    # Melding, in cards.
    opening_wild: float = 2.5
    hand_after_opening: float = 5
    few_melds: float = 3
    big_hand: float = 12
    pile_worth_a_pair: float = 5
    short_hand: float = 2  # an opponent with this many cards, and the canastas, may go out
    short_stock: float = 4

    # Going out, in points.
    card_in_hand: float = 12
    card_to_come: float = 25  # what a held card may yet earn its side


TUNED: Final = Weights()
