"""A game as one seat, or a watcher, is shown it. Built by listing what is visible."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from canasta.engine.cards import Card, plural
from canasta.engine.melds import Meld
from canasta.engine.pile import freezing_card, is_blocked
from canasta.engine.state import State
from canasta.engine.view import View, canastas_needed, opening_minimum, view_of
from canasta.records.game import Round
from canasta.server.protocol import game as shown
from canasta.server.protocol.base import Settings
from canasta.server.views.luck import luck_of
from canasta.server.views.narration import prompt_to_act, prompt_to_wait, tell_event
from canasta.server.views.offers import offers_for

_MOST_EVENTS = 40


@dataclass(frozen=True)
class Scene:
    """A moment of a game, and what is needed to show it."""

    game_id: str
    entry: int
    state: State
    rounds: Sequence[Round]  # up to the one that `state` is in
    names: Mapping[int, str]
    settings: Settings
    can_undo: bool = False


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def game_view(scene: Scene, seat: int | None) -> shown.GameView:
    state, rules = scene.state, scene.state.rules
    view = view_of(state, seat) if seat else None
    offers, prompt = shown.Offers(), prompt_to_wait(state, {**scene.names, seat or 0: "You"})
    if view and state.to_act == seat:
        offers = offers_for(view, undo=scene.can_undo and scene.settings.undo, hint=scene.settings.hints)
        prompt = prompt_to_act(view, offers, scene.names)
    is_last = 0 < rules.scoring.last_round <= state.round
    earlier = [played.state for played in scene.rounds[:-1]]
    return shown.GameView(
        id=scene.game_id,
        entry=scene.entry,
        rules=rules.name,
        goal="Last round" if is_last else f"Round {state.round} · to {rules.scoring.target:,}",
        target=rules.scoring.target,
        is_last_round=is_last,
        round=state.round,
        seat=seat,
        turn=state.turn.seat,
        phase=state.turn.phase,
        to_act=state.to_act,
        prompt=prompt,
        hand=_hand(view) if view else [],
        seats=[_seat(scene, each) for each in rules.seats],
        sides=[_side(scene, number) for number in range(1, rules.sides + 1)],
        pile=_pile(state, scene.settings),
        stock=len(state.stock),
        offers=offers,
        events=_events(scene, seat),
        totals_by_round=[list(each.totals) for each in (*earlier, state) if each.sheet],
        result=_result(scene),
    )


def _hand(view: View) -> list[shown.HandCard]:
    melded = {meld.rank for meld in view.melds}
    gained = Counter(view.turn.gained)
    hand = []
    for card in view.hand:
        is_new, fits = gained[card] > 0, card.rank in melded
        hand.append(
            shown.HandCard(card=str(card), points=card.points, wild=card.is_wild, new=is_new, fits=fits)
        )
        gained[card] -= 1
    return hand


def _seat(scene: Scene, seat: int) -> shown.SeatView:
    state = scene.state
    hand = state.hands[seat - 1]
    return shown.SeatView(
        seat=seat,
        side=state.rules.side_of(seat),
        name=scene.names[seat],
        held=len(hand),
        deals=seat == state.rules.right_of(scene.rounds[-1].start.turn.seat),
        shown=None if state.to_act else codes(hand),
    )


def _side_name(scene: Scene, side: int) -> str:
    rules = scene.state.rules
    return " & ".join(scene.names[seat] for seat in rules.seats if rules.side_of(seat) == side)


def _side(scene: Scene, number: int) -> shown.SideView:
    state = scene.state
    side, scores = state.sides[number - 1], state.round_scores
    return shown.SideView(
        side=number,
        name=_side_name(scene, number),
        total=state.totals[number - 1],
        minimum=opening_minimum(state.rules, side),
        canastas_needed=canastas_needed(state.rules, side.melds),
        melds=[_meld(meld) for meld in sorted(side.melds, key=_meld_order)],
        threes=codes(side.threes),
        sheet=[shown.ScoreLineView(**line._asdict()) for line in state.sheet[number - 1]]
        if state.sheet
        else None,
        round_score=scores[number - 1] if scores else None,
    )


def _meld_order(meld: Meld) -> int:
    return max(card.order for card in meld.cards)


def _meld(meld: Meld) -> shown.MeldView:
    return shown.MeldView(
        name=meld.rank,
        label=plural(meld.rank),
        rank=meld.rank,
        cards=codes(sorted(meld.cards, key=lambda card: not card.is_wild)),
        wilds=meld.wilds,
        canasta=None if not meld.is_canasta else "mixed" if meld.wilds else "natural",
    )


def _pile(state: State, settings: Settings) -> shown.PileView:
    pile, freezer = state.pile, freezing_card(state.pile)
    return shown.PileView(
        size=len(pile),
        top=str(pile[-1]) if pile else None,
        top_points=pile[-1].points if pile else 0,
        freezer=str(freezer) if freezer else None,
        status="blocked" if is_blocked(pile) else "frozen" if freezer else "open",
        cards=codes(pile) if settings.look_through_pile else None,
    )


def _events(scene: Scene, seat: int | None) -> list[shown.EventView]:
    history = scene.state.history
    events = []
    has_passed_own_discard = False
    for number in range(len(history) - 1, max(-1, len(history) - 1 - _MOST_EVENTS), -1):
        event = history[number]
        if has_passed_own_discard and event.seat != seat:
            break
        has_passed_own_discard |= event.kind == "discard" and event.seat == seat
        events.append(
            shown.EventView(
                number=number,
                kind=event.kind,
                seat=event.seat,
                cards=codes(event.cards[-1:] if event.kind == "take" else event.cards),
                size=event.size,
                meld=event.rank,
                text=tell_event(event, "You" if event.seat == seat else scene.names[event.seat]),
            )
        )
    return events[::-1]


def _result(scene: Scene) -> shown.Result | None:
    state, outcome = scene.state, scene.state.outcome
    if outcome is None:
        return None
    text = f"{_side_name(scene, outcome.winner)} won"
    if outcome.won_by == "resignation":
        text += f", as {scene.names[state.history[-1].seat]} resigned"
    return shown.Result(
        winner=outcome.winner, won_by=outcome.won_by, text=text + ".", luck=luck_of(scene.rounds)
    )
