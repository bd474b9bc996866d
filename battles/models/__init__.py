from battles.models import aftermath, battle, correction, story  # noqa: F401
