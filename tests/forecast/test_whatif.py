"""Forecasts against the plain way: write each outcome into the event, and rank it."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tiebreak
from tests.support import generate
from tests.support.cases import case
from tests.support.differential import MANDATORY
from tests.support.forecasts import CARDS, MATCHES, PLAIN, check, each_outcome, invented
from tiebreak import Game
from tiebreak.forecast import counting_scenarios as run


@pytest.fixture(params=["everyone", "contenders only"])
def pruning(request, monkeypatch):
    if request.param != "everyone":
        monkeypatch.setattr(run, "_SMALL", 0)


@pytest.mark.parametrize("all_play_all", [False, True])
@pytest.mark.parametrize("book", [book.name for book in tiebreak.rules().rulebooks])
def test_a_forecast_equals_the_standings_of_each_outcome(pruning, book, all_play_all):
    scores = CARDS if book.startswith("mtg") else PLAIN
    games, field, kind = invented(len(book), 6 if all_play_all else 11, 4, 4, scores, all_play_all)
    outcomes = each_outcome(games, field, kind, scores, rules=book)
    for top in (1, 3):
        result = tiebreak.whatif(tiebreak.tournament(games, field, **kind), top=top, model="equal", rules=book)
        assert result.exact
        check(result, outcomes, top)
        if scores == PLAIN:
            assert all(each.status == ("clinched" if each.chance == 1 else "open") for each in result.players)
            assert all(each.chance for each in result.players)


@pytest.mark.parametrize("codes", [None, "EDE,BH:GP/C1,SSSC", "PTS:GP,PTS:MP,EGGSB"])
def test_team_forecasts(pruning, codes):
    games, field, kind = invented(2, 8, 3, 4, MATCHES)
    field = [player._replace(rating=None) for player in field]
    result = tiebreak.whatif(tiebreak.tournament(games, field, **kind), top=2, tiebreaks=codes)
    check(result, each_outcome(games, field, kind, MATCHES, tiebreaks=codes), 2)
    check(result, each_outcome(games, field, kind, ("4-0", "2-2", "0-4"), tiebreaks=codes), 2, sound_only=True)
    assert "narrowest margin" in " ".join(result.assumptions)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_two_opponents_away_can_matter(pruning, seed):
    games, field, kind = invented(seed, 40, 3, 4)
    event = tiebreak.tournament(games, field, **kind)
    outcomes = each_outcome(games, field, kind, PLAIN, tiebreaks="AOB")
    for top in (1, 2):
        check(tiebreak.whatif(event, top=top, model="equal", tiebreaks="AOB"), outcomes, top)


@given(st.integers(0, 10**6))
def test_no_false_certainty_with_any_list_exact_or_sampled(seed):
    rng = random.Random(seed)
    all_play_all, top = rng.random() < 0.3, rng.randint(1, 4)
    games, field, kind = invented(
        seed, 6 if all_play_all else rng.randint(8, 14), rng.randint(2, 4), 3, PLAIN, all_play_all
    )
    options = {"tiebreaks": rng.sample(MANDATORY, rng.randint(0, 3)), "scoring": rng.choice(["chess", "3-1-0"])}
    event, outcomes = tiebreak.tournament(games, field, **kind), each_outcome(games, field, kind, PLAIN, **options)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(run, "_SMALL", 0)
        check(tiebreak.whatif(event, top=top, model="equal", **options), outcomes, top)
        patch.setattr(run, "_MOST_ENUMERATED", 0)
        sampled = tiebreak.whatif(event, top=top, samples=2, **options)
    assert not sampled.exact
    check(sampled, outcomes, top, sound_only=True)


@pytest.mark.parametrize("seed", range(4))
def test_certainty_in_a_card_game_holds_for_every_game_score(pruning, seed):
    games, field, kind = invented(seed, 8, 3, 3, CARDS)
    result = tiebreak.whatif(tiebreak.tournament(games, field, **kind), top=2, rules="mtg")
    check(
        result, each_outcome(games, field, kind, ("2-0", "2-1", "0-0-3", "1-2", "0-2"), rules="mtg"), 2, sound_only=True
    )


def test_a_sample_is_repeatable_and_close_to_the_exact_answer(monkeypatch):
    event = tiebreak.read(generate.swiss(3, 16, 5, open_last=True).encode())
    exact = {each.id: each.chance for each in tiebreak.whatif(event).players}
    monkeypatch.setattr(run, "_SMALL", 0)
    monkeypatch.setattr(run, "_MOST_ENUMERATED", 0)
    first, again, other = (tiebreak.whatif(event, samples=20_000, seed=seed) for seed in (1, 1, 2))
    assert first.players == again.players != other.players
    assert all(abs(each.chance - exact.get(each.id, 0)) < 2 * first.margin for each in first.players)


# After two rounds player 1 has 2 points and player 2 has 1½. They play 4 and 3, who have ½ each.
LAST_ROUND = generate.typed(
    "3w1 5b1 4w?", "4w1 6b= 3b?", "1b0 4w= 2w?", "2b0 3b= 1b?", "6w= 1w0 6b=", "5b= 2w= 5w=", ratings={1: 2000, 4: 1800}
)


def test_what_a_player_needs(cli, saved):
    asked = ("--top", "1", "--player", "1", "-t", "PTS", "--model", "equal")
    assert "First after round 3 with a win or a draw." in cli("whatif", saved(LAST_ROUND), *asked).words
    words = cli("whatif", saved(f"XXR 3\n{LAST_ROUND}"), *asked).words
    assert "First with a win or a draw. With a loss, only if Player 2 does not beat Player 3." in words
    result = cli(
        "whatif", saved(LAST_ROUND), "--top", "1", "--player", "2", "-t", "PTS", "--model", "equal", "--format", "json"
    ).json
    assert [(p["id"], round(p["chance"] * 9), p["status"], p["best"]) for p in result["players"]] == [
        ("1", 8, "open", 1),
        ("2", 3, "open", 1),
    ]
    assert {outcome: round(each["chance"] * 3) for outcome, each in result["player"]["after"].items()} == {
        "win": 2,
        "draw": 1,
        "loss": 0,
    }
    assert result["player"]["boards"][0]["first"] == "1"


def test_the_elo_model():
    # A lead of 200 expects 0.7597. Draws are 0.3 × 2 × 0.2403, which leaves 0.1682 for a loss.
    result = tiebreak.whatif(tiebreak.read(LAST_ROUND.encode()), top=1, tiebreaks="PTS", assume="2:3=1-0")
    assert (result.model, result.open_games) == ("elo", 1)
    assert result.players[0].chance == pytest.approx(1 - 0.1682, abs=1e-4)


def test_assuming_every_result_leaves_one_scenario():
    result = tiebreak.whatif(tiebreak.read(LAST_ROUND.encode()), top=1, assume=["4:1=1-0", "2:3@3=1-0"])
    assert ([(each.id, each.status) for each in result.players], result.scenarios) == ([("2", "clinched")], 1)


def test_reopening_a_finished_event():
    text = generate.swiss(5, 10, 5, upsets=0)
    result = tiebreak.whatif(tiebreak.read(text.encode()), after_round=3)
    assert (result.open_games, result.basis.rounds) == (5, 4)
    assert "ends with round 4 of 5" in result.basis.warnings[-1]


def test_a_round_robin_forecasts_all_its_remaining_games():
    text = generate.round_robin(1, 6, forfeits=0)
    early = "\n".join(line[:119] if line.startswith("001") else line for line in text.splitlines())
    unpaired, reopened = (
        tiebreak.whatif(tiebreak.read(early.encode())),
        tiebreak.whatif(tiebreak.read(text.encode()), after_round=3),
    )
    assert unpaired.open_games == 6
    assert {p.id: round(p.chance, 9) for p in unpaired.players} == {p.id: round(p.chance, 9) for p in reopened.players}


def test_a_team_match_with_an_assumed_score():
    text = generate.team_event(1, 6, 3, upsets=0, open_last=True)
    result = tiebreak.whatif(tiebreak.read(text.encode()), tiebreaks="EDEBT,TBR")
    assert (result.open_games, result.scenarios) == (3, 27)
    board = result.boards[0]
    fixed = tiebreak.whatif(tiebreak.read(text.encode()), assume=f"{board.first}:{board.second}=4-0")
    gained = [
        next(row.values["PTS:GP"] for row in t if row.id == board.first)
        for t in (fixed.standings, tiebreak.standings(tiebreak.read(text.encode())))
    ]
    assert gained[0] - gained[1] == 4


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (generate.swiss(1, 8, 3), [], "Nothing is open"),
        (LAST_ROUND, ["--assume", "1:2=1-0"], "have no open game"),
        (LAST_ROUND, ["--assume", "1-4"], "Write it like 12:7=1-0"),
        (LAST_ROUND, ["--assume", "1:4=win?"], "is not a result"),
        (LAST_ROUND, ["--assume", "1:4=1-0", "--assume", "4:1=1-0"], "two results"),
        (LAST_ROUND, ["--top", "0"], "top must be"),
        (LAST_ROUND, ["--samples", "99999999999"], "samples must be"),
        (LAST_ROUND, ["--draw-rate", "nan"], "draw-rate must be"),
        (generate.round_robin(1, 4, cycles=2, open_rounds=6), ["--assume", "1:2=1-0"], "add @"),
    ],
)
def test_questions_that_cannot_be_answered(cli, saved, text, options, message):
    ran = cli("whatif", saved(text), *options)
    assert ran.status == 2
    assert message in ran.err


def test_a_real_last_round():
    path, expected = case("real/chess-results-british-2026-unfinished")
    result = tiebreak.whatif(tiebreak.read(path), top=1, samples=5000)
    lead = max(map(float, expected["points"].values()))
    assert result.open_games == 47
    assert all(float(expected["points"][each.id]) >= lead - 1 for each in result.players)
    assert float(expected["points"][result.players[0].id]) == lead
    assert sum(each.chance for each in result.players) == pytest.approx(1, abs=0.01)


def test_a_match_assumed_without_its_score_proves_nothing():
    games = [Game(1, "A", "B", "2½-1½"), Game(1, "C", "D", "3-1"), Game(2, "A", "D"), Game(2, "C", "B")]
    event = tiebreak.tournament(games, system="swiss", teams=True)
    guessed = tiebreak.whatif(event, top=1, assume=["A:D=1-0", "C:B=1-0"])
    assert {each.id: each.status for each in guessed.players} == {"C": "open", "A": "open"}
    stated = tiebreak.whatif(event, top=1, assume=["A:D=4-0", "C:B=2½-1½"])
    assert {each.id: each.status for each in stated.players} == {"A": "clinched"}
    assert "Other match scores" in tiebreak.whatif(event, top=1, player="A").focus.condition


def test_removing_a_player_does_not_add_a_cycle():
    cards = generate.round_robin_cards(random.Random(1), 5, cycles=2, forfeits=0)
    cards = {
        p: [(o, c, "-" if p == 5 and o else "+" if o == 5 else r) for o, c, r in card] for p, card in cards.items()
    }
    event = tiebreak.read(generate.trf(cards, system="Round robin", extra=["142 10"]).encode())
    with pytest.raises(tiebreak.InputError, match="Nothing is open"):
        tiebreak.whatif(event, withdrawn=["5"])


def test_a_forecast_says_so_where_more_rounds_may_follow():
    text = "Round,White,Black,Result\n1,Ann,Bob,1-0\n2,Bob,Cy,1-0\n3,Cy,Ann,0-1\n4,Bob,Ann,\n"
    warnings = " ".join(tiebreak.whatif(tiebreak.read(text.encode())).as_json()["warnings"])
    assert "ends with round 4" in warnings
    assert "some pairs met more often than others" in warnings
