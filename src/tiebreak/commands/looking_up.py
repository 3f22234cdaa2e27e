"""The public function `rules`."""

from typing import Annotated

from tiebreak.commands.declaring import command
from tiebreak.commands.options import rulebook_given
from tiebreak.event.settings import Kind, Rules, Setting
from tiebreak.glossary.reference import Reference, reference


@command("Reference", "BH/C1")
def rules(
    name: Annotated[Rules | None, Setting(Kind.RULEBOOK, "NAME", "A rulebook, a tie-break or a heading.")] = None,
) -> Reference:
    """List the rulebooks and tie-break codes, or describe one."""
    if isinstance(name, str) and not name.lower().endswith(".toml"):
        return reference(name)._replace(asked=name)
    return reference(rulebook_given(name) if name else None)
