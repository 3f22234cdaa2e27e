"""A published table is ranked by its own tie-breaks. The small events here are invented."""

import random
from itertools import pairwise

import pytest

import tiebreak
from tests.support import generate
from tests.support.cases import case, case_names
from tiebreak.event.published import PrintedColumn
from tiebreak.messages.figures import show
from tiebreak.ranking.defaults import prepare
from tiebreak.ranking.printed_figures import Printed
from tiebreak.ranking.printed_list import recognition, shortlist
from tiebreak.ranking.printed_list.hints import hint
from tiebreak.ranking.printed_list.rulebook_views import RulebookViews
from tiebreak.reading.tables.text_around import legend

# Worked by hand. Cy and Bo have 2 points, and Di and Ed have 1. Cy beat Bo, and Ed beat Di.
CARDS = {
    "Al": ("4w1", "3b1", "6w1", 3),
    "Bo": ("5b1", "6w1", "3b0", 2),
    "Cy": ("6b1", "1w0", "2w1", 2),
    "Di": ("1b0", "5w0", "-1", 1),
    "Ed": ("2w0", "4b1", "-0", 1),
    "Fay": ("3w0", "2b0", "1b0", 0),
}
PROGRESSIVE = (6, 5, 4, 1, 2, 0)
BY_PROGRESSIVE = (1, 2, 3, 5, 4, 6)


def table(places=BY_PROGRESSIVE, below="", **columns):
    lines = [["Rk.", "SNo", "Name", "1.Rd", "2.Rd", "3.Rd", "Pts.", *columns]]
    for at, (name, card) in enumerate(CARDS.items()):
        lines.append([places[at], at + 1, name, *card, *(column[at] for column in columns.values())])
    return "\n".join(";".join(map(str, line)) for line in lines) + "\n" + below


@pytest.fixture
def event(saved):
    return lambda *given, **columns: tiebreak.read(saved(table(*given, **columns), "event.csv"))


def names(standings):
    return " ".join(row.name for row in standings)


def told(result, code):
    return [notice for notice in result.basis.notices if notice.code == code]


def reasons(standings):
    notices = told(standings, "published-order") + told(standings, "published-order-brief")
    return [(notice.facts["why"]["phrase"], notice.level) for notice in notices]


@pytest.mark.parametrize(
    ("heading", "below", "ground"),
    [("Progr", "", "headings"), ("TB1", "", "figures"), ("Wtg1", "Wertung 1: Fortschrittswertung\n", "legend")],
)
def test_the_list_comes_from_the_table(event, heading, below, ground):
    standings = tiebreak.standings(event(BY_PROGRESSIVE, below, **{heading: PROGRESSIVE}))
    assert (standings.basis.tiebreaks, names(standings)) == (("PTS", "PS"), "Al Bo Cy Ed Di Fay")
    assert ground in standings.basis.assumed["tiebreaks"]
    assert not standings.warnings
    assert not reasons(standings)


def test_a_given_list_or_rulebook_wins(event):
    read = event(Progr=PROGRESSIVE)
    listed = tiebreak.standings(read, tiebreaks="DE")
    assert names(listed) == "Al Cy Bo Ed Di Fay"
    assert reasons(listed) == [("chosen_settings", "note")]
    basis = tiebreak.standings(read, rules="fide-2009").basis
    assert (basis.rules, basis.tiebreaks) == ("fide-2009", ("PTS", "PS"))


def test_direct_encounter_is_known_from_the_legend(event):
    read = event((1, 3, 2, 5, 4, 6), "Tie Break1: Direct Encounter (DE)\n", TB1=(0, 0, 1, 0, 1, 0))
    standings = tiebreak.standings(read)
    assert (standings.basis.tiebreaks, names(standings)) == (("PTS", "DE"), "Al Cy Bo Ed Di Fay")


def test_a_us_chess_table_takes_that_rulebook(event):
    # US Chess takes a point off the cumulative score for Di's bye.
    basis = tiebreak.standings(event(Cumul=(6, 5, 4, 0, 2, 0))).basis
    assert (basis.rules, basis.tiebreaks) == ("us-chess", ("PTS", "CUM"))


