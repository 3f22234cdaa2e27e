"""Each answer of the HTTP API is as /openapi.json describes it, with no key more."""

import json

import pytest
from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from tests.support.cases import EXAMPLES
from tests.support.faulty_files import SECTIONS
from tiebreak.commands.declaring import command_called
from tiebreak.server.answers import SHAPES
from tiebreak.server.host import create_app

FILES = {name: (EXAMPLES / name).read_bytes() for name in ("open.trf", "last-round.trf", "published.csv", "teams.csv")}
FILES |= {name: (EXAMPLES / name).read_bytes() for name in ("schools.csv", "fund.toml", "school.csv")}
FILES |= {
    "sections": SECTIONS.encode(),
    "open sections": SECTIONS.encode() + b"Open,2,Bram,Ada,\nJuniors,2,Dara,Cleo,\n",
}
REQUESTS = [
    *(
        (command, file, {})
        for command in ("standings", "audit", "compare", "inspect", "save", "prizes", "series")
        for file in ("open.trf", "published.csv", "school.csv", "sections")
    ),
    ("standings", "teams.csv", {}),
    ("standings", "open.trf", {"exclude": "1", "show": "won", "only": "rating_below=2100"}),
    ("explain", "open.trf", {"player": "1", "other": "3", "tiebreaks": "DE,BH/C1,ARO,WIN"}),
    ("prizes", "open.trf", {"player": "1"}),
    ("whatif", "last-round.trf", {"player": "1"}),
    ("whatif", "last-round.trf", {"intentional_draws": "true", "rules": "mtg"}),
    ("whatif", "open sections", {"top": "1"}),
    ("clubs", "schools.csv", {"best": "2", "reserve": "sex=f"}),
    ("progressive", None, {"sheet": ["W D B", "L H"]}),
    ("cumulative", None, {"sheet": "W W", "opponents": "1 2"}),
    ("buchholz", None, {"scores": "1 2 3", "results": "W D L B"}),
    ("rules", None, {}),
]


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app()) as client:
        yield client


def test_every_answer_is_described(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert set(paths) == {f"/api/{command}" for command, _, _ in REQUESTS}
    for path in paths.values():
        assert "#/components/schemas/" in json.dumps(path["post"]["responses"]["200"])


@pytest.mark.parametrize(("command", "file", "fields"), REQUESTS)
def test_an_answer_fits_its_description(client, command, file, fields):
    files = {"file": FILES[file]} if file else {}
    files |= {"fund": FILES["fund.toml"]} if command == "prizes" else {}
    answer = client.post(f"/api/{command}", data=fields, files=files or None)
    assert answer.status_code == 200, answer.text
    shape = TypeAdapter(SHAPES[command_called(command).result])
    described = shape.validate_json(answer.content, strict=True)
    assert shape.dump_python(described, exclude_unset=True) == answer.json()
