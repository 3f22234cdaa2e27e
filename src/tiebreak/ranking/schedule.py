"""Whether an event is a Swiss or a round robin, and whether it is over."""

import operator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from tiebreak.event.cards import NOBODY, Cards
from tiebreak.event.games import Games
from tiebreak.event.numbers import parse_number
from tiebreak.event.results import FORFEITS, PLAYED, WON_BYES, Outcome
from tiebreak.event.scoring import CHESS
from tiebreak.event.section import ROUND_ROBIN, SWISS, SYSTEMS, Section
from tiebreak.event.swiss_rounds import decided_games, in_swiss_rounds
from tiebreak.event.totals import scores
from tiebreak.messages import limits
from tiebreak.messages.errors import choose, misuse
from tiebreak.messages.notices import Notice, note, question, warning
from tiebreak.messages.words import say
from tiebreak.ranking.scored_rounds import tables_named

# Six players over four rounds, the densest Swiss that clubs commonly run, use this share of the possible pairs.
_DENSEST_SWISS = Fraction(4, 5)


class System(NamedTuple):
    name: str
    ground: str = ""  # on which it was assumed; empty if it was stated
    notices: tuple[Notice, ...] = ()


def final_round(section: Section) -> int:
    return max(section.declared.rounds or 0, section.cards.last_round_paired, section.rounds_played)


def rounds_per_cycle(players: int) -> int:
    """Of a round robin. An odd field needs one more, as each player has a free round."""
    return max(players - 1 + players % 2, 1)


