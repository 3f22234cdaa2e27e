"""Drives gacrux, FIDE's reference checker, through its own command line but in this process."""

import contextlib
import io
import json
import sys
import tempfile
from fractions import Fraction
from pathlib import Path
from unittest import mock

from gacrux.tiebreakchecker import tiebreakchecker


def gacrux(text, codes, *flags):
    """{start number: (rank, values)}, with gacrux's default settings. With no codes, it uses the file's own list."""
    with tempfile.TemporaryDirectory() as folder:
        source, answer = Path(folder, "event.trf"), Path(folder, "answer.json")
        source.write_text(text, "utf-8")
        arguments = ["gacrux", "-i", str(source), "-o", str(answer), *flags]
        arguments += ["-t", *codes] if codes else []
        with mock.patch.object(sys, "argv", arguments), contextlib.redirect_stdout(io.StringIO()):
            tiebreakchecker().common_main()
        result = json.loads(answer.read_text("utf-8"))
    assert result["status"]["code"] == 0, result["status"]
    return {
        str(each["cid"]): (each["rank"], [None if v is None else Fraction(str(v)) for v in each["tiebreakScore"]])
        for each in result["tiebreakResult"]["competitors"]
    }
