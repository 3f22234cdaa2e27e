"""The runtime's files as inert elements of the page. `runtime.js` takes them out, and `unpacker.js` decodes them."""

import lzma
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

# Browsers can undo gzip by themselves, but with it the file would be 27 MB.
_XZ = {"id": lzma.FILTER_LZMA2, "preset": 5}
# Python's objects start at multiples of eight bytes. Shorter matches take half the time to find, and pack as well.
_XZ_FOR_MEMORY = _XZ | {"lc": 0, "lp": 3, "pb": 3, "nice_len": 24, "dict_size": 2**24}


def embedded(parts: Mapping[str, bytes]) -> str:
    with ThreadPoolExecutor() as threads:
        return "".join(threads.map(_element, parts, parts.values()))


def _element(name: str, content: bytes) -> str:
    if name != "unpacker":
        content = lzma.compress(content, check=lzma.CHECK_CRC32, filters=[_XZ_FOR_MEMORY if name == "memory" else _XZ])
    return f'<script type="application/octet-stream" data-part="{name}">{b64encode(content).decode()}</script>\n'
