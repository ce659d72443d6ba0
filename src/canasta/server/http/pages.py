"""The built browser client."""

import re
from functools import cache
from pathlib import Path
from typing import Final

from fastapi import APIRouter
from fastapi.responses import FileResponse
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC: Final = Path(__file__).parent.with_name("static")

router = APIRouter(include_in_schema=False)


@cache
def client_script() -> str:
    """The address of the client's script, which changes with every build."""
    found = re.search(r'<script[^>]* src="([^"]+)"', (STATIC / "index.html").read_text(encoding="utf-8"))
    return found[1] if found else ""


@router.get("/")
@router.get("/t/{link}")
@router.get("/r/{game_id}/{number}")
@router.get("/r/{game_id}/{number}/{part}")
@router.get("/learn")
@router.get("/pad")
@router.get("/pad/{pad_id}")
@router.get("/e")
@router.get("/e/{event_id}")
async def page() -> FileResponse:
    return FileResponse(STATIC / "index.html")


class ClientFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        is_named_by_content = path.startswith("assets")
        response.headers["Cache-Control"] = (
            "max-age=31536000, immutable" if is_named_by_content else "no-cache"
        )
        if path.endswith(".js"):
            response.headers["Content-Type"] = "text/javascript"  # the Windows registry may say otherwise
        return response
