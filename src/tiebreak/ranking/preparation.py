"""From a tournament and options to something that can be evaluated, noting each assumption on the way."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.ledger import Ledger, compile_ledger
from tiebreak.engine.ranking import rank
from tiebreak.engine.steps import Step
from tiebreak.event.cards import Array, Cards
from tiebreak.event.decisions import KINDS
from tiebreak.event.results import Outcome
from tiebreak.event.scoring import CHESS, MATCH_POINTS, Scoring, parse_scoring
from tiebreak.event.section import ROUND_ROBIN, Adjustment, Section
from tiebreak.event.totals import disagreements, wrong_total
from tiebreak.messages.errors import OptionError, choose, misuse
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import QUESTION, Notice, note, question
from tiebreak.ranking import counting, criteria, schedule
from tiebreak.ranking.basis import Basis
from tiebreak.ranking.options import Options
from tiebreak.ranking.play_offs import playoff_names, playoffs_of_round
from tiebreak.ranking.printed_list.entries import NO_LIST, OwnList
from tiebreak.rulebooks import fide, lookup
from tiebreak.rulebooks.rulebook import Rulebook


class PreparedSection(NamedTuple):
    section: Section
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
        placed = np.ones(len(self.section.players), bool) if self.within is None else self.within.copy()
        placed[self.section.excluded] = False
        return placed

    def require_in_category(self, player: int, field: str) -> None:
        if self.within is not None and not self.within[player]:
            label = self.section.players[player].label
            raise OptionError(f"{label} is not in the category ({self.basis.category}).", field)

    def all_cards(self) -> Cards:
        """The rounds that count, and those after them."""
        return prepare(self.section, self.options | {"withdrawn": None}, through=self.section.rounds).cards

    def ledger(self, cards: Cards | None = None) -> Ledger:
        """The ledger of the rounds that count, or of other cards under the same rules."""
        section = self.section
        return compile_ledger(
            section,
            cards or self.cards,
            self.scoring,
            round_robin=self.basis.system == ROUND_ROBIN,
            final_round=schedule.final_round(section),
            round_down=bool(
                section.declared.round_down if self.book.house.round_down is None else self.book.house.round_down
            ),
        )


def prepare(section: Section, options: Options, through: int | None = None) -> PreparedSection:
    """`through` counts rounds that have no results yet, as a forecast must."""
    book, rules_ground = _rulebook(section, options)
    if not section.has_games:
        from tiebreak.ranking.standings_alone import prepare_alone

        return prepare_alone(section, book, rules_ground, options)
    own = _own_list(section, book, options)
    about_edition: list[Notice] = []
    if rules_ground and own.books:
        book, rules_ground, about_edition = _followed(section, own, book, rules_ground)
    system = schedule.system_of(section, options.get("system"))
    round_robin = system.name == ROUND_ROBIN
    section = section if round_robin else schedule.without_pairs_who_never_met(section)
    stated, scoring = _scoring(section, book, options.get("scoring"))
    section = _with_primary(section, options.get("primary"))
    section, about_decisions = _decided(section, options, scoring, book)
    section, about_field = _field(section, round_robin, options)
    require_somebody_to_rank(section)

    rounds = through or counting.rounds_counted(section, options.get("after_round"))
    section, options, about_playoffs = playoffs_of_round(section, options, rounds)
    cards = section.cards.through(rounds)
    if scoring != stated:
        cards, scoring = counting.rescored(cards, stated, scoring)
    scoring = book.house.with_points(scoring)
    cards, about_byes = _with_byes_valued(section, cards, scoring, book, round_robin, options.get("bye"))
    unfinished = schedule.unfinished(section, cards, system.name, options.get("after_round"))

    is_whole = (
        not through and rounds >= section.rounds_played and bool(section.published.ranks or section.published.columns)
    )
    is_published = _is_table(section) and is_whole and not options.get("correct")
    chosen = criteria.chosen_list(section, book, round_robin, options, own, is_published)
    grounds = {"rules": rules_ground, "system": system.ground, "tiebreaks": chosen.ground}
    notices = [*_still_open(section, options), *system.notices, *about_field, *about_byes, *about_edition]
    notices += [*about_decisions, *about_playoffs, *_about_boards(section, chosen.steps)]
    if not through:
        notices += unfinished
    notices += _about_rules(section, cards, book, assumed=bool(rules_ground) and not own.books)
    basis = Basis(
        event=section.name,
        rules=book.name,
        system=system.name,
        teams=bool(section.teams),
        rounds=rounds,
        scoring=str(scoring),
        criteria=chosen.criteria,
        assumed={setting: ground for setting, ground in grounds.items() if ground},
        provisional=bool(unfinished),
        notices=(),
        confirmed=section.record.confirmed,
        final_round=schedule.final_round(section),
        playoffs=playoff_names(section, options),
    ).with_notices([*notices, *chosen.notices])
    prepared = PreparedSection(section, book, cards, scoring, chosen.steps, basis, options, own, is_published)
    return _with_totals_checked(prepared)


def _decided(section: Section, options: Options, scoring: Scoring, book: Rulebook) -> tuple[Section, list[Notice]]:
    if not section.decisions and all(options.get(kind) in (None, (), []) for kind in KINDS):
        return section, []
    from tiebreak.ranking.decided import about_decisions, decided

    after = decided(section, options)
    # A total that was right until a decision is not wrong: it was printed earlier.
    wrong_before, wrong_after = (_wrong_totals(each, scoring, options, book) for each in (section, after))
    outdated = wrong_after.keys() - wrong_before.keys()
    totals = tuple(None if at in outdated else total for at, total in enumerate(section.published.totals))
    after = replace(after, published=after.published._replace(totals=totals))
    return after, list(about_decisions(after))


def _about_boards(section: Section, steps: list[Step]) -> list[Notice]:
    if not section.decisions or not section.teams:
        return []
    from tiebreak.ranking.decided import about_boards

    return about_boards(section, steps)


def require_somebody_to_rank(section: Section) -> None:
    if len(section.excluded) == len(section.players):
        raise OptionError("Everyone is excluded, so there is nobody to rank.", "exclude")


def _is_table(section: Section) -> bool:
    return bool(section.inspection.layout)


def _own_list(section: Section, book: Rulebook, options: Options) -> OwnList:
    """The list in a table's columns, unless one is stated."""
    is_stated = criteria.is_list_given(book, options) or section.declared.tiebreaks
    is_trf = section.inspection.format == "TRF"  # it prints both of a team's scores, whatever breaks the ties
    if is_stated or is_trf or not _is_table(section) or not section.published.columns:
        return NO_LIST
    from tiebreak.ranking.printed_list.recognition import own_list

    return own_list(section, options)


