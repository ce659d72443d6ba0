"""Counting cards: what an attentive player knows of the other hands."""

from collections import Counter

from canasta.bots.judgement import chances_of_holding
from canasta.engine.cards import RANKS, RED_THREE, Rank
from canasta.engine.view import View


def known_cards(view: View) -> dict[int, Counter[Rank]]:
    """By seat and kind, the cards that were taken with a pile and have not been seen since."""
    known: dict[int, Counter[Rank]] = {seat: Counter() for seat in view.rules.seats}
    for kind, seat, cards, _, _, _ in view.history:
        held = known[seat]
        if kind == "take":
            held.update([card.kind for card in cards])
        elif held:
            for card in cards:
                if held.get(card.kind):
                    held[card.kind] -= 1
    return known


class Memory:
    def __init__(self, view: View) -> None:
        rules, known = view.rules, known_cards(view)
        self.next_seat = rules.left_of(view.seat)
        self.taken = known[self.next_seat]
        self.refused = {  # the ranks that the next player has discarded
            event.cards[0].rank
            for event in view.history
            if event.kind == "discard" and event.seat == self.next_seat
        }
        self.unseen = dict.fromkeys((*RANKS, RED_THREE), 4 * rules.deal.decks)
        for card in view.hand + view.pile:
            self.unseen[card.kind] -= 1
        for side in view.sides:
            for meld in side.melds:
                for card in meld.cards:
                    self.unseen[card.kind] -= 1
        hidden = view.stock_size + sum(view.hand_sizes) + sum(view.foot_sizes) - len(view.hand)
        del known[view.seat]
        for held in known.values():
            for rank, count in held.items():
                self.unseen[rank] -= count
                hidden -= count
        unknown = view.hand_sizes[self.next_seat - 1] - self.taken.total()
        self.share = max(0, unknown) / max(1, hidden)  # of the unseen cards, in the next player's hand

    def chances(self, rank: Rank, keenness: float) -> tuple[float, float]:
        """How likely the next player is to hold just one of a rank, and to hold two or more."""
        return chances_of_holding(self.taken[rank], self.unseen[rank], self.share * keenness)
