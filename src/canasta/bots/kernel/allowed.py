"""What the rules and the twist allow the seat to act, for a move that lays one group."""

from canasta.bots.kernel import layout as k
from canasta.bots.kernel.compiling import compiled, inlined
from canasta.bots.kernel.layout import TWO, WILD_MELD, Options, Seat, Side, Table
from canasta.bots.kernel.moving import has, size_of, wilds_in
from canasta.engine.shapes import CANASTA_SIZE, SMALLEST_MELD
from canasta.engine.twist.canastas import CALL_SIZE


@compiled
def meets(choices: list[int], mask: int) -> bool:
    for index in range(k.CHOICES):
        if choices[index] and not choices[index] & ~mask:
            return True
    return not choices[0]


@inlined
def largest(table: Table, options: Options, side: Side, slot: int) -> int:
    """The most cards that the next move may leave in a meld."""
    if has(options.useless | table.dead, slot):
        return 0
    most = CANASTA_SIZE if slot == WILD_MELD else options.most_cards
    return min(most, _largest_by_twist(table, options, side, slot)) if options.has_twist else most


@compiled
def _largest_by_twist(table: Table, options: Options, side: Side, slot: int) -> int:
    if options.red_three_first and not side.red_threes:
        return 0
    if not table.was_open:
        is_strict = options.opening_turn_size or options.opening_turn_naturals
        if not has(options.opening_turn_only, slot) or (is_strict and side.meld_count):
            return 0
    if slot == options.call_on and not side.has_called:
        return CALL_SIZE
    return (
        k.UNLIMITED
        if has(side.finished, slot) or _may_complete(table, options, side, slot)
        else CANASTA_SIZE - 1
    )


@compiled
def is_gate_shut(table: Table, options: Options) -> bool:
    if options.gate == k.NO_SLOT:
        return False
    finished = table.finished_before
    for other in range(options.sides):
        finished |= table.sides[other].finished if other != table.seats[table.turn].side else 0
    return not has(finished, options.gate)


@compiled
def _may_complete(table: Table, options: Options, side: Side, slot: int) -> bool:
    if not has(options.canastas_only, slot) or (options.opening_turn_no_canasta and not table.was_open):
        return False
    if has(options.one_canasta_among, slot) and side.finished & options.one_canasta_among:
        return False
    if options.call_on != k.NO_SLOT and size_of(side, options.call_on) < CALL_SIZE:
        return False
    return meets(options.canasta_needs, side.melded | 1 << slot) and (
        slot == options.gate or not is_gate_shut(table, options)
    )


@compiled
def wild_room(table: Table, options: Options, seat: Seat, side: Side, slot: int, naturals: int) -> int:
    """How many of the hand's wilds a meld may take, along with these naturals."""
    held = seat.hand[TWO] if has(options.no_jokers_on, slot) else wilds_in(seat)
    if slot == WILD_MELD:
        return held if options.has_wild_meld else 0
    total, is_opening = side.naturals[slot] + naturals, not table.sides[seat.side].meld_count
    if has(options.never_wild, slot) or (table.was_open and total < options.naturals_before_a_wild):
        return 0
    if not is_opening and has(options.wild_only_in_opening, slot) and not side.wilds[slot]:
        return 0
    if not is_opening and options.wild_meld_first and 0 < side.wilds[WILD_MELD] < CANASTA_SIZE:
        return 0
    return max(0, min(held, options.wilds_allowed[total] - side.wilds[slot]))


@inlined
def can_finish_turn(table: Table, options: Options, cards: int, naturals: int, took: bool) -> bool:
    """With so many cards left, of which so many are naturals, and without going out."""
    if table.seats[table.turn].foot_size:
        return True
    return cards >= 2 and (naturals > 0 or options.discards_wilds or not took)


@compiled
def may_lay(table: Table, options: Options, slot: int, naturals: int, wilds: int) -> bool:
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    size = size_of(side, slot) + naturals + wilds
    if (
        table.is_over
        or not naturals + wilds
        or not SMALLEST_MELD <= size <= largest(table, options, side, slot)
    ):
        return False
    if wilds and wilds > wild_room(table, options, seat, side, slot, naturals):
        return False
    left = seat.size - naturals - wilds
    if table.is_leaving:
        return left >= options.final_discard
    wins = (
        has(options.auto_win, slot)
        and size_of(side, slot) < CANASTA_SIZE <= size
        and not wilds + side.wilds[slot]
    )
    return (wins and left > 0) or can_finish_turn(
        table, options, left, seat.size - wilds_in(seat) - naturals, table.took
    )


@inlined
def canastas_lacking(options: Options, side: Side) -> int:
    by_kind = (
        max(0, options.natural - side.natural)
        + max(0, options.mixed - side.mixed)
        + max(0, options.wild - side.wild)
    )
    return max(by_kind, options.canastas - side.natural - side.mixed - side.wild)


@inlined
def is_frozen(table: Table, options: Options) -> bool:
    """For everybody."""
    pile = table.in_pile
    freezers = (
        pile[TWO] + pile[k.JOKER] + pile[k.RED_THREE] + pile[k.BLACK_THREE] * options.black_three_freezes
    )
    return options.always_frozen or freezers > 0
