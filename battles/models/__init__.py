from battles.models import aftermath, battle, correction, deal_correction, story  # noqa: F401
