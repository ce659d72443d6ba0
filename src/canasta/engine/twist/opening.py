"""Clauses on the opening, and on the rest of that turn."""

from dataclasses import dataclass

from canasta.engine.cards import NATURAL_RANKS, Rank
from canasta.engine.melds import Melds, count_canastas
from canasta.engine.twist import clause
from canasta.engine.twist.clause import Clause, Limit, Limits, RankChoices
from canasta.engine.view import View
from canasta.text import Text, t, tn


@dataclass(frozen=True)
class OpenWith(Clause):
    choices: RankChoices

    @property
    def text(self) -> Text:
        return t("{ranks} in your opening", ranks=clause.tell_choices(self.choices))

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

    @property
    def text(self) -> Text:
        return t("only {ranks} in your opening turn", ranks=clause.all_of(self.ranks))

    def allows(self, melds: Melds) -> bool:
        return clause.ranks_of(melds).issubset(self.ranks)

    def bounds(self) -> list[Limits]:
        return [clause.every_other(self.ranks, clause.BANNED)]


@dataclass(frozen=True)
class ExactSize(_OpeningTurn):
    size: int

    @property
    def text(self) -> Text:
        return tn(
            "exactly {count} card in each meld of your opening turn",
            "exactly {count} cards in each meld of your opening turn",
            self.size,
        )

    def allows(self, melds: Melds) -> bool:
        return all(len(meld.cards) == self.size for meld in melds)

    def bounds(self) -> list[Limits]:
        return [clause.every_other((), Limit(smallest=self.size, largest=self.size))]


@dataclass(frozen=True)
class CleanMeld(_OpeningTurn):
    naturals: int

    @property
    def text(self) -> Text:
        return t("a meld of {count} or more naturals and no wild in your opening turn", count=self.naturals)

    def allows(self, melds: Melds) -> bool:
        return any(meld.naturals >= self.naturals and not meld.wilds for meld in melds)

    def bounds(self) -> list[Limits]:
        return [{rank: Limit(needed=self.naturals, wilds=0)} for rank in NATURAL_RANKS]


class NoCanasta(_OpeningTurn):
    @property
    def text(self) -> Text:
        return t("no canasta in your opening turn")

    def allows(self, melds: Melds) -> bool:
        return not count_canastas(melds)

    def bounds(self) -> list[Limits]:
        return [clause.every_other((), clause.NO_CANASTA)]
