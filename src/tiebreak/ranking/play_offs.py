"""The arbiter's way of settling the ties that remain: a play-off or manual order, then lots."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tiebreak.engine.steps import Step
from tiebreak.event.numbers import parse_count
from tiebreak.event.section import Section
from tiebreak.messages.errors import OptionError, whole_number
from tiebreak.messages.notices import Notice, note, warning
from tiebreak.ranking.options import LARGEST_SEED, Options


def playoffs(section: Section, options: Options) -> list[str]:
    """Those of an exported file, and then those given."""
    given = options.get("playoff") or ()
    texts = [given] if isinstance(given, str) else given
    if not all(isinstance(text, str) for text in texts):
        raise OptionError('Write each play-off order as text, such as "7>3".', "playoff")
    return with_later_playoffs(section, section.declared.playoff, texts)


def with_later_playoffs(section: Section, earlier: Sequence[str], later: Sequence[str]) -> list[str]:
    """A later one replaces any that settled the same round for one of its players."""

    def settled(text: str) -> set[tuple[int, int]]:
        round_ = order_and_round(text)[1]
        return {(player, _last_round(section) if round_ is None else round_) for player in players_of(section, text)}

    again = {each for text in later for each in settled(text)} if earlier else set()
    return [*(text for text in earlier if again.isdisjoint(settled(text))), *later]


def _last_round(section: Section) -> int:
    return section.rounds_played if section.has_games else section.rounds


def players_of(section: Section, text: str) -> list[int]:
    """An order is written "7>3>12", best first; commas will do where the names have none."""
    order = order_and_round(text)[0]
    names = _between_signs(section, order) if ">" in order else re.split("[,;]", order)
    return [section.find(who, "playoff") for who in names]


def _between_signs(section: Section, order: str) -> list[str]:
    """A handle such as "o>o" has the sign in it, and stays whole."""
    handles = sorted((player.id for player in section.players if ">" in player.id), key=len, reverse=True)
    name = "|".join([*map(re.escape, handles), "[^>]*"])
    return re.findall(rf"\s*({name})\s*>", order + ">") if handles else order.split(">")


def order_and_round(text: str) -> tuple[str, int | None]:
    order, sign, round_ = text.rpartition("@")
    number = parse_count(round_) if sign else None
    return (text, None) if number is None else (order, number)


def playoffs_of_round(section: Section, options: Options, rounds: int) -> tuple[Section, Options, list[Notice]]:
    """Without the play-offs that settled another round. One settled the last that was played, or says which: 7>3@5."""
    texts, kept, notices = playoffs(section, options), [], []
    last = _last_round(section)
    for text in texts:
        order, settled = order_and_round(text)
        if rounds == settled or (settled is None and rounds >= last):
            kept.append(text)
            continue
        players = [section.players[at].label for at in players_of(section, text)]
        told = note if text in section.declared.playoff else warning
        settled = last if settled is None else settled
        unused = told("playoff-of-other-round", players=players, settled=settled, round=rounds)
        notices.append(unused.set_by("playoff", f"{order}@{rounds}"))
    if not notices:
        return section, options, []
    return replace(section, declared=section.declared._replace(playoff=())), options | {"playoff": kept}, notices


def playoff_orders(section: Section, options: Options) -> list[list[int]]:
    orders = [players_of(section, text) for text in playoffs(section, options)]
    named = [player for order in orders for player in order]
    if len(set(named)) < len(named):
        raise OptionError("A player is named twice in the play-off orders.", "playoff")
    return orders


def orders_among_the_ranked(section: Section, options: Options) -> list[list[int]]:
    """To disqualify one player of a play-off leaves its order standing for the others, if two or more are left."""
    excluded, orders = set(section.excluded), playoff_orders(section, options)
    left = [[player for player in order if player not in excluded] for order in orders]
    return [others if len(others) > 1 else order for order, others in zip(orders, left, strict=True)]


def playoff_names(section: Section, options: Options) -> tuple[tuple[str, ...], ...]:
    orders = orders_among_the_ranked(section, options)
    return tuple(tuple(section.players[player].label for player in order) for order in orders)


def lots_seed(section: Section, options: Options) -> int | None:
    seed = section.declared.lots if options.get("lots") is None else options.get("lots")
    return None if seed is None else whole_number(seed, "lots", 0, LARGEST_SEED)


def final_steps(section: Section, options: Options) -> list[Step]:
    orders, seed = orders_among_the_ranked(section, options), lots_seed(section, options)
    if not orders and seed is None:
        return []
    from tiebreak.tiebreaks import play_offs_and_lots as decisions

    final = [decisions.playoff(orders, len(section.players))] if orders else []
    return final if seed is None else [*final, decisions.lots(seed, [player.id for player in section.players])]
