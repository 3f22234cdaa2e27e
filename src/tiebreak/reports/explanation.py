"""An explanation, laid out."""

from collections.abc import Mapping

from tiebreak.event.players import Player
from tiebreak.messages.figures import show, show_column
from tiebreak.ranking.explain import Account, Explained, Explanation, GroupTable, Term
from tiebreak.reports.document import (
    CUT,
    DECIDER,
    Block,
    Column,
    Content,
    Heading,
    Marked,
    Report,
    Text,
    linked,
    report_on,
    sentence,
    table,
)


def explanation_report(explanation: Explanation, only: str | None = None) -> Report:
    """For one player every tie-break, or `only` one; for two, the one that decided."""
    players = explanation.players
    blocks = _one_player(explanation, only) if len(players) == 1 else _two_players(explanation)
    return report_on(explanation.basis, " and ".join(player.name for player in players), blocks, explanation.notices)


def place_in_words(player: Explained) -> str:
    place = f"is in place {player.rank}" if player.rank else "is excluded"
    return f"{Player(player.id, player.name).label} {place}."


def _one_player(explanation: Explanation, only: str | None) -> list[Block]:
    (player,) = explanation.players
    blocks: list[Block] = [Text(place_in_words(player), "lead")]
    if explanation.summary:
        blocks.append(Text(explanation.summary))
    accounts = [account for account in player.tiebreaks if only in (None, account.code)]
    return blocks + [block for account in accounts for block in account_blocks(account)]


def _two_players(explanation: Explanation) -> list[Block]:
    players = explanation.players
    blocks = [Text(explanation.summary, "lead"), _side_by_side(players, explanation.decided_by)]
    deciding = [(p, account) for p in players for account in p.tiebreaks if account.code == explanation.decided_by]
    if deciding and deciding[0][1].tables:
        shared = [each for each in deciding[0][1].tables if each in deciding[1][1].tables]
        return blocks + [block for each in shared for block in group_blocks(each)]
    return blocks + [block for player, account in deciding for block in account_blocks(account, f"{player.name}: ")]


def _side_by_side(players: tuple[Explained, ...], decided_by: str | None) -> Block:
    columns: list[list[Content]] = [[str(player.rank or "excluded")] for player in players]
    for accounts in zip(*(player.tiebreaks for player in players), strict=True):
        spelt = show_column(account.value for account in accounts)
        for column, account in zip(columns, accounts, strict=True):
            column.append(Marked(spelt[account.value], DECIDER) if account.code == decided_by else spelt[account.value])
    steps = ["Place", *(f"{account.name} ({account.code})" for account in players[0].tiebreaks)]
    return table([("Step", "l", steps), *((p.name, "r", cells) for p, cells in zip(players, columns, strict=True))])


def account_heading(account: Account) -> str:
    return f"{account.name} ({account.code}): {'no value' if account.value is None else show(account.value)}"


def method_in_words(account: Account) -> str:
    if account.value is None:
        return sentence(f"no value: {account.method}")
    without = ", leaving out what was cut" if any(term.cut for term in account.terms) else ""
    return sentence(f"{show(account.value)} is {account.method}{without}")


def account_blocks(account: Account, prefix: str = "") -> list[Block]:
    blocks: list[Block] = [Heading(prefix + account_heading(account))]
    if account.terms and not account.tables:
        terms = account.terms
        blocks.append(
            table(
                [
                    ("Round", "r", [str(term.round or "") for term in terms]),
                    ("Opponent", "l", [Player(term.opponent or "", term.opponent_name or "").label for term in terms]),
                    ("Result", "l", [term.result for term in terms]),
                    ("Value", "r", [term_value(term) for term in terms]),
                    ("Article", "l", [term.article for term in terms]),
                    ("Reason", "l", [term.reason for term in terms]),
                ]
            )
        )
    blocks.append(Text(method_in_words(account), "note"))
    return blocks + [block for each in account.tables for block in group_blocks(each)]


def term_value(term: Term) -> Content:
    return Marked(show(term.value), CUT) if term.cut else show(term.value)


def group_blocks(group: GroupTable, anchors: Mapping[str, str] | None = None) -> list[Block]:
    rows = group.rows
    columns: list[Column] = [
        ("Place", "r", [str(row.place) for row in rows]),
        ("Name", "l", [linked(Player(row.id, row.name).label, row.id, anchors) for row in rows]),
        ("Score", "r", [show(row.score) for row in rows]),
        ("Not met", "r", [str(row.not_met or "") for row in rows]),
        ("Games", "l", [row.games for row in rows]),
    ]
    return [Heading(f"{group.title}: mini-table of {len(rows)}", 3), table(columns), Text(group.verdict, "note")]
