"""What an arbiter can do to a roster outside the rules, with a reason."""
