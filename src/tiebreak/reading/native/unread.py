"""Programs whose own files are not read, and what to export from each."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from tiebreak.messages.errors import InputError, refusal
from tiebreak.messages.notices import question
from tiebreak.reading.files import UnopenedFileError

_EXTENSIONS = {
    "tu[nrmt]x?": "file-of-swiss-manager",
    "swt": "file-of-swiss-chess",
    "veg[zx]?": "file-of-vega",
    "papi": "file-of-papi",
    "sev|sbk": "file-of-sevilla",
}
_SWISS_MANAGER = b"\x93\xff\x89\x44"
_ACCESS = b"\x00\x01\x00\x00Standard Jet DB"  # Papi keeps an event in an Access database
_SEVILLA = re.compile(rb"[^<]{0,9}(?:<\?xml[^>]{0,99}>\s{0,9})?<SevillaCmp")
_PAPI_COLUMN = "Rd01Adv".encode("utf-16-le")


def refuse_by_signature(data: bytes) -> None:
    if data.startswith(_SWISS_MANAGER):
        raise refusal(question("file-of-swiss-manager"))
    if _SEVILLA.match(data):
        raise refusal(question("file-of-sevilla"))
    if data.startswith(_ACCESS) and _PAPI_COLUMN in data:
        raise refusal(question("file-of-papi"))


@contextmanager
def naming_the_program(name: str) -> Iterator[None]:
    """The extension counts only once the content is refused, and not if the refusal shows that it was understood."""
    try:
        yield
    except InputError as error:
        if not (isinstance(error, UnopenedFileError) or error.place or error.field in ("event", "teams")):
            for extension, code in _EXTENSIONS.items():
                if re.search(rf"(?i)\.(?:{extension})$", name):
                    raise refusal(question(code)) from None
        raise
