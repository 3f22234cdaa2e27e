"""Intentional draws against a count of all outcomes, and how far a forecast says that it looks."""

import random
from importlib.resources import files
from itertools import product

import pytest
from fastapi.testclient import TestClient

import tiebreak
from tests.support.forecasts import CARDS, MATCHES, PLAIN, each_outcome, invented
from tiebreak.forecast.intentional_draws import agreed_draws
from tiebreak.server.host import create_app

GAINS = ((3, 0), (1, 1), (0, 3))


def counted(points, tables, top):
    """The plain way: a table draws if no outcome of the rest leaves either player at risk on points."""
    agreed = []
    for at in sorted(range(len(tables)), key=lambda at: sorted(-points[p] for p in tables[at])):
        safe = True
        for results in product(*([(1, 1)] if each in [*agreed, at] else GAINS for each in range(len(tables)))):
            final = list(points)
            for (first, second), (own, other) in zip(tables, results, strict=True):
                final[first] += own
                final[second] += other
            safe = safe and all(sum(score >= final[p] for score in final) <= top for p in tables[at])
        if safe:
            agreed.append(at)
    return agreed


def test_tables_draw_just_where_a_count_of_all_outcomes_says_so():
    rng, drawn = random.Random(1), 0
    for _ in range(300):
        points = sorted((rng.randrange(13) for _ in range(rng.randint(4, 9))), reverse=True)
        seats = sorted(range(len(points)), key=lambda player: player + 3 * rng.random())
        tables, top = list(zip(seats[::2], seats[1::2], strict=False)), rng.randint(1, 6)
        expected = counted(points, tables, top)
        assert agreed_draws(points, tables, top, (3, 1, 0)) == expected
        drawn += len(expected)
    assert drawn > 100


def card_event(seed, players=10):
    games, field, kind = invented(seed, players, 4, players, CARDS)
    return tiebreak.tournament(games, players=field, **kind)


@pytest.mark.parametrize("draw_rate", [None, 0])
def test_a_forecast_draws_the_same_tables_and_says_when_that_matters(draw_rate):
    drawn = hinted = 0
    for seed, top in product(range(4), (2, 3, 4, 6)):
        event, asked = card_event(seed), {"top": top, "rules": "mtg", "draw_rate": draw_rate}
        plain, found = tiebreak.whatif(event, **asked), tiebreak.whatif(event, intentional_draws=True, **asked)
        ids = [row.id for row in plain.standings]
        points = [next(iter(row.values.values())) for row in plain.standings]
        tables = [(ids.index(board.first), ids.index(board.second)) for board in plain.boards]
        expected = [board[1:3] for board in found.intentional_draws]
        assert {plain.boards[at][1:3] for at in counted(points, tables, top)} <= set(expected)
        typed = tiebreak.whatif(event, assume=[f"{a}:{b}=0-0-3" for a, b in expected], **asked)
        short = tiebreak.whatif(event, assume=[f"{a}:{b}=ID" for a, b in expected], **asked)
        chances = [{each.id: each.chance for each in one.players} for one in (found, typed, short, plain)]
        assert chances[0] == pytest.approx(chances[1]) == chances[2]
        said = any(notice.code == "draws-would-matter" for notice in plain.notices)
        assert expected or not said
        if chances[0] != pytest.approx(chances[3]):
            assert said
            hinted += 1
        drawn += len(expected)
        for player, _ in expected:
            focus = tiebreak.whatif(event, intentional_draws=True, player=player, **asked).focus
            assert focus.after["draw"].status == "clinched"
    assert drawn
    assert hinted


def test_the_own_draw_is_shown_without_a_draw_rate():
    event, asked = card_event(1), {"top": 4, "rules": "mtg", "draw_rate": 0}
    for board in tiebreak.whatif(event, **asked).boards:
        focus = tiebreak.whatif(event, player=board.first, **asked).focus
        typed = tiebreak.whatif(event, player=board.first, assume=f"{board.first}:{board.second}=1-1", **asked).focus
        assert list(focus.after) == ["win", "draw", "loss"]
        assert focus.after["draw"].chance == pytest.approx(typed.player.chance)
        assert focus.condition.endswith("no other open game is drawn.")


KINDS = {
    "chess": ({"players": 10, "still_open": 5}, {}),
    "pokemon": ({"players": 10, "still_open": 5}, {"rules": "pokemon"}),
    "magic": ({"players": 10, "still_open": 5, "scores": CARDS}, {"rules": "mtg"}),
    "teams": ({"players": 8, "still_open": 4, "scores": MATCHES}, {}),
    "category": ({"players": 10, "still_open": 5}, {"only": "rating_below=2200"}),
    "several rounds": ({"players": 6, "still_open": 5, "all_play_all": True}, {}),
}
# Events in which a table draws. In these, a route that ignored draws was undone by the draw that it made safe.
SEEDS = {"chess": (3, 6), "category": (0,), "several rounds": (5,)}


