"""Invented events at tables, and their figures by plain counting."""

import random
from fractions import Fraction


def tables(seed, players=11, rounds=4, seats=(3, 4, 5)):
    """Each is a round, a table's number and the scores by name."""
    rng, found = random.Random(seed), []
    names = [f"Player {number:04}" for number in range(players)]
    for round_ in range(1, rounds + 1):
        left = rng.sample(names, players)
        while len(left) >= min(seats):
            size = min(rng.choice(seats), len(left))
            found.append((round_, len(found) + 1, {name: rng.randint(2, 10) for name in left[:size]}))
            left = left[size:]
    return found


def a_row_a_seat(games):
    rows = (f"{round_},{table},{name},{score}" for round_, table, scores in games for name, score in scores.items())
    return "\n".join(["Round,Table,Player,Score", *rows]).encode()


def counted(games):
    """By code and name."""
    names = {name for *_, scores in games for name in scores}
    own = {name: [scores for *_, scores in games if name in scores] for name in names}
    met = {name: [other for scores in own[name] for other in scores if other != name] for name in names}

    def over_games(worth):
        return {name: sum(worth(scores[name], [*scores.values()]) for scores in own[name]) for name in names}

    def over_opponents(theirs):
        return {name: Fraction(sum(theirs[other] for other in met[name]), len(met[name])) for name in names}

    points = over_games(lambda score, all_: Fraction(score == max(all_), all_.count(score)))
    strength = over_opponents({name: points[name] / len(own[name]) for name in names})
    return {
        "PTS": points,
        "SCORE": over_games(lambda score, _: score),
        "AGAINST": over_games(lambda score, all_: sum(all_) - score),
        "SPREAD": over_games(lambda score, all_: 2 * score - sum(all_)),
        "SHARE": over_games(lambda score, all_: Fraction(100 * score, sum(all_))),
        "SOS": strength,
        "ESOS": over_opponents(strength),
    }
