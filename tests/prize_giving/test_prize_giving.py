"""The fund's format, and the prize list as a function, a command, a route and a file. Every event is invented."""

import csv
import io
from fractions import Fraction

import pytest
from fastapi.testclient import TestClient
from python_calamine import CalamineWorkbook

import tiebreak
from tests.support.cases import EXAMPLES, ROOT
from tiebreak.prize_giving.fund import MOST_CATEGORIES, MOST_PRIZES, Fund, PrizeCategory
from tiebreak.prize_giving.fund_file import read_fund
from tiebreak.ranking.categories import Category
from tiebreak.server.host import create_app

OPEN, FUND = EXAMPLES / "open.trf", EXAMPLES / "fund.toml"
TOP, MAIN = "version = 1\n", '[[category]]\nname = "Main"\n'
PRIZE = MAIN + "money = [100]\n"
# Moreau and Okafor are level on 4, so by Hort each has half their own prize and a quarter of 500. Lindqvist is alone.
THREE = (
    f'{TOP}currency = "EUR"\nsharing = "hort"\n{MAIN}money = [300, 200, 100]\nitems = ["Cup"]\n'
    '[[category]]\nname = "Giants"\nmoney = [40]\nrating_from = 2800\n'
).encode()
PAID = [("Moreau, Cleo", 275), ("Okafor, Adaeze", 225), ("Lindqvist, Bram", 100)]


def test_a_fund_in_format_1_opens_whole():
    text = (ROOT / "tests" / "stored" / "fund-1.toml").read_text("utf-8")
    local_girls = Category(
        rating_from=1000,
        rating_below=1600,
        unrated=True,
        age_from=11,
        age_under=14,
        sex="f",
        federation="NOR",
        club="Riverside",
        group="U14",
    )
    assert read_fund(text) == Fund(
        categories=(
            PrizeCategory("Open", Category(), (300, Fraction(401, 2)), ("Cup",), "hort"),
            PrizeCategory("Local girls", local_girls, (20,), (), "equal"),
            PrizeCategory("Best performance", Category(), (), ("Book",), "hort", extra=True, performance=True),
        ),
        currency="EUR",
        sharing="hort",
        round_to=Fraction(1, 2),
        min_share=Fraction(101, 10),
        year=2026,
        prize_places_only=True,
        unrated_limit=100,
    )


@pytest.mark.parametrize(
    ("fund", "named"),
    [
        (TOP + 'shareing = "hort"\n' + PRIZE, "'shareing'. Did you mean sharing?"),
        (TOP + PRIZE + "rating_bellow = 1800", "'Main': unknown key 'rating_bellow'"),
        (TOP + PRIZE + "round_to = 1", "above the first table"),
        (TOP + MAIN + "money = [100, -50]", "negative amount -50"),
        (TOP + MAIN + 'money = ["1,000"]', "'1,000'"),
        (TOP + MAIN + "money = [nan]", "'nan'"),
        (TOP + MAIN + "money = 100", "money must be a list"),
        (TOP + MAIN, "no prizes"),
        (TOP + PRIZE + PRIZE, "same name"),
        (TOP + PRIZE + 'sex = "x"', "sex must be"),
        (TOP + "round_to = 0\n" + PRIZE, "round_to"),
        (TOP + 'sharing = "us-chess"\n' + PRIZE + 'sharing = "hort"', "extra = true"),
        (TOP + '[category]\nname = "Main"', "headed [[category]]"),
        ("version = 3\nnew_key = 1\n" + PRIZE, "version 3 needs a newer release"),
        (PRIZE, "version = 2"),
        (TOP + PRIZE + "best = 2", 'entrants = "clubs"'),
        (TOP + "guaranteed = 0.5\n" + PRIZE, "needs based_on"),
        (TOP + "based_on = 20\nguaranteed = 50\n" + PRIZE, "from 0 to 1"),
        (TOP + 'age_on = "31/8/2026"\n' + PRIZE, "year first"),
        (TOP + "age_on = 2026-08-31\nyear = 2026\n" + PRIZE, "Keep one"),
        (TOP + "money = [", "not valid TOML"),
        (TOP + PRIZE * (MOST_CATEGORIES + 1), "Too many categories"),
        (TOP + MAIN + f"money = {[1] * (MOST_PRIZES + 1)}", "Too many prizes"),
    ],
    ids=lambda text: text[-25:],
)
def test_a_wrong_fund_is_named_and_nothing_is_overwritten(cli, saved, fund, named):
    earlier = saved("earlier", "prizes.html")
    ran = cli("prizes", OPEN, "--fund", saved(fund, "club.toml"), "-o", earlier)
    assert (ran.status, earlier.read_text()) == (2, "earlier")
    assert "club.toml" in ran.err
    assert named in ran.err


