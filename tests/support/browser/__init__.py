import os

WAIT_MS = int(os.environ.get("TIEBREAK_WAIT_MS", "20000"))  # a shorter wait makes a failing test quicker to mend
