"""What the seat to act is after in this turn: the kernel's side of `bots.aims`."""

from canasta.bots.kernel import layout as k
from canasta.bots.kernel.allowed import canastas_lacking, is_gate_shut
from canasta.bots.kernel.compiling import compiled, inlined
from canasta.bots.kernel.layout import NATURALS, WILD_MELD, Options, Seat, Side, Table
from canasta.bots.kernel.moving import has, size_of, wilds_in
from canasta.bots.weights import Weights
from canasta.engine.shapes import CANASTA_SIZE, SMALLEST_MELD


@inlined
def turns_left(table: Table, options: Options) -> float:
    return table.stock_size / (options.draw * options.players)


@inlined
def unseen(table: Table, options: Options, seat: Seat, kind: int) -> int:
    return options.copies - table.seen[kind] - seat.hand[kind] + seat.known[kind]


@inlined
def could_go_out(table: Table, options: Options, seat: Seat) -> bool:
    side = table.sides[seat.side]
    return side.meld_count > 0 and not seat.foot_size and canastas_lacking(options, side) <= 0


@compiled
def take_aim(table: Table, options: Options, weights: Weights) -> None:
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    table.is_ending = table.stock_size <= weights.short_stock * options.draw
    for number in range(options.players):
        other = table.seats[number]
        if other.size <= weights.short_hand and other.side != seat.side:
            table.is_ending |= could_go_out(table, options, other)
    table.wanted = table.wanted_canastas = 0
    table.clean = options.never_wild
    if options.has_twist:
        _read_twist(table, options, seat, side)
    for _ in range(options.natural - side.natural):
        best, most = 0, -1
        for slot in range(NATURALS):
            reach = side.naturals[slot] + seat.hand[slot]
            if reach > most and not side.wilds[slot] and not has(table.clean, slot):
                best, most = slot, reach
        table.clean |= 1 << best


@compiled
def nearest(choices: list[int], seat: Seat, side: Side, size: int) -> int:
    """The choice that lacks the fewest cards, for melds of this size."""
    best, fewest = 0, k.UNLIMITED
    for index in range(k.CHOICES):
        lacking = 0
        for slot in range(NATURALS if choices[index] else 0):
            lacking += (
                max(0, size - size_of(side, slot) - seat.hand[slot]) if has(choices[index], slot) else 0
            )
        if choices[index] and lacking < fewest:
            best, fewest = choices[index], lacking
    return best


@compiled
def _read_twist(table: Table, options: Options, seat: Seat, side: Side) -> None:
    melds = nearest(options.out_needs, seat, side, SMALLEST_MELD)
    canastas = nearest(options.out_needs_canastas, seat, side, CANASTA_SIZE)
    if not side.meld_count:
        melds |= nearest(options.open_with, seat, side, SMALLEST_MELD)
    if not side.finished:
        melds |= nearest(options.canasta_needs, seat, side, SMALLEST_MELD)
        melds |= 1 << options.call_on if options.call_on != k.NO_SLOT else 0
        canastas |= 1 << options.gate if is_gate_shut(table, options) else 0
    table.wanted_canastas = canastas & ~side.finished
    table.wanted = melds & ~side.melded | table.wanted_canastas
    for slot in range(NATURALS if options.auto_win else 0):
        if has(options.auto_win, slot) and not side.wilds[slot]:
            missing = CANASTA_SIZE - side.naturals[slot] - seat.hand[slot]
            if missing <= min(unseen(table, options, seat, slot), turns_left(table, options) / 4 + 0.5):
                table.clean |= 1 << slot


@inlined
def saves_wilds(table: Table, options: Options, seat: Seat, side: Side) -> bool:
    """For a canasta of their own."""
    if not options.has_wild_meld or side.wilds[WILD_MELD] >= CANASTA_SIZE:
        return False
    reach = side.wilds[WILD_MELD] + wilds_in(seat)
    if table.is_ending:
        return reach >= CANASTA_SIZE
    if side.wild < options.wild or (side.wilds[WILD_MELD] and options.unfinished_wilds):
        return True
    return reach >= SMALLEST_MELD and reach + table.stock_size / options.sides / 13 >= CANASTA_SIZE


@inlined
def fewest_to_start(table: Table, options: Options, weights: Weights, slot: int) -> float:
    """More than three, where an unfinished meld of these alone would be a penalty."""
    if not (options.unfinished_wilds > 0 if slot == WILD_MELD else has(options.prizes, slot)):
        return SMALLEST_MELD
    if turns_left(table, options) < weights.turns_to_finish:
        return CANASTA_SIZE
    if slot == WILD_MELD:
        return min(weights.wild_start, CANASTA_SIZE)
    is_whole = table.seen[slot] == table.seats[table.turn].known[slot]
    return min(weights.prize_start, CANASTA_SIZE) if is_whole else CANASTA_SIZE
