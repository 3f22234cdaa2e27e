"""The answer to "what does this mean?", the same on the page and from the command."""

from tiebreak.glossary.examples import Example, example
from tiebreak.glossary.headings import ColumnHeading
from tiebreak.glossary.reference import Reference
from tiebreak.glossary.search import Subject, search
from tiebreak.messages.figures import show_column
from tiebreak.messages.words import listed, plural
from tiebreak.reports import plain_words
from tiebreak.reports.document import Block, Heading, Report, Text, sentence
from tiebreak.reports.explanation import account_blocks
from tiebreak.reports.reference import reference_report
from tiebreak.rulebooks.rulebook import Rulebook
from tiebreak.tiebreaks import descriptors
from tiebreak.tiebreaks.descriptors import Descriptor

_USUAL_ORDER = {
    "swiss": "Unless the event announces its own list, players rank by points, then by {}.",
    "round-robin": "Where everyone plays everyone and no list is announced, players rank by points, then by {}.",
    "teams": "Unless the event announces its own list, teams rank by match points, then by {}.",
}


def title(subject: Subject) -> str:
    if isinstance(subject, Rulebook):
        return f"{subject.title} ({subject.name})"
    if isinstance(subject, ColumnHeading):
        return subject.name
    family = subject.tiebreak.family
    where = "" if family in ("fide", "programs") else f" in {plain_words.FAMILIES[family]}"
    return f"{subject.name} ({subject.code}){where}"


def meaning(subject: Subject, system: str = "swiss") -> list[Block]:
    if isinstance(subject, Rulebook):
        codes = subject.default_list(system == "round-robin", system == "teams")
        names = [f"{item.name} ({item.code})" for item in descriptors.parse_list(codes, subject.family)]
        order = _USUAL_ORDER.get(system, _USUAL_ORDER["swiss"]).format(", then ".join(names))
        return [Text(order, "lead"), Text(subject.summary)]
    if isinstance(subject, ColumnHeading):
        return [Text(plain_words.HEADINGS[subject.code], "lead")]
    tiebreak = subject.tiebreak
    blocks: list[Block] = [Text(f"{subject.code} means {subject.meaning}.", "lead")]
    blocks.append(Text(f"{plain_words.IDEAS.get(tiebreak.code, '')} {_direction(subject)}".strip()))
    if subject.score:
        blocks.append(Text(f":{subject.score} is for teams. {plain_words.SCORES[subject.score]}"))
    for spelt, (letter, number) in zip(subject.code.split("/")[1:], subject.modifiers.items(), strict=True):
        values = "value is" if number == 1 else f"{number} values are"
        words = plain_words.MODIFIERS[letter].format(number=number, values=values)
        blocks.append(Text(f"/{spelt} means that {words[0].lower()}{words[1:]}"))
    if subject.modifiers.keys() & {"C", "M"} and tiebreak.code in plain_words.CUT_FIRST:
        blocks.append(Text(plain_words.CUT_FIRST[tiebreak.code]))
    return blocks


def _direction(item: Descriptor) -> str:
    if item.tiebreak.group:
        return "The column gives the order among those who are tied, 1 first, and a dash where it separates nobody."
    return f"The {'lower' if item.lower_first else 'higher'} number ranks first."


def worked_example(subject: Subject) -> list[Block]:
    worked = example(subject) if isinstance(subject, Descriptor) else None
    if worked is None:
        return []
    first = worked.explanation.players[0]
    account = first.tiebreaks[worked.step]
    terms = tuple(term._replace(article="") for term in account.terms)
    _, figure, *rest = account_blocks(account._replace(terms=terms))
    working = rest if account.tables else [Text(f"How {first.name}'s figure is reached:"), figure, *rest]
    return [Heading("An invented example", 3), Text(_outcome(worked)), *working]


def _outcome(worked: Example) -> str:
    players, rounds = worked.explanation.players, worked.explanation.basis.rounds
    first, second = players
    accounts = [player.tiebreaks[worked.step] for player in players]
    spelt = show_column(account.value for account in accounts)
    figures = listed(f"{each.name} has {spelt[account.value]}" for each, account in zip(players, accounts, strict=True))
    if not worked.step:
        return f"After {rounds} rounds {figures}, so {first.name} is ahead."
    score = first.tiebreaks[0].value
    level = f"After {rounds} rounds {first.name} and {second.name} both have {plural(score or 0, 'point')}."
    if worked.explanation.decided_by is None:
        return f"{level} They are level on this too, so the next tie-break would be tried."
    if accounts[0].tables:
        return f"{level} This puts {first.name} ahead."
    return f"{level} " + sentence(f"on this tie-break {figures}, so {first.name} is ahead")


def answered(reference: Reference) -> Report:
    """What the query names, the first with an example, and then its part of the reference."""
    found, report = search(reference.asked), reference_report(reference)
    if found.is_guess or reference.rulebooks:
        return report
    blocks: list[Block] = []
    for at, subject in enumerate(found.subjects):
        blocks += [Heading(title(subject)), *meaning(subject), *([] if at else worked_example(subject))]
    return report._replace(blocks=[*blocks, *report.blocks])
