"""Whatever the user is told: notices, errors and their words. The ground floor, which imports nothing else of ours."""
