"""Requests to every route of the app, with fields drawn from the route's own form."""

import inspect
import io
import json
from typing import get_origin

import tiebreak
from tests.support.fuzz import samples
from tests.support.fuzz.mutations import PIECES, mutated_file, mutated_json, mutated_toml, sometimes_mutated
from tiebreak.app.exchange import Request, Upload
from tiebreak.app.routes import ROUTES, respond

POSTS = [route for route in ROUTES if route.method == "POST"]
VIEWS = [route for route in POSTS if route.path.startswith("/view/")]
COMMANDS = [route for route in POSTS if route not in VIEWS]
PAGES = [route for route in ROUTES if route.method == "GET"]
LINK_FIELDS = [
    *("v", "name", "results", "opponents", "scores", "dummy", "score", "rounds", "scoring", "points", "bye"),
    *("half_bye", "cut_low", "cut_high", "unplayed", "from_round", "reset", "preset", "example", "add"),
]
EVENTS = [samples.example(name) for name in ("open.trf", "last-round.trf", "schools.csv", "published.csv", "teams.csv")]
EVENTS += [samples.stored("event-1.tiebreak"), *samples.POSTED[:2]]
UPLOADS = {
    "players": [samples.OPEN_PLAYERS, *samples.PLAYER_LISTS],
    "house_rules": samples.HOUSE_RULES,
    "fund": samples.FUNDS,
    "pairings": samples.PAIRINGS,
    "files": EVENTS,
}
NUMBERS = ["1", "2", "3"] * 4 + ["0", "-1", "100", "true", "false", "9" * 18, "9" * 30]
# Forecasts take time in step with their samples, up to a stated limit.
SAMPLES = "50"


def form_of(route):
    return inspect.getclosurevars(route.answer).nonlocals["form"]


def value_of(rng, name):
    if name == "typed":
        return json.dumps(mutated_json(rng, json.loads(samples.VALUES[name][0])))
    if name not in UPLOADS:
        return sometimes_mutated(rng, rng.choice(samples.VALUES.get(name, NUMBERS)), 0.2)
    text = rng.choice(UPLOADS[name])
    is_toml = name in ("fund", "house_rules")
    return upload(rng, mutated_toml(rng, text) if is_toml and rng.random() < 0.3 else text)


def upload(rng, text):
    data = mutated_file(rng, text.encode()) if rng.random() < 0.15 else text.encode()
    return Upload(sometimes_mutated(rng, "event.txt", 0.05), io.BytesIO(data))


def posted(rng, routes):
    route = rng.choice(routes)
    form = form_of(route).model_fields
    optional = [name for name in form if name != "file"]
    own = optional[-6:]  # a form's last fields are those that set it apart
    names = [
        name for name in optional if form[name].is_required() or (name in ("fund", "files") and rng.random() < 0.8)
    ]
    names += [rng.choice(rng.choice([optional, own])) for _ in range(rng.randrange(4))]
    if "decision" in form:  # each is optional, but no decision is made without some of them
        names += ["subject", "value", "order", "order"]
    fields = [("samples", SAMPLES)] if "samples" in form else []
    for name in names:
        fields += [(name, value_of(rng, name)) for _ in range(rng.randint(1, 2) if is_list(form[name]) else 1)]
    if "file" in form:
        others = [*UPLOADS.values()] if route.path == "/view/open" else []
        text = rng.choice(rng.choice([EVENTS, rng.choice([*samples.FILES.values()]), *others]))
        fields += [("file", upload(rng, text))]
        if text == samples.OPEN and "players" in form:
            fields.insert(0, ("players", upload(rng, samples.OPEN_PLAYERS)))
    answered(Request("POST", route.path, fields))


def is_list(field):
    return get_origin(field.annotation) is list


def visited(rng):
    path = rng.choice(PAGES).path.replace("{name}", rng.choice(["open.trf", "host.js", *PIECES]))
    names = ["results", "scores", *rng.sample(LINK_FIELDS, rng.randrange(4))]
    answered(Request("GET", path, [(name, value_of(rng, name)) for name in names], wants_page=True))


def answered(request):
    """The app turns a refusal into a response, and it is counted as one."""
    status = respond(request).status
    assert status < 500
    if status != 200:
        raise tiebreak.TiebreakError(f"Status {status}")
