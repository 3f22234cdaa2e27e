"""From a tournament and options to something that can be evaluated, noting each assumption on the way."""

from typing import NamedTuple

from tiebreak.analysis import counting, criteria, remaining
from tiebreak.analysis.options import Options
from tiebreak.analysis.rules_used import Basis, Criterion
from tiebreak.engine.ledger import Ledger, compile_ledger
from tiebreak.engine.steps import Step
from tiebreak.model import limits
from tiebreak.model.cards import Cards
from tiebreak.model.errors import OptionError, choose, suggestion, whole_number
from tiebreak.model.notices import from_texts, in_order
from tiebreak.model.numbers import Number, listed, plural
from tiebreak.model.results import WON_BYES, Outcome
from tiebreak.model.scoring import CHESS, MATCH_POINTS, Scoring, parse_scoring
from tiebreak.model.totals import disagreements, in_words
from tiebreak.model.tournament import MP, ROUND_ROBIN, SWISS, SYSTEMS, Tournament
from tiebreak.rulebooks import fide, lookup
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import descriptors


class PreparedEvent(NamedTuple):
    event: Tournament
    book: Rulebook
    cards: Cards  # those that count, with every bye valued
    scoring: Scoring
    steps: list[Step]
    basis: Basis
    options: Options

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
            final_round=final_round(event),
            round_down=bool(
                event.declared.round_down if self.book.house.round_down is None else self.book.house.round_down
            ),
        )


def final_round(event: Tournament) -> int:
    return max(event.declared.rounds or 0, event.cards.last_round_paired)


def prepare(event: Tournament, options: Options, through: int | None = None) -> PreparedEvent:
    """`through` counts rounds that have no results yet, as a forecast must."""
    for name in options.keys() - Options.__annotations__.keys():
        raise TypeError(f"Unknown option {name!r}.{suggestion(name, Options.__annotations__)}")
    warnings: list[str] = []
    assumed: dict[str, str] = {}
    book = _rulebook(event, options, assumed, warnings)
    system = _system(event, options.get("system"), assumed, warnings)
    stated, scoring = _scoring(event, book, options.get("scoring"))
    event = _field(event, system, options, warnings)

    rounds = through or counting.rounds_counted(event, options.get("after_round"))
    cards = event.cards.through(rounds)
    if scoring != stated:
        cards, scoring = counting.rescored(cards, stated, scoring)
    scoring = book.house.with_points(scoring)
    cards = counting.under_house_rules(event, cards, scoring, dict(book.house.points), options.get("bye"))
    if book.late_join_draw:
        cards = counting.with_late_joiners(event, cards, warnings)
    if system == ROUND_ROBIN and not options.get("bye") and not event.declared.bye:
        cards = cards.mapped(lambda r: r._replace(outcome=Outcome.ABSENT) if r.outcome == Outcome.UNVALUED_BYE else r)
    cards = counting.valued_byes(event, cards, scoring, options.get("bye"), book.bye, warnings)
    unfinished = _unfinished(event, cards, system, options.get("after_round"))
    if unfinished and not through:
        warnings.append(f"The table is provisional: {unfinished}.")

    warnings += counting.match_scores_note(event, cards, book.family)
    steps, described = _steps(event, book, system == ROUND_ROBIN, options, assumed, warnings)
    basis = Basis(
        event=event.name,
        rules=book.name,
        system=system,
        teams=bool(event.teams),
        rounds=rounds,
        scoring=str(scoring),
        criteria=described,
        assumed=assumed,
        provisional=bool(unfinished),
        notices=in_order((*event.notices, *from_texts(warnings))),
    )
    return _with_totals_checked(PreparedEvent(event, book, cards, scoring, steps, basis, options))


def _rulebook(event: Tournament, options: Options, assumed: dict[str, str], warnings: list[str]) -> Rulebook:
    declared = event.declared
    if given := options.get("rules") or declared.rules:
        return lookup.rulebook(given if isinstance(given, Rulebook) else str(given))
    if declared.house_rules:
        from tiebreak.rulebooks.house import parse_house_rules

        return parse_house_rules(declared.house_rules)
    if declared.looks_like == "go":
        assumed["rules"] = "the file is a Go table"
        return lookup.rulebook("go")
    if declared.looks_like:
        warnings.append(
            f"The table is written the US Chess way. For those tie-breaks, add --rules {declared.looks_like}."
        )
    assumed["rules"] = f"in force on {event.start_date}" if event.start_date else "no start date, so the newest"
    return fide.in_force(event.start_date)


def _system(event: Tournament, given: str | None, assumed: dict[str, str], warnings: list[str]) -> str:
    if given:
        return choose(given, SYSTEMS, "system")
    if event.declared.system:
        return event.declared.system
    all_met, players = event.cards.everyone_met(), len(event.players)
    assumed["system"] = "everyone met everyone" if all_met else "not everyone met everyone"
    if not all_met and event.rounds >= players and len(event.cards.meetings()) == players * (players - 1) // 2:
        assumed["system"] = "some pairs met more often than others"
    warnings.append(
        f"The file does not say whether this is a Swiss or a round robin. It is taken as a "
        f"{'round robin' if all_met else 'Swiss'}, as {assumed['system']}; --system overrides that."
    )
    return ROUND_ROBIN if all_met else SWISS


