"""A game as one seat, or a watcher, is shown it. Built by listing what is visible."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from canasta.bots.expert import why_unable
from canasta.engine.cards import Card, counted
from canasta.engine.deal import cutter, deck_of, exact_cut
from canasta.engine.finishing import card_discard_fault
from canasta.engine.melds import growth_fault
from canasta.engine.opening import TALON_STOCK
from canasta.engine.pile import freezing_card, is_blocked
from canasta.engine.state import State
from canasta.engine.tally import canasta_word, still_needed
from canasta.engine.view import View, opening_minimum, view_of
from canasta.records.game import Round
from canasta.server.protocol import game as shown
from canasta.server.protocol.base import Settings
from canasta.server.views.luck import luck_of
from canasta.server.views.melds import meld_views
from canasta.server.views.narration import prompt_to_act, prompt_to_wait, tell_event
from canasta.server.views.notes import notes_for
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


def before_the_cut(scene: Scene, seat: int | None) -> shown.GameView:
    """The table while the deck is still whole: no card of the deal shows."""
    state, rules, cutting = scene.state, scene.state.rules, cutter(scene.state) or 0
    bare = state._replace(
        sides=tuple(side._replace(threes=()) for side in state.sides),
        hands=((),) * rules.players,
        feet=((),) * rules.players,
        pile=(),
        stock=deck_of(rules),
    )
    view = game_view(Scene(scene.game_id, scene.entry, bare, scene.rounds, scene.names, scene.settings), None)
    aim = f"Cut the deck. Exactly {exact_cut(rules)} cards score {rules.deal.cut_bonus}."
    prompt = aim if seat == cutting else f"{scene.names[cutting]} is cutting the deck."
    return view.model_copy(
        update={
            "seat": seat,
            "to_act": cutting,
            "prompt": prompt,
            "offers": shown.Offers(cut=seat == cutting),
        }
    )


def game_view(scene: Scene, seat: int | None) -> shown.GameView:
    state, rules, settings = scene.state, scene.state.rules, scene.settings
    view = view_of(state, seat or 1)
    offers, prompt = shown.Offers(), prompt_to_wait(state, {**scene.names, seat or 0: "You"})
    is_strict = rules.mode == "strict"
    if seat:
        undo = scene.can_undo and settings.undo and not is_strict
        offers = offers_for(view, undo=undo, hint=settings.hints and not is_strict)
    if seat and state.to_act == seat:
        prompt = prompt_to_act(view, offers, scene.names)
    earlier, melds = [played.state for played in scene.rounds[:-1]], rules.melds
    return shown.GameView(
        id=scene.game_id,
        entry=scene.entry,
        rules=rules.name,
        goal=_goal(state),
        target=rules.scoring.target,
        is_last_round=0 < rules.scoring.rounds <= state.round,
        is_strict=is_strict,
        has_sequences=melds.sequences != "none",
        has_choices=melds.sequences != "none" or melds.wild_melds != "none" or melds.of_a_rank != "one",
        keeps_a_three=rules.threes.laid_out == "one-kept",
        round=state.round,
        seat=seat,
        turn=state.turn.seat,
        phase=state.turn.phase,
        to_act=state.to_act,
        prompt=prompt,
        notes=list(notes_for(view, is_seated=bool(seat))),
        hand=_hand(view) if seat else [],
        seats=[_seat(scene, each) for each in rules.seats],
        sides=[_side(scene, number) for number in range(1, rules.sides + 1)],
        pile=_pile(state, settings),
        stock=len(state.stock),
        to_turn_card=max(0, len(state.stock) - TALON_STOCK + 1) if rules.opening.talon else 0,
        offers=offers,
        events=_events(scene, seat),
        totals_by_round=[list(each.totals) for each in (*earlier, state) if each.sheet],
        result=_result(scene),
        can_review=why_unable(rules) is None,
    )


def _goal(state: State) -> str:
    scoring = state.rules.scoring
    if 0 < scoring.rounds <= state.round:
        return "Last round"
    return f"Round {state.round} " + (
        f"of {scoring.rounds}" if scoring.rounds else f"· to {scoring.target:,}"
    )


def _hand(view: View) -> list[shown.HandCard]:
    gained, moment = Counter(view.turn.gained), view.moment()
    is_choosing = view.to_act == view.seat and view.turn.phase == "play" and len(view.hand) > 1
    hand = []
    for card in view.hand:
        near = (meld for meld in view.melds if meld.rank in (card.kind, card.suit) and not card.is_wild)
        fault = card_discard_fault(view, card) if is_choosing else None
        hand.append(
            shown.HandCard(
                card=str(card),
                points=card.points,
                wild=card.is_wild,
                new=gained[card] > 0,
                fits=any(not growth_fault(moment, meld, (card,)) for meld in near),
                dead=card.rank in moment.dead,
                why_no_discard=fault.message if fault else None,
            )
        )
        gained[card] -= 1
    return hand


def _seat(scene: Scene, seat: int) -> shown.SeatView:
    state = scene.state
    hand, foot = state.hands[seat - 1], state.feet[seat - 1]
    return shown.SeatView(
        seat=seat,
        side=state.rules.side_of(seat),
        name=scene.names[seat],
        held=len(hand),
        foot=len(foot) if state.rules.deal.foot else None,
        talon=len(state.talons[seat - 1]),
        deals=seat == state.rules.right_of(scene.rounds[-1].start.turn.seat),
        shown=None if state.to_act else codes(hand + foot),
    )


def _side_name(scene: Scene, side: int) -> str:
    rules = scene.state.rules
    return " & ".join(scene.names[seat] for seat in rules.seats if rules.side_of(seat) == side)


def _side(scene: Scene, number: int) -> shown.SideView:
    state, rules = scene.state, scene.state.rules
    side, scores = state.sides[number - 1], state.round_scores
    lacks = still_needed(rules, side.melds).canastas
    return shown.SideView(
        side=number,
        name=_side_name(scene, number),
        total=state.totals[number - 1],
        minimum=opening_minimum(rules, state.round, side),
        needs=counted(lacks, canasta_word(rules)) if lacks else "",
        melds=meld_views(rules, side.melds),
        threes=codes(side.threes),
        sheet=[shown.ScoreLineView(**line._asdict()) for line in state.sheet[number - 1]]
        if state.sheet
        else None,
        round_score=scores[number - 1] if scores else None,
    )


def _pile(state: State, settings: Settings) -> shown.PileView:
    rules, pile = state.rules, state.pile
    is_closed = rules.pile.taken == "never"
    freezer = None if is_closed else freezing_card(rules, pile)
    return shown.PileView(
        size=len(pile),
        top=str(pile[-1]) if pile else None,
        top_points=pile[-1].points if pile and rules.opening.top_card_counts else 0,
        freezer=str(freezer) if freezer else None,
        status="blocked" if is_blocked(rules, pile) and not is_closed else "frozen" if freezer else "open",
        taken=rules.pile.taken,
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
                place=event.place,
                text=tell_event(
                    scene.state.rules, event, "You" if event.seat == seat else scene.names[event.seat]
                ),
            )
        )
    return events[::-1]


def _result(scene: Scene) -> shown.Result | None:
    state, outcome = scene.state, scene.state.outcome
    if outcome is None:
        return None
    last = scene.names[state.history[-1].seat] if state.history else ""
    how = {
        "points": "",
        "resignation": f", as {last} resigned",
        "auto-win": " by an auto win",
        "disqualification": f", as {last} was disqualified",
    }
    return shown.Result(
        winner=outcome.winner,
        won_by=outcome.won_by,
        text=f"{_side_name(scene, outcome.winner)} won{how[outcome.won_by]}.",
        breach=outcome.breach,
        luck=luck_of(scene.rounds),
    )
