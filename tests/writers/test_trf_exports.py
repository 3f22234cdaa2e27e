"""An exported TRF beside its source, compared by the standard's columns and without our reader."""

import json
from collections import defaultdict
from dataclasses import replace
from itertools import cycle

import pytest

import tiebreak
from tests.support import expectations, generate
from tests.support.answers import ranks
from tests.support.cases import CASES, case
from tests.support.peers import gacrux
from tests.support.reading import with_changed
from tiebreak.event.names import name_words

REAL = sorted(path.stem for path in (CASES / "real").glob("*.trf")) or ["(no cases)"]
KEPT = "012 013 022 032 042 052 062 072 082 092 102 112 122 132 142 152 172 182 192 222 250 260 352 XXR XXC XXA FRA"
SOURCE = """\
012 Invented Open
022 Nowhere
042 2026/06/01
092 Individual: Swiss-System
172 FRA NIDOF
192 FIDE_DUTCH_2026
### Sent to the rating officer on Monday
FRA    1      Ann                               1650 BRE      A00001
FRA    2      Bob                               1720 BRE      A00002
001    1 w    Ann                               1900 FRA     1000001 1990/00/00  1.5    1     2 w W     3 b ?
001    2 m    Bob                                    FRA     1000002 03.04.2001  0.5    4     1 b L     4 w D
001    3 m    Cy                                1700 FRA                         1.5    2     4 w 1     1 w ?
001    4 m    Dan                               1600 FRA                         0.5    3     3 b 0     2 b D
"""


def records(text):
    found = defaultdict(list)
    for line in text.splitlines():
        found[line[:3]].append(line.rstrip())
    return found


def exported(source, **options):
    event = tiebreak.read(source.encode() if isinstance(source, str) else source)
    return tiebreak.export(tiebreak.standings(event, **options), "trf").decode()


def games(line):
    cells = (line[at : at + 8].ljust(8) for at in range(91, len(line), 10))
    return [(round_, int(cell[:4]), cell[7]) for round_, cell in enumerate(cells) if cell[:4].strip(" 0")]


def person(line):
    sex = line[9].lower().replace("f", "w")
    return line[4:8], sex, name_words(line[14:47]), line[48:79]


@pytest.mark.parametrize("name", REAL)
def test_a_real_file_loses_nothing(name):
    path = case(f"real/{name}")[0]
    source = records(path.read_text("latin-1" if "latin1" in name else "utf-8-sig"))
    written = records(exported(path))
    for kind in KEPT.split():
        if source[kind] or kind in ("182", "192"):
            assert [line.split() for line in written[kind]] == [line.split() for line in source[kind]], kind
    for before, after in zip(sorted(source["001"]), written["001"], strict=True):
        assert (person(after), games(after)) == (person(before), games(before))
    assert [line[:53] for line in source["310"]] == [line[:53] for line in written["310"] if source["310"]]


def test_unrated_and_unknown_results_and_national_ratings_stay_so():
    source, written = records(SOURCE), records(exported(SOURCE))
    assert [(line[:84], line[89:]) for line in written["001"]] == [(line[:84], line[89:]) for line in source["001"]]
    assert all(written[kind] == source[kind] for kind in ("FRA", "172", "192"))
    assert source["###"][0] in written["###"]
    assert not written["299"]


def test_exporting_again_changes_nothing():
    once = exported(SOURCE)
    assert records(exported(once))["001"] == records(once)["001"]
    assert len(records(exported(once))["###"]) == len(records(once)["###"])


def test_the_worth_of_an_unknown_result_is_kept():
    assert "X 0.0" in records(exported(SOURCE + "162  X 0.0\n"))["162"][0]


def test_a_type_that_an_option_contradicts_is_dropped():
    written = records(exported(SOURCE, system="round-robin"))
    assert (written["192"], written["092"]) == ([], ["092 Individual: Round-Robin"])


def test_a_bye_for_the_next_round_is_kept_and_nobody_else_is_marked_absent():
    written = records(exported(SOURCE.replace("2 b D", "2 b D  0000 - H")))
    assert [line[111:] for line in written["001"]] == ["", "", "", "0000 - H"]


def test_us_chess_ratings_stay_out_of_the_fide_column():
    chart = "No,Name,Rating,Rd 1,Rd 2,Total\n1,Ann,1900,W2,W3,2\n2,Bob,1800,L1,W4,1\n3,Cy,1700,W4,L1,1\n"
    text = exported(chart + "4,Dan,1600,L3,L2,0\n")
    written = records(text)
    assert [line[48:52] for line in written["001"]] == ["    "] * 4
    assert [line[48:52] for line in written["USA"]] == ["1900", "1800", "1700", "1600"]
    assert [player.rating for player in tiebreak.read(text.encode()).players] == [1900, 1800, 1700, 1600]


