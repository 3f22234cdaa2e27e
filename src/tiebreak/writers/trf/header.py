"""The records about the event as a whole: the source's own, and ours where it has none or they no longer hold."""

import re
from collections.abc import Iterator
from typing import Any

from tiebreak.engine.steps import Step
from tiebreak.event.cards import Cards
from tiebreak.event.section import SWISS, Section
from tiebreak.messages.notices import QUESTION, WARNING
from tiebreak.messages.words import without_controls
from tiebreak.ranking.criteria import codes_left_out, stand_in_rating
from tiebreak.ranking.play_offs import lots_seed, playoff_orders
from tiebreak.ranking.preparation import PreparedSection
from tiebreak.ranking.schedule import final_round
from tiebreak.reading.text import tidy
from tiebreak.reading.trf import settings, settings_comment
from tiebreak.reading.trf.records import Records, split_events
from tiebreak.reports.document import labelled
from tiebreak.rulebooks import fide
from tiebreak.writers.trf.decision_comment import saved_decisions
from tiebreak.writers.trf.lines import start_numbers
from tiebreak.writers.trf.names import NAME_WIDTH, TEAM_NAME_WIDTH, ascii_field, name_field

# These are written afresh from the results, or only repeat them.
_OF_RESULTS = {"001", "240", "299", "300", "310", "320", "330", "352", "362", "801", "802", *settings.SCORING_RECORDS}
_NOT_YEAR_FIRST = re.compile("(?![0-9]{4}).")
_HEADER_RECORD = re.compile(r"[01][0-9]2|2[0-2]2")
# Rosters, records for pairing, engines' lines and national ratings; but not a ruler such as "DDD SSSS sTTT".
_OTHER_RECORD = re.compile(r"[0-9]{3} |XX[A-Z] |[A-Z]{3} [ 0-9]{3}[0-9] ")


def header_lines(prepared: PreparedSection, cards: Cards, source: Records) -> Iterator[str]:
    by_kind = {kind: [record.text for record in found] for kind, found in source.items() if kind not in _OF_RESULTS}
    comments = by_kind.pop("###", [])
    by_kind |= _about_field(prepared, source) | _about_type(prepared, source) | _about_rounds(prepared, cards, source)
    left_out = codes_left_out(prepared.section, prepared.book, prepared.options)
    if not left_out:
        by_kind |= {"202": [], "212": ["212 " + ",".join(_codes_for_other_programs(prepared, source))]}
    header = [line for kind in sorted(by_kind) if _HEADER_RECORD.fullmatch(kind) for line in by_kind.pop(kind)]
    yield from map(without_controls, header)
    yield settings_comment.comment(_saved_settings(prepared, header, bool(left_out)))
    ours = (settings_comment.PREFIX, *(f"### {labelled(level, '')}" for level in (QUESTION, WARNING)))
    yield from (without_controls(line) for line in comments if not line.startswith(ours))
    yield from (_in_columns(line) for lines in by_kind.values() for line in lines if _OTHER_RECORD.match(line))


def _in_columns(line: str) -> str:
    """A national rating follows a name, which must not shift it. Record 013 may hold the only copy of a team's name."""
    return without_controls(line) if line.startswith("013") else ascii_field(line, len(line))


def _about_field(prepared: PreparedSection, source: Records) -> dict[str, list[str]]:
    """The name, the date and the numbers of players and teams."""
    section, teams = prepared.section, prepared.section.teams
    records = {"012": [f"012 {tidy(section.name)}"]}
    if section.start_date and not source.value("042"):
        records["042"] = [f"042 {section.start_date:%Y/%m/%d}"]
    counts = {"062": len(section.players)}
    if teams and teams.members:
        counts = {"062": len(teams.members.players), "082": len(section.players)}
    for kind, count in counts.items():
        if source.value(kind).partition(" ")[0] != str(count):
            records[kind] = [f"{kind} {count}"]
    return records


def _about_type(prepared: PreparedSection, source: Records) -> dict[str, list[str]]:
    """Record 192 names the method of pairing, which only the source can know."""
    teams, system = prepared.section.teams, prepared.basis.system
    entrants, name = "Team" if teams else "Individual", "Swiss-System" if system == SWISS else "Round-Robin"
    ours = {"092": [f"092 {entrants}: {name}"]}
    stated = source.value("192", "092").upper()
    other_entrants = "INDIVID" in stated if teams else "TEAM" in stated
    if not teams and "INDIVID" not in stated and (source["013"] or source["310"]):
        other_entrants = True
    if other_entrants or settings.system(source) not in (None, system):
        return ours | {"192": []}
    return {} if source.value("092") else ours


