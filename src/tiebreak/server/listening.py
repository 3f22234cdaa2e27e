"""Starting the server."""

import os
import socket
from collections.abc import Callable
from typing import Any

import uvicorn

from tiebreak.model.errors import OptionError, quoted, whole_number
from tiebreak.readers.files import cause
from tiebreak.server.following import FollowedFile
from tiebreak.server.host import create_app

_BACKLOG = 1024  # connections not yet accepted: every phone in a hall may arrive at once
_SECONDS_TO_STOP = 3  # after Ctrl-C, for answers that are under way


def serve(
    file: str | os.PathLike[str] | None = None,
    *,
    host: str = "127.0.0.1",
    port: int = 8765,
    ready: Callable[[str], None] = print,
    **options: Any,
) -> None:
    """Run the web app until it is interrupted; given a file, also a hall screen that follows it.

    `ready` is called with the address once the port is open; port 0 takes a free one. `options` are those of `read`
    and `standings`, for that file.
    """
    app = create_app(None if file is None else FollowedFile(file, options))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, whole_number(port, "port", 0, 65_535)), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        reason = cause(error.__context__ if isinstance(error.__context__, OSError) else error)  # without the address
        raise OptionError(
            f"Cannot listen on {quoted(host)}, port {port}: {reason}. Try another --port.", "port"
        ) from None
    with listener:
        shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
        ready(f"http://{shown}:{listener.getsockname()[1]}/")
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=_SECONDS_TO_STOP)).run(
            [listener]
        )
