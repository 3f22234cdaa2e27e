"""From pinned packages and the source to the finished file."""

import shutil
import tempfile
from pathlib import Path

from onefile.document import assemble
from onefile.licences import licences
from onefile.staging import PACKAGES, PYODIDE, stage
from onefile.tools import HERE, bundled, install_node_modules, run


def build(target: Path) -> None:
    page = assemble(*_runtime())
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(page.encode())


def _runtime() -> tuple[dict[str, bytes], str]:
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
    parts["worker"] = bundled(HERE / "worker.js", "--format=esm", "--external:node:*", "--external:ws")
    parts["unpacker"] = bundled(HERE / "unpacker.js")
    return parts, notices