@pytest.mark.parametrize("name", KINDS)
def test_draws_are_safe_and_routes_hold_in_every_outcome(name):
    shape, options = KINDS[name]
    scores, drawn, replayed = shape.get("scores", PLAIN), 0, 0
    for seed in SEEDS.get(name, (6,)):
        games, field, kind = invented(seed, rounds=4, **shape)
        event, outcomes = tiebreak.tournament(games, field, **kind), each_outcome(games, field, kind, scores, **options)
        tables = [{game.first, game.second} for game in games if game.second and not game.result]
        for top, draw_rate in product((2, 3, 4), (None, 0)):
            asked = {"top": top, "draw_rate": draw_rate, "intentional_draws": True, **options}
            found, left = tiebreak.whatif(event, **asked), outcomes
            for board in found.intentional_draws:
                left = after_a_draw(left, tables.index({board.first, board.second}), scores)
                assert all(max(ranks[board.first], ranks[board.second]) <= top for ranks in left.values())
                drawn += 1
            if name in ("chess", "pokemon", "category"):  # one round, and no game scores: no safe draw is missed
                assert len(found.intentional_draws) == len(safe_draws(outcomes, tables, found.standings, top))
            for each in found.players:
                for route, inside in ((each.route_in, True), (each.route_out, False)):
                    if route:
                        again = tiebreak.whatif(event, assume=route, player=each.id, **asked).focus.player
                        assert again.chance == pytest.approx(float(inside)), (seed, top, draw_rate, each.id, route)
                        replayed += 1
    assert drawn
    assert replayed


def after_a_draw(outcomes, at, scores=PLAIN):
    return {results: ranks for results, ranks in outcomes.items() if results[at] == scores[1]}


def safe_draws(outcomes, tables, standings, top):
    points, safe = {row.id: next(iter(row.values.values())) for row in standings}, []
    for table in sorted((t for t in tables if t <= points.keys()), key=lambda t: sorted(-points[p] for p in t)):
        left = after_a_draw(outcomes, tables.index(table))
        if all(ranks[player] <= top for ranks in left.values() for player in table):
            outcomes = left
            safe.append(table)
    return safe


def as_csv(games):
    rows = [f"{game.round},{game.first},{game.second or ''},{game.result}" for game in games]
    return "\n".join(["round,white,black,result", *rows])


def posted(path, games, **fields):
    with TestClient(create_app()) as client:
        return client.post(path, data=fields, files={"file": ("games.csv", as_csv(games))}).json()


def test_the_web_app_draws_the_same_tables_and_names_its_own_controls():
    games, asked = invented(1, 10, 4, 10, CARDS)[0], {"top": 6, "rules": "mtg"}
    expected = tiebreak.whatif(card_event(1), intentional_draws=True, **asked).intentional_draws
    found = posted("/api/whatif", games, intentional_draws="true", **asked)["intentional_draws"]
    assert expected
    assert [{each["first"], each["second"]} for each in found] == [set(each[1:3]) for each in expected]
    page = posted("/view/whatif", games, **asked)["html"]
    assert "“Intentional draws”" in page
    assert "“Draw rate”" in page
    assert "--" not in page.partition("<table")[0]


@pytest.mark.parametrize("last", [3, 4])  # more rounds follow the third, and the file does not say about the fourth
def test_a_saved_report_and_the_page_say_how_far_they_look(cli, tmp_path, last):
    games, _, _ = invented(1, 10, 4, 0)
    source, saved = tmp_path / "games.csv", tmp_path / "forecast.md"
    source.write_text(as_csv(games), encoding="utf-8")
    asked = ("--after-round", str(last - 1), "--player", "1", "--intentional-draws")
    cli("whatif", str(source), *asked, "-o", str(saved))
    page = posted("/view/whatif", games, after_round=last - 1, player="1")["html"]
    for text in (saved.read_text(encoding="utf-8"), page):
        assert text.count("in the top 3") == text.count(f"in the top 3 after round {last}") > 1
        assert f"These are the places after round {last}" in text


def test_the_last_of_a_stated_number_of_rounds_has_no_caveat(cli, tmp_path):
    source = files("tiebreak") / "examples" / "last-round.trf"
    saved = tmp_path / "forecast.md"
    cli("whatif", str(source), "--player", "Abara", "-o", str(saved))
    text = saved.read_text(encoding="utf-8")
    assert "in the top 3" in text
    assert "in the top 3 after round" not in text
    assert "These are the places after round" not in text
