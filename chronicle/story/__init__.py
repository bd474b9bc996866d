"""What sums play up, derived from the battles and entries in force."""