def test_a_wrong_figure_is_named(event):
    standings = tiebreak.standings(event((1, 3, 2, 5, 4, 6), Progr=(6, 3, 4, 1, 2, 0)))
    assert names(standings) == "Al Bo Cy Ed Di Fay"
    assert reasons(standings) == [("wrong_figure", "warning")]
    why = told(standings, "published-order")[0].facts["why"]
    assert (why["player"], why["printed"], why["counted"]) == ("Bo (2)", "3", "5")


def test_a_table_without_tiebreaks_says_that_it_is_reordered(event):
    assert reasons(tiebreak.standings(event((1, 2, 3, 4, 5, 6)))) == [("no_list", "note")]


UNKNOWN = {"TB1": (71, 93, 15, 88, 42, 60)}


def test_an_unknown_column_keeps_the_published_order(event):
    standings = tiebreak.standings(event((1, 2, 3, 4, 5, 6), **UNKNOWN))
    assert names(standings) == "Al Bo Cy Di Ed Fay"
    assert [row.values["TB1"] for row in standings] == list(UNKNOWN["TB1"])
    assert told(standings, "tiebreaks-as-printed")


def test_printed_figures_do_not_hold_for_an_earlier_round(event):
    standings = tiebreak.standings(event((1, 2, 3, 4, 5, 6), **UNKNOWN), after_round=2)
    assert standings.basis.tiebreaks == ("PTS",)
    assert told(standings, "printed-tiebreaks-left-out")
    assert not reasons(standings)


@pytest.mark.parametrize("columns", [UNKNOWN, {"Progr": (6, 5, 4, 1, 2, 0)}])
def test_every_command_takes_the_list(cli, saved, columns):
    path = saved(table((1, 2, 3, 4, 5, 6), **columns), "event.csv")
    code = "TB1" if "TB1" in columns else "PS"
    assert code in cli("explain", path, "Bo", "--format", "json").json["tiebreaks"]
    assert all(code in each["tiebreaks"] for each in cli("compare", path, "--format", "json").json["tables"])
    forecast = cli("whatif", path, "--after-round", 2, "--format", "json").json
    assert forecast["tiebreaks"] == (["PTS"] if code == "TB1" else ["PTS", "PS"])
    for form in ("table", "html", "csv", "trf"):
        assert cli("standings", path, "--format", form).status == 0


def test_a_trf_says_that_it_cannot_hold_a_printed_column(cli, saved):
    ran = cli("standings", saved(table((1, 2, 3, 4, 5, 6), **UNKNOWN), "event.csv"), "--format", "trf")
    assert any(line.startswith("###") and "TB1" in line for line in ran.out.splitlines())


def test_columns_are_recognised_once_for_an_event(event, monkeypatch):
    calls, recognised = [], recognition._recognised
    monkeypatch.setattr(recognition, "_recognised", lambda views: calls.append(1) or recognised(views))
    read = event(TB1=PROGRESSIVE)
    for round_ in (1, 2, 3):
        assert prepare(read.section(), {"after_round": round_}).basis.tiebreaks == ("PTS", "PS")
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("label", "line", "code"),
    [
        ("Des 1", "Desempate 1: Resultado particular", "DE"),
        ("Dép.2", "Départage 2: Buchholz Tie-Break Variable (2023) (Gamepoints, Cut1)", "BH/C1"),
        ("Доп1", "Дополнительный показатель1: Коэффициент Бухгольца", "BH"),
        ("PH 3", "Pomocné hodnocení3: Počet výher (WON)", "WON"),
        ("BucT", "", "BH"),
        ("Tr.", "", "BH/C1"),
        ("SoBerg", "", "SB"),
        ("TBrk[M]", "", "MM"),
        ("Mut. Res.", "", "DE"),
        ("CumOp", "", "OCUM"),
        ("U2", "Round 2: Buchholz", ""),
    ],
)
def test_legends_and_headings(label, line, code):
    assert hint(PrintedColumn(label, legend(line, label), ()), "fide").code == code


