from exchange.models import imports, ways_in  # noqa: F401
