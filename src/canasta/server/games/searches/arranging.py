"""What a player may mean by "meld these cards", and which of those moves are legal."""

from collections.abc import Iterator
from itertools import groupby

from canasta.engine.cards import Cards, in_order, split_by_rank
from canasta.engine.judge import judge, refusal_of
from canasta.engine.melds import group_onto, meld_of, rank_of
from canasta.engine.moves import Group, Move
from canasta.engine.naming import plural
from canasta.engine.view import View
from canasta.server.games.protocol import Arrangement
from canasta.server.games.views.melds import meld_label
from canasta.text import Text, t, tn


def arrangements(view: View, cards: Cards) -> list[Arrangement]:
    """The legal ones. With none, raises the refusal of the likeliest."""
    ideas = list(_ideas(view, cards))
    legal = [Arrangement(move=str(move), label=label) for move, label in ideas if not refusal_of(view, move)]
    if legal:
        return legal
    each_rank = _each_rank(view, cards)
    is_of_several_ranks = len(each_rank.groups) > 1
    if is_of_several_ranks and not refusal_of(view, each_rank):
        return [Arrangement(move=str(each_rank), label=t("Meld each rank"))]
    means_each_rank = is_of_several_ranks and view.rules.melds.sequences == "none"
    judge(view, each_rank if means_each_rank else Move("meld", (Group(cards),)))
    return []


def _each_rank(view: View, cards: Cards) -> Move:
    """A group for each rank, and each wild with the one that needs it most."""
    _, wilds = split_by_rank(cards)
    groups = [list(group) for _, group in groupby(in_order(cards)[len(wilds) :], lambda card: card.rank)]
    for wild in wilds if groups else ():
        min(groups, key=lambda group: len(group) + 3 * bool(meld_of(view.melds, group[0].rank))).append(wild)
    return Move("meld", tuple(Group(tuple(group)) for group in groups))


def _ideas(view: View, cards: Cards) -> Iterator[tuple[Move, Text]]:
    rank = rank_of(Group(cards))
    for place, meld in enumerate(view.melds):
        group = group_onto(view.melds, place, cards)
        label = tn(
            "Add to the {meld} ({count} card)",
            "Add to the {meld} ({count} cards)",
            len(meld.cards),
            meld=meld_label(meld),
        )
        yield Move("meld", (group._replace(on=group.on or meld.rank),)), label
    if len({card.rank for card in cards if not card.is_wild}) > 1:
        yield Move("meld", (Group(cards),)), t("Start a sequence")
    elif meld_of(view.melds, rank):
        yield Move("meld", (Group(cards, new=True),)), t("Start another meld of {ranks}", ranks=plural(rank))
    else:
        yield Move("meld", (Group(cards),)), t("Start a meld of {ranks}", ranks=plural(rank))