def _about_rounds(prepared: PreparedSection, cards: Cards, source: Records) -> dict[str, list[str]]:
    """gacrux turns scheduled rounds that are missing into zero-point byes, so we never announce those ourselves."""
    if prepared.options.get("after_round") and cards.rounds < final_round(prepared.section):
        return {"142": [], "XXR": [], "XXZ": []}
    if not source.value("142", "XXR") and cards.rounds >= final_round(prepared.section):
        return {"142": [f"142 {cards.rounds}"]}
    return {}


def _codes_for_other_programs(prepared: PreparedSection, source: Records) -> Iterator[str]:
    """They know nothing of the comment, so each code carries its own settings."""
    edition, teams = _edition_modifier(prepared, source.value("042")), prepared.section.teams
    other_primary = teams and teams.primary != settings.primary_of_type(source)
    for step in prepared.steps:
        if step.order:
            continue  # a play-off or a drawing of lots, which only the comment can hold
        code = step.code.partition("#")[0]
        if not _is_fides(step):
            yield "OTHER_" + re.sub("[/:]", "_", code)
            continue
        if other_primary and len(step.tiebreak.team_scores) > 1 and ":" not in code:
            code = code.replace(step.tiebreak.code, f"{step.tiebreak.code}:{step.score}", 1)
        if step.unrated is not None and "U" in step.tiebreak.options and "/U" not in code:
            code += f"/U{step.unrated}"
        if "/V" not in code and step.tiebreak.code != "PTS":
            code += edition
        yield code


def _is_fides(step: Step) -> bool:
    """Under other rules for unplayed rounds, even Buchholz is another tie-break than the one that FIDE's code names."""
    goes_by_unplayed = step.tiebreak.reach > 0 or step.tiebreak.code == "PS"
    is_fides_policy = any(step.policy == edition.policy for edition in fide.EDITIONS.values())
    return step.tiebreak.family == "fide" and (is_fides_policy or not goes_by_unplayed)


def _edition_modifier(prepared: PreparedSection, written_date: str) -> str:
    """Other programs take the FIDE edition from the date, so it is named only where the date could mislead them."""
    if prepared.book not in fide.EDITIONS.values():
        return ""
    uses_2026 = prepared.book.policy == fide.FIDE_2026.policy
    dated_2026 = fide.in_force(prepared.section.start_date) == fide.FIDE_2026
    # A program that cannot read the date takes the newest edition.
    may_be_misdated = prepared.book == fide.FIDE_2024 and _NOT_YEAR_FIRST.match(written_date)
    if uses_2026 == dated_2026 and not may_be_misdated:
        return ""
    return "/V2026" if uses_2026 else "/V2024"


def _saved_settings(prepared: PreparedSection, header: list[str], keeps_own_list: bool) -> dict[str, Any]:
    (stated,) = split_events(header)
    section, options = prepared.section, prepared.options
    numbers = start_numbers(section.players)
    codes = [step.code.partition("#")[0] for step in prepared.steps if not step.order]
    primary = section.teams.primary if section.teams else None
    return {
        "rules": None if prepared.book.house.text else prepared.book.name,
        "house_rules": prepared.book.house.text or None,
        "playoff": [">".join(str(numbers[player]) for player in order) for order in playoff_orders(section)],
        "lots": lots_seed(options),
        "tiebreaks": list(section.declared.tiebreaks) if keeps_own_list else codes,
        "system": None if settings.system(stated) else prepared.basis.system,
        "primary": None if primary == settings.primary_of_type(stated) else primary,
        "unrated": stand_in_rating(options),
        "decisions": saved_decisions(section),
        "rounds": final_round(section),
        "rounds_known": None if section.rounds_known else False,
        "names": _full_names(section),
    }


def _full_names(section: Section, prefix: str = "") -> dict[str, str]:
    """By start number, the names that their columns do not hold as they are."""
    width, members = (TEAM_NAME_WIDTH, section.teams.members) if section.teams else (NAME_WIDTH, None)
    numbered = zip(start_numbers(section.players), section.players, strict=True)
    names = {f"{prefix}{n}": each.name for n, each in numbered if name_field(each.name, width).rstrip() != each.name}
    return names | (_full_names(members, settings_comment.MEMBER) if members else {})
