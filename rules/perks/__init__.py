"""Lasting rules, by the part of the game that reads them."""
