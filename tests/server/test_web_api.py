"""The JSON API and the hall screen, over HTTP."""

import io
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import pytest
from fastapi.testclient import TestClient

import tiebreak
from tests.support.cases import EXAMPLES
from tests.support.generate import swiss
from tests.support.serving import served
from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import respond
from tiebreak.commands import forecasting
from tiebreak.hall import following
from tiebreak.server import limits
from tiebreak.server.host import create_app

OPEN, LAST_ROUND = EXAMPLES / "open.trf", EXAMPLES / "last-round.trf"


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app()) as each:
        yield each


def post(client, command, path=OPEN, files=None, **fields):
    upload = {"file": (path.name, path.read_bytes())} if path else {}
    return client.post(f"/api/{command}", data=fields, files=upload | (files or {}) or None)


@pytest.mark.parametrize(
    ("arguments", "path", "fields"),
    [
        (
            ["standings", OPEN, "--rules", "fide-2024", "-t", "SB,DE", "--after-round", 3],
            OPEN,
            {"rules": "fide-2024", "tiebreaks": "SB,DE", "after_round": 3},
        ),
        (["inspect", EXAMPLES / "published.csv"], EXAMPLES / "published.csv", {}),
        (["explain", OPEN, "1", "Moreau"], OPEN, {"player": "1", "other": "Moreau"}),
        (["audit", EXAMPLES / "published.csv"], EXAMPLES / "published.csv", {}),
        (["compare", OPEN, "-t", "BH", "-t", "PS"], OPEN, {"tiebreaks": ["BH", "PS"]}),
        (["whatif", LAST_ROUND, "--top", 1, "--player", 1], LAST_ROUND, {"top": 1, "player": "1"}),
        (
            ["cumulative", "A: W L", "B: L W", "--opponents", "", "--opponents", "1 2"],
            None,
            {"sheet": ["A: W L", "B: L W"], "opponents": ["", "1 2"]},
        ),
        (["progressive", "--preset", "fast-start", "--cut-low", 1], None, {"preset": "fast-start", "cut_low": 1}),
        (["buchholz", "4 3.5 3", "--score", 2], None, {"scores": "4 3.5 3", "score": 2}),
        (["rules", "go"], None, {"name": "go"}),
        (["rules"], None, {}),
    ],
)
def test_the_api_returns_what_the_command_prints(client, cli, arguments, path, fields):
    printed, returned = (
        json.loads(cli(*arguments, "--format", "json").out),
        post(client, arguments[0], path, **fields).json(),
    )
    assert printed | {"file": ""} == returned | {"file": ""}


def test_house_rules_and_players_are_uploads_and_never_paths(client):
    house = EXAMPLES / "junior-club.toml"
    assert "Junior club" in post(client, "standings", files={"house_rules": house.read_bytes()}).json()["rules"]
    for command, path, fields in (
        ("standings", OPEN, {"rules": str(house)}),
        ("compare", OPEN, {"rules": [str(house), "go"]}),
        ("standings", OPEN, {"players": str(OPEN)}),
        ("standings", None, {"file": str(OPEN)}),
        ("rules", None, {"name": str(house)}),
    ):
        response = post(client, command, path, **fields)
        assert (response.status_code, "Junior" in response.text) == (422, False)
    assert client.get("/examples/..%2Fapi.py").status_code == client.get("/static/..%2Fapp.py").status_code == 404


@pytest.mark.parametrize(
    ("command", "path", "fields", "status", "message"),
    [
        ("standings", None, {}, 422, "'file' is required"),
        ("standings", OPEN, {"tiebreaks": "BX"}, 422, "Unknown tie-break"),
        ("standings", OPEN, {"after_round": "soon"}, 422, "'after_round' is not valid"),
        ("standings", OPEN, {"tiebraeks": "BH"}, 422, "is not a field"),
        ("standings", EXAMPLES / "junior-club.toml", {}, 422, "junior-club.toml: No tournament"),
        ("buchholz", None, {"scores": "nan"}, 422, "not a number"),
        ("whatif", LAST_ROUND, {"samples": 10**9}, 413, "limit is 1,000,000"),
    ],
)
def test_refusals(client, command, path, fields, status, message):
    response = post(client, command, path, **fields)
    assert response.status_code == status
    assert message in response.json()["error"]


def test_corrections_reach_the_reader(client, cli, saved):
    path = saved("Round,A,B,Result\n1,Ann,Ben Cole,1-0\n1,Cy,Di,1-0\n2,B. Cole,Cy,1-0\n2,Di,Ann,0-1\n", "club.csv")
    fields = {"column": ["white=A", "black=B"], "means": ["B. Cole=Ben Cole"]}
    flags = [part for name, values in fields.items() for value in values for part in (f"--{name}", value)]
    for answer in (
        post(client, "standings", path, **fields).json(),
        cli("standings", path, *flags, "--format", "json").json,
    ):
        assert {row["name"]: row["values"]["PTS"] for row in answer["standings"]} == {
            "Ann": 2,
            "Ben Cole": 1,
            "Cy": 1,
            "Di": 0,
        }


def test_a_field_left_empty_is_its_default(client):
    empty = dict.fromkeys(("after_round", "teams", "tiebreaks", "players", "format"), "")
    assert post(client, "standings", **empty).json() == post(client, "standings").json()


