"""The public function `export`."""

from typing import Annotated

from tiebreak.commands.declaring import command
from tiebreak.event.settings import Kind, Setting
from tiebreak.writers.exports import written

EXPLAIN = Setting(Kind.FLAG, "", "Add each player's rounds and explanations: in html, a name opens them.")


@command()
def export(
    table: Annotated[object, Setting(Kind.ANY)],
    format: Annotated[str, Setting(Kind.TEXT)],
    *,
    explain: Annotated[bool, EXPLAIN] = False,
) -> bytes:
    """A result as a file: table, json, html or markdown; for lists also csv or xlsx; for standings also trf."""
    return written(table, format, explain=explain)
