"""Saved events, newer files and lists side by side. Every event here is invented."""

import pytest

import tiebreak
from tiebreak import Player

HEADING = "Round,White,Black,Result\n"
OPEN = "1,Ada Cole,Ben Shah,1-0\n1,Cleo Nash,Dov Levy,1-0\n2,Cleo Nash,Ada Cole,0-1\n2,Dov Levy,Ben Shah,0-1\n"
ROUND_3 = "3,Ada Cole,Dov Levy,0-1\n3,Ben Shah,Cleo Nash,0-1\n"
MINOR = "1,Eve Pike,Finn Roe,0-1\n1,Gia Shah,Hal Ward,1-0\n2,Finn Roe,Gia Shah,1-0\n2,Hal Ward,Eve Pike,1-0\n"
NAMES = ["Ada Cole", "Ben Shah", "Cleo Nash", "Dov Levy", "Eve Pike", "Finn Roe", "Gia Shah", "Hal Ward"]
ROSTER = ("Name,Club\n" + "".join(f"{name},Elm\n" for name in NAMES)).encode()


def file(name, games):
    return name, (HEADING + games).encode()


def festival(**sections):
    rows = (f"{name},{row}\n" for name, games in sections.items() for row in games.splitlines())
    return "festival.csv", f"Section,{HEADING}{''.join(rows)}".encode()


def fund(money, section=None):
    where = f"section = {section!r}" if section else ""
    return f'version = 2\n[[category]]\nname = "Top"\nmoney = [{money}]\n{where}'.encode()


def kept(source, **options):
    return "kept.tiebreak", tiebreak.save(source, **options).content


def codes(result):
    return [(notice.level, notice.code) for notice in result.notices if notice.level != "note"]


def points(event, section):
    return {row.name: row.values["PTS"] for row in tiebreak.standings(event.only(section))}


def test_a_section_called_by_a_number_is_found_by_its_name():
    event = festival(**{"2": OPEN, "3": MINOR})
    assert [each.name for each in tiebreak.prizes(event, fund=fund(10, "2")).awards] == ["Ada Cole"]
    assert tiebreak.read(event, event="2").players[0].name == "Ada Cole"


def test_a_fund_does_not_take_one_section_for_another():
    event = festival(U1200=OPEN, Minor=MINOR)
    for call in (tiebreak.prizes, tiebreak.save):
        with pytest.raises(tiebreak.InputError, match="U12"):
            call(event, fund=fund(10, "U12"))


def test_saved_events_with_different_funds_are_not_paid_from_the_first():
    both = [kept(file("open.csv", OPEN), fund=fund(10)), kept(file("minor.csv", MINOR), fund=fund(500))]
    with pytest.raises(tiebreak.OptionError, match="differ in their funds"):
        tiebreak.prizes(both)
    assert [each.money for each in tiebreak.prizes(both, fund=fund(7)).awards] == [7, 7]


def test_two_saved_copies_of_a_section_are_a_question():
    assert ("question", "players-in-common") in codes(tiebreak.read([kept(file("open.csv", OPEN))] * 2))


def test_an_older_file_beside_a_saved_event_is_a_question():
    event = tiebreak.read([kept(file("open.csv", OPEN + ROUND_3)), file("old.csv", OPEN)])
    assert codes(event) == [("question", "newer-lacks-games")]


def test_a_newer_file_keeps_its_sections_name_and_decisions_when_a_list_is_added():
    saved = kept(festival(Open=OPEN, Minor=MINOR), penalty="Ada Cole=0.5")
    newer = [saved, file("round3.csv", OPEN + ROUND_3)]
    for event in (tiebreak.read(newer, players=ROSTER), tiebreak.read(kept(newer), players=ROSTER)):
        assert (event.section_names, codes(event)) == (("Open", "Minor"), [])
        assert points(event, "Open")["Ada Cole"] == 1.5 and points(event, "Open")["Cleo Nash"] == 2
        assert {player.club for player in event.players} == {"Elm"}


def test_two_files_of_one_name_both_stay():
    saved = kept([kept(file("results.csv", OPEN)), file("results.csv", MINOR)])
    assert [player.name for player in tiebreak.read(saved, players=ROSTER).players] == NAMES


def test_a_built_section_gets_its_details_from_the_list():
    built = tiebreak.tournament([tiebreak.Game(1, "Eve Pike", "Finn Roe", "1-0")], name="Minor")
    assert {player.club for player in tiebreak.read([built, file("open.csv", OPEN)], players=ROSTER).players} == {"Elm"}


