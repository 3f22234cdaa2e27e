"""Digests of what each command answers for each shared case, which hold a redesign to the same figures.

They show that nothing changed, and not that it is right: the other tests do that. After a change that is meant,
`python -m tests.support.frozen` writes them again, and the difference shows which cases it reached.
"""
