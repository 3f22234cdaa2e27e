"""Early in an event, tie-breaks of 0, ½ and 1 look like results. Our files of such tables are read all the same."""

import pytest

import tiebreak
from tests.support import generate
from tests.support.pseudo_language import PSEUDO
from tiebreak.messages import languages

# Each invented event, and the options of its standings.
EVENTS = {
    "three players": ("Round,White,Black,Result\n1,Cy Orr,Ben Cole,1-0\n1,Ada Lin,,bye\n", {"bye": "win"}),
    "a Swiss with its own list": (generate.swiss(2, 8, 3), {"rules": "fide-2009", "tiebreaks": "WIN,SB"}),
    "a Swiss after a round": (generate.swiss(1, 6, 3), {"after_round": 1}),
    **{f"a round robin of {size}": (generate.round_robin(size, size), {"after_round": 1}) for size in (6, 8, 10)},
}


def places(table):
    return sorted((row.rank, row.name) for row in table)


@pytest.mark.parametrize("name", EVENTS)
@pytest.mark.parametrize("format_", ["csv", "xlsx", "html", "markdown"])
@pytest.mark.parametrize("language", [code for code in languages.codes() if code != PSEUDO])
def test_they_keep_their_places_and_stay_provisional(name, format_, language):
    source, options = EVENTS[name]
    table = tiebreak.standings(tiebreak.read(source.encode()), **options)
    again = tiebreak.standings(tiebreak.read(tiebreak.export(table, format_, language=language)))
    assert places(again) == places(table)
    assert again.basis.provisional == ("after_round" in options)
    assert again.basis.has_games == (format_ == "html")
    if format_ == "html":
        assert (again.basis.rules, again.basis.tiebreaks) == (table.basis.rules, table.basis.tiebreaks)
    if format_ != "markdown":  # its sentence about shared places names players, and so is asked about
        assert [notice.code for notice in again.notices if notice.level == "question"] == []
