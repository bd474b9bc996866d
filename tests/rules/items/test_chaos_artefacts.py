import pytest

from rules.scenarios.readiness import why_unready
from rules.warband.needs import misplaced
from tests.rules.hirelings.employing import cult, fought, with_a
from tests.rules.items.shopping import led_by
from tests.rules.market.setups import company, kit
from tests.scripting import built_in, group, item, stats_of, warband

ARTEFACTS = ["ghartoks-skull", "broadsword-of-damnation", "dragon-scale-armour"]


@pytest.mark.parametrize("artefact", ARTEFACTS)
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


@pytest.mark.parametrize("artefact", ARTEFACTS)
def test_a_dead_bearers_artefact_is_kept_and_must_be_carried_to_the_next_battle(artefact):
    roster = fought(company(group("hans", gear=[artefact, "sword"])), 11, out=["hans"])

    name = item(artefact).name
    assert kit(roster) == [name]
    assert why_unready(roster, built_in()) == [f"{name} must be carried. Give it to Captain."]


@pytest.mark.parametrize(
    ("of", "leader", "hero", "leaders_alone"),
    [
        ("reikland", "mercenary-captain", "champion", False),
        ("norse-explorers", "jarl", "bondsman", True),
        ("marauders-kurgan", "marauder-chieftain", "seer", True),
        ("cult-of-the-possessed", "magister", "mutant", True),
    ],
)
def test_among_the_followers_of_chaos_only_the_leader_bears_one(of, leader, hero, leaders_alone):
    def complaints(his, others):
        lines = group("boss", leader, of=of, gear=his), group("hans", hero, of=of, gear=others)
        return misplaced(warband(*lines, of=of), built_in())

    assert complaints(["ghartoks-skull"], []) == []
    assert bool(complaints([], ["ghartoks-skull"])) == leaders_alone


def test_one_may_lie_in_a_trade_wagon_or_where_nobody_could_carry_it():
    wagon = company(stash=[item("ghartoks-skull"), item("trade-wagon")])
    berserker = led_by("norse-explorers/berserker").but(stash=(item("dragon-scale-armour"),))

    assert misplaced(wagon, built_in()) == misplaced(berserker, built_in()) == []


def test_belandysh_keeps_his_own_sword_alive_or_dead():
    roster, him = with_a("belandysh", roster=cult())

    assert misplaced(roster, built_in()) == []
    assert kit(fought(roster, 11, out=[him])) == []
