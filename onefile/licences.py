"""The licence of everything inside the file, as plain text."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import NamedTuple

from onefile.staging import PYODIDE
from onefile.tools import NODE_MODULES, ROOT


class Component(NamedTuple):
    name: str
    licence: str  # an SPDX expression
    owners: str


# Pyodide's package on npm has no licence files, for itself or for what is compiled into it. The list follows
# Pyodide's Makefile.envs and cpython/Makefile, and the software that CPython's licence page says it incorporates.
_IN_PYODIDE = (
    Component("Emscripten", "MIT", "Copyright (c) the Emscripten authors"),
    Component("musl", "MIT", "Copyright (c) Rich Felker and others"),
    Component("MiniLZ4", "MIT", "Copyright (c) 2012 Pierre Curto"),
    Component("LLVM's runtime libraries", "Apache-2.0", "The LLVM Project, with the LLVM exceptions"),
    Component("hiwire", "MPL-2.0", "Hood Chatham"),
    Component("error-stack-parser and stackframe", "MIT", "Copyright (c) Eric Wendelin and other contributors"),
    Component("libffi", "MIT", "Copyright (c) Anthony Green, Red Hat, Inc and others"),
    Component("Expat", "MIT", "Copyright (c) Thai Open Source Software Center Ltd, Clark Cooper and its maintainers"),
    Component("HACL*", "MIT", "Copyright (c) INRIA, CMU, Microsoft Corporation and the HACL* contributors"),
    Component("mpdecimal", "BSD-2-Clause", "Copyright (c) Stefan Krah"),
    Component("Mersenne Twister", "BSD-3-Clause", "Copyright (c) Makoto Matsumoto and Takuji Nishimura"),
    Component("dtoa", "dtoa", "David M. Gay. Copyright (c) 1991, 2000, 2001 by Lucent Technologies"),
    Component("mimalloc", "MIT", "Copyright (c) Microsoft Corporation, Daan Leijen"),
    Component("SipHash", "MIT", "Copyright (c) 2013 Marek Majkowski"),
    Component("cfuhash", "BSD-3-Clause", "Copyright (c) 2005 Don Owens"),
    Component("Global Unbounded Sequences", "BSD-2-Clause", "Copyright (c) 2019, 2020 Jeffrey Roberson"),
    Component("Parts of uvloop, in asyncio", "MIT", "Copyright (c) 2015-2021 MagicStack Inc."),
    Component("pyzstd's bindings", "BSD-3-Clause", "Copyright (c) 2020-present, Ma Lin and contributors"),
    Component("Unicode data", "Unicode-3.0", "Copyright (c) Unicode, Inc."),
    Component("zlib", "Zlib", "Copyright (c) Jean-loup Gailly and Mark Adler"),
    Component("bzip2", "bzip2-1.0.6", "Copyright (c) Julian R Seward"),
    Component("XZ Utils' liblzma", "0BSD", "Lasse Collin and others, who put this release in the public domain"),
    Component("Zstandard", "BSD-3-Clause", "Copyright (c) Meta Platforms, Inc. and affiliates"),
    Component("SQLite", "blessing", "In the public domain"),
)
_IN_THE_UNPACKER = [
    Component("xz-decompress", "MIT", "Copyright (c) Tim Perry, and Steve Sanderson for xzwasm"),
    Component("XZ Embedded", "0BSD", "Lasse Collin and Igor Pavlov, who put it in the public domain"),
    Component("walloc", "MIT", "Copyright (c) 2020 Igalia, S.L."),
]
_RUST = Component("Rust's standard library", "MIT OR Apache-2.0", "The Rust Project Contributors")


def licences(packages: Path) -> str:
    """`packages` is the folder that the wheels were installed in."""
    wheels = sorted(packages.glob("*.dist-info"))
    groups = {"Pyodide, and what is compiled into it": _pyodide(), "The unpacker": _IN_THE_UNPACKER}
    groups |= {f"Compiled into {_title(wheel)}": crates for wheel in wheels if (crates := _crates(wheel))}
    sections = {"tiebreak": (ROOT / "LICENSE").read_text("utf-8")}
    sections |= {_title(wheel): _own_licences(wheel) for wheel in wheels}
    sections |= {title: "\n".join(map(_line, components)) for title, components in groups.items()}
    named = {name for components in groups.values() for each in components for name in _names(each.licence)}
    sections |= {f"The licence {name}": _standard_text(name) for name in sorted(named)}
    return "\n\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text.strip()}" for title, text in sections.items()) + "\n"


def _pyodide() -> list[Component]:
    package = json.loads((PYODIDE / "package.json").read_bytes())
    python = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"]
    source = f"The Pyodide contributors and Mozilla. Unchanged; its source is at {package['repository']['url']}"
    return [
        Component(f"Pyodide {package['version']}", package["license"], source),
        Component(f"CPython {python}", "Python-2.0.1", "Copyright (c) 2001 Python Software Foundation"),
        *_IN_PYODIDE,
    ]


def _title(wheel: Path) -> str:
    installed = PathDistribution(wheel)
    return f"{installed.name} {installed.version}"


def _own_licences(wheel: Path) -> str:
    found = sorted(path for path in wheel.rglob("*") if path.is_file() and re.search("LICEN[CS]E|COPYING", path.name))
    if not found:
        raise SystemExit(f"{_title(wheel)} has no licence file, so it cannot be carried.")
    return "\n\n".join(f"{path.relative_to(wheel).as_posix()}:\n\n{path.read_text('utf-8').strip()}" for path in found)


def _crates(wheel: Path) -> list[Component]:
    """A wheel written in Rust lists what it was built from."""
    crates = [
        Component(
            f"{crate['name']} {crate['version']}",
            " AND ".join(each["expression"] for each in crate["licenses"]),
            re.sub(r" <.*?>", "", crate.get("author", "Its authors")),
        )
        for listing in wheel.glob("sboms/*.cyclonedx.json")
        for crate in json.loads(listing.read_bytes())["components"]
    ]
    return [_RUST, *crates] if crates else []


def _line(component: Component) -> str:
    return f"{component.name} ({component.licence}): {component.owners}"


def _names(expression: str) -> Iterator[str]:
    """An exception only adds permissions, so it needs no text."""
    words = re.findall(r"[\w.-]+", re.sub(r"WITH \S+", "", expression))
    return (word for word in words if word not in ("AND", "OR"))


def _standard_text(name: str) -> str:
    listed = NODE_MODULES / "spdx-license-list" / "licenses" / f"{name}.json"
    return str(json.loads(listed.read_bytes())["licenseText"])
