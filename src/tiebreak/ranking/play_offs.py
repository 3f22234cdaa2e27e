"""The arbiter's way of settling the ties that remain: a play-off or manual order, then lots."""

from dataclasses import replace

from tiebreak.engine.steps import Step
from tiebreak.event.decisions import PlayOffOrder
from tiebreak.event.section import Section
from tiebreak.event.settings import LARGEST_SEED, Options
from tiebreak.messages.errors import whole_number
from tiebreak.messages.notices import NOTE, Notice, note, warning


def with_play_offs_of(section: Section, rounds: int) -> tuple[Section, list[Notice]]:
    """Without the play-offs that settled the standings after another round."""
    notices = []
    for order in (order for order in section.play_offs if order.round != rounds):
        told = note if order.is_in_the_source else warning
        players = [section.players[at].label for at in _positions(section, order)]
        unused = told("playoff-of-other-round", players=players, settled=order.round, round=rounds)
        notices.append(unused.set_by("playoff", f"{'>'.join(order.players)}@{rounds}"))
    kept = tuple(order for order in section.play_offs if order.round == rounds)
    if any({*old.players} == {*new.players} for old in section.play_offs for new in kept if old is not new):
        notices = [each._replace(level=NOTE) for each in notices]  # it has been entered again for this round
    return (replace(section, play_offs=kept), notices) if notices else (section, [])


def _positions(section: Section, order: PlayOffOrder) -> list[int]:
    position = {player.id: at for at, player in enumerate(section.players)}
    return [position[id_] for id_ in order.players if id_ in position]


def playoff_orders(section: Section) -> list[list[int]]:
    return [players for order in section.play_offs if (players := _positions(section, order))]


def orders_among_the_ranked(section: Section) -> list[list[int]]:
    """To disqualify one player of a play-off leaves its order standing for the others, if two or more are left."""
    excluded, orders = set(section.excluded), playoff_orders(section)
    left = [[player for player in order if player not in excluded] for order in orders]
    return [others if len(others) > 1 else order for order, others in zip(orders, left, strict=True)]


def playoff_names(section: Section) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(section.players[at].label for at in order) for order in orders_among_the_ranked(section))


def lots_seed(options: Options) -> int | None:
    seed = options.get("lots")
    return None if seed is None else whole_number(seed, "lots", 0, LARGEST_SEED)


def final_steps(section: Section, options: Options) -> list[Step]:
    orders, seed = orders_among_the_ranked(section), lots_seed(options)
    if not orders and seed is None:
        return []
    from tiebreak.tiebreaks.play_offs_and_lots import lots, playoff

    final = [playoff(orders, len(section.players))] if orders else []
    return final if seed is None else [*final, lots(seed, [player.id for player in section.players])]
