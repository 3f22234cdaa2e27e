"""Asks the one-file app and the installed package the same thing."""

import io
from base64 import b64decode, b64encode
from typing import NamedTuple

from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import respond

# A file is [name, base64], as Playwright carries only text quickly.
REQUEST = """([method, path, fields]) => ({
    method, path,
    fields: fields.map(([name, value]) =>
        [name, Array.isArray(value) ? new File([Uint8Array.fromBase64(value[1])], value[0]) : value]),
})"""
_ASK = f"""async (sent) => {{
    const response = await tiebreak.respond(({REQUEST})(sent)).catch((error) => {{
        throw new Error(`${{error.message}} (${{error.cause}})`);
    }});
    return [response.status, (await response.bytes()).toBase64(), response.headers.get("Content-Disposition")];
}}"""


class File(NamedTuple):
    name: str
    content: bytes

    @classmethod
    def at(cls, path):
        return cls(path.name, path.read_bytes())


class Answer(NamedTuple):
    status: int
    body: bytes
    attachment: str | None


def _pairs(fields):
    """A list gives its field once for each item."""
    return [(name, each) for name, value in fields.items() for each in (value if isinstance(value, list) else [value])]


def sent(path, **fields):
    """The argument of REQUEST."""
    pairs = [
        [name, [value.name, b64encode(value.content).decode()] if isinstance(value, File) else str(value)]
        for name, value in _pairs(fields)
    ]
    return ["POST", path, pairs]


def in_browser(page, path, **fields):
    status, body, attachment = page.evaluate(_ASK, sent(path, **fields))
    return Answer(status, b64decode(body), attachment)


def installed(path, **fields):
    pairs = [
        (name, Upload(value.name, io.BytesIO(value.content)) if isinstance(value, File) else str(value))
        for name, value in _pairs(fields)
    ]
    response = respond(Request("POST", path, pairs))
    return Answer(response.status, response.body, response.headers.get("Content-Disposition"))


def opened_offline(browser, built):
    page = browser.new_context(offline=True).new_page()
    page.goto(built.as_uri(), timeout=120_000)
    return page
