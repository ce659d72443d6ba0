"""The web application."""

from collections import Counter

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware

from canasta.records.notation import NotationError
from canasta.server.errors import Refusal, malformed
from canasta.server.live.hub import Hub
from canasta.server.reach import Address
from canasta.server.storage.store import Store
from canasta.server.web import events, learning, pads, pages, replays, rules, tables, websocket
from canasta.server.web.guards import Guard, problem


def create_app(store: Store, address: Address) -> FastAPI:
    # The interactive docs are off because they load scripts from other hosts.
    hub = Hub(store, address)
    app = FastAPI(
        title="Canasta", lifespan=lambda _: hub.running(), docs_url=None, redoc_url=None, openapi_url=None
    )
    app.state.hub = hub
    app.state.connections = Counter()
    app.state.instance = store.server

    @app.get("/api/health")
    async def health(response: Response) -> dict[str, str]:
        try:
            await store.check_health()
        except Refusal as refusal:
            response.status_code = refusal.status
            return {"code": refusal.code, "message": refusal.message, "instance": app.state.instance}
        return {"status": "ok", "instance": app.state.instance}

    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return problem(refusal)

    @app.exception_handler(NotationError)
    async def unreadable(request: Request, error: NotationError) -> Response:
        return problem(Refusal("unreadable", str(error), 422))

    @app.exception_handler(RequestValidationError)
    async def not_valid(request: Request, error: RequestValidationError) -> Response:
        return problem(Refusal("malformed", malformed(error.errors()), 422))

    for routes in (tables, rules, learning, pads, events, replays, websocket, pages):
        app.include_router(routes.router)
    app.mount("/", pages.ClientFiles())
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, address=address)
    return app
