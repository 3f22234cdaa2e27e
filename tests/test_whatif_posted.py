"""Forecasts from posted standings. Every player here is invented."""

import random
from itertools import product

import pytest
from fastapi.testclient import TestClient

import tiebreak
from tiebreak.model.errors import OptionError
from tiebreak.server.host import create_app

NAMES = ["Ada Lin", "Bo Ek", "Cy Dorn", "Di Fuchs", "Ed Gray", "Flo Hart", "Gus Ito", "Hal Jung", "Ivy Kerr"]
RECORDS = ["4-0-0", "4-0-0", "3-1-0", "3-1-0", "2-1-1", "1-3-0"]
OMW = ["66.0%", "61.5%", "70.0%", "57.3%", "50.0%", "40.0%"]


def pasted(heading="Rank\tPlayer\tRecord\tOMW%", gap="\t"):
    rows = [gap.join([str(at + 1), NAMES[at], RECORDS[at], OMW[at]]) for at in range(6)]
    return tiebreak.read("\n".join([heading, *rows]).encode())


@pytest.mark.parametrize("seed", range(25))
def test_chances_match_a_count_of_all_outcomes(seed):
    rng = random.Random(seed)
    count, top = rng.randint(4, 9), rng.randint(1, 5)
    rows = sorted(zip(rng.choices([6, 7, 9, 10, 12], k=count), rng.sample(range(33, 90), count), strict=True))[::-1]
    text = "Rank,Name,Points,OMW%\n" + "".join(f"{i + 1},{NAMES[i]},{p},{o}%\n" for i, (p, o) in enumerate(rows))
    seats = rng.sample(range(count), count)
    tables = list(zip(seats[::2], seats[1::2], strict=False))
    pairings = "".join(f"{NAMES[a]} vs {NAMES[b]}\n" for a, b in tables) + f"{NAMES[seats[-1]]} bye" * (count % 2)
    ways = [[(3, 0), (1, 1), (0, 3)] for _ in tables]

    def ends():
        for results in product(*ways):
            end = [points for points, _ in rows]
            end[seats[-1]] += 3 * (count % 2)
            for (a, b), (x, y) in zip(tables, results, strict=True):
                end[a], end[b] = end[a] + x, end[b] + y
            yield end

    agreeing = bool(seed % 2)
    for at in sorted(range(len(tables)), key=lambda at: sorted(-rows[p][0] for p in tables[at])) if agreeing else ():
        before, ways[at] = ways[at], [(1, 1)]
        if any(sum(score >= end[p] for score in end) > top for end in ends() for p in tables[at]):
            ways[at] = before
    found = tiebreak.whatif(
        tiebreak.read(text.encode()), pairings=pairings.encode(), top=top, intentional_draws=agreeing
    )
    by_name = {each["name"]: each for each in found.as_json()["players"]}
    every = list(ends())
    for p in range(count):
        low = sum(sum(score >= end[p] for score in end) <= top for end in every) / len(every)
        high = sum(sum(score > end[p] for score in end) < top for end in every) / len(every)
        kept = sum(sum((end[q], rows[q][1]) > (end[p], rows[p][1]) for q in range(count)) < top for end in every)
        assert (NAMES[p] in by_name) == (high > 0)
        if got := by_name.get(NAMES[p]):
            assert [got["chance_low"], got["chance"], got["chance_high"]] == pytest.approx(
                [low, kept / len(every), high]
            )
            assert got["status"] == ("clinched" if low == 1 else "open")


@pytest.mark.parametrize("layout", [(), ("Rank Name W-L-D OMW%", " "), ("Rank,Player,Match Record,OMW%", ",")])
def test_records_stand_for_points(layout):
    assert [row.values["PTS"] for row in tiebreak.standings(pasted(*layout))] == [12, 12, 9, 9, 7, 3]


def test_the_plain_sentence_and_pairing_down():
    found = tiebreak.whatif(pasted(), top=1, player="Ada", draw_rate=0)
    assert "paired-down" in [each.code for each in found.notices]
    assert (
        "With a draw you are one of two on 13 points for one place, and now first of them on OMW, 4.5 ahead of second."
    ) in found.focus.condition


@pytest.mark.parametrize(
    "text",
    [
        "Round 5\nTable\tPlayer\tOpponent\n"
        "1\tAda Lin (4-0-0)\tCy Dorn (3-1-0)\n2\tBo Ek\tDi Fuchs\n1\tCy Dorn\tAda Lin",
        "Bo.\tNo.\t\tName\tRtg\tPts.\tResult\tPts.\t\tName\n1\t1\tFM\tLin, Ada\t2100\t4\t\t3\t\tDorn, Cy\n"
        "2\t2\t\tEk, Bo\t1900\t4\t\t3\t\tFuchs, Di\n3\t5\t\tGray, Ed\t0\t2\t0\t\t\tnot paired",
        "1\nAda Lin\n4-0-0\nCy Dorn\n3-1-0\n2\nBo Ek\n4-0-0\nDi Fuchs\n3-1-0",
        "1:3\nBo vs Fuchs",
    ],
)
def test_pairings_as_they_are_pasted(text):
    boards = tiebreak.whatif(pasted(), pairings=text.encode()).boards
    assert [(each.first, each.second) for each in boards] == [("1", "3"), ("2", "4")]


@pytest.mark.parametrize(
    ("text", "named"), [("Ada Lin vs Zed Quill", "Zed Quill"), ("Ada Lin vs Bo Ek\nCy Dorn vs Bo Ek", "Bo Ek.*twice")]
)
def test_a_stranger_or_a_repeated_player_is_named(text, named):
    with pytest.raises(OptionError, match=named):
        tiebreak.whatif(pasted(), pairings=text.encode())


def test_the_route_takes_pairings():
    files = {
        "file": ("s.csv", b"Rank,Name,Record\n1,Ada Lin,3-0-0\n2,Bo Ek,3-0-0\n3,Cy Dorn,2-1-0\n4,Di Fuchs,1-2-0"),
        "pairings": ("tables.txt", b"Ada Lin vs Bo Ek\nCy Dorn vs Di Fuchs"),
    }
    with TestClient(create_app()) as client:
        found = client.post("/api/whatif", data={"top": 2, "intentional_draws": True}, files=files).json()
    assert [(each["first"], each["second"]) for each in found["intentional_draws"]] == [("1", "2")]
    assert [(each["id"], each["status"]) for each in found["players"]] == [("1", "clinched"), ("2", "clinched")]
