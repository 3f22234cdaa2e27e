"""Input past a limit, and Ctrl-C, in a real process under caps on memory and processor time."""

import io
import os
import signal
import subprocess
import sys
import zipfile

import pytest

import tiebreak
from tests.support import generate, tables

resource = pytest.importorskip("resource", reason="the caps need a Unix system")
COMMAND = [sys.executable, "-m", "tiebreak"]
LIST = "Round,White,Black,Result\n"


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def run(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([*COMMAND, *map(str, arguments)], preexec_fn=capped, text=True, check=False, **options)


def workbook_with(name, content):
    source, data = zipfile.ZipFile(io.BytesIO(tables.as_xlsx([["a"]]))), io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for each in source.namelist():
            archive.writestr(each, content(source.read(each)) if each == name else source.read(each))
    return data.getvalue()


SHEET = "xl/worksheets/sheet1.xml"
REPEATED = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1000" '
    'office:value-type="string"><text:p>x</text:p></table:table-cell></table:table-row>'
)
TOO_MUCH = {
    "bytes": (lambda: b"x" * 50_000_001, "50 MB"),
    "lines": (lambda: b"001    1 \n" + b"\n" * 40_000_000, "lines"),
    "players in a TRF": (lambda: (generate.player_line(1, []) + "\n") * 400_000, "players"),
    "players in a list": (lambda: LIST + "".join(f"1,a{n},b{n},1-0\n" for n in range(10_001)), "players"),
    "rounds in a TRF": (lambda: generate.typed("2w1 " * 501, "1b0 " * 501), "limit of 2,000 characters"),
    "a round in a list": (lambda: LIST + "999,a,b,1-0\n", "limit of 500"),
    "scheduled rounds": (lambda: generate.typed("2w1", "1b0", extra=["142 999999999"]), "limit of 500"),
    "cells": (lambda: LIST + "1,a,b,1-0" + "," * 40_000_000, "cells"),
    "tables": (lambda: "".join(f"Group {n}\n{LIST}1,a{n},b{n},1-0\n" for n in range(5001)), "tables"),
    "cell length": (lambda: LIST + f"1,{'a' * 1_000_000},b,1-0\n", "limit of 2,000"),
    "digits": (lambda: generate.typed("2w1", "1b0", extra=["162  W " + "9" * 1000]), "not a number"),
    "nesting": (lambda: "<table><tr><td>" + "<div>" * 500_000 + "</td>", "nested"),
    "tags": (lambda: "<table><tr>" + "<td></td>" * 2_000_000, "tags"),
    "spans": (lambda: "<table><tr>" + "<td colspan=99999 rowspan=99999></td>" * 50_000, "columns"),
    "unpacked size": (lambda: workbook_with(SHEET, lambda xml: xml + b" " * 200_000_001), "unpacks"),
    "a far cell": (
        lambda: workbook_with(SHEET, lambda xml: xml.replace(b"</row>", b'<c r="XFD1048576"><v>1</v></c></row>')),
        "cells",
    ),
    "repeated cells": (lambda: tables.ods_of(REPEATED), "cells"),
    "empty lines": (lambda: "012 x" + "\r" * 2_000_000, "No tournament"),
    "open tags": (lambda: '[White "a"]\n' + ('[a "' * 490 + "\n") * 5000, "no Black player"),
    "games": (lambda: '[White "a"]\n' * 600_000, "games"),
    "records for everyone": (lambda: generate.swiss(1, 2000, 9) + "299 W         1.0\n" * 5000, "299 records"),
    "prose": (lambda: "Some words, and; more | words\tof 1 kind\n" * 1_000_000, "No tournament"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_input_past_a_limit_is_refused(saved, name):
    content, message = TOO_MUCH[name]
    done = run("standings", saved(content()))
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert len(done.stderr) < 600


def test_a_forecast_of_a_large_event_keeps_its_memory_flat(saved):
    done = run("whatif", saved(generate.swiss(1, 4000, 9, upsets=0, open_last=True)), "--samples", 40_000)
    assert (done.returncode, "Sampled" in done.stdout) == (0, True)


def test_an_endless_input_is_refused():
    assert "50 MB" in run("standings", "/dev/zero").stderr


def test_the_empty_rows_that_end_a_real_ods_are_not_counted():
    rest = (
        '<table:table-row table:number-rows-repeated="1048000"><table:table-cell '
        'table:number-columns-repeated="1024"/></table:table-row>'
    )
    text = zipfile.ZipFile(io.BytesIO(tables.as_ods(tables.crosstable()))).read("content.xml").decode()
    rows = text[text.index("<table:table-row>") : text.index("</table:table>")]
    assert len(tiebreak.read(tables.ods_of(rows + rest)).players) == 11


def test_ctrl_c(tmp_path):
    os.mkfifo(pipe := tmp_path / "event.trf")
    command = [*COMMAND, "whatif", pipe, "--samples", "10000000"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        pipe.write_text(generate.swiss(1, 200, 9, open_last=True))  # returns once the command is reading
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, "Stopped.\n")
