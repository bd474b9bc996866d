"""What follows a battle for one warband, up to the opening of the market."""
