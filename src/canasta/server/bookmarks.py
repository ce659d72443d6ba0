"""The score pads and events that a device's home screen lists."""

import time

from canasta.server.protocol.http import Bookmark, Bookmarks
from canasta.server.storage.store import Store


async def bookmark(store: Store, device: str, path: str, title: str, detail: str) -> None:
    def add(old: Bookmarks | None) -> Bookmarks:
        others = [each for each in (old.listed if old else ()) if each.path != path]
        return Bookmarks(listed=[Bookmark(path=path, title=title, detail=detail, made=time.time()), *others])

    await store.papers.change(Bookmarks, device, add)
