"""A real `tiebreak serve` on a free loopback port."""

import contextlib
import subprocess
import sys


@contextlib.contextmanager
def served(*arguments, python=sys.executable, folder=None):
    command = [python, "-m", "tiebreak", "serve", *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, cwd=folder, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1].rstrip("/")
        finally:
            server.terminate()
