"""What Python draws for the crosstable, the arbiter's decisions and the what-if tab. The events are invented."""

import json
import re
from html import unescape
from io import BytesIO

import pytest

import tiebreak
from tests.support.cases import EXAMPLES
from tests.support.decision_files import FOUR, OPEN, POSTED
from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import respond

CARDS = "Round,Player 1,Player 2,Result\n1,Ada,Bram,2-1\n1,Cleo,Dara,2-0\n2,Ada,Cleo,\n2,Bram,Dara,\n"


def view(name, text=FOUR, **fields):
    content = text.encode() if isinstance(text, str) else text
    pairs = [(key, each) for key, value in fields.items() for each in (value if isinstance(value, list) else [value])]
    return json.loads(respond(Request("POST", f"/view/{name}", [("file", Upload("e", BytesIO(content))), *pairs])).body)


def plain(html):
    return " ".join(unescape(re.sub("<[^>]+>", "", html)).split())


def listed(text=FOUR, **fields):
    return [plain(each) for each in re.findall("<li.*?</li>", view("decisions", text, **fields)["html"], re.S)]


def offered(html):
    return [unescape(each) for each in re.findall('<button name="value" value="([^"]+)"', html)]


def chosen(answer):
    return re.findall(r'type="radio"[^>]* value="([^"]+)"[^>]* checked', answer["boards"])


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"correct": "Ada:Bram=1-0"}, "Round 3: Ada beat Bram, in place of ½-½"),
        ({"correct": "Cleo:Ada=+/-"}, "Round 1: Cleo beat Ada by forfeit, in place of 0-1"),
        ({"penalty": "ada=0.5"}, "Ada has a penalty of 0.5 points"),
        ({"penalty": "Ada=-1"}, "Ada has a bonus of 1 point"),
        ({"penalty": ["Ada=1", "Ada=1"]}, "Ada has a penalty of 1 point, 2 times"),
        ({"exclude": "Dara"}, "Dara is excluded, with no place and no prize"),
        ({"withdrawn": "Dara"}, "Dara withdrew"),
        ({"playoff": "Bram>Ada@2"}, "Play-off after round 2: Bram, then Ada"),
        ({"lots": "7", "scoring": "nonsense"}, "Lots settle every tie that remains, drawn from the number 7"),
    ],
)
def test_a_decision_is_listed_in_words(fields, words):
    assert listed(**fields) == [f"{words} Take back"]


def test_a_decision_that_stops_the_ranking_can_be_undone():
    assert "error" in view("standings", penalty="Nobody=1")
    html = view("decisions", penalty="Nobody=1")["html"]
    assert 'data-remove="penalty" value="Nobody=1"' in html
    assert "does not fit" in html
    assert 'data-remove="exclude"' in view("decisions", "\x00 no event", exclude="Ada")["html"]


def test_decisions_in_an_exported_trf_are_listed_and_undone():
    table = tiebreak.standings(tiebreak.read(FOUR.encode()), correct=["Ada:Bram=1-0"], penalty=["Cleo=0.5"])
    trf = tiebreak.export(table, "trf")
    assert listed(trf) == [
        "Round 3: Ada beat Bram, in place of ½-½ (stored in the file) Take back",
        "Cleo has a penalty of 0.5 points (stored in the file) Take back",
    ]
    undone = dict(re.findall(r'data-add="(\w+)" value="([^"]+)"', view("decisions", trf)["html"]))
    assert listed(trf, **undone) == []
    again = tiebreak.standings(tiebreak.read(trf), **{field: [text] for field, text in undone.items()})
    assert [row.values["PTS"] for row in again] == [2.5, 2.5, 0.5, 0.5]


def test_a_game_is_offered_with_white_first():
    html = view("choices", about="game", player="Ada", round="2")["html"]
    assert "Round 2: Dara against Ada" in html
    assert offered(html) == ["1-0", "½-½", "0-1", "+/-", "-/+", "-/-"]
    assert re.findall('value="([^"]+)" aria-current', html) == ["0-1"]


def test_a_card_match_is_offered_with_game_scores():
    html = view("choices", CARDS, rules="mtg", about="game", player="Ada", round="1")["html"]
    assert {"2-0", "2-1", "1-2", "0-0-3"} <= set(offered(html))


def test_every_score_offered_for_a_team_match_is_taken():
    teams = (EXAMPLES / "teams.csv").read_bytes()
    html = view("choices", teams, about="game", player=tiebreak.read(teams).players[0].id, round="1")["html"]
    game = unescape(re.findall('name="subject" value="([^"]+)"', html)[-1])
    assert "2.5-1.5" in offered(html)
    for score in offered(html):
        assert "changes" in view("decide", teams, decision="correct", subject=game, value=score), score


