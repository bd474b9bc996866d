import pytest

from rules.changes.warband import GoldChanged
from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import Fallen
from rules.growth.experience import advances_owed, next_threshold
from rules.market.hiring import TakeOnHireling
from rules.market.kit import Buy
from rules.market.recruiting import Hire
from rules.running.subject import Subject
from tests.rules.warband.building import carried, do, founded, hire, last
from tests.scripting import built_in, group, play, stats_of, warband

CULT = "cult-of-the-possessed"


def test_gear_is_paid_for_each_model():
    roster = hire(founded(), "warrior", "sword", "shield", count=4)

    assert roster.gold == 500 - 160
    assert carried(last(roster)) == ["dagger", "sword", "shield"]
    assert len({member.id for member in last(roster).members}) == 4


def test_a_new_group_is_charged_once():
    roster = warband(group("boss", "assassin-adept", of="skaven"), of="skaven", gold=100)

    outcome = play(Hire(unit="verminkin", count=3), roster)

    assert outcome.roster.gold == 40
    assert [c.by for c in outcome.changes["ours"] if isinstance(c, GoldChanged)] == [-60]


@pytest.mark.parametrize(("pistols", "cost"), [(1, 25), (2, 50)])
def test_founding_pays_list_prices_with_no_rarity_roll(pistols, cost):
    assert hire(founded(), "mercenary-captain", *["duelling-pistol"] * pistols).gold == 440 - cost


def test_later_recruits_get_common_items_only_and_at_their_lists_prices():
    cult = warband(group("boss", "magister", of=CULT), of=CULT)

    assert hire(founded(CULT), "brethren", "bow").gold == 500 - 25 - 15
    assert hire(cult, "brethren", "bow").gold == 100 - 25 - 15
    assert play(Buy(group="boss", item="bow"), cult).roster.gold == 100 - 10
    with pytest.raises(BrokenLimit, match="Pistol is rare"):
        hire(warband(group("boss")), "champion", "pistol")


def test_the_free_dagger_takes_no_place():
    assert hire(founded(), "warrior", "sword", "axe").gold == 500 - 25 - 15
    with pytest.raises(BrokenLimit, match="may carry 2 close combat weapons"):
        hire(founded(), "warrior", "sword", "axe", "dagger")


@pytest.mark.parametrize(("of", "unit"), [("witch-hunters", "flagellant"), ("undead", "ghoul")])
def test_no_dagger_comes_from_a_list_without_one(of, unit):
    assert last(hire(founded(of), unit)).gear == ()


def test_a_priest_starts_with_a_prayer_and_no_advance():
    roster = hire(founded("witch-hunters"), "warrior-priest", script=[3])
    priest = Subject(roster, built_in(), last(roster).id)

    assert (priest.group.xp, advances_owed(priest), next_threshold(priest)) == (12, 0, 14)
    assert [spell.name for spell in priest.group.spells] == ["Soulfire"]


def test_a_brute_starts_with_strongman():
    assert [s.name for s in last(hire(founded("carnival-of-chaos"), "brute")).skills] == [
        "Strongman"
    ]


def test_further_mutations_cost_double_without_compounding():
    def cost(*mutations):
        return 500 - hire(founded(CULT), "mutant", mutations=mutations).gold

    assert cost("tentacle", "great-claw") == 145
    assert cost("tentacle", "great-claw", "daemon-soul") == 185


def test_a_mutation_changes_the_profile_beyond_the_maximum():
    roster = hire(founded(CULT), "mutant", mutations=["cloven-hoofs"])

    assert stats_of(roster, last(roster).id)["M"] == 5


