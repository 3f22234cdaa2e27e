"""Audits of invented tables whose columns gacrux computed, with faults put in on purpose."""

import json
import random
from itertools import pairwise

import pytest

import tiebreak
from tests.support import generate, tables
from tests.support.peers import gacrux

CARDS = generate.swiss_cards(random.Random(5), 24, 6, upsets=0.1)


def published(codes=("BH/C1", "SB"), date="2025/01/10"):
    """Rows of a crosstable with places and the columns TB1, TB2 and so on."""
    cards = generate.with_one_full_bye(CARDS)
    theirs = {int(p): each for p, each in gacrux(generate.trf(cards, date=date), ["PTS", *codes], "-s").items()}
    columns = {f"TB{at}": {p: f"{float(theirs[p][1][at]):g}" for p in cards} for at in range(1, len(codes) + 1)}
    places = {"Rk.": {p: str(theirs[p][0]) for p in cards}}
    return tables.crosstable(cards=cards, name=lambda p: f"Player {p}", **places, **columns)


def audit(rows, **options):
    return tiebreak.audit(tiebreak.read(tables.as_csv(rows).encode()), **options)


def found(result):
    return [(each.id, each.column) for each in result.differences]


@pytest.mark.parametrize(("date", "books"), [("2025/01/10", ["fide-2024", "fide-2023"]), ("2026/06/01", ["fide-2026"])])
def test_columns_and_edition_are_recognised_from_the_numbers(date, books):
    result = audit(published(("BH/M1", "SB/C1", "PS", "AOB", "BWG"), date))
    assert [column.code for column in result.columns] == ["BH/M1", "SB/C1", "PS", "AOB", "BWG"]
    assert ([result.rules, *result.also_fits], result.ok) == (books, True)


def test_a_misleading_label_is_only_a_hint():
    rows = published()
    rows[0][-2:] = ["SB", "Buchholz"]
    assert [column.code for column in audit(rows).columns] == ["BH/C1", "SB"]


def test_one_wrong_value_is_one_difference():
    rows = published()
    rows[7][-1] = str(float(rows[7][-1]) + 0.25)
    result = audit(rows)
    assert found(result) == [("7", "TB2")]
    assert result.differences[0].published - result.differences[0].computed == 0.25
    assert result.differences[0].explanation.startswith("Sonneborn-Berger")


def test_a_wrong_total():
    rows = published()
    winner = next(row for row in rows if row[-3] == "1")
    winner[-4] = "6.5"
    assert found(audit(rows)) == [(winner[0], "PTS")]


@pytest.mark.parametrize("level_on_points", [True, False])
def test_swapped_places(level_on_points):
    header, *rows = published()
    rows.sort(key=lambda row: int(row[-3]))
    a, b = next((a, b) for a, b in pairwise(rows) if (a[-4] == b[-4]) == level_on_points and a[-2] != b[-2])
    a[-3], b[-3] = b[-3], a[-3]
    assert sorted(found(audit([header, *rows]))) == sorted([(a[0], "rank"), (b[0], "rank")])


@pytest.mark.parametrize(
    ("column", "text", "label"), [(-4, "5.5", "PTS"), (-2, "1", "TB1"), (-2, "1O", "TB1"), (-2, "", "TB1")]
)
def test_a_misprint_does_not_make_the_right_places_wrong(column, text, label):
    rows = published()
    row = next(row for row in rows if row[-3] == "12")
    row[column] = text
    result = audit(rows)
    assert (found(result), result.moves) == ([(row[0], label)], ())


@pytest.mark.parametrize(("right", "printed"), [(1, 7), (2, 1), (24, 30)])
def test_one_wrong_place(right, printed):
    rows = published()
    next(row for row in rows if row[-3] == str(right))[-3] = str(printed)
    assert [(each.column, each.published, each.computed) for each in audit(rows).differences] == [
        ("rank", printed, right)
    ]


def test_places_that_go_by_the_score_alone_are_no_false_alarm():
    header, *rows = published()
    scores = [float(row[-4]) for row in rows]
    for count in (lambda own: sum(s > own for s in scores), lambda own: len({s for s in scores if s > own})):
        assert audit([header, *([*row[:-3], str(1 + count(float(row[-4]))), *row[-2:]] for row in rows)]).ok


