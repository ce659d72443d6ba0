"""Choosing the discard: what a card is worth to keep, and what it risks giving the next player."""

from canasta.bots.advice import Advice
from canasta.bots.normal.memory import Memory
from canasta.bots.normal.situation import Situation
from canasta.engine.cards import RANK_POINTS, THREE, Rank, plural, rank_name
from canasta.engine.moves import discard


def best_discard(now: Situation) -> Advice:
    choice = _Choice(now)
    costs = {rank: choice.worth_keeping(rank) + choice.risk(rank) for rank in now.by_rank}
    if not costs:
        return Advice(discard(now.wilds[0]), "You hold only wilds, so one has to go.")
    rank = min(costs, key=costs.__getitem__)
    if now.wilds and not now.is_ending and choice.cost_of_a_wild() < costs[rank]:
        return Advice(discard(now.wilds[0]), choice.why_a_wild())
    return Advice(discard(now.by_rank[rank][0]), choice.why(rank))


class _Choice:
    def __init__(self, now: Situation) -> None:
        view = now.view
        self.now = now
        self.weights = now.weights
        self.memory = Memory(view)
        self.pile_size = len(view.pile) + 1
        next_side = view.sides[view.rules.side_of(self.memory.next_seat) - 1]
        self.their_melds = {meld.rank: meld for meld in next_side.melds}

    def worth_keeping(self, rank: Rank) -> float:
        now, weights = self.now, self.weights
        if rank == THREE:
            return 0 if now.is_ending else weights.black_three
        held = len(now.by_rank[rank])
        if rank in now.melds:
            worth = weights.fits_own_meld + (weights.pair + weights.frozen_pair * self.pile_size) * (
                held == 2
            )
        elif held == 1:
            worth = weights.single * self.memory.unseen[rank]
        elif held == 2:
            needs_pair = now.is_frozen or not now.melds
            worth = weights.pair + weights.frozen_pair * self.pile_size * needs_pair
        else:
            worth = weights.pair + weights.spare_card
        if now.is_ending:
            return worth - RANK_POINTS[rank]
        return worth if now.melds else worth + weights.opening_points * RANK_POINTS[rank]

    def risk(self, rank: Rank) -> float:
        if rank == THREE:
            return 0
        weights, meld = self.weights, self.their_melds.get(rank)
        stake = weights.pile_card * self.pile_size
        if meld:
            stake = (
                stake * weights.onto_canasta if meld.is_canasta else stake + weights.feeding * len(meld.cards)
            )
            if not self.now.is_frozen:
                return stake
        keenness = weights.rank_refused if rank in self.memory.refused else weights.pair_kept
        one, pair = self.memory.chances(rank, keenness)
        if not self.their_melds:
            return stake * pair * weights.can_open
        return stake * (pair if self.now.is_frozen else pair + one * weights.takes_with_wild)

    def cost_of_a_wild(self) -> float:
        lead = 0 if self.now.is_frozen else max(0, len(self.their_melds) - len(self.now.melds))
        return self.weights.wild - self.weights.freeze * lead * self.pile_size

    def why_a_wild(self) -> str:
        if self.now.is_frozen or not self.their_melds:
            return "Any other card could give this pile away. A wild blocks it."
        return "Freeze the pile: the opponents have melds to take it with, and will now need a pair."

    def why(self, rank: Rank) -> str:
        if rank == THREE:
            return "A black three blocks the pile for the next player, and you cannot use it."
        now, memory, name = self.now, self.memory, rank_name(rank)
        if rank in self.their_melds and not now.is_frozen:
            return f"The next player can use the {name}, but any other discard would cost you more."
        obvious = min(now.by_rank, key=self.worth_keeping)
        if obvious != rank and memory.taken[obvious]:
            return f"The next player picked up {plural(obvious)} earlier. The {name} is safer."
        if obvious != rank and obvious in self.their_melds:
            return f"The opponents collect {plural(obvious)}. The {name} is safer."
        if rank in memory.refused:
            return f"The next player has thrown {plural(rank)} away, so this one is fairly safe."
        if memory.unseen[rank] + memory.taken[rank] <= 2:
            return (
                f"Most of the {plural(rank)} have been seen, so the next player is unlikely to hold a pair."
            )
        if len(now.by_rank[rank]) == 1:
            return f"You have only one {name}. Let it go, and keep your pairs for the pile."
        return f"You can best spare one of your {plural(rank)}."
