"""Cells such as #N/A. The library gives them as empty, which would pass for a bye, so they are made text."""

import io
import re
import struct
from zipfile import ZipFile

# How XLSX and ODS mark a cell as an error, and what makes it the text that it shows.
_ERROR_AS_TEXT = {b' t="e"': b' t="str"', b' office:string-value="" calcext:value-type="error"': b""}
_XLS_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}
_CODE = b"(?P<code>[" + re.escape(bytes(_XLS_ERRORS)) + b"])"
# The records BoolErr and Formula of [MS-XLS] that hold an error, each with the `kind` that makes it true or false.
_XLS_RECORDS = {
    re.compile(rb"\x05\x02\x08\x00(?P<cell>.{4})..%b(?P<kind>\x01)" % _CODE, re.DOTALL): 0,
    re.compile(rb"\x06\x00..(?P<cell>.{4})..(?P<kind>\x02).%b...\xff\xff" % _CODE, re.DOTALL): 1,
}


def archive_with_errors_as_text(archive: ZipFile) -> bytes | None:
    """An XLSX or ODS with its errors as text. None if it has none."""
    parts = [part for part in archive.infolist() if "sheet" in part.filename or part.filename == "content.xml"]
    if not any(error in xml for xml in map(archive.read, parts) for error in _ERROR_AS_TEXT):
        return None
    data = io.BytesIO()
    with ZipFile(data, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            xml = archive.read(name)
            for error, text in _ERROR_AS_TEXT.items():
                xml = xml.replace(error, text)
            copy.writestr(name, xml)
    return data.getvalue()


def xls_with_errors_as_flags(data: bytes) -> tuple[bytes, dict[tuple[int, ...], str]]:
    """An XLS with each error as true or false, since its record has no room for text; and the texts, by cell."""
    changed, texts = bytearray(data), {}
    for record, flag in _XLS_RECORDS.items():
        for found in record.finditer(data):
            changed[found.start("kind")] = flag
            texts[struct.unpack("<HH", found["cell"])] = _XLS_ERRORS[found["code"][0]]
    return bytes(changed), texts