def test_an_unprinted_direct_encounter_is_no_false_alarm():
    rows = published(("DE", "BH"))
    assert audit([[*row[:-2], row[-1]] for row in rows]).ok


def test_a_column_that_nothing_fits_is_reported_once():
    rng = random.Random(1)
    result = audit([[*row, str(rng.randrange(99)) if at else "TB3"] for at, row in enumerate(published())])
    assert (result.ok, result.columns[2].code, result.columns[2].note) == (
        True,
        None,
        "No known tie-break fits, so it is not checked.",
    )


def test_an_edition_that_was_out_of_date():
    old, new = published(), published(date="2026/06/01")
    result = audit([["Date: 2026/06/01"], *old])
    assert (result.rules, result.in_force, result.ok) == ("fide-2024", "fide-2026", True)
    moved = {a[0]: int(b[-3]) for a, b in zip(old[1:], new[1:], strict=True) if a[-3] != b[-3]}
    assert {move.id: move.corrected for move in result.moves_in_force} == moved != {}


def test_checking_against_given_rules_or_a_given_list():
    old, new = published(), published(date="2026/06/01")
    changed = [(a[0], "TB1") for a, b in zip(old[1:], new[1:], strict=True) if a[-2] != b[-2]]
    assert [each for each in found(audit(old, rules="fide-2026")) if each[1] == "TB1"] == changed != []
    assert audit(old, tiebreaks="BH/C1,SB").ok
    assert sum(column == "TB1" for _, column in found(audit(old, tiebreaks="BH,SB"))) > 15


def test_a_folder_with_a_bad_file(cli, saved, tmp_path):
    rows = published()
    saved(tables.as_csv(rows), "a.csv")
    saved("nothing", "b.txt")
    rows[3][-1] = "99"
    saved(tables.as_csv(rows), "c.csv")
    ran = cli("audit", tmp_path, "--format", "json")
    lines = [json.loads(line) for line in ran.out.splitlines()]
    assert [(line["file"][-5:], line["ok"], "error" in line) for line in lines] == [
        ("a.csv", True, False),
        ("b.txt", False, True),
        ("c.csv", False, False),
    ]
    assert (ran.status, "1 with no differences, 1 with differences, 1 that could not be read" in ran.err) == (2, True)
    assert [cli("audit", tmp_path / name).status for name in ("a.csv", "c.csv")] == [0, 1]


def test_compare_shows_who_moves(cli, saved):
    old, new = published(), published(date="2026/06/01")
    path = saved(tables.as_csv(old))
    result = cli(
        "compare", path, "--rules", "fide-2024", "--rules", "fide-2026", "-t", "BH/C1,SB", "--format", "json"
    ).json
    assert {p["id"]: p["ranks"] for p in result["players"]} == {
        a[0]: [int(a[-3]), int(b[-3])] for a, b in zip(old[1:], new[1:], strict=True)
    }
    assert "change place" in cli("compare", path, "-t", "BH", "-t", "PS").out
    assert cli("compare", path, "--rules", "fide-2024").status == 2


def test_a_rank_that_only_repeats_the_start_number_is_no_place():
    lines = generate.trf(CARDS).splitlines()
    text = "\n".join(line[:85] + line[4:8] + line[89:] if line.startswith("001") else line for line in lines)
    result = tiebreak.audit(tiebreak.read(text.encode()))
    assert found(result) == []
    assert "places are not checked" in " ".join(result.notes)


@pytest.mark.parametrize("penalty", [[], ["--penalty", "Ada=1"]])
def test_places_that_a_penalty_moves_are_not_put_down_to_wrong_values(cli, saved, penalty):
    # Dara's total is wrong: she lost.
    text = "Rank,Name,R1,Pts\n1,Ada,+2,1\n2,Dara,-1,1\n3,Bram,=4,0.5\n4,Cleo,=3,0.5\n"
    said = cli("audit", saved(text), *penalty).out
    assert ("Places that change with the arbiter's decisions" in said) == bool(penalty)
    assert ("Places that change once the values are corrected" in said) != bool(penalty)
