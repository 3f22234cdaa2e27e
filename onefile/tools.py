"""The outside programs that the build runs."""

import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
NODE_MODULES = ROOT / "node_modules"


def run(program: str, *arguments: str | Path) -> bytes:
    """What the program prints. If it fails, the build ends with the program's own words."""
    path = shutil.which(program)
    if not path:
        raise SystemExit(f"The build needs {program}, which is not on PATH. Install Node.js 18 or later, with npm.")
    done = subprocess.run([path, *arguments], cwd=ROOT, capture_output=True)
    if done.returncode:
        raise SystemExit(f"{done.stderr.decode(errors='replace')}\nThe build stopped, because {program} failed.")
    return done.stdout


def install_node_modules() -> None:
    """npm checks each package against its hash in package-lock.json."""
    installed = NODE_MODULES / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (ROOT / "package-lock.json").stat().st_mtime:
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")


def bundled(entry: Path, *options: str) -> bytes:
    """A script with all that it imports. Minifying drops the comments, which would name this machine's folders."""
    return run("node", NODE_MODULES / "esbuild" / "bin" / "esbuild", entry, "--bundle", "--minify-whitespace", *options)
