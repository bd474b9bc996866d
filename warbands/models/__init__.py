from warbands.models import captives, draft, handover, warband  # noqa: F401
