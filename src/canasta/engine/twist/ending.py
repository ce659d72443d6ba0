"""Clauses on how a round or the game ends: what going out needs, and auto wins."""

from dataclasses import dataclass

from canasta.engine.cards import Rank
from canasta.engine.melds import Melds
from canasta.engine.options import Rules
from canasta.engine.state import Side
from canasta.engine.twist import clause
from canasta.engine.twist.clause import Clause, Limits, RankChoices
from canasta.engine.view import View


@dataclass(frozen=True)
class OutNeeds(Clause):
    choices: RankChoices
    of_canastas: bool

    def __str__(self) -> str:
        several = any(len(choice) > 1 for choice in self.choices)
        kind = "" if not self.of_canastas else "canastas of " if several else "a canasta of "
        return f"{kind}{clause.tell_choices(self.choices)} to go out"

    def is_met(self, view: View) -> bool:
        return not self.bars_going_out(view.melds)

    def bars_going_out(self, melds: Melds) -> bool:
        has = clause.canasta_ranks(melds) if self.of_canastas else clause.ranks_of(melds)
        return not clause.has_one_of(self.choices, has)

    def going_out_limits(self, view: View) -> list[Limits]:
        limit = clause.NEEDED_AS_CANASTA if self.of_canastas else clause.NEEDED
        return [dict.fromkeys(choice, limit) for choice in self.choices]


@dataclass(frozen=True)
class AutoWin(Clause):
    ranks: tuple[Rank, ...]

    def __str__(self) -> str:
        return f"a natural canasta of {clause.tell_ranks(self.ranks, 'or')} wins the game"

    def wins(self, rules: Rules, before: Side, after: Side) -> bool:
        new = clause.canasta_ranks(after.melds) - clause.canasta_ranks(before.melds)
        return any(meld.rank in new and meld.rank in self.ranks and not meld.wilds for meld in after.melds)


class AllRedThreesWin(Clause):
    def __str__(self) -> str:
        return "all the red threes win the game"

    def wins(self, rules: Rules, before: Side, after: Side) -> bool:
        had, has = (sum(card.is_red_three for card in side.threes) for side in (before, after))
        return had < has == 2 * rules.deal.decks
