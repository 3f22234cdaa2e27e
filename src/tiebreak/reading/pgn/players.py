"""Which names are one player: those with one FIDE id, or with the same words in another order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from tiebreak.event.names import name_key
from tiebreak.messages.notices import Notice, note
from tiebreak.reading.corrections import Corrections
from tiebreak.reading.listed_games import ListedGame
from tiebreak.reading.pgn.rounds import Numbers

Ids = dict[str, set[str]]


def with_one_name_each(
    games: list[ListedGame], numbers: Sequence[Numbers], corrections: Corrections
) -> tuple[list[ListedGame], list[Notice]]:
    """Each player under their commonest spelling. Names that are at two boards at once stay two players."""
    ids: Ids = defaultdict(set)
    for game in games:
        for name, known in zip(game.names, game.details, strict=False):
            if known.get("fide_id"):
                ids[name].add(known["fide_id"])
    if namesakes := _namesakes(games, ids):
        games = [_told_apart(game, namesakes) for game in games]
    counts = Counter(name for game in games for name in game.names)
    names = [name for name, _ in counts.most_common() if name.casefold() not in corrections.meanings]
    alike = _alike(names, ids)
    spelt = _spellings(alike, games, numbers, ids) if alike else {}
    if not spelt:
        return games, []
    games = [game.renamed(spelt) for game in games]
    merged = [{"written": written, "name": name} for written, name in spelt.items()]
    return games, [note("pgn-one-player", names=merged).set_by("means")]


def _namesakes(games: Sequence[ListedGame], ids: Ids) -> set[str]:
    """Names that have two ids in one round. Two ids in different rounds are more likely a slip."""
    if all(len(known) < 2 for known in ids.values()):
        return set()
    in_round = defaultdict(set)
    for game in games:
        for name, known in zip(game.names, game.details, strict=False):
            if known.get("fide_id"):
                in_round[name, game.round].add(known["fide_id"])
    return {name for (name, _), known in in_round.items() if len(known) > 1}


def _told_apart(game: ListedGame, namesakes: set[str]) -> ListedGame:
    first, *second = (
        f"{name} (FIDE {known['fide_id']})" if name in namesakes and known.get("fide_id") else name
        for name, known in zip(game.names, game.details, strict=False)
    )
    return game._replace(first=first, second=second[0] if second else None)


def _alike(names: Iterable[str], ids: Ids) -> list[tuple[str, str]]:
    """Each name with the first name that shares its id or its words."""
    first_with: dict[object, str] = {}
    pairs = []
    for name in names:
        for key in (*sorted(ids.get(name, ())), name_key(name)):
            first = first_with.setdefault(key, name)
            if first.casefold() != name.casefold():
                pairs.append((name, first))
    return pairs


def _spellings(
    alike: Sequence[tuple[str, str]], games: Sequence[ListedGame], numbers: Sequence[Numbers], ids: Ids
) -> dict[str, str]:
    busy: dict[str, set[object]] = defaultdict(set)
    for game, parts in zip(games, numbers, strict=True):
        for name in game.names:
            busy[name].add(parts[0] if parts else game.place)
    spelt: dict[str, str] = {}
    for name, first in alike:
        first = spelt.get(first, first)
        have_other_ids = bool(ids[name] and ids[first]) and ids[name].isdisjoint(ids[first])
        if name not in spelt and not have_other_ids and busy[name].isdisjoint(busy[first]):
            spelt[name] = first
            busy[first] |= busy[name]
    return spelt
