import pytest

from tests.rules.items.shopping import led_by
from tests.scripting import stats_of


@pytest.mark.parametrize(
    "artefact", ["ghartoks-skull", "broadsword-of-damnation", "dragon-scale-armour"]
)
@pytest.mark.parametrize(
    ("bearer", "leadership"),
    [
        ("reikland/mercenary-captain", 8 - 4),
        ("marauders-kurgan/marauder-chieftain", 8),
        ("norse-explorers/jarl", 8),
        ("black-dwarfs/sorcerer", 9),
        ("undead/vampire", 8),
    ],
)
def test_a_chaos_artefact_costs_four_leadership_unless_he_is_used_to_chaos(
    artefact, bearer, leadership
):
    assert stats_of(led_by(bearer, artefact), "hans")["Ld"] == leadership
