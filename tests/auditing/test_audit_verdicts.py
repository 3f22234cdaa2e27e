"""The audit's verdict: planted faults are caught, and what is only unknown is not called wrong."""

import json
import random
from functools import cache
from itertools import pairwise

import pytest

import tiebreak
from tests.support import generate, tables
from tests.support.cases import CASES, unavailable
from tests.support.peers import gacrux

SEEDS = range(4)
SWISS, ALL_PLAY_ALL = ("BH/C1", "BH", "SB"), ("DE", "WIN", "SB")


def shared(name):
    if not (CASES / name).exists():
        unavailable(f"The case {name} (set TIEBREAK_CASES)")
    return CASES / name


@pytest.mark.parametrize(
    ("name", "verdict", "faults"),
    [
        ("swapped-places", "differences", [("rank", 4), ("rank", 5)]),
        ("swapped-on-direct-encounter", "differences", [("rank", 4), ("rank", 5)]),
        ("five-wrong-values", "differences", [("BH/C1", value) for value in (2, 3, 9, 14, 17)]),
        ("one-wrong-value-in-eight", "differences", [("TB2", 3)]),
        ("nothing-to-check", "unchecked", []),
    ],
)
def test_the_shared_tables(cli, name, verdict, faults):
    ran = cli("audit", shared(f"audits/{name}.csv"), "--format", "json")
    result = json.loads(ran.out)
    assert sorted((each["column"], each["published"]) for each in result["differences"]) == faults
    assert (result["verdict"], result["ok"], ran.status) == (verdict, not faults, 1 if faults else 0)


def test_nothing_checked_is_never_called_right(cli):
    path = shared("audits/nothing-to-check.csv")
    assert "Unchecked" in cli("audit", path).out
    assert "No differences" not in cli("audit", path).out
    assert "0 with no differences" in cli("audit", path, shared("audits/swapped-places.csv")).err


def test_swiss_manager_does_not_count_a_bye_as_a_win():
    result = tiebreak.audit(tiebreak.read(shared("wild/chess-results-finnish.html")))
    assert (result.verdict, result.columns[2].name) == ("correct", "Wins without byes")


@cache
def event(seed, codes):
    """Invented cards, with gacrux's place and values for each player."""
    rng = random.Random(seed)
    if "DE" in codes:
        cards = generate.round_robin_cards(rng, 12, forfeits=0)
    else:
        cards = generate.with_one_full_bye(generate.swiss_cards(rng, 20, 5, upsets=0.05))
    theirs = gacrux(generate.trf(cards), ["PTS", *codes], "-s")
    return cards, {int(player): each for player, each in theirs.items()}


def table(seed, codes, labelled=True):
    """A row for each player, by heading, in the order of the places."""
    cards, theirs = event(seed, codes)
    labels = codes if labelled else [f"TB{at}" for at in range(1, len(codes) + 1)]
    columns = {label: {p: f"{float(theirs[p][1][at]):g}" for p in cards} for at, label in enumerate(labels, 1)}
    places = {"Rk.": {p: str(theirs[p][0]) for p in cards}}
    header, *rows = tables.crosstable(cards=cards, name="Player {}".format, **places, **columns)
    return sorted((dict(zip(header, row, strict=True)) for row in rows), key=lambda row: int(row["Rk."]))


def audit(rows):
    lines = [["Date: 2026/06/01"], list(rows[0]), *(row.values() for row in rows)]
    return tiebreak.audit(tiebreak.read(tables.as_csv(lines).encode()))


def found(rows):
    return sorted((each.id, each.column) for each in audit(rows).differences)


def swapped(rows, above, below):
    places = {above["No."]: below["Rk."], below["No."]: above["Rk."]}
    return [row | {"Rk.": places.get(row["No."], row["Rk."])} for row in rows]


