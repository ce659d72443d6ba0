"""Choosing the discard."""

from canasta.bots import judgement
from canasta.bots.kernel import layout as k
from canasta.bots.kernel.aims import saves_wilds, turns_left, unseen
from canasta.bots.kernel.allowed import is_frozen
from canasta.bots.kernel.compiling import compiled, inlined
from canasta.bots.kernel.layout import BLACK_THREE, JOKER, NO_SLOT, POINTS, RED_THREE, TWO, Options, Table
from canasta.bots.kernel.moving import has, held_at_least, lowest, size_of, wilds_in
from canasta.bots.weights import Weights
from canasta.engine.bonuses import PRIZE_HOARD
from canasta.engine.shapes import CANASTA_SIZE, SMALLEST_MELD

_chances_of_holding = inlined(judgement.chances_of_holding)
_cost_of_discarding_a_wild = inlined(judgement.cost_of_discarding_a_wild)
_is_time_to_shed = inlined(judgement.is_time_to_shed)
_risk_of_discard = inlined(judgement.risk_of_discard)
_worth_keeping = inlined(judgement.worth_keeping)
_worth_of_points = inlined(judgement.worth_of_points)

_DEAR = 1e9


@compiled
def best_discard(table: Table, options: Options, weights: Weights) -> int:
    seat, after = (
        table.seats[table.turn],
        table.seats[table.turn + 1 if table.turn + 1 < options.players else 0],
    )
    side, theirs = table.sides[seat.side], table.sides[after.side]
    pile = min(table.pile_size + 1, options.depth or k.MOST_CARDS) * options.has_pile
    frozen, allowed, hidden = (
        is_frozen(table, options),
        _discardable(table, options),
        table.stock_size - seat.size + seat.known_size,
    )
    for number in range(options.players):
        hidden += table.seats[number].size + table.seats[number].foot_size - table.seats[number].known_size
    share = (after.size - after.known_size) / max(hidden, 1)
    best, least = NO_SLOT, _DEAR
    kinds = held_at_least(seat, 1) & allowed
    while kinds:
        kind = lowest(kinds)
        kinds &= kinds - 1
        if has(options.useless | table.dead, kind):
            cost = _worth_of_useless(table, options, weights, kind)
        else:
            cost = _worth_of_natural(table, options, weights, kind, pile, frozen)
            if pile:
                cost += _risk(table, options, weights, kind, pile, frozen, share)
        if cost < least:
            best, least = kind, cost
    if wilds_in(seat) and (best == NO_SLOT or (options.discards_wilds and not table.is_ending)):
        lead = 0 if frozen or options.is_pile_free else theirs.meld_count - side.meld_count
        if _cost_of_discarding_a_wild(weights, pile, lead, saves_wilds(table, options, seat, side)) < least:
            return TWO if seat.hand[TWO] else JOKER
    return best


@inlined
def _discardable(table: Table, options: Options) -> int:
    """Onto an empty pile, some ranks go only if no other can."""
    if table.pile_size or not options.not_on_empty_pile:
        return -1
    held = held_at_least(table.seats[table.turn], 1) & ((1 << k.NATURALS) - 1)
    others = held & ~options.not_on_empty_pile
    return others & ~table.dead or others or -1


@inlined
def _worth_of_useless(table: Table, options: Options, weights: Weights, kind: int) -> float:
    if kind < BLACK_THREE:
        return 0.0
    penalty = (options.red_in_hand if kind == RED_THREE else options.black_in_hand) - POINTS[kind]
    return weights.black_three * (options.has_pile and not table.is_ending) - penalty / 2


@inlined
def _worth_of_natural(
    table: Table, options: Options, weights: Weights, kind: int, pile: int, frozen: bool
) -> float:
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    held, to_come = seat.hand[kind], unseen(table, options, seat, kind)
    is_hoard = held >= PRIZE_HOARD and has(options.prizes, kind)
    if is_hoard and _is_time_to_shed(weights, held, to_come, turns_left(table, options), table.dead != 0):
        return -options.prize_in_hand / (held - PRIZE_HOARD + 1)
    worth = _worth_keeping(
        weights,
        held,
        size_of(side, kind) > 0,
        to_come * 8 / options.copies,
        pile,
        frozen or not side.meld_count,
    )
    worth += _worth_of_points(weights, POINTS[kind], side.meld_count > 0, table.is_ending)
    return worth + weights.needed_card * has(table.wanted | table.clean & options.auto_win, kind)


@inlined
def _risk(
    table: Table, options: Options, weights: Weights, kind: int, pile: int, frozen: bool, share: float
) -> float:
    seat, after = (
        table.seats[table.turn],
        table.seats[table.turn + 1 if table.turn + 1 < options.players else 0],
    )
    theirs = table.sides[after.side]
    size = size_of(theirs, kind)
    if size >= CANASTA_SIZE and not options.onto_canasta:
        size = 0
    if frozen and size + SMALLEST_MELD > options.most_cards and not options.shelves_books:
        return 0.0
    keenness = weights.rank_refused if has(after.refused, kind) else weights.pair_kept
    one, pair = _chances_of_holding(after.known[kind], unseen(table, options, seat, kind), share * keenness)
    return _risk_of_discard(
        weights, 1 if options.is_pile_free else pile, size, theirs.meld_count, frozen, one, pair
    )
