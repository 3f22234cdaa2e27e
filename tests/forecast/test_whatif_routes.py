"""Routes against the plain way: every outcome that fits a route is written into the event, and ranked."""

import pytest

import tiebreak
from tests.support.forecasts import CARDS, MATCHES, PLAIN, check_routes, each_outcome, invented
from tiebreak.forecast import counting_scenarios as run
from tiebreak.forecast.chances import Prospect
from tiebreak.reports.routes import unsettled_line, ways

EVENTS = [(PLAIN, "BH/C1,SB", False), (PLAIN, "DE,BH", False), (PLAIN, "DE,SB", True), (CARDS, None, False)]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(("scores", "codes", "all_play_all"), [*EVENTS, (MATCHES, None, False)])
def test_every_route_holds_however_the_other_games_end(seed, scores, codes, all_play_all, monkeypatch):
    games, field, kind = invented(seed, 6 if all_play_all else 10, 4, 3, scores, all_play_all)
    options = {"rules": "mtg"} if scores == CARDS else {"tiebreaks": codes}
    outcomes = each_outcome(games, field, kind, scores, **options)
    event = tiebreak.tournament(games, field, **kind)
    exact = tiebreak.whatif(event, top=3, **options)
    monkeypatch.setattr(run, "_SMALL", 0)
    monkeypatch.setattr(run, "_MOST_ENUMERATED", 0)
    searched = tiebreak.whatif(event, top=3, samples=1, **options)
    assert not searched.exact
    check_routes(exact, games, outcomes)
    check_routes(searched, games, outcomes)
    for player in [each for each in searched.players if each.route_in][:1]:
        assert (
            tiebreak.whatif(event, top=3, player=player.id, assume=player.route_in, **options).focus.player.chance == 1
        )


@pytest.mark.parametrize(("until", "when"), [(None, ""), (4, " after round 4")])
def test_route_sentences_say_how_far_the_forecast_looks(until, when):
    player = Prospect("1", "Ann", 0.0, "open", None, None, None, ["1:2=0-1"], "", "Bob beats Ann")
    no_way_in, way_out = (block.text for block in ways(player, until))
    assert no_way_in.startswith(f"No way in{when} was")
    assert way_out.startswith(f"One way out{when}:")
    assert f"no way in{when}," in unsettled_line([player], until)[0].text


def test_the_unsettled_who_are_not_named_are_all_counted():
    players = [Prospect(str(at), f"P{at}", 0.0, "open", None, None, None) for at in range(1, 31)]
    assert unsettled_line(players, None)[0].text.endswith("P8, P9 and 21 more.")
