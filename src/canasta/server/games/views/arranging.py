"""What a player may mean by "meld these cards", where a side has sequences or several melds of a rank."""

from collections.abc import Iterator
from itertools import groupby

from canasta.engine.cards import Cards, counted, in_order, plural, split_by_rank
from canasta.engine.judge import judge, refusal_of
from canasta.engine.melds import group_onto, meld_of, rank_of
from canasta.engine.moves import Group, Move
from canasta.engine.view import View
from canasta.server.games.protocol import Arrangement
from canasta.server.games.views.melds import meld_label


def arrangements(view: View, cards: Cards) -> list[Arrangement]:
    """The legal ones. With none, raises the refusal of the likeliest."""
    ideas = list(_ideas(view, cards))
    legal = [Arrangement(move=str(move), label=label) for move, label in ideas if not refusal_of(view, move)]
    by_rank, wilds = split_by_rank(cards)
    if not legal and len(by_rank) > 1:
        groups = [list(group) for _, group in groupby(in_order(cards)[len(wilds) :], lambda card: card.rank)]
        for wild in wilds:
            min(groups, key=lambda group: len(group) + 3 * bool(meld_of(view.melds, group[0].rank))).append(
                wild
            )
        move = Move("meld", tuple(Group(tuple(group)) for group in groups))
        if not refusal_of(view, move):
            return [Arrangement(move=str(move), label="Meld each rank")]
    if not legal:
        judge(view, Move("meld", (Group(cards),)))
    return legal


def _ideas(view: View, cards: Cards) -> Iterator[tuple[Move, str]]:
    rank = rank_of(Group(cards))
    for place, meld in enumerate(view.melds):
        group = group_onto(view.melds, place, cards)
        label = f"Add to the {meld_label(meld)} ({counted(len(meld.cards), 'card')})"
        yield Move("meld", (group._replace(on=group.on or meld.rank),)), label
    is_sequence = len({card.rank for card in cards if not card.is_wild}) > 1
    is_another = not is_sequence and meld_of(view.melds, rank) is not None
    kind = "a sequence" if is_sequence else f"{'another' if is_another else 'a'} meld of {plural(rank)}"
    yield Move("meld", (Group(cards, new=is_another),)), f"Start {kind}"
