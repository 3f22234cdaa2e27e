"""Invented events for the arbiter to decide on."""

# Ada and Bram draw, and each beats Cleo and Dara, who draw too.
FOUR = """Round,White,Black,Result
1,Ada,Cleo,1-0
1,Bram,Dara,1-0
2,Dara,Ada,0-1
2,Cleo,Bram,0-1
3,Ada,Bram,½-½
3,Cleo,Dara,½-½
"""
OPEN = FOUR.replace("½-½", "")
POSTED = "Rank,Name,Points,OMW%\n1,Ada,9,60\n2,Bram,9,55\n3,Cleo,6,50\n4,Dara,6,45\n"
