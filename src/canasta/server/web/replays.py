"""The routes for finished rounds: replays and records. A game's id is its unguessable key."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse

from canasta.server import limits
from canasta.server.errors import Refusal
from canasta.server.protocol.http import Replay, Review
from canasta.server.tables.match import Match
from canasta.server.views.replay import (
    record_of_match,
    replay_of_file,
    replay_of_match,
    round_of_file,
    round_of_match,
)
from canasta.server.views.review import review_of
from canasta.server.web.visitor import Visiting, Visitor

router = APIRouter(prefix="/api")

RoundNumber = Annotated[int | None, Query(alias="round")]


async def _match(game_id: str, visitor: Visitor) -> Match:
    visitor.spend(limits.REPLAYS)
    match = await visitor.hub.store.match(game_id) if game_id.isalnum() else None
    if match is None:
        raise Refusal("no-such-game", "This link leads to no game.", 404)
    return match


@router.get("/games/{game_id}/rounds/{number}")
async def replay(game_id: str, number: int, visitor: Visiting) -> Replay:
    return await asyncio.to_thread(replay_of_match, await _match(game_id, visitor), number)


@router.get("/games/{game_id}/record")
async def record(game_id: str, visitor: Visiting, number: RoundNumber = None) -> PlainTextResponse:
    match = await _match(game_id, visitor)
    name = f"canasta-{match.log.date}-{match.id[:4]}" + (f"-round-{number}" if number else "")
    headers = {"Content-Disposition": f'attachment; filename="{name}.canasta"'}
    return PlainTextResponse(record_of_match(match, number), headers=headers)


@router.post("/replays")
async def replay_file(request: Request, visitor: Visiting, number: RoundNumber = None) -> Replay:
    visitor.spend(limits.UPLOADS)
    return await asyncio.to_thread(replay_of_file, await request.body(), number)


@router.get("/games/{game_id}/rounds/{number}/review")
async def review(game_id: str, number: int, seat: int, visitor: Visiting) -> Review:
    visitor.spend(limits.REVIEWS)
    return await asyncio.to_thread(review_of, round_of_match(await _match(game_id, visitor), number), seat)


@router.post("/replays/review")
async def review_file(request: Request, seat: int, visitor: Visiting, number: RoundNumber = None) -> Review:
    visitor.spend(limits.REVIEWS)
    played = await asyncio.to_thread(round_of_file, await request.body(), number or 1)
    return await asyncio.to_thread(review_of, played, seat)
