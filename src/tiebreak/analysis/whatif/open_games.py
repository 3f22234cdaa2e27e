"""Which games are open, the results that each could have, and the results that the user assumes."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from tiebreak.analysis import counting
from tiebreak.analysis.options import Options
from tiebreak.analysis.setup import Setup, final_round, prepare
from tiebreak.engine.steps import Needs, Step
from tiebreak.model import limits
from tiebreak.model.cards import NOBODY, Cards, Entry
from tiebreak.model.errors import InputError, OptionError, quoted, whole_number
from tiebreak.model.notation import Sides, parse_result
from tiebreak.model.numbers import Number, listed, plural
from tiebreak.model.results import PLAYED, Colour, Games, Outcome, Result, outcome_of
from tiebreak.model.tournament import GP, ROUND_ROBIN, Teams, Tournament

_CARD_SCORES = {Outcome.WIN: Games(2, 1), Outcome.DRAW: Games(1, 1), Outcome.LOSS: Games(1, 2)}


class OpenGame(NamedTuple):
    round: int  # from 0
    first: int  # White, where colours are known
    second: int
    results: tuple[Sides, ...]  # the first player's win, draw and loss, as far as each is possible

    def outcome_for(self, player: int, position: int) -> Outcome:
        return self.results[position][player == self.second].outcome

    def entries(self, sides: Sides) -> dict[tuple[int, int], Entry]:
        return {(self.first, self.round): (self.second, sides[0]), (self.second, self.round): (self.first, sides[1])}


def reads_game_scores(step: Step) -> bool:
    return bool(step.tiebreak.needs & Needs.GAME_SCORES) or step.score == GP


def reopened(event: Tournament, options: Options, notes: list[str]) -> Setup:
    """The event up to the end of the forecast, with every open game pending."""
    after, options = options.get("after_round"), options | {"after_round": None}
    paired = event.cards.last_round_paired if event.rounds_known else event.rounds
    if not paired:
        raise InputError("Nothing is open: no round is paired yet.")
    setup = prepare(event, options, through=paired)
    all_play_all = setup.basis.system == ROUND_ROBIN
    if after is not None:
        if whole_number(after, "after_round", 0, limits.ROUNDS):
            counting.rounds_counted(event, after)
        if after < paired and not all_play_all:
            setup = prepare(event, options, through=after + 1)
        later = np.argwhere(setup.cards.opponent[:, after:] != NOBODY) + np.array([0, after])
        entries = {(p, r): setup.cards.entry(p, r) for p, r in later.tolist()}
        pending = {cell: (other, Result(Outcome.PENDING, result.colour)) for cell, (other, result) in entries.items()}
        setup = setup._replace(cards=setup.cards.changed(pending))
    if all_play_all:
        setup = setup._replace(cards=_with_remaining_games(setup, notes))
    elif setup.cards.rounds < final_round(event):
        notes.append(
            f"The forecast ends with round {setup.cards.rounds} of {final_round(event)}: the later rounds "
            f"{'are not paired yet' if setup.cards.rounds == paired else 'were paired from results that are now open'}."
        )
    if not setup.cards.has(Outcome.PENDING).any():
        last = setup.cards.rounds
        advice = f"To reopen the last round, add --after-round {last - 1}." if event.rounds_known else ""
        if last < final_round(event):
            advice = f"Pair round {last + 1} first. {advice}"
        raise InputError(f"Nothing is open: every game that is paired has a result. {advice}".strip())
    return setup._replace(basis=setup.basis._replace(rounds=setup.cards.rounds, provisional=True))


def _with_remaining_games(setup: Setup, notes: list[str]) -> Cards:
    """A round robin's games that the file does not pair yet, each in the first later round that is free for both."""
    cards, cycles = setup.cards, counting.cycles(setup.event)
    limits.at_most((len(cards.opponent) - 1) * cycles, limits.ROUNDS, "rounds for a round robin")
    met = Counter(
        (int(player), int(cards.opponent[player, round_])) for player, round_ in np.argwhere(cards.opponent != NOBODY)
    )
    entries: dict[tuple[int, int], Entry] = {}
    for first, second in combinations(range(len(cards.opponent)), 2):
        round_ = cards.rounds
        for _ in range(cycles - met[first, second]):
            while (first, round_) in entries or (second, round_) in entries:
                round_ += 1
            entries |= OpenGame(round_, first, second, ()).entries((Result(Outcome.PENDING),) * 2)
    if not entries:
        return cards
    guessed = [step.code for step in setup.steps if step.tiebreak.needs & (Needs.COLOURS | Needs.ROUND_ORDER)]
    if guessed:
        raise OptionError(
            f"{listed(guessed)} cannot be forecast: the file lacks the rounds and colours of the remaining games. "
            "Enter their pairings, or give another list with -t.",
            "tiebreaks",
        )
    notes.append(
        f"The file does not pair the last {plural(len(entries) // 2, 'game')}; their round numbers are made up."
    )
    return cards.through(max(round_ for _, round_ in entries) + 1).changed(entries)


