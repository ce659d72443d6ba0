"""Each request and socket is answered in the language that it asks for."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from canasta.text.languages import Languages
from canasta.text.message import reader


class InTheirLanguage:
    def __init__(self, app: ASGIApp, languages: Languages) -> None:
        self._app = app
        self._languages = languages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scope["language"] = self._languages.asked_for(Headers(scope=scope).get("accept-language", ""))
            reader.set(scope["language"].translations)
        await self._app(scope, receive, send)