def system_of(section: Section, given: str | None) -> System:
    if given:
        return System(choose(given, SYSTEMS, "system"))
    if section.declared.system or not section.games.rounds:
        return System(section.declared.system or SWISS)
    if section.cards.everyone_met():
        return System(ROUND_ROBIN, say("everyone met everyone"), (note("taken-as-round-robin").set_by("system"),))
    players = len(section.players)
    met, pairs = len(section.cards.meetings()), players * (players - 1) // 2
    games_a_pair = int(section.cards.meetings().min(initial=limits.ROUNDS))  # two games a round are one pairing
    ground = say("not everyone met everyone")
    if pairs and met == pairs:
        ground = say("some pairs met more often than others")
        doubt = question("system-uneven-meetings")
    elif _prints_buchholz(section):
        return System(SWISS, say("the table prints Buchholz scores"), (note("taken-as-swiss").set_by("system"),))
    elif met > _DENSEST_SWISS * pairs:
        doubt = question("system-most-met", met=met, pairs=pairs)
    elif _too_long_for_a_swiss(final_round(section) // games_a_pair, players):
        doubt = question("system-many-rounds", rounds=final_round(section), players=players)
    else:
        return System(SWISS, ground, (note("taken-as-swiss").set_by("system"),))
    if not section.rounds_known:  # a Swiss is paired round by round, and so is written down that way
        asked = question("system-unfinished", met=met, pairs=pairs).set_by("system", SWISS, ROUND_ROBIN)
        return System(ROUND_ROBIN, say("the games have no rounds, and are many"), (asked,))
    return System(SWISS, ground, (doubt.set_by("system", ROUND_ROBIN, SWISS),))


def system_at_tables(section: Section, given: str | None) -> System:
    """The tie-breaks of table games are the same in any system, so there is nothing to ask."""
    if section.has_tables and given and choose(given, SYSTEMS, "system") == ROUND_ROBIN:
        raise misuse(question("no-round-robin-at-tables").set_by("system"))
    if section.has_tables:
        return System(SWISS)
    found = system_of(section, given)
    return (
        System(SWISS, say("not everyone met everyone")) if found.notices and not section.cards.everyone_met() else found
    )


def _prints_buchholz(section: Section) -> bool:
    """A round robin has no use for them. Only a small event is in doubt, so no large one is summed."""
    if not section.published.columns or len(section.players) > 2 * section.rounds:
        return False
    points = scores(section.cards, section.declared.scoring or CHESS)
    sums = [sum(points[other] for other in row if other != NOBODY) for row in section.cards.opponent.tolist()]
    columns = (map(parse_number, column.texts) for column in section.published.columns)
    return any(2 * sum(map(operator.eq, figures, sums)) > len(sums) for figures in columns)


def without_pairs_who_never_met(section: Section) -> Section:
    """A grid was read as a round robin, with a game to come in each empty cell. In a Swiss there are no such games."""
    cards = section.cards
    is_a_grid = not section.rounds_known and section.declared.system == ROUND_ROBIN
    if not is_a_grid or not cards.has(Outcome.PENDING).any() or not cards.last_round_with_results:
        return section
    games = decided_games(cards)
    if sum(map(len, games)) < (cards.has(*PLAYED, *FORFEITS) & (cards.opponent != NOBODY)).sum():
        raise misuse(question("swiss-with-rematches-refused").set_by("system"))
    return replace(section, games=Games.of(in_swiss_rounds(games)), declared=section.declared._replace(system=SWISS))


def _too_long_for_a_swiss(rounds: int, players: int) -> bool:
    """Whether the rounds suffice for a round robin, or are far more than a Swiss needs and over half of one.

    A Swiss finds its winner in as many rounds as a knockout, and seldom has twice as many. A large blitz event may,
    but is then nowhere near a round robin.
    """
    cycle, knockout = rounds_per_cycle(players), (players - 1).bit_length()
    return rounds >= cycle or (rounds > 2 * knockout and 2 * rounds > cycle)


def unfinished(section: Section, cards: Cards, system: str, after_round: int | None) -> list[Notice]:
    """Why the standings on these cards are not final; empty if they are."""
    pending, final = cards.has(Outcome.PENDING), final_round(section)
    games = int(np.count_nonzero(pending)) // 2
    causes = []
    if pending.any() and cards.most_seats > 2:
        tables = tables_named(section, cards, np.argwhere(pending).tolist())
        causes.append(warning("provisional-tables", tables=tables))
    elif pending.any() and section.rounds_known:
        rounds = [round_ + 1 for round_ in np.flatnonzero(pending.any(axis=0)).tolist()]
        causes.append(warning("provisional-round-results", games=games, rounds=rounds, open=_open(section, cards)))
    elif pending.any():
        causes.append(warning("provisional-results", games=games, open=_open(section, cards)))
    if section.declared.is_provisional:
        causes.append(warning("marked-provisional"))
    if system == SWISS:
        causes += _not_entered(section, cards.rounds)
    if 0 < cards.rounds < final:
        stands = warning("provisional-rounds", round=cards.rounds, final=final)
        causes.append(stands.set_by("after_round") if after_round else stands)
    elif not after_round:
        has_later_rounds = section.cards.rounds > cards.rounds
        if has_later_rounds and section.cards.has(*WON_BYES, Outcome.HALF_BYE)[:, cards.rounds :].any():
            causes.append(warning("provisional-byes", round=cards.rounds))
        # In a grid of matches, some are shorter than others.
        is_a_full_grid = (
            not section.rounds_known and section.declared.system == ROUND_ROBIN and section.published.totals
        )
        if system == ROUND_ROBIN and section.games.rounds and not cards.everyone_met() and not is_a_full_grid:
            causes.append(warning("provisional-meetings"))
    return causes


def _open(section: Section, cards: Cards) -> list[dict[str, str]]:
    """The games with no result, White first."""
    rounds, firsts = np.nonzero((cards.has(Outcome.PENDING) & cards.first_seats()).T)
    called = [player.called for player in section.players]
    pairs = zip(firsts.tolist(), cards.opponent[firsts, rounds].tolist(), strict=True)
    return [{"first": called[first], "second": called[second]} for first, second in pairs]


def _not_entered(section: Section, rounds: int) -> list[Notice]:
    """A file lists whoever played, but in a round that is entered by hand a game may still be lying on a table."""
    by_hand = range(section.rounds_in_source + 1, rounds + 1) if section.rounds_in_source is not None else ()
    for round_ in by_hand:
        missing = [section.players[at] for at in section.without_a_game(round_)]
        if missing := [each for each in missing if each.id not in section.unplaced]:
            return [warning("round-not-entered", round=round_, players=[each.called for each in missing])]
    return []