def _scoring(event: Tournament, book: Rulebook, given: str | None) -> tuple[Scoring, Scoring]:
    """The scoring that the source is written in, and the one to rank by."""
    stated = event.declared.scoring or (book.match_scoring if event.teams else book.scoring)
    return stated, parse_scoring(given) if given else book.house.scoring or stated


def wrong_totals(prepared: PreparedEvent) -> dict[int, Number]:
    """The sum of each card whose printed total disagrees with it, under the file's scoring and the chosen one."""
    event, totals = prepared.event, prepared.event.published.totals
    if not totals or event.published.totals_confirmed:
        return {}
    cards = counting.valued_byes(
        event, event.cards, prepared.scoring, prepared.options.get("bye"), prepared.book.bye, []
    )
    scorings = dict.fromkeys([prepared.scoring, event.declared.scoring or (MATCH_POINTS if event.teams else CHESS)])
    wrong = min((disagreements(cards, scoring, totals) for scoring in scorings), key=len)
    for each in event.adjustments:
        if each.player in wrong:
            wrong[each.player] += each.points
    return {player: total for player, total in wrong.items() if total != totals[player]}


def _with_totals_checked(prepared: PreparedEvent) -> PreparedEvent:
    entries = in_words(prepared.event, wrong_totals(prepared))
    warnings = from_texts([f"A total disagrees with the results, which are used: {entries}."])
    return prepared._replace(basis=prepared.basis.with_notices(warnings)) if entries else prepared


def _field(event: Tournament, system: str, options: Options, warnings: list[str]) -> Tournament:
    withdrawn = options.get("withdrawn")
    if withdrawn and system != ROUND_ROBIN:
        raise OptionError(
            "--withdrawn is for round robins; in a Swiss the results of those who leave stand.", "withdrawn"
        )
    if withdrawn:
        return counting.without_withdrawn(
            event, [str(withdrawn)] if isinstance(withdrawn, str | int) else withdrawn, warnings
        )
    if system == ROUND_ROBIN and (leavers := counting.early_leavers(event)):
        warnings.append(
            f"{event.labels(leavers)} played under half their games. If they withdrew, C.05 6.6 takes their results "
            f"out of the standings: add --withdrawn {event.players[leavers[0]].id}."
        )
    return event


def _unfinished(event: Tournament, cards: Cards, system: str, after_round: int | None) -> str:
    """Why these are not final standings; empty if they are."""
    pending = cards.has(Outcome.PENDING)
    causes = []
    if pending.any():
        rounds = listed(f"round {r + 1}" for r in range(cards.rounds) if pending[:, r].any())
        where = f" in {rounds}" if event.rounds_known else ""
        causes.append(f"no result yet for {plural(int(pending.sum()) // 2, 'game')}{where}")
    if (
        not after_round
        and cards.rounds >= final_round(event)
        and event.cards.has(*WON_BYES, Outcome.HALF_BYE)[:, cards.rounds :].any()
    ):
        causes.append(f"the byes entered after round {cards.rounds} are not counted until their round has a result")
    if cards.rounds < final_round(event):
        causes.append(f"it stands after round {cards.rounds} of {final_round(event)}")
    elif system == ROUND_ROBIN and not after_round and not cards.everyone_met():
        causes.append("not everyone has met everyone equally often")
    return "; ".join(causes)


def _steps(
    event: Tournament, book: Rulebook, round_robin: bool, options: Options, assumed: dict[str, str], warnings: list[str]
) -> tuple[list[Step], tuple[Criterion, ...]]:
    primary = event.teams.primary if event.teams else MP
    given, unrated = options.get("tiebreaks"), options.get("unrated")
    unrated = event.declared.unrated if unrated is None else whole_number(unrated, "unrated", 1, limits.RATING)
    given = book.house.tiebreaks if given is None else given
    if given is None and event.declared.tiebreaks:
        try:
            items = descriptors.parse_list(event.declared.tiebreaks, book.family)
        except OptionError as error:
            raise OptionError(f"The file's own list: {error} Give a list with -t.", "tiebreaks") from None
    elif given is None:
        assumed["tiebreaks"] = "the file has no list, so the default"
        late = book.family == "pokemon" and any(player.late for player in event.players)
        default = "LATE," * late + book.default_list(round_robin, bool(event.teams))
        items = descriptors.parse_list(default if primary == MP else default.replace("PTS:GP", "PTS:MP"), book.family)
    else:
        items = descriptors.parse_list(given, book.family)
    items = criteria.with_primary_score(items, primary)
    books = [lookup.governing(item, book) for item in items]
    steps = lookup.numbered(lookup.bind(item, b.policy, primary, unrated) for item, b in zip(items, books, strict=True))
    warnings += [
        f"{item.code} treats unplayed rounds as {other.name} does."
        for item, other in zip(items, books, strict=True)
        if other.name != book.name
    ]
    described = tuple(
        Criterion(step.code, item.name, item.meaning, item.tiebreak.article)
        for step, item in zip(steps, items, strict=True)
    )
    if round_robin and book.policy.plain_round_robins and book.house.sets_unplayed:
        warnings.append("The house rules' [unplayed] table applies to a round robin only with in_round_robins = true.")
    final = remaining.final_steps(event, options)
    described += tuple(Criterion(step.code, step.tiebreak.name, step.tiebreak.meaning, "") for step in final)
    return criteria.usable(steps, event, round_robin, warnings) + final, described
