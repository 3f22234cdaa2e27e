"""Invented events and funds for the tabs of the prize-giving."""

import io
import json

from tests.support.cases import EXAMPLES
from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import respond

OPEN, PLAYERS, FUND, SCHOOLS = (
    (EXAMPLES / name).read_bytes() for name in ("open.trf", "open-players.csv", "open-prizes.toml", "schools.csv")
)
MAY = b"Rank,Name,Points\n1,Ben Cole,3\n2,Ada Lin,2\n3,Cy Orr,1\n"
JUNE = b"Rank,Name,Points\n1,Ada Lin,3\n2,Cy Orr,2\n3,B. Cole,1\n"


def sent(path, **fields):
    pairs = [(name, each) for name, value in fields.items() for each in (value if type(value) is list else [value])]
    pairs = [(name, Upload(name, io.BytesIO(each)) if type(each) is bytes else each) for name, each in pairs]
    return respond(Request("POST", f"/view/{path}", pairs))


def view(tab, **fields):
    answer = sent(tab, **fields)
    assert answer.status == 200, answer.body
    return json.loads(answer.body)
