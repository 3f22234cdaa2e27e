"""The tie-break list to rank by, checked against what the event can support."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.exact import Values
from tiebreak.engine.steps import Needs, Step
from tiebreak.engine.terms import Calculation, Why
from tiebreak.event.results import PLAYED, Colour
from tiebreak.event.section import GP, MP, Section
from tiebreak.event.settings import Options
from tiebreak.messages import limits
from tiebreak.messages.errors import OptionError, misuse, whole_number
from tiebreak.messages.notices import Notice, note, question, warning
from tiebreak.messages.words import say
from tiebreak.ranking.basis import Criterion
from tiebreak.ranking.own_list import OwnList, printed_step
from tiebreak.ranking.play_offs import final_steps
from tiebreak.rulebooks import lookup
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import descriptors
from tiebreak.tiebreaks.descriptors import Descriptor
from tiebreak.tiebreaks.stated_lists import stated_list


class ChosenList(NamedTuple):
    steps: list[Step]
    criteria: tuple[Criterion, ...]  # one for each step
    ground: str  # on which the list was assumed; empty if it was stated
    notices: list[Notice]


class Lack(NamedTuple):
    """Something that a tie-break needs and an event does not have."""

    code: str  # of the notice
    reason: str  # what an explanation says in place of the working
    setting: str | None = None  # that supplies it


# Translators: why the default list of tie-breaks is used. It follows "assumed:".
_NO_LIST = say("the file has no list, so the default")
# Translators: why the default list of tie-breaks is used. It follows "assumed:".
_LIST_FOR_TEAMS = say("the file's list is for teams, so the default")

# Translators: this and the next six say why a tie-break has no value, after a colon.
_RATINGS = Lack("lacks-ratings", say("the file has no ratings"), "players")
_SOME_RATINGS = Lack("lacks-some-ratings", say("not every player is rated"), "unrated")
_COLOURS = Lack("lacks-colours", say("the file does not give the colours of every game"))
_ROUNDS = Lack("lacks-rounds", say("the file does not say in which round each game was played"))
_NUMBERS = Lack("lacks-numbers", say("the file has no pairing numbers"), "players")
_SCORES = Lack("lacks-scores", say("the file has no scores"), "column")
_BOARDS = Lack("lacks-boards", say("the file has no results by board"))


def stand_in_rating(options: Options) -> int | None:
    given = options.get("unrated")
    return None if given is None else whole_number(given, "unrated", 0, limits.RATING)


def _primary(section: Section) -> str:
    return section.teams.primary if section.teams else MP


def step_for(item: Descriptor, section: Section, book: Rulebook, options: Options) -> Step:
    return lookup.bind(item, lookup.governing(item, book).policy, _primary(section), stand_in_rating(options))


def is_list_given(book: Rulebook, options: Options) -> bool:
    """By the user or by the house rules, either of which overrides the file's."""
    return options.get("tiebreaks") is not None or book.house.tiebreaks is not None


def chosen_list(
    section: Section, book: Rulebook, round_robin: bool, options: Options, own: OwnList, is_published: bool
) -> ChosenList:
    """`own` is the list in the table's columns, and `is_published` whether their figures hold for these results."""
    primary = _primary(section)
    (items, about_the_words), ground = _stated_list(section, book, options), ""
    if own.entries:
        items, ground = [descriptors.parse(each.code, book.family) for each in own.entries if each.code], own.ground
    elif items is None:
        items = _default_list(section, book, round_robin, primary)
        ground = _LIST_FOR_TEAMS if section.declared.tiebreaks else _NO_LIST
    if options.get("primary"):
        items = _without_other_score_first(items, primary)
    if not (book.for_table_games or section.teams or section.has_scores):  # then "score" can only mean the points
        items = [descriptors.parse("PTS", book.family) if item.code == "SCORE" else item for item in items]
    items = _with_primary_score(items, primary)
    steps = [step_for(item, section, book, options) for item in items]
    listed = [Criterion(item.code, item.name, item.meaning, item.tiebreak.article) for item in items]
    notices = [
        note("borrowed-tiebreak", tiebreak=item.code, rules=other.name).set_by("rules")
        for item in items
        if (other := lookup.governing(item, book)).name != book.name
    ]
    if left_out := codes_left_out(section, book, options):
        notices.append(warning("trf-other-tiebreaks", tiebreaks=left_out).set_by("tiebreaks"))
    if round_robin:
        notices += _about_round_robin(steps, book)
    pairs = list(zip(steps, listed, strict=True))
    if own.entries:
        pairs, about_printed = _with_printed_columns(pairs, own, section, options, is_published)
        notices += about_printed
    steps = lookup.numbered(step for step, _ in pairs)
    notices += _about_game_scores(steps, section)
    final = final_steps(section, options)
    criteria = [criterion._replace(code=step.code) for step, (_, criterion) in zip(steps, pairs, strict=True)]
    criteria += [Criterion.of_step(step) for step in final]
    steps, unusable = usable(steps, section)
    return ChosenList(steps + final, tuple(criteria), ground, [*about_the_words, *unusable, *notices])


