"""The questions that a rule can ask before it applies."""
