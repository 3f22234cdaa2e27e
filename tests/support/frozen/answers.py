import hashlib
import io
import json
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path

from tests.support.cases import CASES
from tiebreak.cli import run

DIGESTS = Path(__file__).with_name("digests.json")
# The keys that hold figures and places. Wording is free to change, and so are keys that are added.
FIGURES = {
    *(
        "rules",
        "system",
        "rounds",
        "scoring",
        "tiebreaks",
        "provisional",
        "standings",
        "excluded",
        "rank",
        "id",
        "name",
    ),
    *("rating", "values", "decided_by", "players", "code", "value", "terms", "round", "opponent", "cut", "ranks"),
    *("verdict", "columns", "differences", "published", "computed", "awards", "money", "items", "paid", "status"),
    *("best", "worst", "counted", "points"),
}
SMALL, LARGE = 12, 60  # players; the slow commands are asked only about events up to these sizes


def case_files():
    beside_an_event = ("README.md", "expected.json", ".players.csv", ".toml")
    found = [path for path in sorted(CASES.glob("*/*")) if not path.name.endswith(beside_an_event)]
    return [path.relative_to(CASES).as_posix() for path in found]


def options_of(path):
    own, of_the_folder = path.with_suffix(".expected.json"), path.with_name("expected.json")
    if own.exists():
        expected = json.loads(own.read_bytes())
        options = ["--rules", expected["rules"]] if expected.get("rules") else []
    else:
        expected = json.loads(of_the_folder.read_bytes()).get(path.name, {}) if of_the_folder.exists() else {}
        options = []
    players = path.with_suffix(".players.csv")
    return [*options, *expected.get("options", []), *(["--players", players.name] if players.exists() else [])]


def figures(answer):
    if isinstance(answer, list):
        return list(map(figures, answer))
    if not isinstance(answer, dict):
        return answer
    return {key: value if key == "values" else figures(value) for key, value in answer.items() if key in FIGURES}


def answer_to(*arguments):
    """None for a refusal."""
    out = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)
    with redirect_stdout(out), redirect_stderr(io.StringIO()):
        status = run([*arguments, "--format", "json"])
    return None if status == 2 else figures(json.loads(out.buffer.getvalue()))


def digests_of(name):
    path = CASES / name
    given = [path.name, *options_of(path)]
    with chdir(path.parent):
        table = answer_to("standings", *given)
        if not table or "standings" not in table:
            return {}
        first, second, *_ = ids = [row["id"] for row in table["standings"]]
        answers = {"standings": table}
        asked = {"explain": ["explain", *given, first, second]}
        if len(ids) <= LARGE:
            asked["decided"] = ["standings", *given, "--penalty", f"{first}=1", "--exclude", ids[-1], "--lots", "3"]
            asked["clubs"] = ["clubs", *given, "--best", "2"]
        if len(ids) <= SMALL or path.parent.name == "audits":
            asked |= {command: [command, *given] for command in ("audit", "compare", "series")}
            asked["whatif"] = ["whatif", *given, "--after-round", "2", "--samples", "50"]
        if path.with_suffix(".toml").exists():
            asked["prizes"] = ["prizes", *given, "--fund", path.with_suffix(".toml").name]
        answers |= {key: answer_to(*arguments) for key, arguments in asked.items()}
    return {key: hashlib.sha256(json.dumps(each).encode()).hexdigest()[:6] for key, each in answers.items() if each}