def test_a_form_past_a_limit_is_told_from_a_broken_one(client):
    many = ["W"] * (limits.FIELDS + 1)
    assert post(client, "standings", playoff=many).status_code == 413
    assert post(client, "progressive", None, sheet=many).status_code == 413
    assert post(client, "standings", rules="x" * (limits.FIELD_LENGTH + 1)).status_code == 413
    headers = {"content-type": "multipart/form-data; boundary=x"}
    assert client.post("/api/standings", content=b"no parts", headers=headers).status_code == 422


def test_the_app_answers_with_no_server():
    def ask(method, path, *fields):
        return respond(Request(method, path, fields))

    file = ("file", Upload("open.trf", io.BytesIO(OPEN.read_bytes())))
    answer = ask("POST", "/api/standings", file, ("tiebreaks", "SB"))
    assert json.loads(answer.body) == tiebreak.standings(tiebreak.read(OPEN), tiebreaks="SB").as_json()
    assert b"<strong>13.5</strong>" in ask("GET", "/buchholz", ("scores", "4 3.5 3 2 1")).body
    assert ask("GET", "/static/hall.js").media_type == "text/javascript"
    refused = [ask("GET", "/nowhere"), ask("GET", "/api/rules"), ask("POST", "/api/explain", file)]
    assert [each.status for each in refused] == [404, 405, 422]


def test_a_file_that_could_not_be_opened_is_tried_again(saved, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Permission denied")

    followed = following.FollowedFile(saved(swiss(1, 8, 3)), {})
    saved(swiss(1, 8, 4))
    with monkeypatch.context() as while_saving:
        while_saving.setattr(Path, "open", locked)
        assert followed.refresh().table.basis.rounds == 3
    assert followed.refresh().table.basis.rounds == 4


def test_a_body_with_no_stated_length_is_cut_off_at_the_limit(client, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_BYTES", 1000)
    headers = {"content-type": "application/x-www-form-urlencoded"}
    assert client.post("/api/buchholz", content=iter([b"scores=" + b"1" * 2000]), headers=headers).status_code == 413


def test_an_upload_is_refused_before_it_is_sent():
    with served() as address, socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=20) as connection:
        connection.sendall(
            b"POST /api/standings HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900000000\r\n"
            b"Content-Type: multipart/form-data; boundary=x\r\n\r\n"
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_forecast_does_not_hold_up_other_requests(client, monkeypatch):
    started, release, forecast = threading.Event(), threading.Event(), forecasting.forecast

    def slow(*arguments, **options):
        started.set()
        assert release.wait(30)
        return forecast(*arguments, **options)

    monkeypatch.setattr(forecasting, "forecast", slow)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(post, client, "whatif", LAST_ROUND)
        assert started.wait(30)
        assert (post(client, "standings").status_code, waiting.done()) == (200, False)
        release.set()
        assert waiting.result().status_code == 200


def test_a_forecast_stops_when_its_time_is_up(client, monkeypatch):
    monkeypatch.setattr(limits, "FORECAST_SECONDS", -1)
    assert post(client, "whatif", LAST_ROUND).status_code == 413


def test_the_description_and_the_policy(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert set(paths) == {
        f"/api/{c}"
        for c in [
            "standings",
            "inspect",
            "save",
            "prizes",
            "clubs",
            "series",
            "explain",
            "audit",
            "compare",
            "whatif",
            "progressive",
            "cumulative",
            "buchholz",
            "rules",
        ]
    }
    assert "multipart/form-data" in paths["/api/standings"]["post"]["requestBody"]["content"]
    assert client.get("/").headers["content-security-policy"].startswith("default-src 'self'")


def test_a_link_in_format_1_opens(client):
    page = client.get(
        "/progressive?v=1&name=Ada&results=W,BW,L,HB,W&opponents=&scoring=other&points=3-1-0&unplayed=subtract-fixed"
    )
    assert "<strong>30.5</strong>" in page.text
    assert "<strong>12.5</strong>" in client.get("/buchholz?v=1&scores=4,3.5,3,2,1&cut_high=0").text
    assert "newer version" in client.get("/buchholz?v=2&scores=1").text


def test_serving_a_bad_file_or_a_busy_port_is_an_error(cli, saved):
    assert "PDF" in cli("serve", saved("%PDF-1.7")).err
    with served(saved(swiss(1, 8, 3))) as address:
        assert "Player 1" in httpx2.get(address, trust_env=False).text
        assert "Try another --port" in cli("serve", "--port", urlsplit(address).port).err


def test_a_json_body_gives_what_a_form_gives(client):
    body = {"file": {"name": "open.trf", "text": OPEN.read_text("utf-8")}, "tiebreaks": ["SB", "BH"], "after_round": 3}
    as_a_form = post(client, "standings", tiebreaks=["SB", "BH"], after_round="3").json()
    assert client.post("/api/standings", json=body).json() == as_a_form
    games = [{"round": 1, "white": "Ann", "black": "Bob", "result": "0-1"}]
    assert client.post("/api/standings", json={"file": games}).json()["standings"][0]["name"] == "Bob"


@pytest.mark.parametrize(
    ("body", "cause"),
    [([], "one JSON object"), ({"file": {"base64": "?"}}, "base64"), ({"file": "x", "rules": {}}, "'rules'")],
)
def test_a_faulty_json_body_is_named(client, body, cause):
    answer = client.post("/api/standings", json=body)
    assert answer.status_code == 422 and cause in answer.json()["error"]
