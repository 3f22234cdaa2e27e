"""From a file's content to a Tournament. The format is recognised by content, never by name."""

from dataclasses import replace

from tiebreak.formats.text import decode, lines_of
from tiebreak.formats.trf.reader import read_trf
from tiebreak.formats.trf.records import is_trf, split_events
from tiebreak.model.errors import InputError
from tiebreak.model.tournament import Tournament


def read_content(data: bytes, source: str, encoding: str | None) -> Tournament:
    text = decode(data, encoding)
    if not text.strip():
        raise InputError("The file is empty.")
    if not is_trf(text):
        raise InputError("This is not a TRF file: it has no player lines that start with 001.")
    return replace(read_trf(split_events(lines_of(text))[0]), source=source)
