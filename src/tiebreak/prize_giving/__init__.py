"""The prize-giving: who gets what, and why."""
