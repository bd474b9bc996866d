"""What a warband does between its aftermath and its next battle."""