@pytest.mark.parametrize(
    ("of", "fields", "why"),
    [
        (CULT, {"unit": "mutant"}, "at least 1 of the Mutations"),
        (CULT, {"unit": "brethren", "mutations": ["spines"]}, "cannot be bought for"),
        (CULT, {"unit": "mutant", "mutations": ["cloud-of-flies"]}, "cannot be bought for"),
        ("carnival-of-chaos", {"unit": "tainted-one"}, "Blessings of Nurgle"),
        ("reikland", {"unit": "warrior", "count": 6}, "may have 5 members"),
        ("skaven", {"unit": "rat-ogre", "count": 2}, "limit for Rat Ogre is 1"),
        ("reikland", {"unit": "warrior", "items": ["lantern"]}, "Only heroes"),
        ("reikland", {"unit": "champion", "items": ["lantern"]}, "before the first battle"),
        ("reikland", {"unit": "marksman", "count": 3, "items": ["hunting-rifle"]}, "175 short"),
    ],
)
def test_a_broken_limit_is_named_and_can_be_waived(of, fields, why):
    with pytest.raises(BrokenLimit, match=why):
        do(founded(of), Hire(**fields))

    outcome = play(Hire(**fields), founded(of), waive=True)

    assert outcome.roster.size == fields.get("count", 1)
    assert why in " ".join(outcome.waived)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"unit": "champion", "count": 2}, "one at a time"),
        ({"unit": "troll"}, "not on the list"),
        ({"unit": "champion", "items": ["sword:helmet"]}, "material"),
        ({"unit": "champion", "items": ["gromril-weapon"]}, "material"),
    ],
)
def test_nonsense_cannot_be_waived(fields, why):
    with pytest.raises(Refusal, match=why):
        do(founded(), Hire(**fields), waive=True)


def test_a_promoted_henchman_counts_against_six_heroes_and_his_old_type():
    promoted = [group(f"h{n}", "swordsman").but(role="hero") for n in range(5)]
    roster = warband(group("boss", "mercenary-captain"), *promoted)

    with pytest.raises(BrokenLimit, match="6 heroes"):
        hire(roster, "youngblood")
    with pytest.raises(BrokenLimit, match="limit for Swordsman is 5"):
        hire(roster, "swordsman")


def hunters(*gear):
    of = "witch-hunters"
    zealots = [group(f"z{n}", "zealot", of=of, size=size) for n, size in enumerate((5, 5, 1))]
    return warband(
        group("boss", "witch-hunter-captain", of=of, gear=gear), *zealots, of=of, gold=300
    )


def test_the_size_limit_leaves_out_hired_swords_and_rises_with_a_cookbook():
    assert (
        len(do(hunters(), TakeOnHireling(hireling="ogre-bodyguard"), "Two swords").hirelings) == 1
    )
    with pytest.raises(BrokenLimit, match="may have 12 warriors, not 13"):
        hire(hunters(), "zealot")

    thirteen = hire(hunters("halfling-cookbook", "halfling-cookbook"), "zealot")

    assert thirteen.size == 13
    with pytest.raises(BrokenLimit, match="may have 13 warriors"):
        hire(thirteen, "zealot")


def test_the_leader_leads_and_there_is_only_one():
    roster = hire(founded(), "mercenary-captain", name="Voss")

    assert roster.leader == last(roster).id
    with pytest.raises(BrokenLimit, match="Voss already leads"):
        hire(roster, "mercenary-captain")


def lost(unit):
    return [
        Fallen(id="old", name="Old", role="hero", unit=unit, unit_name="-", fate="dead", battles=1)
    ]


def test_a_dead_leader_is_not_hired_again():
    with pytest.raises(BrokenLimit, match="cannot hire a new Mercenary Captain"):
        hire(
            warband(group("heir"), fallen=lost("mercenary-captain"), battles=5), "mercenary-captain"
        )


def test_a_new_vampire_takes_command_after_the_next_battle():
    necromancer = group("heir", "necromancer", of="undead")
    roster = warband(necromancer, of="undead", gold=200, fallen=lost("vampire"))
    with pytest.raises(BrokenLimit, match="only after the next battle"):
        hire(roster, "vampire")

    after = hire(roster.but(battles=2), "vampire")

    assert after.leader == last(after).id


@pytest.mark.parametrize("phase", ["battle", "ready", "retired"])
def test_nobody_is_hired_while_the_market_is_shut(phase):
    with pytest.raises(Refusal, match=r"battle|left the campaign"):
        hire(warband(group("boss"), phase=phase), "warrior")


def test_unnamed_warriors_get_different_names():
    roster = hire(hire(founded(), "warrior", count=2), "warrior")

    assert [w.name for _, w in roster.warriors()] == ["Warrior #1", "Warrior #2", "Warrior 2"]


def test_a_warband_with_no_list_hires_more_of_what_it_has():
    skinks = group("skinks", "warrior", xp=4, price_paid=20).but(unit="", unit_name="Skink")

    roster = hire(warband(skinks).but(type=""), "skinks", "sword", count=2)

    assert (roster.gold, last(roster).unit_name, last(roster).xp) == (40, "Skink", 0)
