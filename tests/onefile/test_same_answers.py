"""In Chromium with the network off, the built file answers as the installed package does.

The browser has another Python, another NumPy, and integers of 32 bits where NumPy chooses their size.
"""

import io
import json
import zipfile
from itertools import islice

import pytest

from tests.support import generate, tables
from tests.support.cases import CASES, EXAMPLES, unavailable
from tests.support.onefile.asking import File, in_browser, installed, opened_offline
from tiebreak.writers.exports import EXTENSIONS
from tiebreak.writers.registry import LISTS, PROSE

OPEN, LAST_ROUND = File.at(EXAMPLES / "open.trf"), File.at(EXAMPLES / "last-round.trf")
FORECAST = {"samples": 300, "seed": 7}
LAST_DIGITS = 1e-12  # chances are floats, which processors add up in different orders
EVERY_NTH_CASE = 4  # the same code reads them on both sides, so a spread of kinds is enough
CODE_PAGES = {
    "cp1250": "Wałęsa Dvořák",
    "cp1251": "Иванов Пётр",
    "cp1252": "Müller Peña",
    "cp1253": "Παπαδόπουλος",
    "cp1254": "Şahin Çağrı",
    "cp1255": "כהן",
    "cp1256": "محمد",
    "cp1257": "Bērziņš",
    "cp437": "Müller",
    "cp850": "Søren",
    "cp866": "Иванов",
    "koi8-r": "Иванов",
    "iso8859-2": "Wałęsa",
    "mac-roman": "Müller",
    "shift-jis": "山田たろう",
    "gbk": "王小明",
    "big5": "陳大文",
    "euc-kr": "김민준",
    "utf-8-sig": "Wałęsa 王",
    "utf-16": "Wałęsa 王",
}


@pytest.fixture(scope="module")
def offline(browser, built):
    page = opened_offline(browser, built)
    yield page
    page.context.close()


def differences(found, expected, where):
    """Each place where two JSON values differ. Those of a large event are too long for pytest to show."""
    if isinstance(found, dict) and isinstance(expected, dict) and list(found) == list(expected):
        for key in found:
            yield from differences(found[key], expected[key], f"{where}.{key}")
    elif isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        for at, pair in enumerate(zip(found, expected, strict=True)):
            yield from differences(*pair, f"{where}[{at}]")
    elif found != (pytest.approx(expected, rel=LAST_DIGITS, abs=0) if isinstance(expected, float) else expected):
        yield f"{where}: {found!r:.200} in the browser, {expected!r:.200} installed"


@pytest.fixture
def same(offline):
    def compared(path, **fields):
        """Returns the JSON that both gave, or None if both refused in the same words."""
        expected, found = installed(path, **fields), in_browser(offline, path, **fields)
        assert found.status == expected.status, found.body
        wrong = "\n".join(islice(differences(json.loads(found.body), json.loads(expected.body), path), 5))
        assert not wrong, wrong
        return json.loads(found.body) if found.status == 200 else None

    return compared


def shared_events():
    """Names for `parametrize`; without the cases, one that skips."""
    beside_an_event = ("README.md", "expected.json", ".players.csv", ".toml")
    found = [path for path in sorted(CASES.glob("*/*")) if not path.name.endswith(beside_an_event)]
    return [path.relative_to(CASES).as_posix() for path in found[::EVERY_NTH_CASE]] or ["(no cases)"]


def expectations(path):
    own, of_the_folder = path.with_suffix(".expected.json"), path.with_name("expected.json")
    if own.exists():
        return json.loads(own.read_bytes())
    return json.loads(of_the_folder.read_bytes()).get(path.name, {}) if of_the_folder.exists() else {}


def fields_of(path, expected):
    flags = [
        part for flag in expected.get("options", []) for part in (("--teams", "true") if flag == "--teams" else [flag])
    ]
    names = ["tiebreaks" if flag == "-t" else flag.removeprefix("--").replace("-", "_") for flag in flags[::2]]
    fields = {"file": File.at(path), **dict(zip(names, flags[1::2], strict=True))}
    fields |= {key: expected[key].removeprefix("team-") for key in ("rules", "system") if expected.get(key)}
    if path.with_suffix(".players.csv").exists():
        fields["players"] = File.at(path.with_suffix(".players.csv"))
    return fields


def only(fields, *names):
    return {name: fields[name] for name in names if name in fields}