def test_the_fund_is_needed_and_is_never_overwritten(cli, saved):
    assert "--fund" in cli("prizes", OPEN).err
    fund = saved(THREE, "fund.toml")
    assert cli("prizes", OPEN, "--fund", fund, "-o", fund).status == 2
    assert fund.read_bytes() == THREE


def test_the_function_the_command_and_the_route_agree(cli, saved):
    found = tiebreak.prizes(tiebreak.read(OPEN), fund=THREE, player="Haddad").as_json()
    assert [(each["name"], each["money"]) for each in found["awards"]] == PAID
    assert (found["fund"], found["paid"], found["unawarded"][0]["category"]) == (640, 600, "Giants")
    assert cli("prizes", OPEN, "--fund", saved(THREE, "f.toml"), "--player", "Haddad", "--format", "json").json == found
    files = {"file": ("open.trf", OPEN.read_bytes()), "fund": ("f.toml", THREE)}
    with TestClient(create_app()) as client:
        assert client.post("/api/prizes", files=files, data={"player": "Haddad"}).json() == found
        download = client.post("/api/prizes", files=files, data={"format": "csv"})
        assert "prizes.csv" in download.headers["content-disposition"]


def test_a_request_cannot_name_a_file(saved):
    with TestClient(create_app()) as client:
        fields = {"fund": str(saved(THREE, "fund.toml"))}
        answer = client.post("/api/prizes", files={"file": ("open.trf", OPEN.read_bytes())}, data=fields)
    assert answer.status_code == 422
    assert "uploaded file" in answer.json()["error"]


def test_any_player_can_ask_why(cli):
    asked = tiebreak.prizes(OPEN, fund=THREE, player="Haddad").player
    assert (asked.id, asked.rank) == ("6", 4)
    assert "Main" in asked.explanation
    assert "275" in tiebreak.prizes(OPEN, fund=THREE, player="Moreau").player.explanation
    assert "Haddad, Farid, ranked 4" in cli("prizes", OPEN, "--fund", FUND, "--player", "6").out
    unknown = cli("prizes", OPEN, "--fund", FUND, "--player", "Zebedee")
    assert unknown.status == 2
    assert "Zebedee" in unknown.err


@pytest.mark.parametrize("format_", ["table", "html", "markdown"])
def test_the_list_is_read_from_the_last_prize_and_signed_from_the_first(format_):
    text = tiebreak.export(tiebreak.prizes(OPEN, fund=THREE), format_).decode().replace("\\_", "_")
    read_out, payments = text.split("Not awarded")[0].split("Payment sheet")
    assert read_out.index("Lindqvist") < read_out.index("Okafor") < read_out.index("Moreau")
    assert payments.index("Moreau") < payments.index("Okafor") < payments.index("Lindqvist")
    assert payments.count("_" * 24) == 3


def test_the_spreadsheets_hold_both_lists_and_keep_text_as_text():
    prizes = tiebreak.prizes(OPEN, fund=THREE.replace(b'"Cup"', b'"=1+1"'))
    rows = list(csv.DictReader(io.StringIO(tiebreak.export(prizes, "csv").decode("utf-8-sig"))))
    assert [(row["Name"], int(row["Prize"])) for row in rows if row["List"] == "Read out"] == PAID[::-1]
    assert [(row["Name"], int(row["To pay"])) for row in rows if row["To pay"]] == PAID
    assert {row["Items"] for row in rows} == {"", "'=1+1"}
    book = CalamineWorkbook.from_filelike(io.BytesIO(tiebreak.export(prizes, "xlsx")))
    assert [(row[2], row[4]) for row in book.get_sheet_by_name("Read out").to_python()[1:4]] == PAID[::-1]
    assert book.get_sheet_by_name("Payments").to_python()[1][2:] == ["Moreau, Cleo", 275, "EUR", "=1+1", "_" * 24]


def test_a_saved_event_brings_its_fund_and_another_may_replace_it(cli, saved, tmp_path):
    kept = tmp_path / "open.tiebreak"
    assert cli("save", OPEN, "--fund", saved(THREE, "f.toml"), "-o", kept).status == 0
    assert [(each["name"], each["money"]) for each in cli("prizes", kept, "--format", "json").json["awards"]] == PAID
    assert tiebreak.prizes(kept, fund=(TOP + PRIZE).encode()).paid == 100
