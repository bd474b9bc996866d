"""A demo campaign, played at random through the real services."""
