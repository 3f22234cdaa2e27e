"""The event as the arbiter's decisions leave it. Applying the same decisions again changes nothing more."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tiebreak.engine.steps import Needs, Step
from tiebreak.event.corrected_results import corrected
from tiebreak.event.decisions import CORRECT, EXCLUDE, KINDS, PENALTY, Decision
from tiebreak.event.numbers import parse_number
from tiebreak.event.section import GP, Adjustment, Section
from tiebreak.messages import limits
from tiebreak.messages.errors import OptionError
from tiebreak.messages.figures import Number, show
from tiebreak.messages.notices import Notice, note, question
from tiebreak.messages.words import quoted
from tiebreak.ranking.options import Options

_MOST_POINTS = 1000  # more than any event awards, so a larger penalty is a slip
_DECIMALS = 4  # as many as a table shows


def decided(section: Section, options: Options) -> Section:
    section = _with_corrections(section, _texts(options.get("correct"), CORRECT))
    section = _with_penalties(section, _texts(options.get("penalty"), PENALTY))
    section = _with_exclusions(section, _texts(options.get("exclude"), EXCLUDE))
    return replace(section, decisions=tuple(sorted(section.decisions, key=lambda each: KINDS.index(each.kind))))


def _texts(given: Iterable[object] | int | None, field: str) -> list[str]:
    texts = [str(given)] if isinstance(given, str | int) else [str(each) for each in given or ()]
    if len(texts) > limits.DECISIONS:
        raise OptionError(f"There can be at most {limits.DECISIONS:,} decisions of one kind.", field)
    return texts


def game_of(decision: Decision) -> object:
    return decision.kind, decision.of_teams, frozenset((decision.player, decision.opponent)), decision.round


def _with_corrections(section: Section, texts: Sequence[str]) -> Section:
    recorded = {game_of(each): each for each in section.decisions if each.kind == CORRECT}
    for each in recorded.values():
        if each.of_teams and section.teams:  # TRF has a match only as its games, which such a correction leaves alone
            section, _ = corrected(section, f"{each.player}:{each.opponent}@{each.round}={each.now}")
    given = set()
    for text in texts:
        section, decision = corrected(section, text)
        if game_of(decision) in given:
            raise OptionError(f"{quoted(text)}: this result is corrected twice. Keep one of the two.", CORRECT)
        given.add(game_of(decision))
        if decision.was != decision.now or game_of(decision) not in recorded:
            recorded[game_of(decision)] = decision
    return replace(
        section, decisions=(*recorded.values(), *(each for each in section.decisions if each.kind != CORRECT))
    )


def _with_penalties(section: Section, texts: Sequence[str]) -> Section:
    """Those that are given for a player add up, and replace any that an exported file records for that player."""
    given = [read_penalty(section, text) for text in texts]
    named = {(each.of_teams, each.player) for each in given}
    lifted = [each for each in section.decisions if each.kind == PENALTY and (each.of_teams, each.player) in named]
    adjustments = list(section.adjustments)
    for each in lifted:
        if (adjustment := _adjustment(section, each)) in adjustments:
            adjustments.remove(adjustment)
    given = [each for each in given if _points(each)]
    return replace(
        section,
        adjustments=(*adjustments, *(_adjustment(section, each) for each in given)),
        decisions=(*(each for each in section.decisions if each not in lifted), *given),
    )


def read_penalty(section: Section, text: str) -> Decision:
    who, _, amount = (part.strip() for part in text.rpartition("="))
    if not who:
        raise OptionError(f"{quoted(text)} is not a penalty. Write it like 12=1, or 12=-0.5 for a bonus.", PENALTY)
    player = section.players[section.find(who, PENALTY)]
    score = ""
    if section.teams:
        score = section.teams.primary
        if re.fullmatch("[mg]p", amount[-2:].lower()):
            amount, score = amount[:-2], amount[-2:].upper()
    points = parse_number(amount)
    if points is None or not -_MOST_POINTS <= points <= _MOST_POINTS or points * 10**_DECIMALS % 1:
        raise OptionError(
            f"{quoted(text)}: {quoted(amount)} is not a number of points such as 1 or 0.5, up to {_MOST_POINTS:,}.",
            PENALTY,
        )
    return Decision(PENALTY, bool(section.teams), player.id, points=show(points, _DECIMALS), score=score)


def _points(penalty: Decision) -> Number:
    return parse_number(penalty.points) or 0


def _adjustment(section: Section, penalty: Decision) -> Adjustment:
    player, change = section.find(penalty.player), -_points(penalty)
    return Adjustment(player, 0, 0, change) if penalty.score == GP else Adjustment(player, 0, change)


def _with_exclusions(section: Section, texts: Sequence[str]) -> Section:
    given = [Decision(EXCLUDE, bool(section.teams), section.players[section.find(who, EXCLUDE)].id) for who in texts]
    new = [each for each in dict.fromkeys(given) if each not in section.decisions]
    return replace(section, decisions=(*section.decisions, *new))


def about_decisions(section: Section) -> Iterator[Notice]:
    """A note for each decision. Two equal penalties have their number, so that both are listed."""
    labels = {(bool(section.teams), player.id): player.label for player in section.players}
    if section.teams and section.teams.members:
        labels |= {(False, player.id): player.label for player in section.teams.members.players}
    for number, each in enumerate(section.decisions):
        player, opponent = (labels.get((each.of_teams, id_), id_) for id_ in (each.player, each.opponent))
        if each.kind == CORRECT:
            code = "result-corrected" if section.rounds_known else "result-corrected-no-round"
            told = note(code, player=player, opponent=opponent, round=each.round, was=each.was, now=each.now)
        elif each.kind == PENALTY:
            unit = {"MP": "match point", "GP": "game point"}.get(each.score, "point")
            points = {"phrase": unit, "points": abs(_points(each))}
            told = note("penalty" if _points(each) > 0 else "bonus", player=player, points=points, number=number)
        else:
            told = note("excluded", player=player)
        yield told.set_by(each.kind)


def about_boards(section: Section, steps: Sequence[Step]) -> list[Notice]:
    """The score of a match does not say which boards were won."""
    codes = [step.code for step in steps if step.tiebreak.needs & Needs.BOARDS]
    if not codes:
        return []
    rounds = {each.round for each in section.decisions if each.kind == CORRECT}
    unknown = section.cards.column(lambda result: bool(result.games and not result.boards))
    in_doubt = [round_ for round_ in sorted(rounds) if unknown[:, round_ - 1 : round_].any()]
    return [question("corrected-boards-unknown", tiebreaks=codes, rounds=in_doubt).set_by(CORRECT)] if in_doubt else []
