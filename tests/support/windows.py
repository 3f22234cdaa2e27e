"""Runs the tests on Windows CPython under Wine. Any arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / ".windows"
PYTHON = FOLDER / "python"
VERSION = "3.12"  # from 3.12.4 on, a temporary folder is private on Windows too
REQUIREMENTS = ROOT / "requirements-dev.txt"

TOOLS = {
    "wine": "Debian's packages wine and wine64",
    "ld": "Debian's package binutils",
    "micromamba": "a single program from the Mamba project, which makes the Windows Python",
}

# Extensions written in Rust (python-calamine, pydantic) take their random numbers from a library that Wine 8 lacks.
# This defines one whose only function forwards to the older name for the same thing.
RANDOM_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"

# A call of this function stops Wine 8. Where it is absent, shutil copies a file by itself.
AT_START = "import _winapi\n\ndel _winapi.CopyFile2\n"

NOT_COVERED = """
Not covered, besides the tests listed above as skipped:
- The browser tests, since there is no Windows browser here.
- Real access lists. Wine keeps Unix modes, so the tests only show where a saved file is created.
- Real consoles: their fonts, colours and Ctrl+C key, and how PowerShell passes output on.
- Excel, virus scanners, the firewall, network drives and synchronised folders. A test locks a file itself.
"""


def missing_tools():
    return [f"{tool} is not on the PATH. Install {source}." for tool, source in TOOLS.items() if not shutil.which(tool)]


def run(*command):
    if subprocess.run(command, check=False).returncode:
        sys.exit(f"The Windows Python could not be set up. This failed: {' '.join(map(str, command))}")


def wine(*command, libraries=""):
    settings = {
        "WINEPREFIX": str(FOLDER / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;" + libraries,  # or Wine offers to download .NET and a browser
        "LC_ALL": "C.UTF-8",  # for file names; the Windows side gets code page 1252
    }
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    # Through a pipe, since Python cannot start on every kind of stream that Wine hands it.
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *command], cwd=ROOT, env=inherited | settings, **streams) as process:
        while output := process.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return process.returncode


def install(*what):
    windows = ["--platform", "win_amd64", "--python-version", VERSION, "--target", PYTHON / "Lib" / "site-packages"]
    run(sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-deps", "--no-compile", *windows, *what)


def set_up():
    """Made once, and again when the pinned packages or this file change."""
    installed = FOLDER / "installed.txt"
    recipe = REQUIREMENTS.read_bytes() + Path(__file__).read_bytes()
    if installed.exists() and installed.read_bytes() == recipe:
        return
    shutil.rmtree(FOLDER, ignore_errors=True)
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", "--yes", "--quiet", "--prefix", PYTHON, *source, f"python={VERSION}")
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # holds only pip, and Wine could take it for Lib
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()  # it stops Wine 8, and the platform module does without
    install("--requirement", REQUIREMENTS)
    (PYTHON / "Lib" / "sitecustomize.py").write_text(AT_START)
    definition = FOLDER / "bcryptprimitives.def"
    definition.write_text(RANDOM_LIBRARY)
    run("ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", PYTHON / "bcryptprimitives.dll", definition)
    if wine("winecfg", "-v", "win10"):
        sys.exit("Wine does not start. It needs Debian's package wine64 as well.")
    installed.write_bytes(recipe)


def main(arguments):
    if missing := missing_tools():
        sys.exit("\n".join(missing))
    set_up()
    install(ROOT)
    pytest = [PYTHON / "python.exe", "-m", "pytest", "--ignore", "tests/app/browser", "-p", "no:cacheprovider"]
    status = wine(*pytest, *arguments, libraries="ucrtbase=n,b")  # Microsoft's C library: NumPy needs more than Wine's
    print(NOT_COVERED)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