def everyone(event):
    teams = event.section().teams
    members = teams.members.players if teams else ()
    return [(player.name, player.rating) for player in (*event.players, *members)]


@pytest.mark.parametrize(
    ("heading", "is_fides"), [("FIDE rating", True), ("RtgI", True), ("Rating", False), ("ECF", False), ("Elo", False)]
)
def test_only_a_rating_that_the_source_calls_fides_is_in_the_fide_column(heading, is_fides):
    chart = f"No,Name,{heading},R1,R2\n1,Ann,1900,2w1,3b1\n2,Bob,1800,1b0,4w1\n3,Cy,1700,4w1,1w0\n4,Dan,1600,3b0,2b0\n"
    text = exported(chart, tiebreaks="ARO")
    assert records(text)["001"][0][48:52] == ("1900" if is_fides else "    ")
    assert gacrux(text, [])["1"] == (1, [2, 1750])
    assert everyone(tiebreak.read(text.encode())) == everyone(tiebreak.read(chart.encode()))


def test_a_pgns_elo_is_fides_only_beside_a_fide_id():
    tags = {"Round": 1, "White": "Ann", "Black": "Bob", "WhiteElo": 1900, "BlackElo": 1800, "WhiteFideId": 1000001}
    game = (
        '[Event "Invented"]\n'
        + "".join(f'[{tag} "{text}"]\n' for tag, text in tags.items())
        + '[Result "1-0"]\n\n1-0\n'
    )
    assert [line[48:52] for line in records(exported(game))["001"]] == ["1900", "    "]
    assert everyone(tiebreak.read(exported(game).encode())) == [("Ann", 1900), ("Bob", 1800)]


def test_ratings_from_a_list_of_players_leave_the_fide_column_as_it_was():
    event = tiebreak.read(SOURCE.encode(), players=b"name,rating\nAnn,1100\nBob,1200\nCy,1300\nDan,1400\n")
    text = tiebreak.export(tiebreak.standings(event), "trf").decode()
    assert [line[48:52] for line in records(text)["001"]] == ["1900", "    ", "1700", "1600"]
    assert (records(text)["172"], everyone(tiebreak.read(text.encode()))) == (["172 NAT NRO"], everyone(event))


def test_no_colour_is_made_up():
    text = exported("Round,Winner,Loser\n1,Ann,Bob\n1,Cy,Dan\n2,Ann,Cy\n2,Dan,Bob\n")
    assert {line[at] for line in records(text)["001"] for at in (96, 106)} == {"-"}
    assert text.count("gives no colour") == exported(text).count("gives no colour") == 1
    assert "gives no colour" not in exported(SOURCE)
    assert not records(exported(generate.team_event(2, 6, 3).replace("\n352 ", "\n### ")))["352"]


def test_a_forfeit_without_a_colour_does_not_keep_gacrux_from_the_games():
    text = exported(generate.typed("2w1 3-+", "1b0 U", "U 1--"))
    assert "only fill the column" in text
    assert gacrux(text, ["PTS"])["1"] == (1, [2])


@pytest.mark.parametrize(
    ("options", "listed"),
    [
        ({"rules": "us-chess"}, "PTS,OTHER_MM,OTHER_SOLK,OTHER_CUM,OTHER_OCUM"),
        ({"rules": "us-chess", "tiebreaks": "SB,BH/C1,WIN"}, "PTS,OTHER_SB,OTHER_BH_C1,WIN"),
        ({"tiebreaks": "BH/C1,KASH,WINB"}, "PTS,BH/C1,OTHER_KASH,OTHER_WINB"),
    ],
)
def test_a_tiebreak_that_is_not_fides_is_marked_so(options, listed):
    source = generate.swiss(3, 10, 4)
    text = exported(source, **options)
    assert records(text)["212"] == [f"212 {listed}"]
    assert len(gacrux(text, [])) == 10
    before, after = (
        tiebreak.standings(tiebreak.read(source.encode()), **options),
        tiebreak.standings(tiebreak.read(text.encode())),
    )
    assert [row.values for row in after] == [row.values for row in before]


