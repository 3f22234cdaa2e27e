"""From a tournament and options to something that can be evaluated, noting each assumption on the way."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tiebreak.analysis import counting, criteria, schedule
from tiebreak.analysis.options import Options
from tiebreak.analysis.own_list.entries import NO_LIST, OwnList
from tiebreak.analysis.remaining import playoff_names, playoffs_of_round
from tiebreak.analysis.rules_used import Basis
from tiebreak.engine.context import Context
from tiebreak.engine.ledger import Ledger, compile_ledger
from tiebreak.engine.ranking import rank
from tiebreak.engine.steps import Step
from tiebreak.model.cards import Array, Cards
from tiebreak.model.decisions import KINDS
from tiebreak.model.errors import OptionError, choose, misuse
from tiebreak.model.notices import QUESTION, Notice, note, question
from tiebreak.model.numbers import Number
from tiebreak.model.results import Outcome
from tiebreak.model.scoring import CHESS, MATCH_POINTS, Scoring, parse_scoring
from tiebreak.model.totals import disagreements, wrong_total
from tiebreak.model.tournament import ROUND_ROBIN, Adjustment, Tournament
from tiebreak.rulebooks import fide, lookup
from tiebreak.rulebooks.rulebook import Rulebook


class PreparedEvent(NamedTuple):
    event: Tournament
    book: Rulebook
    cards: Cards  # those that count, with every bye valued
    scoring: Scoring
    steps: list[Step]
    basis: Basis
    options: Options
    own: OwnList = NO_LIST  # the list that the table prints, if it is the one in use
    is_published: bool = False  # these are the results that the table's places were made from
    miscounted: frozenset[int] = frozenset()  # the players whose printed total is wrong
    within: Array | None = None  # by player, who is in the category whose places are counted

    def has_place(self) -> Array:
        """By player, whether they can take a place: they are not excluded, nor outside the category."""
        placed = np.ones(len(self.event.players), bool) if self.within is None else self.within.copy()
        placed[self.event.excluded] = False
        return placed

    def require_in_category(self, player: int, field: str) -> None:
        if self.within is not None and not self.within[player]:
            label = self.event.players[player].label
            raise OptionError(f"{label} is not in the category ({self.basis.category}).", field)

    def all_cards(self) -> Cards:
        """The rounds that count, and those after them."""
        return prepare(self.event, self.options | {"withdrawn": None}, through=self.event.rounds).cards

    def ledger(self, cards: Cards | None = None) -> Ledger:
        """The ledger of the rounds that count, or of other cards under the same rules."""
        event = self.event
        return compile_ledger(
            event,
            cards or self.cards,
            self.scoring,
            round_robin=self.basis.system == ROUND_ROBIN,
            final_round=schedule.final_round(event),
            round_down=bool(
                event.declared.round_down if self.book.house.round_down is None else self.book.house.round_down
            ),
        )


def prepare(event: Tournament, options: Options, through: int | None = None) -> PreparedEvent:
    """`through` counts rounds that have no results yet, as a forecast must."""
    book, rules_ground = _rulebook(event, options)
    if not event.has_games:
        from tiebreak.analysis.without_games import prepare_alone

        return prepare_alone(event, book, rules_ground, options)
    own = _own_list(event, book, options)
    about_edition: list[Notice] = []
    if rules_ground and own.books:
        book, rules_ground, about_edition = _followed(event, own, book, rules_ground)
    system = schedule.system_of(event, options.get("system"))
    round_robin = system.name == ROUND_ROBIN
    event = event if round_robin else schedule.without_pairs_who_never_met(event)
    stated, scoring = _scoring(event, book, options.get("scoring"))
    event = _with_primary(event, options.get("primary"))
    event, about_decisions = _decided(event, options, scoring, book)
    event, about_field = _field(event, round_robin, options)
    require_somebody_to_rank(event)

    rounds = through or counting.rounds_counted(event, options.get("after_round"))
    event, options, about_playoffs = playoffs_of_round(event, options, rounds)
    cards = event.cards.through(rounds)
    if scoring != stated:
        cards, scoring = counting.rescored(cards, stated, scoring)
    scoring = book.house.with_points(scoring)
    cards, about_byes = _with_byes_valued(event, cards, scoring, book, round_robin, options.get("bye"))
    unfinished = schedule.unfinished(event, cards, system.name, options.get("after_round"))

    is_whole = not through and rounds >= event.rounds_played and bool(event.published.ranks or event.published.columns)
    is_published = _is_table(event) and is_whole and not options.get("correct")
    chosen = criteria.chosen_list(event, book, round_robin, options, own, is_published)
    grounds = {"rules": rules_ground, "system": system.ground, "tiebreaks": chosen.ground}
    notices = [*_still_open(event, options), *system.notices, *about_field, *about_byes, *about_edition]
    notices += [*about_decisions, *about_playoffs, *_about_boards(event, chosen.steps)]
    if not through:
        notices += unfinished
    notices += _about_rules(event, cards, book, assumed=bool(rules_ground) and not own.books)
    basis = Basis(
        event=event.name,
        rules=book.name,
        system=system.name,
        teams=bool(event.teams),
        rounds=rounds,
        scoring=str(scoring),
        criteria=chosen.criteria,
        assumed={setting: ground for setting, ground in grounds.items() if ground},
        provisional=bool(unfinished),
        notices=(),
        confirmed=event.record.confirmed,
        final_round=schedule.final_round(event),
        playoffs=playoff_names(event, options),
    ).with_notices([*notices, *chosen.notices])
    prepared = PreparedEvent(event, book, cards, scoring, chosen.steps, basis, options, own, is_published)
    return _with_totals_checked(prepared)


def _decided(event: Tournament, options: Options, scoring: Scoring, book: Rulebook) -> tuple[Tournament, list[Notice]]:
    if not event.decisions and all(options.get(kind) in (None, (), []) for kind in KINDS):
        return event, []
    from tiebreak.analysis.decisions.applying import about_decisions, decided

    after = decided(event, options)
    # A total that was right until a decision is not wrong: it was printed earlier.
    wrong_before, wrong_after = (_wrong_totals(each, scoring, options, book) for each in (event, after))
    outdated = wrong_after.keys() - wrong_before.keys()
    totals = tuple(None if at in outdated else total for at, total in enumerate(event.published.totals))
    after = replace(after, published=after.published._replace(totals=totals))
    return after, list(about_decisions(after))


def _about_boards(event: Tournament, steps: list[Step]) -> list[Notice]:
    if not event.decisions or not event.teams:
        return []
    from tiebreak.analysis.decisions.applying import about_boards

    return about_boards(event, steps)


def require_somebody_to_rank(event: Tournament) -> None:
    if len(event.excluded) == len(event.players):
        raise OptionError("Everyone is excluded, so there is nobody to rank.", "exclude")


def _is_table(event: Tournament) -> bool:
    return bool(event.inspection.layout)


def _own_list(event: Tournament, book: Rulebook, options: Options) -> OwnList:
    """The list in a table's columns, unless one is stated."""
    is_stated = criteria.is_list_given(book, options) or event.declared.tiebreaks
    is_trf = event.inspection.format == "TRF"  # it prints both of a team's scores, whatever breaks the ties
    if is_stated or is_trf or not _is_table(event) or not event.published.columns:
        return NO_LIST
    from tiebreak.analysis.own_list.recognition import own_list

    return own_list(event, options)


