"""Carries a club's own rules and edits from one release of the built-in rules to the next."""
