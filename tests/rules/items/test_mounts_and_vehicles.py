import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.core.roster import Named
from rules.growth.skills import own_lists, skill_options
from rules.market.searching import SearchForItem
from rules.running.quantities import rating
from rules.scenarios.forces import force_of
from rules.warband.armour import armour_save
from rules.warband.carrying import why_never, why_not_hold
from rules.warband.size import places_taken
from tests.rules.items.shopping import captain_with, hans, is_sold, led_by, may_hold
from tests.rules.market.setups import after, employing, kit, knows
from tests.scripting import battle, built_in, force, group, item, play, skaven

# The save that it gives a rider in light armour, and what it adds to the rating.
MOUNTS = {
    "mule": (5, 0), "elven-steed": (5, 0), "chaos-steed": (5, 0), "nightmare": (5, 0),
    "giant-wolf": (5, 0), "giant-spider": (5, 0), "cold-one": (4, 0), "war-boar": (4, 0),
    "rhinox": (5, 20), "temple-dog": (5, 20),
}  # fmt: skip


@pytest.mark.parametrize("slug", MOUNTS)
def test_a_mount_improves_the_save_and_may_add_to_the_rating(slug):
    roster = captain_with("light-armour", slug)

    assert (armour_save(hans(roster)), rating(roster, built_in()) - 25) == MOUNTS[slug]


@pytest.mark.parametrize("slug", MOUNTS)
def test_a_mount_dies_on_a_one_or_two_when_its_rider_falls(slug):
    left = [len(kit(after(captain_with(slug), roll, out=["hans"]), "hans")) for roll in (2, 3)]

    assert left == [0, 1]


def test_a_magic_carpet_is_a_mount_that_is_never_lost():
    roster = after(captain_with("magic-carpet"), out=["hans"])

    assert (kit(roster, "hans"), armour_save(hans(roster))) == (["Magic Carpet"], 6)
    assert armour_save(hans(captain_with("magic-carpet", "horse"))) == 6


@pytest.mark.parametrize(
    ("slug", "rider", "other"),
    [("war-boar", "orc-mob/orc-boss", "reikland/champion"),
     ("nightmare", "undead/necromancer", "undead/dreg"),
     ("chaos-steed", "cult-of-the-possessed/magister", "cult-of-the-possessed/possessed"),
     ("temple-dog", "witch-hunters/warrior-priest", "witch-hunters/witch-hunter"),
     ("temple-dog", "sisters-of-sigmar/augur", "reikland/champion")],
)  # fmt: skip
def test_a_mount_bears_only_its_own_kind(slug, rider, other):
    assert (may_hold(rider, slug), may_hold(other, slug)) == (True, False)


def test_a_mount_opens_the_cavalry_skills_and_ride_comes_first():
    def learnable(roster):
        return {o.value for o in skill_options(hans(roster), ["cavalry"]) if not o.barred}

    assert "cavalry" not in own_lists(hans(captain_with()))
    assert "cavalry" in own_lists(hans(captain_with("horse")))
    assert learnable(captain_with("horse")) == {"ride"}
    assert len(learnable(captain_with("horse", skills=[Named(slug="ride", name="Ride")]))) == 9


def seek_rhinox(*script):
    rules = built_in()
    rules = rules.amended(rules.named("item", "rhinox").but(sold_when=()))
    seek = SearchForItem(hero="hans", item="rhinox")
    return play(seek, captain_with(stats={"S": 4}), *script, rules=rules).roster


def test_a_hero_adds_his_strength_to_find_a_rhinox():
    assert seek_rhinox(10).offers == ()
    assert [offer.price for offer in seek_rhinox(11, 3, 4).offers] == [230]


def test_a_hero_who_fails_to_tame_a_rhinox_rolls_an_injury():
    hurt, killed = seek_rhinox(11, 3, 5, 22), seek_rhinox(11, 3, 5, 11)

    assert [condition.name for condition in hurt.find("hans")[1].conditions] == ["Leg Wound"]
    assert len(hurt.offers) == 1
    assert (killed.has("hans"), killed.offers) == (False, ())


