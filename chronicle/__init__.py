"""The pages that sum play up: home, desk, standings, history and life stories."""
