"""Scenarios: their parts, how a battle is scored and played, and what it pays."""