def test_a_gnoblar_fighter_takes_a_place_but_is_ignored_for_routs():
    roster = led_by("reikland/champion", "gnoblar-fighter", "wardog")

    assert places_taken(roster, built_in()) == 3
    assert [b.size_percent for b in force_of(roster, built_in(), 0).beasts] == [0, 100]


@pytest.mark.parametrize(
    "slug", ["wagon", "stagecoach", "rickshaw", "rowboat", "riverboat", "river-barge"]
)
def test_a_vehicle_takes_no_place_and_is_lost_if_wrecked(slug):
    roster = captain_with().but(stash=(item(slug),))
    forces = [force_of(roster, built_in(), 0), force(skaven(), 1)]

    wrecked = play(treat_the_wounded, roster, battle=battle(roster, slug, forces=forces)).roster

    assert places_taken(roster, built_in()) == 1
    assert wrecked.stash == ()


def test_a_freelancer_saves_on_three_in_the_saddle_and_never_loses_his_horse():
    roster = employing(captain_with(), "freelancer")
    rider = roster.groups[-1].members[0].id

    assert armour_save(hans(roster).of(rider)) == 3
    assert "Warhorse" in kit(after(roster, out=[rider]), roster.groups[-1].id)


def leader_of(slug):
    return f"{slug}/{next(u.slug for u in built_in().named('warband', slug).units if u.leader)}"


@pytest.mark.parametrize(
    ("warband", "mounts"),
    [("marauders-hung", ["cold-one", "rhinox"]), ("norse-explorers", ["cold-one", "rhinox"]),
     ("merchant-caravans", ["rhinox"]), ("reikland", [])],
)  # fmt: skip
def test_the_great_beasts_are_sold_to_a_few_lists(warband, mounts):
    assert [slug for slug in ("cold-one", "rhinox") if is_sold(leader_of(warband), slug)] == mounts


def test_a_marauder_must_be_chosen_of_chaos_to_ride_a_chaos_steed():
    chieftain = leader_of("marauders-of-chaos")
    chosen = hans(led_by(chieftain, skills=knows("chosen-of-chaos")))

    assert not may_hold(chieftain, "chaos-steed")
    assert why_never(chosen, built_in().named("item", "chaos-steed")) == ""


@pytest.mark.parametrize(
    ("kept", "refused"), [("giant-wolf", "giant-spider"), ("giant-spider", "giant-wolf")]
)
def test_giant_wolves_and_giant_spiders_are_never_in_one_warband(kept, refused):
    roster = led_by(leader_of("forest-goblins"))
    rider = group("grub", roster.group("hans").unit, of="forest-goblins", gear=[kept])
    subject = hans(roster.but(groups=(*roster.groups, rider)))

    assert not why_never(subject, built_in().named("item", kept))
    assert why_never(subject, built_in().named("item", refused))


def refuses_a_horse(roster, rules=None):
    return why_not_hold(hans(roster, rules), built_in().named("item", "horse"))


def with_riders(count, of="reikland", unit="champion"):
    roster = led_by(leader_of(of))
    riders = (group(f"rider{n}", unit, of=of, gear=["horse"]) for n in range(count))
    return roster.but(groups=(*roster.groups, *riders))


def test_two_may_ride_in_mordheim_beside_any_hirelings():
    assert not refuses_a_horse(employing(with_riders(1), "freelancer"))
    assert "at most 2" in refuses_a_horse(with_riders(2))


def test_the_rulebook_alone_sets_no_limit_on_mounts():
    assert not refuses_a_horse(with_riders(2), built_in(grades=("core", "1a")))


@pytest.mark.parametrize(
    ("of", "unit"), [("imperial-outriders", "outrider"), ("marauders-hung", "champion")]
)
def test_outriders_and_the_hung_have_no_limit_on_mounts(of, unit):
    assert not refuses_a_horse(with_riders(2, of, unit))
