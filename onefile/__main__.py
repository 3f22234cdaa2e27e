"""`python -m onefile [FILE]` builds the app, by default as dist/tiebreak.html."""

import sys
from pathlib import Path

from onefile.building import build
from onefile.tools import ROOT

target = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist" / "tiebreak.html"
build(target)
print(f"Built {target}: {target.stat().st_size / 1e6:.1f} MB")
