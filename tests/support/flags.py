"""What a command-line flag looks like, as no page may name one."""

import re

FLAG = re.compile(r"(?<![\w-])--[a-z{]|(?<!\S)-t\b|`tiebreak \w|\b(after[_-]round|draw[_-]rate|house_rules)\b")
