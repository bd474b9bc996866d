"""What a ledger entry does to a roster. A change is a delta, never a final value."""
