"""What `normal` weighs. bench/tune.py finds the values by self-play."""

from typing import Final, NamedTuple


class Weights(NamedTuple):
    # The cost of a discard, in about the points that it loses.
    pile_card: float = 30.1  # each card of a pile that the next player takes
    feeding: float = 8.29  # each card of the unfinished meld that it joins
    onto_canasta: float = 0.53  # the share of the risk left when that meld is finished
    pair_kept: float = 1.26  # how much likelier than chance a player is to hold a rank
    rank_refused: float = 1.02  # the same, once they have discarded it
    takes_with_wild: float = 0.387
    can_open: float = 0.393
    single: float = 0.929  # for each copy that may yet come
    pair: float = 15.2
    frozen_pair: float = 0.887  # for each card in the pile
    spare_card: float = 12.1  # the third or later of a rank
    fits_own_meld: float = 63
    opening_points: float = 0.607
    black_three: float = 5.81
    wild: float = 212
    freeze: float = 7.18  # for each card in the pile, times the opponents' lead in melds
    needed_card: float = 300  # one that a twist asks for
    sequence_card: float = 2  # times the square of how many of its seven the side has

    # The worth of a take, in cards. It must beat a draw.
    draw: float = 2.04
    take_fits: float = 0.64
    take_pairs: float = 0.682
    take_wild: float = 2.61
    take_spends_wild: float = 1.89
    take_spends_pair: float = 0.945
    take_canasta: float = 4.91
    take_opens: float = 3.36
    take_opening_card: float = 0.418
    free_junk: float = 0.4  # a useless card of a pile that is taken freely

    # Melding, in cards.
    opening_wild: float = 1.77
    hand_after_opening: float = 5
    few_melds: float = 1.59
    big_hand: float = 12
    pile_worth_a_pair: float = 3.55
    short_hand: float = 2  # an opponent with this many cards, and the canastas, may go out
    short_stock: float = 4
    sequence_start: float = 5  # cards of seven in a row
    sequence_late: float = 3  # turns left
    turns_to_wait: float = 30

    # Going out, in points.
    card_in_hand: float = 12
    card_to_come: float = 25.8  # what a held card may yet earn its side
    auto_win_chance: float = 0.25  # for which the round is kept going


TUNED: Final = Weights()
