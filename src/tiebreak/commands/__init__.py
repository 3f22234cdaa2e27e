"""The public functions. Each is declared once, and the command line and the HTTP API are made from that."""

# The functions that the command line offers. The HTTP API has them all but serve.
COMMANDS = (
    "audit",
    "buchholz",
    "clubs",
    "compare",
    "cumulative",
    "explain",
    "inspect",
    "prizes",
    "progressive",
    "rules",
    "save",
    "series",
    "serve",
    "standings",
    "whatif",
)
