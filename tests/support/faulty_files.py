"""Invented files that raise a question or a refusal."""

import io

from tiebreak.app.exchange import Upload

GAMES = """Round,White,Black,Result
1,Sarah,Bram,1-0
1,Cleo,Dara,0-1
2,Dara,Sarah,½-½
2,Bram,Cleo,1-0
3,Sarah,Cleo,1-0
3,Bram,Dara,0-1
"""
MISSPELT = GAMES.replace("3,Sarah", "3,Sarha")
FAULTY = GAMES.replace("2,Bram,Cleo,1-0", "2,Bram,Cleo,1-O-")
OPEN_BYE = "Round,White,Black,Result\n1,Ada,Bram,1-0\n1,Cleo,bye,\n"
SECTIONS = "Section,Round,White,Black,Result\nOpen,1,Ada,Bram,1-0\nJuniors,1,Cleo,Dara,0-1\n"
RUSSIAN = GAMES.replace("Sarah", "Иванова").replace("½-½", "1-0").encode("cp1251")
SCORE_SHEET = "Name,R1,R2,Points\nCleo,1,1,2\nAda,1,0,1\nBram,0,1,1\nDara,0,0,0\n"


def upload(content, name="club.csv"):
    return Upload(name, io.BytesIO(content.encode() if isinstance(content, str) else content))
