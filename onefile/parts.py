"""The runtime's files as inert elements of the page. `runtime.js` takes them out, and `unpacker.js` decodes them."""

import lzma
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

import numpy as np

# Browsers can undo gzip by themselves, but with it the file would be 27 MB.
_XZ = {"id": lzma.FILTER_LZMA2, "preset": 5}
# Python's objects start at multiples of eight bytes. Shorter matches take half the time to find, and pack as well.
_XZ_FOR_MEMORY = _XZ | {"lc": 0, "lp": 3, "pb": 3, "nice_len": 24, "dict_size": 2**24}
# A browser would change these or take them for markup, so they are written with the eighth bit set.
_SAFE_IN_A_PAGE = bytes(code | 0x80 if code in b"\0\n\r<" else code for code in range(256))


def embedded(parts: Mapping[str, bytes]) -> str:
    with ThreadPoolExecutor() as threads:
        return "".join(threads.map(_element, parts, parts.values()))


def _element(name: str, content: bytes) -> str:
    if name == "unpacker":
        text = b64encode(content).decode()
    else:
        filters = [_XZ_FOR_MEMORY if name == "memory" else _XZ]
        text = _in_seven_bits(lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters))
    return f'<script type="application/octet-stream" data-part="{name}">{text}</script>\n'


def _in_seven_bits(content: bytes) -> str:
    """Seven bits to a character, where base64 has six. That saves two megabytes."""
    bits = np.unpackbits(np.frombuffer(content, np.uint8))
    sevens = np.pad(bits, (0, -len(bits) % 7)).reshape(-1, 7)
    return (np.packbits(sevens, axis=1) >> 1).tobytes().translate(_SAFE_IN_A_PAGE).decode("latin-1")