def _followed(event: Tournament, own: OwnList, presumed: Rulebook, ground: str) -> tuple[Rulebook, str, list[Notice]]:
    """The rulebook that the columns follow. A dated event keeps its FIDE edition, even if its program did not."""
    theirs = own.books[0]
    if theirs.family != presumed.family or (presumed not in own.books and not event.start_date):
        return theirs, "the table's columns follow it", []
    stale = [entry for entry in own.entries if entry.books and presumed.name not in entry.books]
    if not stale or presumed.family != "fide" or not event.start_date:
        return presumed, ground, []
    edition = theirs.name if theirs.name in stale[0].books else stale[0].books[0]
    columns = [entry.label for entry in stale if edition in entry.books]
    other = note("columns-follow-other-edition", columns=columns, edition=edition, due=presumed.name)
    return presumed, ground, [other.set_by("rules", edition)]


def _rulebook(event: Tournament, options: Options) -> tuple[Rulebook, str]:
    """The rulebook and, if nobody stated it, the ground on which it was assumed."""
    declared = event.declared
    if given := options.get("rules") or declared.rules:
        return lookup.rulebook(given if isinstance(given, Rulebook) else str(given)), ""
    if declared.house_rules:
        from tiebreak.rulebooks.house import parse_house_rules

        return parse_house_rules(declared.house_rules), ""
    if declared.looks_like == "go":
        return lookup.rulebook("go"), "the file is a Go table"
    if declared.has_us_chess_ids:
        return lookup.rulebook("us-chess"), "the players have US Chess ids"
    ground = f"in force on {event.start_date}" if event.start_date else "no start date, so the newest"
    return fide.in_force(event.start_date), ground


def _with_primary(event: Tournament, primary: str | None) -> Tournament:
    if not primary:
        return event
    score = choose(str(primary).lower(), ("mp", "gp"), "primary").upper()
    if not event.teams:
        raise OptionError("Only teams have match points and game points, and this is an individual event.", "primary")
    return replace(event, teams=event.teams._replace(primary=score))


