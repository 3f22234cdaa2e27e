"""Which ratings go where. The column in record 001 is for FIDE's, and any other has a national record."""

import re
from collections.abc import Iterator, Sequence

from tiebreak.event.players import Player
from tiebreak.event.section import Section
from tiebreak.reading.trf import players as layout
from tiebreak.writers.trf.lines import start_numbers
from tiebreak.writers.trf.names import NAME_WIDTH, ascii_field
from tiebreak.writers.trf.original import Original

_HEADING_OF_FIDES = re.compile(r"(?i)fide|rtgi|irtg")  # the I is for international
_UNNAMED_LIST = "NAT"  # the record needs three letters, and these are no federation's


def with_fide_ratings(section: Section, players: Sequence[Player], original: Original) -> list[Player]:
    """The players with only the ratings that their source gives as FIDE's."""
    if original.lines:
        rated = {id_: line.player.rating for id_, line in original.lines.items()}
        return [player._replace(rating=rated.get(player.id)) for player in players]
    heading = section.published.rating_heading
    if heading and _HEADING_OF_FIDES.search(heading):
        return list(players)
    # Clubs and sites call their own ratings Elo too, but not beside a FIDE id.
    goes_by_id = heading is not None and heading.casefold() in ("", "elo")
    return [player if goes_by_id and player.fide_id else player._replace(rating=None) for player in players]


def national_rating_lines(section: Section, players: Sequence[Player], original: Original) -> Iterator[str]:
    """If the ratings in use are not all FIDE's or the source's own records: those, and record 172 to say so."""
    if with_fide_ratings(section, players, original) == list(players):
        return
    federation = "USA" if "us-chess" in (section.declared.looks_like, section.declared.rules) else _UNNAMED_LIST
    yield f"172 {federation} NRO"
    for number, player in zip(start_numbers(players), players, strict=True):
        if player.rating:
            start = f"{federation} {number:4}".ljust(layout.NAME.start)
            yield f"{start}{ascii_field(player.name, NAME_WIDTH)} {player.rating:4}"
