"""Runs commands with whichever tiebreak is on the path. Reads (folder, arguments) as JSON, and prints the answers."""

import io
import json
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout

from tiebreak.cli import run


def answer(folder, arguments):
    """The command's JSON, or its refusal as text."""
    out, err = io.StringIO(), io.StringIO()
    try:
        with chdir(folder), redirect_stdout(out), redirect_stderr(err):
            status = run(arguments)
    except ImportError:
        raise  # a release that lacks a library would seem to get every file wrong
    except Exception as error:
        return f"crashed: {error!r}"
    return " ".join(err.getvalue().split()) if status else json.loads(out.getvalue())


if __name__ == "__main__":
    print(json.dumps([answer(*command) for command in json.load(sys.stdin)]))
