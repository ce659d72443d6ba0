"""The kernel's playouts, replayed through the engine."""

from random import Random

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from canasta.bots.kernel import encoding, playouts  # noqa: E402
from canasta.bots.kernel import layout as k  # noqa: E402
from canasta.bots.roster import advise  # noqa: E402
from canasta.bots.weights import weights_for  # noqa: E402
from canasta.engine.cards import WILD  # noqa: E402
from canasta.engine.moves import ASK, DRAW, YES, Group, Move, discard, lay_out  # noqa: E402
from canasta.engine.play import play  # noqa: E402
from canasta.engine.scoring import score_round  # noqa: E402
from canasta.engine.view import can_draw, view_of  # noqa: E402
from canasta.records.game import GameLog  # noqa: E402
from canasta.rulebook.presets import rule_set, rule_sets  # noqa: E402

QUICK = rule_set("hand-and-foot").ready_made["A quicker family game"]
MODELLED = [
    rules
    for rules in (
        *(each.resolve(players) for each in rule_sets().values() for players in each.players),
        rule_set("hand-and-foot").resolve(changes=QUICK),
    )
    if rules.melds.sequences == "none"
]


def play_out(state):
    tables = encoding.encode_view(view_of(state, state.to_act))
    table = tables[playouts.POSITION]
    for seat, hand, foot, talon in zip(table["seats"], state.hands, state.feet, state.talons, strict=False):
        seat["hand"], seat["foot"], seat["talon"] = map(encoding.counts_of, (hand, foot, talon))
    table["stock"][: len(state.stock)] = [encoding.SLOT_OF[card.kind] for card in reversed(state.stock)]
    table["step_count"] = 0
    results = np.zeros((1, k.SEATS + 1), np.int32)
    options, weights = encoding.encode_rules(state.rules, state.round), weights_for(state.rules)
    playouts.play_rounds(tables, options, encoding.weight_records(weights), np.zeros(0, np.int16), 0, results)
    live = tables[playouts.LIVE]
    return live["steps"][: live["step_count"]].tolist(), results[0].tolist()


def next_move(state, steps):
    """Takes the steps of one move off the list."""
    hand = list(state.hands[state.to_act - 1])

    def cards(slot, count):
        found = [card for card in hand if card.kind == encoding.KIND_NAMES[slot]][:count]
        assert len(found) == count
        for card in found:
            hand.remove(card)
        return found

    def group(_, slot, naturals, twos, jokers):
        laid = (*cards(slot, naturals), *cards(k.TWO, twos), *cards(k.JOKER, jokers))
        rank = encoding.KIND_NAMES[slot]
        return Group(laid, rank if not naturals and rank != WILD else None)

    action, slot, *_ = step = steps.pop(0)
    if action in (k.DRAW, k.ASK):
        return DRAW if action == k.DRAW else ASK
    if action in (k.DISCARD, k.THREE):
        return (discard if action == k.DISCARD else lay_out)(*cards(slot, 1))
    groups = [group(*step)] if slot != k.NO_SLOT else []
    while steps and steps[0][0] == k.AND_MELD:
        groups.append(group(*steps.pop(0)))
    return Move("take" if action == k.TAKE else "meld", tuple(groups))


def check_playout(rules, seed):
    chance, game = Random(seed), GameLog(rules)
    state = game.next_deal(chance)._replace(round=chance.randint(1, 4))
    game.begin(
        state._replace(sides=tuple(side._replace(total=chance.choice((0, 3000))) for side in state.sides))
    )
    state, lead_in = game.state, chance.choice((0, 0, 30, 60))
    while state.to_act and (len(state.history) < lead_in or state.turn.phase != "draw"):
        state = play(state, state.to_act, advise(view_of(state, state.to_act), "easy").move)
    if not state.to_act:
        return
    steps, result = play_out(state)
    while steps:
        state = play(state, state.to_act, YES if state.turn.phase == "answer" else next_move(state, steps))
    if state.outcome and state.outcome.won_by == "auto-win":
        assert result[playouts.AUTO_WINNER] == state.outcome.winner - 1
        return
    assert result[playouts.AUTO_WINNER] == -1
    assert not state.to_act or not can_draw(rules, len(state.stock)), "only an empty stock ends it early"
    assert result[: rules.sides] == [sum(line.points for line in lines) for lines in score_round(state)]


@pytest.mark.parametrize("rules", MODELLED, ids=lambda rules: f"{rules.id}-{rules.players}")
def test_the_engine_accepts_each_move_and_reaches_the_same_score(rules):
    for seed in range(5 if rules.pile.taken == "never" else 25):
        check_playout(rules, f"{rules.id} {seed}")
