from battles.models import aftermath, battle, correction, deal_correction, scenario_roll, story  # noqa: F401
