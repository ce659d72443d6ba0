"""Answering a request whose work waits in a queue.

If the work is slow and the asker accepts `application/x-ndjson`, the answer is
lines of `{"progress": …}`, and then one of `{"result": …}` or `{"problem": …}`.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Annotated, Any, Final

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import StreamingResponse

from canasta.records.notation import NotationError
from canasta.server.queues.queue import Job, Queues, Result
from canasta.server.refusal import Refusal
from canasta.server.wire import Problem

LINES: Final = "application/x-ndjson"
_JSON: Final = "application/json"
_SECONDS_BETWEEN_LINES: Final = 0.5


@asynccontextmanager
async def with_queues(app: FastAPI) -> AsyncIterator[None]:
    app.state.queues = Queues()
    yield


class Wait:
    def __init__(self, request: Request, response: Response) -> None:
        self.queues: Queues = request.app.state.queues
        self.job = Job()
        self.headers = response.headers  # the visitor's cookie among them
        self._request = request

    async def for_file(self, body: bytes, read: Callable[[], Result]) -> Result:
        async with self.queues.files.turn(self.job, len(body)):
            return await self.queues.files.run(read)

    async def answer(self, work: Coroutine[Any, Any, str], media_type: str = _JSON) -> Response:
        """The request's body must have been read. The work is dropped if the asker goes."""
        task = self._begin(work)
        takes_lines = media_type == _JSON and LINES in self._request.headers.get("accept", "")
        await asyncio.wait([task], timeout=_SECONDS_BETWEEN_LINES if takes_lines else None)
        if task.cancelled():
            return Response(status_code=499)  # for nobody
        if task.done():
            return Response(task.result(), headers=self.headers, media_type=media_type)
        self.headers["X-Accel-Buffering"] = "no"  # or nginx would hold the lines back
        return StreamingResponse(self._lines(task), headers=self.headers, media_type=LINES)

    def _begin(self, work: Coroutine[Any, Any, str]) -> asyncio.Task[str]:
        """Whichever ends first, the work or the connection, ends the other's task."""
        tasks = asyncio.create_task(work), asyncio.create_task(self._until_gone())

        def end(_: object) -> None:
            self.job.is_wanted = False
            for task in tasks:
                task.cancel()

        for task in tasks:
            task.add_done_callback(end)
        return tasks[0]

    async def _until_gone(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass

    async def _lines(self, task: asyncio.Task[str]) -> AsyncIterator[str]:
        while not task.done():
            yield _line("progress", self.job.progress.model_dump_json())
            await asyncio.wait([task], timeout=_SECONDS_BETWEEN_LINES)
        if not task.cancelled():
            yield _last_line(task)


def _last_line(task: asyncio.Task[str]) -> str:
    try:
        return _line("result", task.result())
    except Refusal as refusal:
        return _line("problem", Problem(code=refusal.code, message=refusal.message).model_dump_json())
    except NotationError as error:
        return _line("problem", Problem(code="unreadable", message=error.text).model_dump_json())


def _line(kind: str, json: str) -> str:
    return f'{{"{kind}":{json}}}\n'


async def _wait(request: Request, response: Response) -> Wait:
    return Wait(request, response)


Waiting = Annotated[Wait, Depends(_wait)]
