"""What the table companion shows and reads."""
