"""One invented event, as three programs would save it: Ann beats Bob and draws with Cyd; Cyd and Bob have a bye."""

import json

SWISSSYS = json.dumps(
    {
        "Overview": {"Program": "SwissSys", "Tournament title": "Invented", "Starting date": "2026-01-03"},
        "Sections": [
            {
                "Section name": "Open",
                "Type": 0,
                "Final round": 3,
                "Players": [
                    {"Pair number": 1, "Name": "Ann", "Rating": 1500, "Sex": "F", "Results": ["+;2;W;1", "=;3;B;1"]},
                    {"Pair number": 2, "Name": "Bob", "Results": ["-;1;B;1", "B;-1;-;0", "H;-1;-;0"]},
                    {"Pair number": 3, "Name": "Cyd", "Results": ["B;-1;-;0", "=;1;W;1", "~;0;-;0"]},
                ],
            }
        ],
    },
    indent=1,
)
OPENGOTHA = """<?xml version="1.0" encoding="UTF-8"?>
<Tournament saveDT="20260103">
<Players>
<Player name="Ann" firstName="" rank="3D" rating="2300" participating="11"/>
<Player name="Bob" firstName="" rank="2K" smmsCorrection="1" participating="11"/>
<Player name="Cyd" firstName="" rank="25K" rating="-400" participating="11"/>
<Player name="Dan" firstName="" rank="5K" participating="00"/>
</Players>
<Games>
<Game whitePlayer="ANN" blackPlayer="BOB" handicap="0" result="RESULT_WHITEWINS" roundNumber="1"/>
<Game whitePlayer="CYD" blackPlayer="ANN" handicap="0" result="RESULT_EQUAL" roundNumber="2"/>
</Games>
<ByePlayers><ByePlayer player="CYD" roundNumber="1"/><ByePlayer player="BOB" roundNumber="2"/></ByePlayers>
<TournamentParameterSet>
<GeneralParameterSet name="Invented" genMMBar="1D" genMMFloor="20K" numberOfRounds="2"/>
<PlacementParameterSet><PlacementCriteria>
<PlacementCriterion name="MMS"/><PlacementCriterion name="SOSM"/><PlacementCriterion name="SOSM-1"/>
</PlacementCriteria></PlacementParameterSet>
</TournamentParameterSet>
</Tournament>
"""
TOM = """<?xml version="1.0" encoding="UTF-8"?>
<tournament type="3" stage="5" gametype="TRADING_CARD_GAME">
<data><name>Invented</name><startdate>01/03/2026</startdate></data>
<players>
<player userid="1"><firstname>Ann</firstname><birthdate>01/01/2006</birthdate></player>
<player userid="2"><firstname>Bob</firstname></player>
<player userid="3"><firstname>Cyd</firstname></player>
</players>
<pods><pod category="2"><rounds>
<round number="1" type="3"><matches>
<match outcome="1"><player1 userid="1"/><player2 userid="2"/></match>
<match outcome="5"><player userid="3"/></match>
</matches></round>
<round number="2" type="3"><matches>
<match outcome="3"><player1 userid="3"/><player2 userid="1"/></match>
<match outcome="5"><player userid="2"/></match>
</matches></round>
<round number="3" type="1"><matches>
<match outcome="1"><player1 userid="3"/><player2 userid="1"/></match>
</matches></round>
</rounds></pod></pods>
</tournament>
"""
