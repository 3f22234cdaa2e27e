"""Intentional draws against a count of all outcomes, and how far a forecast says that it looks."""

import random
from itertools import product

import pytest

import tiebreak
from tests.test_whatif import CARDS, invented
from tiebreak.analysis.whatif.intentional_draws import agreed_draws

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
        expected = [plain.boards[at][1:3] for at in counted(points, tables, top)]
        assert [board[1:3] for board in found.intentional_draws] == expected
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


def test_a_saved_report_says_how_far_it_looks(cli, tmp_path):
    games, _, _ = invented(1, 10, 4, 0)
    rows = [f"{game.round},{game.first},{game.second or ''},{game.result}" for game in games]
    source, saved = tmp_path / "games.csv", tmp_path / "forecast.md"
    source.write_text("\n".join(["round,white,black,result", *rows]), encoding="utf-8")
    cli("whatif", str(source), "--after-round", "2", "--player", "1", "--intentional-draws", "-o", str(saved))
    text = saved.read_text(encoding="utf-8")
    assert "in the top 3 after round 3" in text
    assert "These are the places after round 3" in text
