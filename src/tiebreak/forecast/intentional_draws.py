"""Which tables would agree a draw."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from operator import ge, gt

from tiebreak.messages.figures import Number

Table = tuple[int, int]  # two players, by their position in the points


def agreed_draws(
    points: Sequence[Number],
    tables: Sequence[Table],
    top: int,
    worth: tuple[Number, Number, Number],
    *,
    gains: Mapping[int, Sequence[tuple[Number, Number]]] | None = None,
    must_play: Collection[int] = (),
    outsiders: Collection[int] = (),
    safe_on_ties: Callable[[Sequence[int]], bool] | None = None,
) -> list[int]:
    """The positions of the tables whose draw puts both players in the `top` for certain, from the top table down.

    Each table counts on the draws above it, and on losing every tie on points. `points` are those before these games,
    with byes and fixed results added, and `worth` is that of a win, a draw and a loss. `gains` has, for a table with
    other possible results, what each gives its two players. The tables in `must_play` never agree a draw, and the
    players in `outsiders` take no place. Where only ties on points stand in a table's way, `safe_on_ties` is given the
    draws so far with that table last, and says whether its players win those ties for certain.
    """
    win, draw, loss = worth
    usual = [(win, loss), (draw, draw), (loss, win)]
    possible = [(gains or {}).get(at, usual) for at in range(len(tables))]
    rivals = set(range(len(points))) - set(outsiders)
    games_left = Counter(player for table in tables for player in table)

    def most_reaching(target: Number, drawn: int, reaches: Callable[[Number, Number], bool] = ge) -> int:
        """How many can end on `target` or more. Anyone with several games left may win them all, to be safe."""
        best = list(points)
        ways = [[(draw, draw)] if at == drawn else each for at, each in enumerate(possible)]
        for table, results in zip(tables, ways, strict=True):
            for side, player in enumerate(table):
                best[player] += max(result[side] for result in results)
        count = sum(reaches(best[player], target) for player in rivals)
        for table, results in zip(tables, ways, strict=True):
            if all(games_left[p] == 1 and p in rivals and reaches(best[p], target) for p in table):
                lesser = max(min(points[table[0]] + a, points[table[1]] + b) for a, b in results)
                if not reaches(lesser, target):  # they cannot both get there
                    count -= 1
        return count

    def least_with_draw(player: int, drawn: int) -> Number:
        others = (at for at, table in enumerate(tables) if at != drawn and player in table)
        return points[player] + draw + sum(min(r[tables[at].index(player)] for r in possible[at]) for at in others)

    agreed: list[int] = []
    ranked = sorted((points[player] for player in rivals), reverse=True)
    most_games = max(games_left.values(), default=0)
    for at in sorted(range(len(tables)), key=lambda at: sorted(-points[p] for p in tables[at])):
        if sum(score > max(points[p] for p in tables[at]) + win * most_games for score in ranked[: top + 1]) >= top:
            break  # out of reach from here down
        if at in must_play or not rivals.issuperset(tables[at]):
            continue
        least = min(least_with_draw(player, at) for player in tables[at])
        if most_reaching(least, at) <= top or (
            safe_on_ties and most_reaching(least, at, gt) < top and safe_on_ties([*agreed, at])
        ):
            agreed.append(at)
            possible[at] = [(draw, draw)]
    return agreed