def open_games(setup: Setup, draws: bool) -> list[OpenGame]:
    cards, teams = setup.cards, setup.event.teams
    scored = any(map(reads_game_scores, setup.steps))
    games = []
    for round_, player in np.argwhere(cards.has(Outcome.PENDING).T).tolist():
        other, own = cards.entry(player, round_)
        theirs = cards.entry(other, round_)[1]
        if (own.colour != Colour.WHITE, player) < (theirs.colour != Colour.WHITE, other):
            results = _match_results(own, theirs, teams) if teams else _game_results(own, theirs, scored)
            decisive = tuple(sides for sides in results if sides[0].outcome != Outcome.DRAW)
            games.append(OpenGame(round_, player, other, results if draws else decisive or results))
    return games


def _game_results(own: Result, theirs: Result, scored: bool) -> tuple[Sides, ...]:
    def side(pending: Result, outcome: Outcome) -> Result:
        return Result(
            outcome, pending.colour, games=_CARD_SCORES[outcome] if scored else None, handicap=pending.handicap
        )

    return tuple((side(own, mine), side(theirs, other)) for mine, other in zip(PLAYED, PLAYED[::-1], strict=True))


def _ways(own: Result, theirs: Result, teams: Teams) -> list[Sides]:
    """The match finished with all its open boards drawn, then with one, two, ... of them won or lost from the top."""
    scoring = teams.board_scoring
    known = [side.boards or (None,) * teams.boards for side in (own, theirs)]
    ways = []
    for margin in sorted(range(-known[0].count(None), known[0].count(None) + 1), key=abs):
        boards = []
        for side, lead in zip(known, (margin, -margin), strict=True):
            decided = iter([scoring.win if lead > 0 else scoring.loss] * abs(lead))
            boards.append(tuple(next(decided, scoring.draw) if points is None else points for points in side))
        made: list[Number] = [sum(side) for side in boards]
        ways.append(
            (
                Result(outcome_of(*made), own.colour, games=Games(made[0], made[1]), boards=boards[0]),
                Result(outcome_of(*made[::-1]), theirs.colour, games=Games(made[1], made[0]), boards=boards[1]),
            )
        )
    return ways


def _match_results(own: Result, theirs: Result, teams: Teams) -> tuple[Sides, ...]:
    """The narrowest score for each outcome that the finished boards still allow."""
    ways = _ways(own, theirs, teams)
    found = (next((sides for sides in ways if sides[0].outcome == outcome), None) for outcome in PLAYED)
    return tuple(sides for sides in found if sides)


def assumed_results(setup: Setup, games: Sequence[OpenGame], texts: Sequence[str]) -> dict[OpenGame, Sides]:
    """Read `12:7=1-0`, or `12:7@9=1-0` where the two have more than one open game."""
    event = setup.event
    assumed: dict[OpenGame, Sides] = {}
    for text in texts:
        parts = re.fullmatch(r"(.+?)(?:@([0-9]{1,3}))?=([^=]+|=)", text.strip()[:500])
        if not parts or ":" not in parts[1]:
            raise OptionError(f"{quoted(text)} is not an assumption. Write it like 12:7=1-0 or 12:7@9=½-½.", "assume")
        pair = _pair(event, parts[1])
        fitting = [g for g in games if {g.first, g.second} == set(pair) and int(parts[2] or g.round + 1) == g.round + 1]
        if len(fitting) != 1 or fitting[0] in assumed:
            rounds = listed((f"@{game.round + 1}" for game in fitting), joiner="or")
            problem = f"have several open games; add {rounds} before the =" if len(fitting) > 1 else "have no open game"
            problem = (
                "are given two results" if len(fitting) == 1 else problem + f" in round {parts[2]}" * bool(parts[2])
            )
            raise OptionError(f"{quoted(text)}: {event.labels(pair)} {problem}.", "assume")
        try:
            sides = parse_result(parts[3])
        except InputError as error:
            raise OptionError(f"{quoted(text)}: {error}", "assume") from None
        assumed[fitting[0]] = _fitted(
            fitting[0], sides if pair[0] == fitting[0].first else (sides[1], sides[0]), setup, text
        )
    return assumed


def _pair(event: Tournament, text: str) -> list[int]:
    """The players on either side of a colon. An id may hold a colon itself."""
    ids = {player.id for player in event.players}
    splits = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == ":"]
    return [event.find(who, "assume") for who in next((each for each in splits if ids.issuperset(each)), splits[0])]


def _fitted(game: OpenGame, sides: Sides, setup: Setup, text: str) -> Sides:
    """The typed result with the game's colours. A match given as 1-0 or ½-½ takes the usual score for that."""
    pending = [setup.cards.entry(player, game.round)[1] for player in (game.first, game.second)]
    teams, outcome, score = setup.event.teams, sides[0].outcome, sides[0].games
    if outcome == Outcome.PENDING:
        raise OptionError(f"{quoted(text)} gives no result.", "assume")
    if teams and outcome in PLAYED:
        ways = _ways(pending[0], pending[1], teams)
        exact = score is not None and (sum(score) > 1 or teams.boards == 1)
        found = [way for way in ways if (way[0].games == score if exact else way[0].outcome == outcome)]
        if not found:
            raise OptionError(
                f"{quoted(text)}: that result is not possible in this match of {teams.boards} boards.", "assume"
            )
        return found[0]
    first, second = (
        side._replace(colour=old.colour, handicap=old.handicap) for side, old in zip(sides, pending, strict=True)
    )
    return first, second