def _about_rules(event: Tournament, cards: Cards, book: Rulebook, assumed: bool) -> list[Notice]:
    """Signs that the event was played under other rules than these."""
    notices = []
    if assumed and event.declared.looks_like == "us-chess" and book.name != "us-chess":
        notices.append(note("us-chess-notation").set_by("rules", "us-chess"))
    if event.teams or book.for_card_games or not any(each.match_score for each in cards.results):
        return notices
    if assumed:
        return [*notices, question("match-scores").set_by("rules", "mtg", "pokemon", book.name)]
    return [*notices, note("match-scores-as-games", rules=book.name).set_by("teams")]


def _with_byes_valued(
    event: Tournament, cards: Cards, scoring: Scoring, book: Rulebook, round_robin: bool, bye: str | None
) -> tuple[Cards, list[Notice]]:
    cards = counting.under_house_rules(event, cards, scoring, dict(book.house.points), bye)
    notices: list[Notice] = []
    if book.late_join_draw:
        cards, notices = counting.with_late_joiners(event, cards)
    if round_robin and not bye and not event.declared.bye:
        cards = cards.mapped(lambda r: r._replace(outcome=Outcome.ABSENT) if r.outcome == Outcome.UNVALUED_BYE else r)
    notices += counting.about_byes(event, cards, bye, book)
    return counting.valued_byes(event, cards, scoring, bye, book), notices


def _scoring(event: Tournament, book: Rulebook, given: str | None) -> tuple[Scoring, Scoring]:
    """The scoring that the source is written in, and the one to rank by."""
    stated = event.declared.scoring or (book.match_scoring if event.teams else book.scoring)
    return stated, parse_scoring(given) if given else book.house.scoring or stated


def wrong_totals(prepared: PreparedEvent) -> dict[int, Number]:
    """The sum of each card whose printed total disagrees with it, under the file's scoring and the chosen one."""
    return _wrong_totals(prepared.event, prepared.scoring, prepared.options, prepared.book)


def _wrong_totals(event: Tournament, chosen: Scoring, options: Options, book: Rulebook) -> dict[int, Number]:
    totals = event.published.totals
    if not totals or event.published.totals_confirmed:
        return {}
    cards = counting.valued_byes(event, event.cards, chosen, options.get("bye"), book)
    scorings = dict.fromkeys([chosen, event.declared.scoring or (MATCH_POINTS if event.teams else CHESS)])
    wrong = min((disagreements(cards, scoring, totals) for scoring in scorings), key=len)
    for each in event.adjustments:
        if each.player in wrong:
            wrong[each.player] += each.points
    return {player: total for player, total in wrong.items() if total != totals[player]}


def _with_totals_checked(prepared: PreparedEvent) -> PreparedEvent:
    wrong = wrong_totals(prepared)
    if not wrong:
        return prepared
    notice = wrong_total(prepared.event, wrong).set_by("penalty")
    if _places(prepared) != _places(_with_printed_totals(prepared, wrong)):
        notice = notice._replace(level=QUESTION)
    return prepared._replace(basis=prepared.basis.with_notices([notice]), miscounted=frozenset(wrong))


def _with_printed_totals(prepared: PreparedEvent, wrong: dict[int, Number]) -> PreparedEvent:
    """As if each wrong total were right, with the difference as a bonus or a penalty."""
    event = prepared.event
    printed = event.published.totals
    differences = [Adjustment(player, 0, (printed[player] or 0) - counted) for player, counted in wrong.items()]
    return prepared._replace(event=replace(event, adjustments=(*event.adjustments, *differences)))


def _places(prepared: PreparedEvent) -> list[int]:
    with Context(prepared.ledger()) as context:
        places: list[int] = rank(context, prepared.steps)[-1].after.tolist()
    return places


def _field(event: Tournament, round_robin: bool, options: Options) -> tuple[Tournament, list[Notice]]:
    withdrawn = options.get("withdrawn")
    if withdrawn and not round_robin:
        raise misuse(question("withdrawn-in-swiss").set_by("withdrawn"))
    if withdrawn:
        return counting.without_withdrawn(event, [str(withdrawn)] if isinstance(withdrawn, str | int) else withdrawn)
    if round_robin and (leavers := counting.early_leavers(event)):
        asked = question("early-leavers", players=counting.labels(event, leavers))
        return event, [asked.set_by("withdrawn", *(event.players[position].id for position in leavers))]
    return event, []


def _still_open(event: Tournament, options: Options) -> list[Notice]:
    """What the source's reader said, without its doubts about a system that the user has given."""
    return [notice for notice in event.notices if not (options.get("system") and notice.setting == "system")]