def _followed(section: Section, own: OwnList, presumed: Rulebook, ground: str) -> tuple[Rulebook, str, list[Notice]]:
    """The rulebook that the columns follow. A dated event keeps its FIDE edition, even if its program did not."""
    theirs = own.books[0]
    if theirs.family != presumed.family or (presumed not in own.books and not section.start_date):
        return theirs, "the table's columns follow it", []
    stale = [entry for entry in own.entries if entry.books and presumed.name not in entry.books]
    if not stale or presumed.family != "fide" or not section.start_date:
        return presumed, ground, []
    edition = theirs.name if theirs.name in stale[0].books else stale[0].books[0]
    columns = [entry.label for entry in stale if edition in entry.books]
    other = note("columns-follow-other-edition", columns=columns, edition=edition, due=presumed.name)
    return presumed, ground, [other.set_by("rules", edition)]


def _rulebook(section: Section, options: Options) -> tuple[Rulebook, str]:
    """The rulebook and, if nobody stated it, the ground on which it was assumed."""
    declared = section.declared
    if given := options.get("rules") or declared.rules:
        return lookup.rulebook(given if isinstance(given, Rulebook) else str(given)), ""
    if declared.house_rules:
        from tiebreak.rulebooks.house import parse_house_rules

        return parse_house_rules(declared.house_rules), ""
    if declared.looks_like == "go":
        return lookup.rulebook("go"), "the file is a Go table"
    if declared.has_us_chess_ids:
        return lookup.rulebook("us-chess"), "the players have US Chess ids"
    ground = f"in force on {section.start_date}" if section.start_date else "no start date, so the newest"
    return fide.in_force(section.start_date), ground


def _with_primary(section: Section, primary: str | None) -> Section:
    if not primary:
        return section
    score = choose(str(primary).lower(), ("mp", "gp"), "primary").upper()
    if not section.teams:
        raise OptionError("Only teams have match points and game points, and this is an individual event.", "primary")
    return replace(section, teams=section.teams._replace(primary=score))