def is_in_published_order(standings, read):
    published = dict(zip((player.id for player in read.players), read.section().published.ranks, strict=True))
    places = sorted((row.rank, published[row.id]) for row in standings if published[row.id])
    return all(above[1] <= below[1] for above, below in pairwise(places))


# Its places 45 and 46 contradict its own SOSOS.
MISPLACED = {"go/swiss-2025-withdrawals"}


@pytest.mark.parametrize("name", case_names("real/*", "go/*", "wild/*"))
def test_a_published_order_is_reproduced_or_explained(name):
    path, expected = case(name)
    try:
        read = tiebreak.read(path)
    except tiebreak.TiebreakError:
        pytest.skip("The file is not read without options")
    if len(read.sections) > 1:
        pytest.skip("The file has several sections")
    if not read.section().inspection.layout or not any(read.section().published.ranks):
        assert not reasons(tiebreak.standings(read))
        return
    standings = tiebreak.standings(read)
    assert is_in_published_order(standings, read) != bool(reasons(standings))
    if expected.get("values") and name not in MISPLACED and not expected.get("options"):
        assert is_in_published_order(standings, read)
        assert standings.basis.rules in (expected["rules"], *expected.get("also_fits", ()))


def test_a_dated_event_keeps_its_edition(saved):
    path, _ = case("real/vega-2024-04-western-swiss")
    moved = path.read_bytes().replace(b"2024", b"2026")
    standings = tiebreak.standings(tiebreak.read(saved(moved, "moved.html")))
    assert (standings.basis.rules, standings.basis.tiebreaks) == ("fide-2026", ("PTS", "BH", "BH/C1"))
    assert told(standings, "columns-follow-other-edition")
    assert set(reasons(standings)) == {("other_edition", "warning")}


def test_direct_encounter_may_be_printed_as_places(event):
    standings = tiebreak.standings(event((1, 3, 2, 5, 4, 6), DE=(0, 2, 1, 2, 1, 0)))
    assert (standings.basis.tiebreaks, names(standings)) == (("PTS", "DE"), "Al Cy Bo Ed Di Fay")


@pytest.mark.parametrize("sample", [3, 12, 300])
def test_a_sample_of_the_players_loses_none_of_the_best_candidates(monkeypatch, sample):
    """The reference is every candidate worked out for everyone. Slips fall inside the sample and outside it."""
    monkeypatch.setattr(shortlist, "_SAMPLE", sample)
    rng = random.Random(sample)
    text = generate.trf(generate.swiss_cards(rng, 30, 5), ratings=generate.rated(rng, 30))
    views = RulebookViews(tiebreak.read(text.encode()).section(), {})
    short = shortlist.Shortlist([views.view(book) for book in views.books])

    def best(printed, candidates):
        hits = [int(printed.agrees(each.values).sum()) for each in candidates]
        return [(each.code, each.book.name) for each, count in zip(candidates, hits, strict=True) if count == max(hits)]

    for source in rng.sample(views.candidates, 10):
        texts = [show(value, 2) for value in source.values.numbers()]
        for at in rng.sample(range(30), rng.choice([0, 1, 4, 20])):
            texts[at] = rng.choice(["", "1", "7.5"])
        printed = Printed(PrintedColumn(label="TB1", legend="", texts=tuple(texts)))
        assert best(printed, short.for_column(printed)) == best(printed, views.candidates)


def test_the_game_points_in_a_team_trf_are_no_list():
    """Teams 1 and 2 draw their match on two boards."""
    cards = {1: [(3, "w", "1")], 2: [(4, "b", "0")], 3: [(1, "b", "0")], 4: [(2, "w", "1")]}

    def listed(figures):
        teams = [f"310 {n:3} {f'Team {n}':32}{'':14}{figures:19}{2 * n - 1:4} {2 * n:4}" for n in (1, 2)]
        event = tiebreak.read(generate.trf(cards, system="Team Swiss", extra=teams).encode())
        assert bool(event.section().published.columns) == bool(figures)
        return tiebreak.standings(event).basis.tiebreaks

    assert listed("   1.0    1.0   1") == listed("")
