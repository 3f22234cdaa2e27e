"""All that test modules share: invented files, ways of asking, and the longer runs."""
