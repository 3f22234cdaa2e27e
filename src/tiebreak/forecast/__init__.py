"""Forecasts: the open games laid along the engine's scenario axis."""