def test_a_second_correction_replaces_the_first_however_that_was_spelt():
    asked = {"decision": "correct", "subject": "Ada:Bram@3", "correct": ["bram:ada=1-0", "Cleo:Dara=1-0"]}
    assert view("decide", value="1-0", **asked)["changes"] == {"correct": ["Cleo:Dara@3=1-0", "Ada:Bram@3=1-0"]}
    assert view("decide", value="½-½", **asked)["changes"] == {"correct": ["Cleo:Dara@3=1-0"]}


def test_a_penalty_replaces_that_players_own():
    answer = view("decide", decision="bonus", subject="Ada", value="0,5", penalty=["ada=1", "Bram=1"])
    assert answer["changes"] == {"penalty": ["Bram=1", "Ada=-0.5"]}


def test_a_decision_that_cannot_stand_is_refused():
    assert "error" in view("decide", decision="penalty", subject="Ada", value="some")
    assert "error" in view("decide", decision="exclude", subject="Ada", exclude=["Bram", "Cleo", "Dara"])


def test_a_play_off_keeps_the_others_and_names_an_earlier_round():
    asked = {"decision": "playoff", "order": ["Bram", "Ada"], "playoff": ["Ada>Bram", "Dara>Cleo"]}
    assert view("decide", **asked)["changes"] == {"playoff": ["Dara>Cleo@3", "Bram>Ada@3"]}
    assert view("decide", after_round="2", **asked)["changes"] == {
        "playoff": ["Ada>Bram@3", "Dara>Cleo@3", "Bram>Ada@2"]
    }


def test_names_stay_text():
    text = FOUR.replace("Ada", "<i>{Ada}")
    for html in (
        view("choices", text, about="game", player="Bram", round="3")["html"],
        view("choices", text, about="place", player="Bram")["html"],
        view("decisions", text, correct="Bram:Ada=1-0")["html"],
        view("crosstable", text)["html"],
    ):
        assert "&lt;i&gt;{Ada}" in html
        assert "<i>" not in html


def test_fixed_results_that_no_longer_fit_are_set_aside_and_kept():
    answer = view("whatif", OPEN, top="1", assume=["Bram:Ada=1-0", "Ada:Cleo@1=0-1", "Zed:Ada=1-0"], player="Zed")
    assert chosen(answer) == ["Ada:Bram@3=0-1"]
    assert "Ada against Cleo in round 1, 0-1; Zed:Ada=1-0" in plain(answer["html"])
    assert "The chosen player is set aside" in answer["html"]
    assert 'value="Ada:Cleo@1=0-1" data-fixed' in answer["boards"]


@pytest.mark.parametrize(("way", "status"), [("in", "clinched"), ("out", "eliminated")])
@pytest.mark.parametrize("text", [OPEN, POSTED, CARDS])
def test_a_route_fixes_its_results(text, way, status):
    asked = {"top": "1", "player": "Ada", "rules": "mtg" if text == CARDS else ""}
    route = json.loads(re.search(f"id=\"way-{way}\" data-fixes='([^']+)'", view("whatif", text, **asked)["boards"])[1])
    tried = view("whatif", text, assume=route, **asked)
    assert f"for Ada to finish first: {status}" in plain(tried["boards"])
    assert sorted(chosen(tried)) == sorted(route)


def test_only_card_games_offer_an_intentional_draw():
    assert "=ID" not in view("whatif", OPEN)["boards"]
    assert chosen(view("whatif", CARDS, rules="mtg", assume="Ada:Cleo@2=ID")) == ["Ada:Cleo@2=ID"]


def test_pasted_pairings_make_the_boards():
    answer = view("whatif", POSTED, top="2", pasted_pairings="Ada vs Dara\nBram vs Cleo\n", assume="Ada:Dara=ID")
    assert chosen(answer) == ["1:4=ID"]


def test_a_category_has_its_own_controls():
    event = (EXAMPLES / "last-round.trf").read_bytes()
    assert view("whatif", event, rating_below="2000") == view("whatif", event, only="rating_below=2000")
    assert "within the category" in view("whatif", event, rating_below="2000")["html"]


def test_the_play_offs_of_an_exported_file_are_listed_beside_new_ones_and_outlast_one_of_another_round():
    exported = tiebreak.export(
        tiebreak.standings(tiebreak.read(FOUR.encode()), playoff=["Bram>Ada", "Dara>Cleo"]), "trf"
    )
    stored = ["Play-off: Bram, then Ada Take back", "Play-off: Dara, then Cleo Take back"]
    assert listed(exported) == stored
    assert listed(exported, playoff=["Bram>Ada@3", "Cleo>Dara"]) == [stored[0], "Play-off: Cleo, then Dara Take back"]
    table = tiebreak.standings(tiebreak.read(exported), playoff=["Ada>Bram@2"])
    assert [(row.rank, row.name) for row in table][:2] == [(1, "Bram"), (2, "Ada")]
    assert [row.name for row in tiebreak.standings(tiebreak.read(tiebreak.export(table, "trf")))][:2] == ["Bram", "Ada"]
