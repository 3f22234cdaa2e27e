"""From the body of an HTTP request to its fields, within the limits."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import asynccontextmanager
from urllib.parse import parse_qsl

from python_multipart.exceptions import FormParserError
from starlette.datastructures import FormData
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect, Request

from tiebreak.app.exchange import Upload
from tiebreak.messages.errors import InputError, LimitError
from tiebreak.messages.words import quoted
from tiebreak.server import limits

MULTIPART, URLENCODED = "multipart/form-data", "application/x-www-form-urlencoded"


@asynccontextmanager
async def fields_of(http: Request) -> AsyncIterator[Sequence[tuple[str, str | Upload]]]:
    """The query, or the form of a POST. Uploads are closed afterwards."""
    if http.method != "POST":
        yield http.query_params.multi_items()
        return
    form = await _form(http)
    try:
        fields: list[tuple[str, str | Upload]] = []
        for name, value in form.multi_items():
            if isinstance(value, str) and len(value) > limits.FIELD_LENGTH:
                raise LimitError(f"The field {quoted(name)} is past the limit of {limits.FIELD_LENGTH:,} characters.")
            fields.append((name, value if isinstance(value, str) else Upload(value.filename or "", value.file)))
        yield fields
    finally:
        await form.close()


async def _form(http: Request) -> FormData:
    encoding = http.headers.get("content-type", "").partition(";")[0].strip().lower()
    if encoding == URLENCODED:
        body = b"".join([chunk async for chunk in _bounded(http)])
        _check_count(body.count(b"&") + 1)
        return FormData([*parse_qsl(body.decode("utf-8", "replace"), keep_blank_values=True)])
    if encoding != MULTIPART:
        return FormData()
    try:
        return await _CountedParts(http.headers, _bounded(http), max_part_size=limits.REQUEST_BYTES).parse()
    except (MultiPartException, FormParserError, UnicodeError) as error:
        raise InputError(f"The form cannot be read: {error}") from None


class _CountedParts(MultiPartParser):
    """Starlette raises one error for a broken body and for one past its limits, so ours are met first."""

    _parts = 0

    def on_part_begin(self) -> None:
        self._parts += 1
        _check_count(self._parts)
        super().on_part_begin()


def _check_count(fields: int) -> None:
    if fields > limits.FIELDS:
        raise LimitError(f"The form has more fields than the limit of {limits.FIELDS:,}.")


async def _bounded(http: Request) -> AsyncGenerator[bytes, None]:
    """Refuses a body by its stated length before reading it, and by its real length while reading it."""
    stated, seen = http.headers.get("content-length", ""), 0
    if stated.isdecimal() and float(stated) > limits.REQUEST_BYTES:  # float, since int refuses a very long number
        raise LimitError(limits.TOO_LARGE)
    try:
        async for chunk in http.stream():
            seen += len(chunk)
            if seen > limits.REQUEST_BYTES:
                raise LimitError(limits.TOO_LARGE)
            yield chunk
    except ClientDisconnect:
        raise InputError("The upload was broken off.") from None
