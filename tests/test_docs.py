"""The manual's examples are run. `python -m tests.test_docs` rewrites the generated reference page."""

import doctest
import re
import shlex

import pytest

import tiebreak
from tests.support.cases import EXAMPLES, ROOT
from tiebreak.cli.commands import commands
from tiebreak.reports.reference import reference_report
from tiebreak.writers.markup import markdown

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = ROOT / "docs" / "rules.md"
GENERATED = "The rest of this page is generated from the catalogue by `make docs`.\n\n"


def blocks(language, pages=PAGES):
    return [block for page in pages for block in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)]


def reference_page():
    """The page's own introduction, and then what is generated."""
    intro = REFERENCE.read_text("utf-8").partition(GENERATED)[0]
    return intro + GENERATED + markdown(reference_report(tiebreak.rules(), in_full=True))


@pytest.fixture(autouse=True)
def among_the_examples(monkeypatch):
    monkeypatch.chdir(EXAMPLES)


SESSIONS = [each.partition("\n")[::2] for block in blocks("console") for each in re.split(r"(?m)^\$ ", block)[1:]]


@pytest.mark.parametrize(("command", "shown"), SESSIONS, ids=[command for command, _ in SESSIONS])
def test_a_command_prints_what_the_manual_shows(cli, command, shown):
    """A line of three dots stands for lines that are left out."""
    printed = cli(*shlex.split(command)[1:]).out
    assert len(shown.replace("...", "").strip()) > 50
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE), (
        printed
    )


@pytest.mark.parametrize("block", blocks("pycon"))
def test_the_library_example(block):
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0))
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("block", blocks("toml", [ROOT / "docs" / "house-rules.md"]))
def test_the_house_rules_example(block, saved):
    assert tiebreak.standings(tiebreak.read("open.trf"), rules=saved(block, "house.toml")).basis.scoring == "3-1-0"


@pytest.mark.parametrize("block", blocks("python"))
def test_quoted_code_is_the_real_code(block):
    assert any(
        block in path.read_text("utf-8") for folder in ("src", "tests") for path in (ROOT / folder).rglob("*.py")
    )


def test_the_reference_page_is_current():
    assert REFERENCE.read_text("utf-8") == reference_page(), "run `make docs`"


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_index_has_every_page():
    index = (ROOT / "README.md").read_text("utf-8").partition("## Manual")[2]
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in index] == []


def test_every_option_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    options = [each.opts for command in commands.commands.values() for each in command.params if each.opts[0][0] == "-"]
    assert [names for names in options if not any(re.search(rf"{name}\b", manual) for name in names)] == []


if __name__ == "__main__":
    REFERENCE.write_text(reference_page(), "utf-8")
