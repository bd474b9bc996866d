"""Takes the rows of a format 1 database or archive through `rules.upgrading`."""