def tied_neighbours(rows):
    return [(a, b) for a, b in pairwise(rows) if a["Pts."] == b["Pts."] and a["Rk."] != b["Rk."]]


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize("codes", [SWISS, ALL_PLAY_ALL])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_right_table_is_correct_and_a_swap_or_a_slip_is_caught(seed, codes, labelled):
    rows, rng = table(seed, codes, labelled), random.Random(seed)
    assert (audit(rows).verdict, "the totals" in audit(rows).checked) == ("correct", True)
    a, b = rng.choice(tied_neighbours(rows))
    assert found(swapped(rows, a, b)) == sorted([(a["No."], "rank"), (b["No."], "rank")])
    row, label = rng.choice(rows), rng.choice(list(rows[0])[-2:])
    row[label] = f"{float(row[label]) + 1:g}"
    assert found(rows) == [(row["No."], label)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wrong_total(seed):
    rows = table(seed, SWISS)
    row = random.Random(seed).choice(rows[3:])
    row["Pts."] = f"{float(row['Pts.']) + 0.5:g}"
    assert found(rows) == [(row["No."], "PTS")]


@pytest.mark.parametrize("seed", SEEDS)
def test_many_wrong_values_under_a_label(seed):
    rows, rng = table(seed, SWISS), random.Random(seed)
    wrong, label = rng.sample(rows, 5 + 2 * seed), rng.choice(SWISS)
    for row in wrong:
        row[label] = f"{float(row[label]) + rng.choice((0.5, 1, 2)):g}"
    assert found(rows) == sorted((row["No."], label) for row in wrong)


@pytest.mark.parametrize("style", ["places", "points"])
@pytest.mark.parametrize("seed", SEEDS)
def test_direct_encounter_is_checked_however_it_is_printed(seed, style):
    rows, (cards, _) = table(seed, ALL_PLAY_ALL, labelled=False), event(seed, ALL_PLAY_ALL)
    for row in rows if style == "points" else ():
        tied = {int(other["No."]) for other in rows if other["Pts."] == row["Pts."]}
        row["TB1"] = f"{generate.points([game for game in cards[int(row['No.'])] if game[0] in tied]):g}"
    assert audit(rows).verdict == "correct"
    for a, b in [(a, b) for a, b in tied_neighbours(rows) if a["TB1"] != b["TB1"]][:2]:
        assert {(a["No."], "rank"), (b["No."], "rank")} <= set(found(swapped(rows, a, b)))
        # Figures changed to suit the wrong places do not hide them.
        figures = {a["No."]: b["TB1"], b["No."]: a["TB1"]}
        assert found([row | {"TB1": figures.get(row["No."], row["TB1"])} for row in swapped(rows, a, b)])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_figure_of_direct_encounter_is_never_claimed_to_match(seed):
    rows = table(seed, ALL_PLAY_ALL)
    rows[-1]["DE"] = "7"  # no tie here is so large
    result = audit(rows)
    assert (result.columns[0].code, result.columns[0].matched) == ("DE", None)
    assert "DE" not in result.checked
    assert {"DE", "the figures in DE"} & set(result.unchecked)
    assert "No differences" not in tiebreak.export(result, "table").decode()


def test_places_made_by_another_order_of_the_columns():
    rows = table(0, ("SB", "BH"))
    for row in rows:
        row["SB"] = row.pop("SB")
    assert {column for _, column in found(rows)} == {"rank"}


@pytest.mark.parametrize("heading", ["TB1", "Wertung 1", "Доп1", "Spar.1"])
def test_places_are_held_to_a_numbered_column_in_any_language(heading):
    """Every tie is put the wrong way round."""
    rows = sorted(table(0, ("PS",)), key=lambda row: (-float(row["Pts."]), float(row["PS"])))
    for place, row in enumerate(rows, 1):
        row["Rk."], row[heading] = str(place), row.pop("PS")
    assert {column for _, column in found(rows)} == {"rank"}


def test_a_column_that_is_not_what_its_label_says():
    rows = [{key.replace("BH", "BH/C1"): text for key, text in row.items()} for row in table(0, ("BH", "SB"))]
    (difference,) = audit(rows).differences
    assert (difference.column, "its figures are Buchholz." in difference.explanation) == ("BH/C1", True)


def test_a_programs_own_treatment_of_unplayed_rounds_is_said_and_is_no_difference():
    rows, (cards, _) = table(1, ("BH", "SB")), event(1, ("BH", "SB"))
    for row in rows:
        # Opponents at their real scores, and an unplayed round at the player's own.
        player = int(row["No."])
        met = [opponent if result in "10=" else player for opponent, _, result in cards[player]]
        row["BH"] = f"{sum(generate.points(cards[each]) for each in met):g}"
        del row["Rk."]
    result = audit(rows)
    assert (result.verdict, result.unchecked, "unplayed rounds" in result.columns[0].note) == ("correct", ("BH",), True)


@pytest.mark.parametrize("seed", SEEDS)
def test_places_decided_at_or_after_an_unknown_column_are_unchecked(seed):
    rng = random.Random(seed)
    rows = table(seed, ("BH", "SB"), labelled=False)
    for row in rows:
        row["TB1"] = str(rng.randrange(100, 104))
    rows.sort(key=lambda row: (-float(row["Pts."]), rng.random()))
    rows = [row | {"Rk.": str(place)} for place, row in enumerate(rows, 1)]
    result = audit(rows)
    assert (result.verdict, result.unchecked[0], result.checked[-1]) == ("correct", "TB1", "the places by PTS")
    assert {column for _, column in found(swapped(rows, rows[0], rows[-1]))} == {"rank"}


def test_a_go_table_whose_scores_are_unknown_has_no_flood():
    lines = shared("go/mcmahon-2025-absences.h9").read_text("utf-8").splitlines()
    start = next(at for at, line in enumerate(lines) if line.startswith("; Pl"))
    cut = lines[start + 1].index(" 24 ")
    rows = [line[:cut] + line[cut + 18 :] for line in lines[start + 1 :]]
    result = tiebreak.audit(tiebreak.read("\n".join([*lines[:start], *rows]).encode()))
    assert (result.verdict, result.unchecked) == ("unchecked", ("the places",))


def test_columns_are_named_in_words_and_other_games_are_left_out():
    columns = audit(table(0, ALL_PLAY_ALL, labelled=False)).columns
    assert [each.name for each in columns] == ["Direct encounter", "Wins", "Sonneborn-Berger"]
    books = {other.rules for each in columns for other in each.also_fits}
    assert "fide-2024" in books
    assert not books & {"go", "mtg", "pokemon"}
