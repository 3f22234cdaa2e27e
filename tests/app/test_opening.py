"""What the tournament page is told of a file that is given to it."""

import base64
import io
import json

import pytest

import tiebreak
from tests.support.answers import ranks
from tests.support.cases import EXAMPLES
from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import respond

OPEN, HOUSE, FUND = (EXAMPLES / name for name in ("open.trf", "junior-club.toml", "fund.toml"))


def post(path, *fields):
    return json.loads(respond(Request("POST", path, fields)).body)


def opened(content, name="file.txt"):
    return post("/view/open", ("file", Upload(name, io.BytesIO(content))))


def unpacked(answer):
    return {field: base64.b64decode(file["base64"]) for field, file in answer["files"].items() if file}


def exported(*playoff, **options):
    """By points alone, 1 and 3 share first place, 7 and 11 eighth, and 8 and 10 tenth."""
    return tiebreak.export(tiebreak.standings(tiebreak.read(OPEN), tiebreaks="PTS", playoff=playoff, **options), "trf")


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_a_file_is_told_by_its_content(path):
    is_fund = path.name in ("fund.toml", "open-prizes.toml")
    kind = "fund" if is_fund else "house_rules" if path.suffix == ".toml" else "event"
    assert opened(path.read_bytes())["kind"] == kind
    assert opened(path.read_text("utf-8-sig").encode("utf-16"), "rules.toml")["kind"] == kind


@pytest.mark.parametrize(("path", "words"), [(HOUSE, "house rules"), (FUND, "prize fund")])
def test_rules_with_a_slip_are_refused_as_what_they_are(path, words):
    assert f"{words}: " in opened(path.read_bytes() + b'\nname = "unclosed')["error"]


@pytest.mark.parametrize("content", [b"", b"\x00\xff" * 50, b"Round,White,Black,Result\n1,Ann,Bob,1-O"])
def test_an_event_that_cannot_be_read_still_opens(content):
    assert opened(content)["kind"] == "event"


def test_a_saved_event_is_unpacked_whole_and_saves_the_same():
    options = {"tiebreaks": "WIN", "penalty": ["2=1"], "playoff": ["3>1"], "lots": 0, "teams": False}
    saved = tiebreak.save(OPEN, rules=HOUSE, fund=FUND, **options)
    assert opened(saved.content) == {"kind": "saved"}
    answer = post("/view/event", ("document", Upload("a.tiebreak", io.BytesIO(saved.content))), ("show", "1"))
    shown = options | {"lots": "0", "teams": "false", "playoff": ["3>1@5"]}
    assert {name: value for name, value in answer["fields"].items() if value} == shown
    files = unpacked(answer)
    assert [files[name] for name in ("file", "house_rules", "fund")] == [
        each.read_bytes() for each in (OPEN, HOUSE, FUND)
    ]

    parts = {"document": files["document"], "edits": json.dumps(answer["steps"]).encode()}
    kept = [(name, Upload(name, io.BytesIO(content))) for name, content in parts.items()]
    assert post("/view/save/file", *kept) == saved.as_json()


def test_a_damaged_saved_event_is_refused():
    assert "damaged" in opened(tiebreak.save(OPEN).content[:-40])["error"]


def test_an_exports_playoffs_become_fields_that_can_be_taken_back():
    content = exported("3>1", "11>7", unrated=1400)
    fields = post("/view/event", ("file", Upload("a", io.BytesIO(content))))["fields"]
    assert (fields["playoff"], fields["unrated"]) == (["3>1@5", "11>7@5"], "1400")
    saved = post("/view/save/file", ("file", Upload("a", io.BytesIO(content))), ("cleared", "playoff"))
    places = ranks(tiebreak.standings(tiebreak.read(json.dumps(saved).encode())))
    assert (places["1"], places["3"], places["7"], places["11"]) == (1, 1, 8, 8)


def test_a_playoff_is_added_to_those_of_an_export_and_replaces_one_of_the_same_players(cli, saved):
    first = exported("3>1", "11>7")
    table = tiebreak.standings(tiebreak.read(first), playoff=["10>8", "Kowalik>Achterberg"])
    expected = {"3": 1, "1": 2, "7": 8, "11": 9, "10": 10, "8": 11}
    assert expected.items() <= ranks(table).items()
    assert expected.items() <= ranks(tiebreak.standings(tiebreak.read(tiebreak.export(table, "trf")))).items()
    assert (
        '"playoff": ["3>1", "11>7", "10>8"]'
        in cli("standings", saved(first), "--playoff", "10>8", "--format", "trf").out
    )
