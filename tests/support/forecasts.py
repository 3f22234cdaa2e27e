"""Invented events with open games, and an independent count of their outcomes."""

import random
from itertools import product

import pytest

import tiebreak
from tests.support import generate
from tests.support.answers import ranks
from tiebreak import Game, Player

SPELT = {"10": "1-0", "01": "0-1", "==": "½-½", "+-": "+/-", "-+": "-/+", "--": "-/-", "  ": ""}
BYES = {"U": "bye", "F": "bye", "H": "half-bye"}
PLAIN, CARDS, MATCHES = ("1-0", "½-½", "0-1"), ("2-1", "1-1", "1-2"), ("2½-1½", "2-2", "1½-2½")


def invented(seed, players, rounds, still_open, scores=PLAIN, all_play_all=False):
    """Games and players, with the first few games of the last round or rounds left open."""
    rng = random.Random(seed)
    cards = generate.round_robin_cards(rng, players) if all_play_all else generate.swiss_cards(rng, players, rounds)
    games = []
    for round_ in range(len(cards[1])):
        for player, card in cards.items():
            other, colour, result = card[round_]
            if colour == "w":
                text = SPELT[result + cards[other][round_][2]]
                games.append(
                    Game(round_ + 1, str(player), str(other), dict(zip(PLAIN, scores, strict=True)).get(text, text))
                )
            elif result in BYES:
                games.append(Game(round_ + 1, str(player), None, BYES[result]))
    last = [at for at, game in enumerate(games) if game.second and (all_play_all or game.round == rounds)]
    for at in last[-still_open:] if all_play_all else last[:still_open]:
        games[at] = games[at]._replace(result="")
    field = [Player(str(p), rating=rating, number=p) for p, rating in generate.rated(rng, players).items()]
    return games, field, {"system": "round-robin" if all_play_all else "swiss", "teams": scores == MATCHES}


def each_outcome(games, field, kind, scores, **options):
    """{the results of the open games: everyone's rank}"""
    open_ = [at for at, game in enumerate(games) if game.second and not game.result]
    found = {}
    for results in product(scores, repeat=len(open_)):
        filled = dict(zip(open_, results, strict=True))
        event = tiebreak.tournament(
            [g._replace(result=filled.get(at, g.result)) for at, g in enumerate(games)], field, **kind
        )
        found[results] = ranks(tiebreak.standings(event, **options))
    return found


def check(result, outcomes, top, sound_only=False):
    listed = {each.id: each for each in result.players}
    for id_ in next(iter(outcomes.values())):
        places = [table[id_] for table in outcomes.values()]
        prospect = listed.get(id_)
        assert prospect or min(places) > top
        assert not prospect or prospect.status != "clinched" or max(places) <= top
        if prospect and not sound_only:
            assert prospect.chance == pytest.approx(sum(place <= top for place in places) / len(places), abs=1e-12)
            assert prospect.best == min(places) or (prospect.best is None and min(places) > top)
            assert prospect.worst == max(places) or (prospect.worst is None and max(places) > top)


def check_routes(forecast, games, outcomes):
    pairs = [f"{game.first}:{game.second}" for game in games if game.second and not game.result]
    for player in forecast.players:
        for route, inside in ((player.route_in, True), (player.route_out, False)):
            reached = {results: (table[player.id] <= forecast.top) == inside for results, table in outcomes.items()}
            assert (route is not None) == any(reached.values())
            if route:
                fixed = {}
                for pair, score in (each.replace("1/2", "½").replace(".5", "½").split("=") for each in route):
                    turned = ":".join(pair.split(":")[::-1]), "-".join(score.split("-")[::-1])
                    fixed |= {pairs.index(pair): score} if pair in pairs else {pairs.index(turned[0]): turned[1]}
                fitting = [ok for results, ok in reached.items() if all(results[at] == s for at, s in fixed.items())]
                assert fitting
                assert all(fitting)
