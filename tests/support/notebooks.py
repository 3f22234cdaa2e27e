"""Running a program as a notebook would."""

import os
import subprocess
import sys

import tiebreak
from tests.support.cases import EXAMPLES, ROOT

EVENT = tiebreak.read(EXAMPLES / "open.trf", players=EXAMPLES / "open-players.csv")


def python(program, data=b""):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    return subprocess.run([sys.executable, "-c", program], input=data, env=environment, stdout=-1, check=True).stdout
