"""Telling the arbiter, at the computer that runs the server, from a visitor."""

import re

from starlette.requests import Request

from tiebreak.server.network import is_loopback

# A proxy or tunnel on this computer connects by loopback for somebody else, and says so in one of these.
_FORWARDED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
_HOST = re.compile(r"(?:\[([0-9a-f:]+)\]|([^:]+))(?::[0-9]+)?")


def is_own_machine(http: Request) -> bool:
    """The arbiter's browser also runs other sites' pages: those have another Origin or, if rebound, another Host."""
    if not http.client or not is_loopback(http.client.host):
        return False
    headers = http.headers
    host = headers.get("host", "").lower()
    named = _HOST.fullmatch(host)
    if not named or not is_loopback(named[1] or named[2]) or any(name in headers for name in _FORWARDED):
        return False
    return headers.get("origin") in (None, f"http://{host}")  # a browser gives one with every POST
