"""Counting cards: what an attentive player knows of the next player's hand."""

from canasta.engine.cards import RANKS, Rank
from canasta.engine.view import View


class Memory:
    def __init__(self, view: View) -> None:
        rules = view.rules
        self.next_seat = rules.left_of(view.seat)
        self.refused: set[Rank] = set()  # the ranks that the next player has discarded
        taken: dict[int, dict[Rank, int]] = {}  # by seat: taken with a pile, and not seen since
        for kind, seat, cards, *_ in view.history:
            if not cards or seat == view.seat:
                continue
            if kind == "take":
                held = taken.setdefault(seat, dict.fromkeys(RANKS, 0))
                for card in cards:
                    held[card.rank] += 1
                continue
            if kind == "discard" and seat == self.next_seat:
                self.refused.add(cards[0].rank)
            if seat in taken:
                held = taken[seat]
                for card in cards:
                    held[card.rank] -= held[card.rank] > 0
        self.taken = taken.get(self.next_seat) or dict.fromkeys(RANKS, 0)

        self.unseen = dict.fromkeys(RANKS, 4 * rules.deal.decks)
        for card in view.hand + view.pile:
            self.unseen[card.rank] -= 1
        for side in view.sides:
            for meld in side.melds:
                if meld.is_sequence:
                    for card in meld.cards:
                        self.unseen[card.rank] -= 1
                elif meld.naturals:
                    self.unseen[meld.rank] -= meld.naturals
        hidden = view.stock_size + sum(view.hand_sizes) + sum(view.foot_sizes) - len(view.hand)
        for held in taken.values():
            for rank, count in held.items():
                self.unseen[rank] -= count
                hidden -= count
        unknown = view.hand_sizes[self.next_seat - 1] - sum(self.taken.values())
        self.share = max(0, unknown) / max(1, hidden)  # of the unseen cards, in the next player's hand

    def chances(self, rank: Rank, keenness: float) -> tuple[float, float]:
        """How likely the next player is to hold just one of a rank, and to hold two or more."""
        known, unseen = self.taken.get(rank, 0), max(0, self.unseen.get(rank, 0))
        if known >= 2:
            return 0, 1
        each = min(0.9, self.share * keenness)
        none = (1 - each) ** unseen
        if known:
            return none, 1 - none
        one = unseen * each * none / (1 - each)
        return one, 1 - none - one
