"""Speed and memory, measured beside gacrux and tiebreak-core in one run: `make bench`. It needs Linux or macOS."""
