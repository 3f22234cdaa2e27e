"""The event's own draw rate, on an invented event, against chances worked out by hand."""

import pytest

import tiebreak
from tests.support import generate

# Three of the four finished games are drawn. Cy has 1½ points, and is sure of first place only with a win.
GAMES = """Round,White,Black,Result
1,Ann,Bob,1/2-1/2
1,Cy,Di,1-0
2,Ann,Cy,1/2-1/2
2,Bob,Di,1/2-1/2
3,Ann,Di,*
3,Bob,Cy,*
"""
RATE = (3 + 4 * 0.3) / (4 + 4)


def forecast(**question):
    return tiebreak.whatif(tiebreak.read(GAMES.encode()), top=1, tiebreaks="PTS", model="event", **question)


def chance(result, name):
    return next(each.chance for each in result.players if name in (each.name, each.id))


def test_the_rate_comes_from_the_finished_games_and_is_shown():
    result = forecast()
    assert result.model == "event"
    assert chance(result, "Bob") == pytest.approx((1 - RATE) / 2)  # Bob is first, or level, exactly when he wins
    assert any("3 of 4 drawn (75%)" in each for each in result.assumptions)


def test_an_assumed_draw_is_not_a_finished_game():
    assert chance(forecast(assume="Ann:Di=1/2-1/2"), "Bob") == pytest.approx((1 - RATE) / 2)


def test_before_any_game_the_usual_rate_stands_in():
    assert any("No game is finished" in each for each in forecast(after_round=0).assumptions)


def test_a_second_draw_rate_is_refused():
    with pytest.raises(tiebreak.OptionError, match="its own draw rate"):
        forecast(draw_rate=0.2)


def test_a_rated_event_keeps_its_default():
    event = tiebreak.read(generate.swiss(1, 10, 4, upsets=0, open_last=True).encode())
    assert tiebreak.whatif(event).model == "elo"
    assert tiebreak.whatif(event, model="event").model == "event"
