"""From pinned packages and the source to the finished file."""

import shutil
import tempfile
from pathlib import Path

from onefile.document import assemble
from onefile.licences import licences
from onefile.staging import PACKAGES, PYODIDE, stage
from onefile.tools import HERE, esbuild, install_node_modules, run


def build(target: Path) -> None:
    page = assemble(*runtime())
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(page.encode())


def runtime() -> tuple[dict[str, bytes], str]:
    """The parts that `runtime.js` starts from, and their licences."""
    install_node_modules()
    with tempfile.TemporaryDirectory() as folder:
        staged, made = Path(folder, "staged"), Path(folder, "made")
        stage(staged)
        notices = licences(staged / PACKAGES)
        for record in list((staged / PACKAGES).glob("*.dist-info")):
            shutil.rmtree(record)
        run("node", HERE / "snapshot.js", staged, made)
        parts = {path.name: path.read_bytes() for path in sorted(made.iterdir())}
    parts["wasm"] = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    parts["worker"] = _bundled("worker.js", "--format=esm", "--external:node:*", "--external:ws")
    parts["unpacker"] = _bundled("unpacker.js")
    return parts, notices


def _bundled(name: str, *options: str) -> bytes:
    return esbuild(HERE / name, "--bundle", "--minify-whitespace", *options)
