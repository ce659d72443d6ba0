"""The plain facts of a position that every decision starts from."""

from canasta.bots.normal.weights import Weights
from canasta.engine.cards import split_by_rank
from canasta.engine.pile import freezing_card
from canasta.engine.view import View, canastas_needed


class Situation:
    def __init__(self, view: View, weights: Weights) -> None:
        rules = view.rules
        self.view = view
        self.weights = weights
        self.by_rank, self.wilds = split_by_rank(view.hand)
        self.melds = {meld.rank: meld for meld in view.melds}
        self.lacks_canastas = canastas_needed(rules, view.melds) > 0
        self.is_frozen = freezing_card(view.pile) is not None
        self.opponents = [seat for seat in rules.seats if rules.side_of(seat) != view.side]
        self.is_threatened = any(
            view.hand_sizes[seat - 1] <= weights.short_hand
            and not canastas_needed(rules, view.sides[rules.side_of(seat) - 1].melds)
            for seat in self.opponents
        )
        self.is_ending = self.is_threatened or view.stock_size <= weights.short_stock * rules.deal.draw

    @property
    def why_ending(self) -> str:
        return "An opponent may soon go out" if self.is_threatened else "The stock is nearly gone"
