"""What the words and blanks for rounds without a game are worth, where one worth for each makes the totals add up."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

import numpy as np

from tiebreak.event.cards import NOBODY, Cards
from tiebreak.event.results import Outcome, Result
from tiebreak.event.scoring import Scoring
from tiebreak.event.totals import scores
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, note
from tiebreak.reading.crosstables.round_cards import round_texts
from tiebreak.reading.plans import Plan

_BYES = (Outcome.ZERO_BYE, Outcome.HALF_BYE, Outcome.PAIRING_BYE)
_MOST_WORDS = 5  # every way of valuing them is tried
_FEWEST_PLAYERS = 3  # two totals could add up by chance
_ADDING_UP = 3 / 4  # of the players who have such a round

Words = dict[int, dict[int, str]]  # by player and round


def with_words_valued(
    plan: Plan, cards: Cards, scoring: Scoring, totals: Sequence[Number | None]
) -> tuple[Cards, list[Notice]]:
    """Only for the players whose totals then add up. The others' byes are left to their own totals."""
    if not totals or plan.dialect is None or cards.rounds != len(plan.spans):
        return cards, []
    lacking = {
        at: total - own
        for at, (total, own) in enumerate(zip(totals, scores(cards, scoring), strict=True))
        if total is not None
    }
    if not any(lacking.values()):
        return cards, []
    words = {player: own for player, own in _words(plan, cards).items() if player in lacking}
    worth, players = _best_values(words, lacking, scoring)
    changes = {
        (player, round_): (NOBODY, Result(worth[word], games=cards.entry(player, round_)[1].games))
        for player in players
        for round_, word in words[player].items()
        if worth[word] != Outcome.ZERO_BYE or cards.entry(player, round_)[1].outcome == Outcome.UNVALUED_BYE
    }
    values_a_blank = any(cards.entry(*cell)[1].outcome == Outcome.ABSENT for cell in changes)
    has_several = any(sum((player, round_) in changes for round_ in words[player]) > 1 for player in players)
    if not (values_a_blank or has_several):
        return cards, []  # each player's own total says as much
    valued = sorted({words[player][round_] for player, round_ in changes})
    notices = [note("word-from-totals", word=word, points=scoring.worth(worth[word])) for word in valued]
    return cards.changed(changes), notices


def _words(plan: Plan, cards: Cards) -> Words:
    """The rounds that have been played and that give a player no opponent and no points."""
    unsaid = (cards.has(Outcome.UNVALUED_BYE) | cards.has(Outcome.ABSENT))[:, : cards.last_round_with_results]
    words: Words = {}
    for player in np.flatnonzero(unsaid.any(axis=1)).tolist():
        texts = round_texts(plan.lines[player], plan.spans)
        words[player] = {at: " ".join(texts[at].lower().split()) for at in np.flatnonzero(unsaid[player]).tolist()}
    return words


def _best_values(words: Words, lacking: dict[int, Number], scoring: Scoring) -> tuple[dict[str, Outcome], list[int]]:
    """The one way to value the words that explains most totals, and whose they are; nobody's if there is none."""
    distinct = sorted({word for own in words.values() for word in own.values()})
    if not 0 < len(distinct) <= _MOST_WORDS:
        return {}, []
    case_of = {player: (tuple(sorted(own.values())), lacking[player]) for player, own in words.items()}
    cases = Counter(case_of.values())
    ways = []
    for byes in product(_BYES, repeat=len(distinct)):
        worth = dict(zip(distinct, byes, strict=True))
        explained = {case for case in cases if sum(scoring.worth(worth[word]) for word in case[0]) == case[1]}
        ways.append((sum(cases[case] for case in explained), worth, explained))
    (count, worth, explained), runner_up, *_ = sorted(ways, key=lambda way: -way[0])
    if count == runner_up[0] or count < max(_FEWEST_PLAYERS, _ADDING_UP * len(words)):
        return {}, []
    return worth, [player for player, case in case_of.items() if case in explained]
