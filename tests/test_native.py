"""The files that pairing programs keep for themselves."""

import pytest

import tiebreak
from tests.expectations import check
from tests.native_files import OPENGOTHA, SWISSSYS, TOM


def refusal_of(content, name=None):
    with pytest.raises(tiebreak.InputError) as caught:
        tiebreak.read(content if isinstance(content, bytes) else content.encode(), name=name)
    return caught.value.notice.code


@pytest.mark.parametrize("name", ["swisssys-native-sections.sjson", "opengotha-native.xml", "tom-native-divisions.tdf"])
def test_real_files(cli, name):
    check(cli, "wild", name)


@pytest.mark.parametrize(
    ("text", "rules", "points"),
    [
        (SWISSSYS, "us-chess", {"Ann": 1.5, "Bob": 1, "Cyd": 1.5}),
        (TOM, "pokemon", {"Ann": 4, "Bob": 3, "Cyd": 4}),
        # Start scores: the bar 30, 28 + 1, the floor 10, and 25. Two rounds missed are worth 1.
        (OPENGOTHA, "go", {"Ann": 31.5, "Bob": 30, "Cyd": 11.5, "Dan": 26}),
    ],
    ids=["SwissSys", "TOM", "OpenGotha"],
)
def test_points_and_rulebook(text, rules, points):
    found = tiebreak.standings(tiebreak.read(text.encode())).as_json()
    assert found["rules"] == rules
    assert {row["name"]: next(iter(row["values"].values())) for row in found["standings"]} == points


def test_opengothas_own_list():
    rows = tiebreak.standings(tiebreak.read(OPENGOTHA.encode())).as_json()["standings"]
    assert list(rows[0]["values"].values()) == [31.5, 30 + 11.5, 30]


def test_a_criterion_that_is_not_computed_is_refused_unless_a_list_is_given():
    event = tiebreak.read(OPENGOTHA.replace("SOSM-1", "EXT").encode())
    with pytest.raises(tiebreak.TiebreakError, match="EXT"):
        tiebreak.standings(event)
    assert tiebreak.standings(event, tiebreaks="SOS").as_json()["standings"][0]["name"] == "Ann"


def test_details_and_the_top_cut():
    ann = tiebreak.read(SWISSSYS.encode()).players[0]
    event = tiebreak.read(TOM.encode())
    assert (ann.rating, ann.sex, event.players[0].born) == (1500, "f", 2006)
    assert [notice.code for notice in event.notices if notice.code.startswith("tom")] == ["tom-top-cut"]


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [(SWISSSYS, "+;2", "Q;2"), (OPENGOTHA, "RESULT_EQUAL", "RESULT_ODD"), (TOM, 'outcome="3"', 'outcome="77"')],
    ids=["SwissSys", "OpenGotha", "TOM"],
)
def test_unknown_codes_and_cut_off_files(text, old, new):
    assert refusal_of(text.replace(old, new)) == "native-unknown-code"
    assert refusal_of(text[:-40]) == "native-damaged"


def test_entities_and_deep_nesting():
    assert refusal_of(TOM.replace("?>", '?><!DOCTYPE t [<!ENTITY a "b">]>')) == "native-entities"
    for text in (TOM.replace("<data>", "<a>" * 1000), '{"Sections": ' + "[" * 200_000):
        with pytest.raises(tiebreak.LimitError):
            tiebreak.read(text.encode())


@pytest.mark.parametrize(
    ("name", "program"),
    [("a.TUNX", "swiss-manager"), ("a.SWT", "swiss-chess"), ("a.vegz", "vega"), ("a.papi", "papi")],
)
def test_other_programs_are_named_once_the_content_is_refused(name, program):
    assert refusal_of(b"\x01\0\0\x02\0", name) == f"file-of-{program}"
    assert tiebreak.read(TOM.encode(), name=name).rounds == 2


def test_a_signature_needs_no_name():
    assert refusal_of(b"\x93\xff\x89\x44\0\0") == "file-of-swiss-manager"
    assert refusal_of('<?xml version="1.0" ?>\r\n<SevillaCmp></SevillaCmp>') == "file-of-sevilla"
