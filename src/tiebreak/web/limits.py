"""What one request may ask of a server that a whole hall shares."""

import time
from collections.abc import Callable
from typing import TypeVar

import anyio
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tiebreak.model import limits
from tiebreak.model.errors import LimitError

T = TypeVar("T")

REQUEST_BYTES = limits.FILE_BYTES + 1_000_000
SAMPLES = 1_000_000
FORECAST_PLAYERS = 2_500
FORECAST_SECONDS = 60
WAITING = 50
TOO_LARGE = f"The upload is larger than the limit of {limits.FILE_BYTES // 1_000_000} MB."


class BoundedBodies:
    """Refuses a body by its stated length before reading it, and by its real length while reading it."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        stated, seen = dict(scope.get("headers", ())).get(b"content-length", b"0"), 0

        async def counted() -> Message:
            nonlocal seen
            if len(stated) > 12 or (stated.isdigit() and int(stated) > REQUEST_BYTES):
                raise HTTPException(413, TOO_LARGE)
            message = await receive()
            seen += len(message.get("body", b""))
            if seen > REQUEST_BYTES:
                raise HTTPException(413, TOO_LARGE)
            return message

        await self.app(scope, counted, send)


class Workers:
    """A few threads for one kind of job, so that no kind can hold up another."""

    def __init__(self, threads: int) -> None:
        self._limiter = anyio.CapacityLimiter(threads)

    async def run(self, job: Callable[[], T]) -> T:
        if self._limiter.statistics().tasks_waiting >= WAITING:
            raise HTTPException(429, "The server is busy with other requests. Try again in a moment.")
        return await anyio.to_thread.run_sync(job, limiter=self._limiter)

    async def run_while_wanted(self, request: Request, job: Callable[[Callable[[int, int], None]], T]) -> T:
        """`job` is given a function to call now and then, which stops it if its time is up or its asker has left."""

        def watched() -> T:
            deadline = time.monotonic() + FORECAST_SECONDS

            def check(done: int, total: int) -> None:
                if anyio.from_thread.run(request.is_disconnected):
                    raise HTTPException(499, "Nobody is waiting for this forecast any more.")
                if time.monotonic() > deadline:
                    raise LimitError(
                        f"This forecast takes longer than the limit of {FORECAST_SECONDS} seconds. Use the "
                        "command line."
                    )

            return job(check)

        return await self.run(watched)
