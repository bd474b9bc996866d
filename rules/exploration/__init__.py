"""The search of the ruins after a battle, and what it finds."""