def _about_game_scores(steps: list[Step], section: Section) -> list[Notice]:
    """A note and no warning, since it is right for an event of single games."""
    codes = [step.code for step in steps if Needs.GAME_SCORES in step.tiebreak.needs]
    played = [result for result in section.cards.results if result.outcome in PLAYED]
    if section.teams or not codes or not played or any(result.match_score for result in played):
        return []
    return [note("no-game-scores", tiebreaks=codes).set_by("column")]


def _with_printed_columns(
    named: list[tuple[Step, Criterion]], own: OwnList, section: Section, options: Options, is_published: bool
) -> tuple[list[tuple[Step, Criterion]], list[Notice]]:
    """A column that we cannot compute ranks by its printed figures, so that it still decides what it decided."""
    figures_hold = is_published and not options.get("scoring")
    scores = len(named) - sum(bool(entry.code) for entry in own.entries)
    pairs, waiting = named[:scores], iter(named[scores:])
    printed, left_out = [], []
    for entry in own.entries:
        pair = next(waiting) if entry.code else None
        is_asked_for = pair and options.get("rules") and not lacking(pair[0], section)
        if figures_hold and not entry.computed and not is_asked_for:
            step = printed_step(entry)
            pairs.append((step, Criterion.of_step(step)))
            printed.append(entry.label)
        elif pair:
            pairs.append(pair)
        else:
            left_out.append(entry.label)
    notices = [note("tiebreaks-as-printed", columns=printed).set_by("tiebreaks")] if printed else []
    if left_out:
        notices.append(warning("printed-tiebreaks-left-out", columns=left_out).set_by("tiebreaks"))
    return pairs, notices


def _stated_list(
    section: Section, book: Rulebook, options: Options
) -> tuple[list[Descriptor] | None, Sequence[Notice]]:
    """The user's list, or else that of the house rules, or else the file's."""
    for given in (options.get("tiebreaks"), book.house.tiebreaks):
        if given is not None:
            stated = stated_list(given, book.family)
            return stated.items, stated.notices
    return _files_list(section, book), ()


def _files_list(section: Section, book: Rulebook) -> list[Descriptor] | None:
    if not section.declared.tiebreaks:
        return None
    try:
        known = [code for code in section.declared.tiebreaks if not _is_programs_own(code)]
        items = descriptors.parse_list(known, book.family)
    except OptionError as error:
        raise misuse(question("own-list-faulty", fault=str(error)).set_by("tiebreaks")) from None
    ranks_members = any(player.team for player in section.players)
    is_for_teams = any(Needs.TEAMS in item.tiebreak.needs or item.score == GP for item in items)
    return None if ranks_members and is_for_teams else items


def _is_programs_own(code: str) -> bool:
    """TRF lets a program list a tie-break that FIDE does not define."""
    return code.upper().startswith("OTHER_")


def codes_left_out(section: Section, book: Rulebook, options: Options) -> list[str]:
    """Those of the file's list that cannot be computed, if that list is the one in use."""
    return [] if is_list_given(book, options) else list(filter(_is_programs_own, section.declared.tiebreaks))


def _default_list(section: Section, book: Rulebook, round_robin: bool, primary: str) -> list[Descriptor]:
    codes = book.default_list(round_robin, bool(section.teams))
    if book.family == "pokemon" and any(player.late for player in section.players):
        codes = f"LATE,{codes}"
    if book.without_scores and not section.has_scores:
        codes = book.without_scores
    if primary != MP:
        codes = codes.replace("PTS:GP", "PTS:MP")
    return descriptors.parse_list(codes, book.family)