def _about_rules(section: Section, cards: Cards, book: Rulebook, assumed: bool) -> list[Notice]:
    """Signs that the event was played under other rules than these."""
    notices = []
    if assumed and section.declared.looks_like == "us-chess" and book.name != "us-chess":
        notices.append(note("us-chess-notation").set_by("rules", "us-chess"))
    if section.teams or book.for_card_games or not any(each.match_score for each in cards.results):
        return notices
    if assumed:
        return [*notices, question("match-scores").set_by("rules", "mtg", "pokemon", book.name)]
    return [*notices, note("match-scores-as-games", rules=book.name).set_by("teams")]


def _with_byes_valued(
    section: Section, cards: Cards, scoring: Scoring, book: Rulebook, round_robin: bool, bye: str | None
) -> tuple[Cards, list[Notice]]:
    cards = counting.under_house_rules(section, cards, scoring, dict(book.house.points), bye)
    notices: list[Notice] = []
    if book.late_join_draw:
        cards, notices = counting.with_late_joiners(section, cards)
    if round_robin and not bye and not section.declared.bye:
        cards = cards.mapped(lambda r: r._replace(outcome=Outcome.ABSENT) if r.outcome == Outcome.UNVALUED_BYE else r)
    notices += counting.about_byes(section, cards, bye, book)
    return counting.valued_byes(section, cards, scoring, bye, book), notices


def _scoring(section: Section, book: Rulebook, given: str | None) -> tuple[Scoring, Scoring]:
    """The scoring that the source is written in, and the one to rank by."""
    stated = section.declared.scoring or (book.match_scoring if section.teams else book.scoring)
    return stated, parse_scoring(given) if given else book.house.scoring or stated


def wrong_totals(prepared: PreparedSection) -> dict[int, Number]:
    """The sum of each card whose printed total disagrees with it, under the file's scoring and the chosen one."""
    return _wrong_totals(prepared.section, prepared.scoring, prepared.options, prepared.book)


def _wrong_totals(section: Section, chosen: Scoring, options: Options, book: Rulebook) -> dict[int, Number]:
    totals = section.published.totals
    if not totals or section.published.totals_confirmed:
        return {}
    cards = counting.valued_byes(section, section.cards, chosen, options.get("bye"), book)
    scorings = dict.fromkeys([chosen, section.declared.scoring or (MATCH_POINTS if section.teams else CHESS)])
    wrong = min((disagreements(cards, scoring, totals) for scoring in scorings), key=len)
    for each in section.adjustments:
        if each.player in wrong:
            wrong[each.player] += each.points
    return {player: total for player, total in wrong.items() if total != totals[player]}


def _with_totals_checked(prepared: PreparedSection) -> PreparedSection:
    wrong = wrong_totals(prepared)
    if not wrong:
        return prepared
    notice = wrong_total(prepared.section, wrong).set_by("penalty")
    if _places(prepared) != _places(_with_printed_totals(prepared, wrong)):
        notice = notice._replace(level=QUESTION)
    return prepared._replace(basis=prepared.basis.with_notices([notice]), miscounted=frozenset(wrong))


def _with_printed_totals(prepared: PreparedSection, wrong: dict[int, Number]) -> PreparedSection:
    """As if each wrong total were right, with the difference as a bonus or a penalty."""
    section = prepared.section
    printed = section.published.totals
    differences = [Adjustment(player, 0, (printed[player] or 0) - counted) for player, counted in wrong.items()]
    return prepared._replace(section=replace(section, adjustments=(*section.adjustments, *differences)))


def _places(prepared: PreparedSection) -> list[int]:
    with Context(prepared.ledger()) as context:
        places: list[int] = rank(context, prepared.steps)[-1].after.tolist()
    return places


def _field(section: Section, round_robin: bool, options: Options) -> tuple[Section, list[Notice]]:
    withdrawn = options.get("withdrawn")
    if withdrawn and not round_robin:
        raise misuse(question("withdrawn-in-swiss").set_by("withdrawn"))
    if withdrawn:
        return counting.without_withdrawn(section, [str(withdrawn)] if isinstance(withdrawn, str | int) else withdrawn)
    if round_robin and (leavers := counting.early_leavers(section)):
        asked = question("early-leavers", players=counting.labels(section, leavers))
        return section, [asked.set_by("withdrawn", *(section.players[position].id for position in leavers))]
    return section, []


def _still_open(section: Section, options: Options) -> list[Notice]:
    """What the source's reader said, without its doubts about a system that the user has given."""
    return [notice for notice in section.notices if not (options.get("system") and notice.setting == "system")]
