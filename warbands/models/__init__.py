from warbands.models import captives, draft, warband  # noqa: F401
