"""The runtime's files as inert elements of the page. `runtime.js` takes them out, and `unpack.js` decodes them."""

import gzip
from base64 import b64encode
from collections.abc import Mapping


def embedded(parts: Mapping[str, bytes]) -> str:
    return "".join(
        f'<script type="application/gzip" data-part="{name}">{_packed(content)}</script>\n'
        for name, content in parts.items()
    )


def _packed(content: bytes) -> str:
    return b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()