def test_one_saved_section_of_a_file_takes_a_newer_file_and_a_neighbour():
    whole = festival(Open=OPEN, Minor=MINOR)
    first, second = (kept(tiebreak.read(whole, event=name)) for name in ("Open", "Minor"))
    assert tiebreak.read([first, file("round3.csv", OPEN + ROUND_3)]).rounds == 3
    assert tiebreak.read([first, second], players=ROSTER).section_names == ("Open", "Minor")


def test_namesakes_in_two_sections_have_a_line_each():
    lines = [f"{name},{'Open' if at < 4 else 'Minor'},{1000 + at}\n" for at, name in enumerate(NAMES)]
    roster = ("Name,Section,Rating\n" + "".join(lines)).replace("Eve Pike", "Ada Cole").encode()
    event = tiebreak.read(festival(Open=OPEN, Minor=MINOR.replace("Eve Pike", "Ada Cole")), players=roster)
    assert [player.rating for player in event.players if player.name == "Ada Cole"] == [1000, 1004]


def test_an_edit_names_one_section_and_finds_a_name_in_any_order():
    event = tiebreak.read(festival(Open=OPEN, Minor=MINOR))
    event = tiebreak.edit(event, section="Open", name="Major", players=[Player("Cole, Ada", rating=2200)])
    assert event.section_names == ("Major", "Minor")
    assert [player.rating for player in event.section("Major").players] == [2200, None, None, None]


def test_two_players_of_different_sections_are_not_compared():
    with pytest.raises(tiebreak.OptionError, match="is in Minor"):
        tiebreak.explain(tiebreak.read(festival(Open=OPEN, Minor=MINOR)), "Ada", "Eve")


def test_the_sections_of_standings_alone():
    mixed = b"Name,Section,Points\nEve Pike,Minor,5\nAda Lark,Open,4\nBen Moss,open,3\nFay Roth,Minor,1\n"
    assert tiebreak.read(mixed).section_names == ("Minor", "Open")
    with pytest.raises(tiebreak.InputError, match="line 4: the section is missing"):
        tiebreak.read(mixed.replace(b",open,", b",,"))
    blocks = (
        b"Section,Rank,Name,Points,BH\nOpen,1,Ada Lark,4,10\n,2,Ben Moss,3,9\nMinor,1,Eve Pike,5,8\n,2,Fay Roth,1,3"
    )
    assert codes(tiebreak.read(blocks)) == []


MAY = file("may.csv", OPEN + ROUND_3)
JUNE = file("june.csv", OPEN.replace("Cole,0-1", "Cole,1-0"))


def totals(series):
    return {row.name: row.values["PTS"] for row in series.standings}


def test_a_corrected_file_in_a_season_is_a_question_and_the_old_one_can_be_taken_out():
    both = [kept(tiebreak.series([MAY])), file("may.csv", OPEN + ROUND_3.replace("Levy,0-1", "Levy,1-0"))]
    assert codes(tiebreak.series(both)) == [("question", "event-nearly-twice")]
    assert totals(tiebreak.series(both, without="1"))["Ada Cole"] == 3
    assert len(tiebreak.series([both[0], kept(MAY)]).events) == 1


def test_a_season_remembers_exclusions_scoring_and_its_list():
    season = kept(tiebreak.series([MAY], exclude="Ada Cole", scoring="3-1-0", players=ROSTER))
    series = tiebreak.series([season, JUNE])
    assert totals(series) == {"Cleo Nash": 12, "Ben Shah": 6, "Dov Levy": 3}
    assert {player.club for player in series.season.events[1].players} == {"Elm"}


def test_a_list_beside_a_season_is_for_the_events_that_it_holds():
    assert len(tiebreak.series([kept(tiebreak.series([MAY]))], players=ROSTER, only="club=Elm").standings) >= 4


def test_a_wrong_join_can_be_undone():
    short = file("june.csv", OPEN.replace("Ben Shah", "B. Shah"))
    season = kept(tiebreak.series([MAY, short], means="B. Shah=Ben Shah"))
    assert totals(tiebreak.series([season]))["Ben Shah"] == 2
    assert totals(tiebreak.series([season], means="B. Shah=B. Shah"))["B. Shah"] == 1


def test_a_season_is_not_overwritten_by_one_that_lacks_its_events(cli, saved, tmp_path):
    may, june = (saved(content.decode(), name) for name, content in (MAY, JUNE))
    season = tmp_path / "season.tiebreak"
    for _ in range(2):
        assert cli("series", may, "-o", season).status == 0
    before = season.read_bytes()
    assert "will not be overwritten" in cli("series", june, "-o", season).err and season.read_bytes() == before
    assert cli("series", season, june, "--without", 1, "-o", season).status == 0
    assert len(tiebreak.series([season]).events) == 1 and season.read_bytes() != before
