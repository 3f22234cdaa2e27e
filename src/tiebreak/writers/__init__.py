"""Standings as files. Names stay text in every one."""