NAMES = [
    "Müller, José",
    "Łoś, Åsa Weiß",
    "Ωμέγα",
    "Ильина-Женевская, Александра Сергеевна",
    "王小明王小明王小明王小明",
    "Ann 😀",
]


@pytest.mark.parametrize("rounds", [1, 3])
@pytest.mark.parametrize("teams", [False, True])
def test_gacrux_reads_names_in_any_script_and_we_read_them_back_whole(teams, rounds):
    event = tiebreak.read((generate.team_event(2, 6, rounds) if teams else generate.swiss(2, 6, rounds)).encode())

    def renamed(section):
        return tuple(each._replace(name=name) for each, name in zip(section.players, cycle(NAMES)))

    event = with_changed(event, players=renamed(event))
    if teams:
        old = event.section().teams
        members = replace(old.members, players=renamed(old.members))
        event = with_changed(event, teams=old._replace(members=members))
    table = tiebreak.standings(event, tiebreaks="BH,SB")
    data = tiebreak.export(table, "trf")
    assert {id_: rank for id_, (rank, _) in gacrux(data.decode(), []).items()} == ranks(table)
    assert everyone(tiebreak.read(data)) == everyone(event)
    assert exported(data.decode()) == data.decode()
    assert records(data.decode())["001"][1][14:47].rstrip() == "Los, Asa Weiss"
    if teams:
        assert everyone(tiebreak.read(data, teams=False)) == [(each.name, each.rating) for each in members.players]


def test_a_programs_own_tiebreaks_are_kept_and_warned_of_unless_a_list_is_given():
    source = SOURCE + "212 PTS,OTHER_MAN,SB\n"
    assert records(exported(source))["212"] == ["212 PTS,OTHER_MAN,SB"]
    event = tiebreak.read(source.encode())
    for options, warned in (({}, True), ({"tiebreaks": "SB"}, False)):
        basis = tiebreak.standings(event, **options).basis
        assert basis.tiebreaks == ("PTS", "SB")
        assert ("trf-other-tiebreaks" in {notice.code for notice in basis.notices}) == warned


@pytest.mark.parametrize("name", expectations.file_names("awkward", ".trf"))
def test_an_awkward_trf_gives_the_expected_result_and_can_be_exported(cli, name):
    expectations.check(cli, "awkward", name)
    assert records(exported(CASES / "awkward" / name))["001"]


def test_primary_ranks_teams_as_a_file_that_states_it_does(cli, saved):
    by_match_points, by_game_points = (generate.team_event(2, 10, 5, primary=score) for score in ("MP", "GP"))
    expected = {id_: rank for id_, (rank, _) in gacrux(by_game_points + "212 PTS,BH\n", []).items()}
    event = tiebreak.read(by_match_points.encode())
    table = tiebreak.standings(event, primary="gp", tiebreaks="BH")
    assert ranks(table) == expected != ranks(tiebreak.standings(event, tiebreaks="BH"))
    ran = cli("standings", saved(by_match_points), "--primary", "GP", "-t", "BH", "--format", "json")
    assert ran.json["standings"] == json.loads(json.dumps(table.as_json()["standings"]))
    assert {id_: rank for id_, (rank, _) in gacrux(tiebreak.export(table, "trf").decode(), []).items()} == expected
    both = tiebreak.standings(event, primary="gp", tiebreaks="MPTS,GPTS")
    assert both.basis.tiebreaks == ("PTS:GP", "PTS:MP")


def test_an_export_that_lists_game_points_first_keeps_its_primary_score():
    text = exported(generate.team_event(2, 10, 5), tiebreaks="PTS:GP,PTS,BH")
    assert tiebreak.read(text.encode()).section().teams.primary == "MP"


@pytest.mark.parametrize(("primary", "said"), [("gp", "individual event"), ("boards", "mp")])
def test_primary_is_refused_where_it_means_nothing(primary, said):
    with pytest.raises(tiebreak.OptionError, match=said):
        tiebreak.standings(tiebreak.read(SOURCE.encode()), primary=primary)


def test_the_edition_is_named_where_the_date_is_not_in_the_standard_form():
    source = generate.swiss(3, 20, 6, upsets=0.15)
    (dated,) = records(source)["042"]
    table = tiebreak.standings(tiebreak.read(source.replace(dated, "042 Mar 5, 2025").encode()), tiebreaks="BH")
    text = tiebreak.export(table, "trf").decode()
    assert records(text)["212"] == ["212 PTS,BH/V2024"]
    assert {id_: rank for id_, (rank, _) in gacrux(text, []).items()} == ranks(table)