def _about_round_robin(steps: list[Step], book: Rulebook) -> list[Notice]:
    notices = []
    if book.policy.plain_round_robins and book.house.sets_unplayed:
        notices.append(warning("house-unplayed-not-applied").set_by("rules"))
    banned = [s.code for s in steps if Needs.SWISS in s.tiebreak.needs and not s.policy.buchholz_in_round_robins]
    if banned:
        notices.append(warning("swiss-tiebreak-in-round-robin", tiebreaks=banned).set_by("tiebreaks"))
    return notices


def _without_other_score_first(items: list[Descriptor], primary: str) -> list[Descriptor]:
    """Where the list has both scores, the chosen one takes the earlier place."""
    places = [at for at, item in enumerate(items) if item.tiebreak.code == "PTS"]
    scores = sorted((items[at] for at in places), key=lambda item: item.score not in (None, primary))
    moved = dict(zip(places, scores, strict=True))
    return [moved.get(at, item) for at, item in enumerate(items)]


def _with_primary_score(items: list[Descriptor], primary: str) -> list[Descriptor]:
    """The primary score comes first, unless the list places it."""
    if any(item.tiebreak.code == "PTS" and item.score in (None, primary) for item in items):
        return items
    return [descriptors.parse("PTS", "fide"), *items]


def lacking(step: Step, section: Section) -> Lack | None:
    """What the event lacks for this step to have any value."""
    needs, players = step.tiebreak.needs, section.players
    if (Needs.RATINGS in needs or Needs.SOME_RATINGS in needs) and step.unrated is None:
        rated = [bool(player.rating) for player in players]
        if not any(rated):
            return _RATINGS
        if Needs.RATINGS in needs and not all(rated):
            return _SOME_RATINGS
    if Needs.COLOURS in needs:
        known = section.cards.column(lambda result: result.colour != Colour.NONE)
        if (section.cards.has(*PLAYED) & ~known).any():
            return _COLOURS
    if Needs.SCORES in needs and not section.teams and not section.has_scores:
        return _SCORES
    if Needs.ROUND_ORDER in needs and not section.rounds_known:
        return _ROUNDS
    if Needs.NUMBERS in needs and any(player.number is None for player in players):
        return _NUMBERS
    if Needs.BOARDS in needs and step.tiebreak.code.startswith("EDE"):
        return None  # without boards it still does all that EDE does
    if Needs.BOARDS in needs and not any(result.boards for result in section.cards.results):
        return _BOARDS
    return None


def _refuse_if_foreign(step: Step, section: Section) -> None:
    if not section.teams and (Needs.TEAMS in step.tiebreak.needs or step.score == GP):
        raise misuse(question("team-tiebreak", code=step.code).set_by("tiebreaks"))
    if not step.tiebreak.at_tables and step.tiebreak.family and section.has_tables:
        raise misuse(question("tiebreak-needs-two", code=step.code).set_by("rules", "tabletop"))
    if section.teams and Needs.RATINGS in step.tiebreak.needs:
        raise OptionError(say("{code} needs ratings, and C.07 defines none for teams.", code=step.code), "tiebreaks")


def usable(steps: list[Step], section: Section) -> tuple[list[Step], list[Notice]]:
    """The same steps, with those that the event cannot support left without values."""
    void: dict[Lack, list[str]] = {}
    checked = []
    for step in steps:
        _refuse_if_foreign(step, section)
        if lack := lacking(step, section):
            void.setdefault(lack, []).append(step.code)
            step = _void(step, lack)
        checked.append(step)
    return checked, [_about_lack(lack, codes, section) for lack, codes in void.items()]


def _about_lack(lack: Lack, codes: list[str], section: Section) -> Notice:
    facts = {"tiebreaks": codes}
    if lack is _SOME_RATINGS:
        facts["unrated"] = [player.label for player in section.players if not player.rating]
    return warning(lack.code, **facts).set_by(lack.setting or "tiebreaks")


def _void(step: Step, lack: Lack) -> Step:
    rule = partial(_no_value, lack.reason)  # unlike an inner function, this can be pickled
    return step._replace(tiebreak=step.tiebreak._replace(value=rule, group=None, reach=0, needs=Needs.NOTHING))


def _no_value(reason: str, context: Context, _: Step) -> Calculation:
    nothing = np.zeros((1, 1, 1), np.int16)
    return Calculation(Values(nothing, nothing), method=Why(reason))
