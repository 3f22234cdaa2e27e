"""Builds the wheel, installs it in a new environment, and runs the main job and the web app from another folder."""

import json
import subprocess
import sys
import tempfile
import venv
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.serving import served

ROOT = Path(__file__).parents[2]


def fetched(address, path):
    connection = HTTPConnection("127.0.0.1", urlsplit(address).port, timeout=60)
    connection.request("GET", path)
    response = connection.getresponse()
    assert response.status == 200, path
    return response.read()


def main(folder):
    def run(*command):
        return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE).stdout

    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    venv.create(folder / "env", with_pip=True)
    scripts = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    run(scripts / "python", "-m", "pip", "install", "-q", "-c", ROOT / "requirements-dev.txt", *folder.glob("*.whl"))
    with served(python=scripts / "python", folder=folder) as address:
        (folder / "open.trf").write_bytes(fetched(address, "/examples/open.trf"))
        for path in ("/", "/buchholz", "/cumulative", "/static/style.css", "/static/tournament.js", "/openapi.json"):
            fetched(address, path)
    table = json.loads(run(scripts / "tiebreak", "standings", "open.trf", "--format", "json"))["standings"]
    assert (len(table), table[0]["values"]["PTS"]) == (11, 4)
    for output in ("wall.html", "wall.xlsx"):
        run(scripts / "tiebreak", "standings", "open.trf", "-o", output)
    assert json.loads(run(scripts / "tiebreak", "audit", "wall.html", "--format", "json"))["ok"]
    print("The wheel works outside the checkout.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
