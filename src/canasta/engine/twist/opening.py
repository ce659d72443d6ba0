"""Clauses on the opening, and on the rest of that turn."""

from dataclasses import dataclass

from canasta.engine.cards import NATURAL_RANKS, Rank
from canasta.engine.melds import Melds, count_canastas
from canasta.engine.twist import clause
from canasta.engine.twist.clause import Clause, Limit, Limits, RankChoices
from canasta.engine.view import View


@dataclass(frozen=True)
class OpenWith(Clause):
    choices: RankChoices

    def __str__(self) -> str:
        return f"{clause.tell_choices(self.choices)} in your opening"

    def is_met(self, view: View) -> bool:
        return bool(view.melds)

    def is_broken(self, view: View, after: Melds) -> bool:
        return not view.melds and not clause.has_one_of(self.choices, clause.ranks_of(after))

    def limits(self, view: View) -> list[Limits]:
        return [{}] if view.melds else [dict.fromkeys(choice, clause.NEEDED) for choice in self.choices]


class _OpeningTurn(Clause):
    """Holds after every move of the turn in which the side opens."""

    def allows(self, melds: Melds) -> bool:
        raise NotImplementedError

    def bounds(self) -> list[Limits]:
        raise NotImplementedError

    def is_met(self, view: View) -> bool:
        return bool(view.melds_before)

    def is_broken(self, view: View, after: Melds) -> bool:
        return not view.melds_before and not self.allows(after)

    def limits(self, view: View) -> list[Limits]:
        return [{}] if view.melds_before else self.bounds()


@dataclass(frozen=True)
class OnlyRanks(_OpeningTurn):
    ranks: tuple[Rank, ...]

    def __str__(self) -> str:
        return f"only {clause.tell_ranks(self.ranks)} in your opening turn"

    def allows(self, melds: Melds) -> bool:
        return clause.ranks_of(melds).issubset(self.ranks)

    def bounds(self) -> list[Limits]:
        return [clause.every_other(self.ranks, clause.BANNED)]


@dataclass(frozen=True)
class ExactSize(_OpeningTurn):
    size: int

    def __str__(self) -> str:
        return f"exactly {self.size} cards in each meld of your opening turn"

    def allows(self, melds: Melds) -> bool:
        return all(len(meld.cards) == self.size for meld in melds)

    def bounds(self) -> list[Limits]:
        return [clause.every_other((), Limit(smallest=self.size, largest=self.size))]


@dataclass(frozen=True)
class CleanMeld(_OpeningTurn):
    naturals: int

    def __str__(self) -> str:
        return f"a meld of {self.naturals} or more naturals and no wild in your opening turn"

    def allows(self, melds: Melds) -> bool:
        return any(meld.naturals >= self.naturals and not meld.wilds for meld in melds)

    def bounds(self) -> list[Limits]:
        return [{rank: Limit(needed=self.naturals, wilds=0)} for rank in NATURAL_RANKS]


class NoCanasta(_OpeningTurn):
    def __str__(self) -> str:
        return "no canasta in your opening turn"

    def allows(self, melds: Melds) -> bool:
        return not count_canastas(melds)

    def bounds(self) -> list[Limits]:
        return [clause.every_other((), clause.NO_CANASTA)]
