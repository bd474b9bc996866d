"""The pages on which a battle is started, played and reported."""