@pytest.mark.parametrize("name", shared_events())
def test_a_shared_case(same, name):
    path = CASES / name
    if not path.exists():
        unavailable("The folder of cases (set TIEBREAK_CASES)")
    expected = expectations(path)
    fields = fields_of(path, expected)
    same("/api/inspect", **only(fields, "file", "players", "event"))
    table = same("/api/standings", **fields)
    if not table:
        is_published = path.with_suffix(".expected.json").exists()
        assert not is_published or "incomplete" in expected, "A published event must be ranked"
        return
    if "sections" in table:
        return
    lists = [each["tiebreaks"] for each in expected.get("rankings", [])]
    for codes in filter(None, [*lists, expected.get("tiebreaks"), list(expected.get("values", {}))]):
        same("/api/standings", **fields | {"tiebreaks": ",".join(codes)})
    first, second = (row["id"] for row in table["standings"][:2])
    same("/api/explain", player=first, other=second, **fields)
    same("/api/audit", **fields)
    same("/api/compare", **fields | {"rules": ["fide-2023", "us-chess"]})
    same("/api/whatif", **FORECAST, **fields)
    if path.with_suffix(".toml").exists():
        assert same("/api/prizes", fund=File.at(path.with_suffix(".toml")), **fields)


@pytest.mark.parametrize("players", [12, 60, 300])
@pytest.mark.parametrize("question", [{}, {"player": 5}, {"tiebreaks": "DE,TPR,SB", "model": "elo", "top": 10}])
def test_a_seeded_forecast(same, players, question):
    file = File("event.trf", generate.swiss(1, players, 5, open_last=True).encode())
    assert same("/api/whatif", file=file, samples=2000, seed=3, **question)


@pytest.mark.parametrize("scoring", ["1-0.5-0", "1000.001-333.337-0.001"])
def test_every_tiebreak_on_a_large_event(same, scoring):
    """Many ties, and scores in small parts, give sort keys that do not fit in 32 bits."""
    file = File("event.trf", generate.swiss(1, 2000, 5).encode())
    for codes in ("DE,BH/C1,SB,PS", "ARO,TPR,PTP,APRO", "KS,AOB,FB,WIN,BPG"):
        assert same("/api/standings", file=file, scoring=scoring, tiebreaks=codes)
    for rules in ("us-chess", "mtg", "pokemon", "go", "lichess"):
        same("/api/standings", file=file, scoring=scoring, rules=rules)


def test_a_forecast_of_teams(same):
    file = File("event.trf", generate.team_event(1, 16, 5, open_last=True).encode())
    assert same("/api/whatif", file=file, **FORECAST)


def test_the_calculators_and_rules(same):
    assert same("/api/progressive", sheet=["Ada: W W D L W", "Ben: L W W W D"], scoring="1000.001-333.337-0.001")
    assert same("/api/buchholz", scores="4, 3.5, 3, 2, 1")
    assert same("/api/rules", name="BH")


@pytest.mark.parametrize(("encoding", "surname"), CODE_PAGES.items())
def test_a_code_page(same, encoding, surname):
    rows = tables.crosstable(tables.wall_chart, name=lambda player: f"{surname} {tables.NAMES[player - 1]}")
    file = File("event.csv", tables.as_csv(rows).encode(encoding, "replace"))
    same("/api/standings", file=file)
    assert same("/api/standings", file=file, encoding=encoding)["standings"][0]["name"].startswith(surname)


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook(same, kind):
    file = File(f"event.{kind}", getattr(tables, f"as_{kind}")(tables.crosstable()))
    assert same("/api/standings", file=file)
    assert not same("/api/standings", file=file._replace(content=file.content[:600]))


def test_a_workbook_that_makes_its_reader_panic(same):
    assert not same("/api/standings", file=File("event.xls", tables.damaged_xls()))


def downloads():
    school = File.at(EXAMPLES / "schools.csv")
    wide_names = File("event.csv", tables.as_csv(tables.crosstable(name=lambda player: f"王 Wałęsa {player}")).encode())
    prize_day = {"players": File.at(EXAMPLES / "open-players.csv"), "fund": File.at(EXAMPLES / "open-prizes.toml")}
    commands = [
        ("standings", EXTENSIONS, {"file": wide_names}),
        ("prizes", LISTS, {"file": OPEN, **prize_day}),
        ("clubs", LISTS, {"file": school}),
        ("series", LISTS, {"file": [OPEN, wide_names]}),
        ("explain", PROSE, {"file": OPEN, "player": 1}),
        ("audit", PROSE, {"file": File.at(EXAMPLES / "published.csv")}),
        ("compare", PROSE, {"file": OPEN, "rules": ["fide-2023", "us-chess"]}),
        ("whatif", [each for each in PROSE if each != "json"], {"file": LAST_ROUND}),
        ("save", ["json"], {"file": OPEN, **prize_day}),
    ]
    return [
        pytest.param(f"/api/{command}", fields | {"format": format_}, id=f"{command}-{format_}")
        for command, formats, fields in commands
        for format_ in formats
    ]


def timeless(content):
    """A workbook's parts, less the one that says when it was made; any other file as it is."""
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as workbook:
        return {name: workbook.read(name) for name in workbook.namelist() if name != "docProps/core.xml"}


@pytest.mark.parametrize(("path", "fields"), downloads())
def test_a_download(offline, path, fields):
    expected, found = installed(path, **fields), in_browser(offline, path, **fields)
    assert (found.status, found.attachment) == (200, expected.attachment)
    assert timeless(found.body) == timeless(expected.body)
