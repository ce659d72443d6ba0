"""The score pads and events that a device's home screen lists."""

import time

from pydantic import BaseModel

from canasta.server.storage.papers import BasePaper
from canasta.server.storage.store import Store


class Mark(BaseModel):
    path: str
    title: str
    detail: str
    made: float


class Bookmarks(BasePaper):
    KIND = "Bookmarks"

    listed: list[Mark]


async def bookmark(store: Store, device: str, path: str, title: str, detail: str) -> None:
    def add(old: Bookmarks | None) -> Bookmarks:
        others = [each for each in (old.listed if old else ()) if each.path != path]
        return Bookmarks(listed=[Mark(path=path, title=title, detail=detail, made=time.time()), *others])

    await store.papers.change(Bookmarks, device, add)
