"""The prize-giving on paper: a list to read out, a sheet to sign, and the reasons."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tiebreak.messages.figures import Number, show
from tiebreak.messages.words import say, say_as, sentences
from tiebreak.prize_giving.awards import Award, Prizes, Unawarded, Won
from tiebreak.prize_giving.money import amount, in_currency
from tiebreak.reports.document import SIGNATURE_LINE, Block, Column, Heading, Report, Text, report_on, table


class Call(NamedTuple):
    """One walk to the stage: what a player won in one category."""

    category: str
    place: int
    shared: bool
    award: Award
    money: Number
    items: tuple[str, ...]

    @property
    def place_shown(self) -> str:
        return say("{place} (shared)", place=self.place) if self.shared else str(self.place)


def calls(prizes: Prizes) -> list[Call]:
    """From the last prize of the last section's last category to the first prize of the first."""
    by_category: dict[tuple[str, str], list[Call]] = defaultdict(list)
    for award in prizes.awards:
        for category in dict.fromkeys(each.category for each in award.won):
            by_category[award.section, category].append(_call(award, category))
    in_order = (
        sorted(by_category[section, category], key=lambda call: (call.place, call.award.rank))
        for section in dict.fromkeys(award.section for award in prizes.awards)
        for category in prizes.categories
    )
    return [call for category in in_order for call in category][::-1]


def _call(award: Award, category: str) -> Call:
    here: list[Won] = [each for each in award.won if each.category == category]
    money = sum(each.money for each in here)
    if money and money == sum(each.money for each in award.won):
        money = award.money  # all of their money, so the rounded sum that they will be paid
    first = min(here, key=lambda each: each.place)
    shared = any(each.shared_by > 1 for each in here)
    return Call(category, first.place, shared, award, money, tuple(each.item for each in here if each.item))


def decimals(prizes: Prizes) -> int:
    """As few as show every payment exactly: none for whole sums, else cents, or finer if the fund rounds finer."""
    sums = [prizes.fund, *(each.money for each in prizes.awards), *(each.money for each in prizes.unawarded)]
    return next((n for n in (0, 2, 3, 4) if all(10**n % each.denominator == 0 for each in sums)), 8)


def balance(prizes: Prizes) -> str:
    def money(value: Number) -> str:
        return in_currency(value, decimals(prizes), prizes.currency)

    parts = [say("Fund: {money}.", money=money(prizes.fund)), say("Paid: {money}.", money=money(prizes.paid))]
    left: Number = sum(each.money for each in prizes.unawarded)
    if left:
        parts.append(say("Not awarded: {money}.", money=money(left)))
    if prizes.rounding > 0:
        parts.append(say("Rounding pays {money} more.", money=money(prizes.rounding)))
    if prizes.rounding < 0:
        parts.append(say("Rounding pays {money} less.", money=money(-prizes.rounding)))
    return sentences(*parts)


def prizes_outline(prizes: Prizes) -> Report:
    """All but the blocks, for a writer that lays out the rows in its own way."""
    title = say("provisional prizes") if prizes.basis.provisional else say("prizes")
    if prizes.sections:
        report = report_on(list(prizes.sections.values()), title, [], prizes.notices)
        alike = defaultdict(list)
        for name, line in zip(prizes.sections, report.basis, strict=True):
            alike[line].append(name)
        return report._replace(
            basis=[sentences(f"{', '.join(names)}.", line) for line, names in alike.items()], event=prizes.basis.event
        )
    if prizes.basis.provisional and prizes.basis.rounds:
        title = say("provisional prizes after round {round}", round=prizes.basis.rounds)
    return report_on(prizes.basis, title, [], prizes.notices)


def prizes_report(prizes: Prizes) -> Report:
    if asked := prizes.player:
        who = say("{name}, ranked {rank}", name=asked.name, rank=asked.rank) if asked.rank else asked.name
        blocks: list[Block] = [Heading(who), Text(asked.explanation, "lead")]
    else:
        blocks = [block for section in prize_sections(prizes).values() for block in section]
    return prizes_outline(prizes)._replace(blocks=blocks)


def prize_sections(prizes: Prizes) -> dict[str, list[Block]]:
    """The whole list in its parts, by name, for a page that lays each out in its own way."""
    rest = [*_unawarded(prizes), *([Text(balance(prizes))] if prizes.fund else [])]
    if not prizes.awards:
        return {"rest": [Text(say("Nobody wins a prize."), "lead"), *rest]}
    return {
        "read-out": [Heading(say("To read out, from the last prize to the first")), _to_read_out(prizes)],
        **({"to-sign": [Heading(say("Payment sheet")), _to_sign(prizes)]} if prizes.paid else {}),
        "rest": rest,
        "reasons": _reasons(prizes),
    }


def _money_column(prizes: Prizes, amounts: list[Number]) -> Column:
    places = decimals(prizes)
    return prizes.currency or say("Money"), "r", [amount(each, places) if each else "" for each in amounts]


def sections_shown(prizes: Prizes, rows: Iterable[Award | Unawarded]) -> list[str]:
    """Blank for an event of one section, so that the column is left out."""
    return [each.section if prizes.sections else "" for each in rows]


def _to_read_out(prizes: Prizes) -> Block:
    called = calls(prizes)
    return table(
        [
            (say_as("of an event", "Section"), "l", sections_shown(prizes, (call.award for call in called))),
            (say("Category"), "l", [call.category for call in called]),
            (say("Place"), "l", [call.place_shown for call in called]),
            (say("Name"), "l", [call.award.name for call in called]),
            (say("Points"), "r", [show(call.award.points) for call in called]),
            _money_column(prizes, [call.money for call in called]),
            (say("Items"), "l", [", ".join(call.items) for call in called]),
        ]
    )


def _to_sign(prizes: Prizes) -> Block:
    awards = [award for award in prizes.awards if award.money]
    return table(
        [
            (say_as("of an event", "Section"), "l", sections_shown(prizes, awards)),
            (say("Rank"), "r", [str(award.rank) for award in awards]),
            (say("Name"), "l", [award.name for award in awards]),
            _money_column(prizes, [award.money for award in awards]),
            (say("Items"), "l", [", ".join(award.items) for award in awards]),
            (say("Signature"), "l", [SIGNATURE_LINE] * len(awards)),
        ]
    )


def _unawarded(prizes: Prizes) -> list[Block]:
    left = prizes.unawarded
    columns = [
        (say_as("of an event", "Section"), "l", sections_shown(prizes, left)),
        (say("Category"), "l", [each.category for each in left]),
        (say("Prize"), "l", [each.prize for each in left]),
        (say("Why"), "l", [each.reason for each in left]),
    ]
    return [Heading(say("Not awarded")), table(columns)] if left else []


def _reasons(prizes: Prizes) -> list[Block]:
    awards = prizes.awards
    columns = [
        (say_as("of an event", "Section"), "l", sections_shown(prizes, awards)),
        (say("Rank"), "r", [str(award.rank) for award in awards]),
        (say("Name"), "l", [award.name for award in awards]),
        (say("Why"), "l", [award.explanation for award in awards]),
    ]
    return [Heading(say("How each prize was reached")), table(columns)]
