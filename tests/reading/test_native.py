"""The files that pairing programs keep for themselves."""

from fractions import Fraction

import pytest

import tiebreak
from tests.support.expectations import check
from tests.support.native_files import OPENGOTHA, SWISSSYS, TOM

SHOWING_EVERYONE = OPENGOTHA.replace(
    "<PlacementParameterSet>", '<DPParameterSet displayNPPlayers="true"/><PlacementParameterSet>'
)


def ranked(text, **options):
    return tiebreak.standings(tiebreak.read(text.encode()), **options)


def column(table, code):
    return {row.name: row.values[code] for row in table}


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
        (SHOWING_EVERYONE, "go", {"Ann": 31.5, "Bob": 30, "Cyd": 11.5, "Dan": 26}),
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
    assert [row.name for row in tiebreak.standings(event)] == ["Cyd", "Ann", "Bob"]


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [(SWISSSYS, "+;2", "Q;2"), (OPENGOTHA, "RESULT_EQUAL", "RESULT_ODD"), (TOM, 'outcome="3"', 'outcome="77"')],
    ids=["SwissSys", "OpenGotha", "TOM"],
)
def test_unknown_codes_and_cut_off_files(text, old, new):
    assert refusal_of(text.replace(old, new)) == "native-unknown-code"
    assert refusal_of(text[:-40]) == "native-damaged"


def test_a_late_player_ranks_below_the_others_on_the_same_points():
    # Cyd's one opponent is on 75%. Ann's are on 25% and 50%.
    assert [row.name for row in ranked(TOM)] == ["Cyd", "Ann", "Bob"]
    for tag, first in (("<round>1</round>", "Ann"), ("true", "Ann"), ("false", "Cyd")):
        assert (
            ranked(TOM.replace("Cyd</firstname>", f"Cyd</firstname><late>{tag}</late>"), top_cut=False)[0].name == first
        )


@pytest.mark.parametrize("code", ["6", "10"])
def test_a_double_loss(code):
    assert column(ranked(TOM.replace('outcome="3"', f'outcome="{code}"')), "PTS") == {"Ann": 3, "Bob": 3, "Cyd": 3}


def test_a_late_entrants_missed_round_is_a_loss_with_no_opponent():
    table = ranked(TOM.replace('outcome="5"><player userid="3"', 'outcome="8"><player userid="3"'))
    assert column(table, "PTS") == {"Ann": 4, "Bob": 3, "Cyd": 1}
    assert column(table, "OWP") == {"Ann": 25, "Bob": 75, "Cyd": 75}  # Cyd has half a win in two rounds


def test_an_earned_bye_is_a_win_against_an_opponent_on_100():
    table = ranked(TOM.replace('outcome="5"><player userid="3"', 'outcome="4"><player userid="3"'))
    # Win percentages: Ann 75, Bob 25 (the floor), and Cyd 75 with the bye.
    assert column(table, "OWP") == {"Ann": 50, "Bob": 75, "Cyd": Fraction(100 + 75, 2)}
    assert column(table, "OOWP") == {"Ann": (75 + Fraction(175, 2)) / 2, "Bob": 50, "Cyd": 50}


def test_pairgoths_spellings():
    pairgoth = OPENGOTHA.replace("ByePlayers>", "ByePlayer>").replace("SOSM-1", "SOSMM1")
    assert list(ranked(pairgoth)[0].values.items()) == [("PTS", 31.5), ("SOS", 41.5), ("SOS/C1", 30)]
    swiss = pairgoth.replace('"MMS"', '"NBW"').replace('"SOSM"', '"SOSWM1"').replace("SOSMM1", "SOSWM2")
    assert list(ranked(swiss)[0].values.items()) == [("PTS", 1.5), ("SOS/C1", 1.5), ("SOS/C2", 0)]


def test_whoever_was_never_paired_has_no_place():
    table = ranked(OPENGOTHA)
    assert ([row.name for row in table], [each.name for each in table.excluded]) == (["Ann", "Bob", "Cyd"], ["Dan"])
    assert ["Dan" in notice.message for notice in table.notices if notice.code == "opengotha-never-paired"] == [True]
    assert len(ranked(OPENGOTHA, exclude="Dan")) == 3  # as a saved event may say


def test_a_win_for_both_stands_with_a_warning():
    table = ranked(OPENGOTHA.replace("RESULT_EQUAL", "RESULT_BOTHWIN"))
    assert column(table, "PTS") == {"Ann": 32, "Bob": 30, "Cyd": 12}
    assert "both-won" in [notice.code for notice in table.notices]


def test_capitals_from_a_turkish_computer():
    assert ranked(OPENGOTHA.replace("Ann", "Nil").replace("ANN", "NİL"))[0].name == "Nil"


def test_a_doctype_that_only_names_a_dtd():
    named = OPENGOTHA.replace("?>", '?><!DOCTYPE Tournament SYSTEM "tournament.dtd">')
    assert ranked(named.replace("Invented", "Salt &amp; P&#233;pper")).basis.event == "Salt & Pépper"
    assert refusal_of(named.replace("Invented", "&title;")) == "native-entities"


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
    assert tiebreak.read(TOM.encode(), name=name).rounds == 3


def test_a_signature_needs_no_name():
    assert refusal_of(b"\x93\xff\x89\x44\0\0") == "file-of-swiss-manager"
    assert refusal_of('<?xml version="1.0" ?>\r\n<SevillaCmp></SevillaCmp>') == "file-of-sevilla"
