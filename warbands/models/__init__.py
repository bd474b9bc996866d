from warbands.models import captives, draft, imports, warband  # noqa: F401
