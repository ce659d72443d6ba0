"""The contract that every rule set must meet, over seeded random play."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from canasta.bots.roster import advise
from canasta.engine.cards import full_deck, in_order
from canasta.engine.effects import carry_out
from canasta.engine.judge import refusal_of
from canasta.engine.moves import ASK, DRAW, NO, PASS, YES, Group, IllegalMove, Move, discard
from canasta.engine.view import view_of
from canasta.records.game import GameLog
from canasta.records.reading import read_record
from canasta.records.referee import replay
from canasta.records.writing import write_record
from canasta.rulebook.loading import rule_sets

ROUNDS = 3
MOST_MOVES_A_ROUND = 2000
EVERY_RULES = [each.resolve(players) for each in rule_sets().values() for players in each.players]


def every_card(state):
    table = [card for side in state.sides for meld in side.melds for card in meld.cards]
    threes = [card for side in state.sides for card in side.threes]
    return Counter(
        [*table, *threes, *state.pile, *state.stock, *(card for hand in state.hands for card in hand)]
    )


def reshuffled(state, seat, chance):
    """Another state that `seat` cannot tell from this one."""
    hidden = [card for other, hand in enumerate(state.hands, 1) if other != seat for card in hand]
    hidden += state.stock
    chance.shuffle(hidden)
    hands = tuple(
        hand if other == seat else in_order(hidden.pop() for _ in hand)
        for other, hand in enumerate(state.hands, 1)
    )
    turn = state.turn
    if turn.seat != seat:
        turn = turn._replace(gained=hands[turn.seat - 1][: len(turn.gained)])
    return state._replace(hands=hands, stock=tuple(hidden), turn=turn)


def wild_guess(state, seat, chance):
    hand = state.hands[seat - 1]
    groups = (Group(tuple(chance.sample(hand, min(len(hand), chance.randint(1, 4))))),)
    moves = [
        DRAW,
        PASS,
        ASK,
        YES,
        NO,
        Move("take"),
        Move("take", groups),
        Move("meld", groups),
        discard(hand[0]),
    ]
    return chance.choice(moves)


def check_refusal_changes_nothing(game, chance):
    seat = chance.choice(game.rules.seats)
    guess = wild_guess(game.state, seat, chance)
    if refusal_of(view_of(game.state, seat), guess):
        before = game.state, list(game.rounds[-1].moves)
        with pytest.raises(IllegalMove) as refusal:
            game.play(seat, guess)
        assert refusal.value.message.endswith(".")
        assert (game.state, game.rounds[-1].moves) == before


def play_round(game, bots, chance):
    deck = Counter(full_deck(game.rules.deal.decks, game.rules.deal.jokers))
    game.begin(game.next_deal(chance))
    for _ in range(MOST_MOVES_A_ROUND):
        state = game.state
        assert every_card(state) == deck
        if not state.to_act:
            return
        onlooker = chance.choice(game.rules.seats)
        assert view_of(reshuffled(state, onlooker, chance), onlooker) == view_of(state, onlooker)
        check_refusal_changes_nothing(game, chance)
        view = view_of(state, state.to_act)
        advice = advise(view, chance.choice(bots), chance=chance, asks_partner=chance.random() < 0.5)
        assert advice.reason.endswith(".")
        game.play(state.to_act, advice.move)
    pytest.fail("the round does not end")


def check_contract(rules, bots, seed):
    chance, game = Random(seed), GameLog(rules)
    while len(game.rounds) < ROUNDS and not (game.rounds and game.state.outcome):
        play_round(game, bots, chance)

    again, refused = replay(read_record(write_record(game)))
    assert refused is None
    assert again.rounds == game.rounds
    for played in deepcopy(game.rounds):
        state = played.start
        for seat, move in played.moves:
            state = carry_out(state, seat, move)
        assert state.hands == played.state.hands, "a stored game must load without being judged"


@pytest.mark.parametrize("bots", [["random"], ["random", "easy", "normal"]], ids="+".join)
@pytest.mark.parametrize("rules", EVERY_RULES, ids=lambda rules: f"{rules.id}-{rules.players}")
def test_rule_set_meets_the_contract(rules, bots):
    for seed in range(4):
        check_contract(rules, bots, f"{rules.id} {seed}")
