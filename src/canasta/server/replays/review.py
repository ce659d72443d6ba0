"""A review of one seat's play in a round, for the replay."""

from collections.abc import Callable

from canasta.bots.expert import readiness, why_unable
from canasta.records.game import Round
from canasta.server.games.views.narration import tell_move
from canasta.server.refusal import Refusal
from canasta.server.replays.protocol import MistakeView, Review
from canasta.text import t


def check_reviewable(played: Round, seat: int) -> None:
    rules = played.start.rules
    if seat not in rules.seats:
        raise Refusal("no-such-seat", t("This game has no seat {seat}.", seat=seat), 404)
    if reason := why_unable(rules):
        raise Refusal("no-review", reason)
    if not readiness.ready.is_set():
        raise Refusal("no-review", t("The coach is still warming up. Try again in a minute."), 503)


def review_of(played: Round, seat: int, on_progress: Callable[[float], None]) -> Review:
    """This takes seconds."""
    from canasta.bots.expert.review import review  # loads numba

    return Review(
        mistakes=[
            MistakeView(
                frame=each.place,
                played=tell_move(each.played),
                better=tell_move(each.better),
                reason=each.reason,
                points=each.points,
            )
            for each in review(played, seat, on_progress)
        ]
    )
