import pytest

from rules.aftermath.injuries import rolls_due
from rules.core.refusal import Refusal
from rules.core.roster import KnownSpell
from rules.market.kit import Buy
from rules.market.offers import BuyOffer
from rules.market.searching import SearchForItem
from rules.market.studying import Study
from rules.perks.exploration import ExplorationReroll, ExplorationShift
from rules.running.quantities import rating
from rules.running.subject import Subject
from rules.warband.size import most_warriors, places_taken
from tests.rules.market.setups import after, before, company, employing, kit, knows
from tests.scripting import battle, built_in, force, group, item, play, skaven, stats_of, warband

USED = {"items_used": ["hans-gear-0"]}


def hans_with(*gear):
    return company(group("hans", gear=gear))


def perks(roster, perk_class, warrior="hans", fought=None):
    return [f.perk for f in Subject(roster, built_in(), warrior, fought).perks(perk_class)]


@pytest.mark.parametrize(
    ("gear", "movement"),
    [(["heavy-armour", "shield"], 3), (["heavy-armour"], 4), (["shield"], 4),
     (["heavy-armour", "buckler"], 4), (["gromril-armour", "shield"], 4)],
)  # fmt: skip
def test_heavy_armour_with_a_shield_costs_a_point_of_movement(gear, movement):
    assert stats_of(hans_with(*gear), "hans")["M"] == movement


@pytest.mark.parametrize(("slug", "adds"), [("horse", 3), ("warhorse", 5), ("wardog", 0)])
def test_a_mount_adds_to_the_rating_only_while_it_is_held(slug, adds):
    plain = rating(hans_with(), built_in())

    assert rating(hans_with(slug), built_in()) == plain + adds
    assert rating(hans_with().but(stash=(item(slug),)), built_in()) == plain


@pytest.mark.parametrize(
    ("gear", "roll", "left"),
    [(["horse"], 2, 0), (["horse"], 3, 1), (["warhorse"], 2, 0), (["warhorse", "barding"], 2, 2),
     (["warhorse", "barding"], 1, 0)],
)  # fmt: skip
def test_a_mount_may_die_when_its_rider_falls(gear, roll, left):
    assert len(kit(after(hans_with(*gear), roll, out=["hans"]), "hans")) == left
    assert len(kit(after(hans_with(*gear)), "hans")) == len(gear)


def test_a_wardog_takes_a_place_and_cookbooks_add_one():
    roster = hans_with("wardog", "halfling-cookbook", "halfling-cookbook")

    assert (places_taken(roster, built_in()), most_warriors(roster, built_in())) == (3, 16)
    assert most_warriors(employing(roster, "halfling-scout"), built_in()) == 17


def test_only_what_was_used_is_used_up_but_garlic_always_is():
    roster = hans_with("black-lotus", "dark-venom", "garlic", "net")

    roster = after(roster, items_used=["hans-gear-0", "hans-gear-3"])

    assert kit(roster, "hans") == ["Dark Venom", "Net"]


@pytest.mark.parametrize(
    ("slug", "roll", "stat", "value"),
    [("mandrake-root", 3, "T", 2), ("mandrake-root", 4, "T", 3), ("crimson-shade", 12, "I", 4),
     ("crimson-shade", 11, "I", 3)],
)  # fmt: skip
def test_drugs_can_change_him_for_good(slug, roll, stat, value):
    roster = after(hans_with(slug), roll, **USED)

    assert (stats_of(roster, "hans")[stat], kit(roster, "hans")) == (value, [])


def test_mad_caps_make_him_stupid_on_a_one():
    [condition] = after(hans_with("mad-cap-mushrooms"), 1, **USED).find("hans")[1].conditions

    assert "stupidity" in condition.marks
    assert after(hans_with("mad-cap-mushrooms"), 2, **USED).find("hans")[1].conditions == ()


def test_drugs_do_nothing_to_a_vampire():
    roster = warband(group("hans", "vampire", of="undead", gear=["mandrake-root"]), of="undead")

    assert kit(after(roster, **USED), "hans") == []


def test_an_addict_needs_a_dose_before_each_battle_or_leaves():
    roster = after(hans_with("crimson-shade"), 3, **USED).but(stash=(item("crimson-shade"),))

    roster = before(roster)

    assert roster.has("hans")
    assert kit(roster) == []
    assert not before(roster).has("hans")


def test_silks_are_at_risk_only_on_a_fallen_leader():
    roster = hans_with("cathayan-silk-clothes")

    assert kit(after(roster, out=["hans"]), "hans") != []
    assert kit(after(roster.but(leader="hans"), 4, out=["hans"]), "hans") != []
    assert kit(after(roster.but(leader="hans"), 3, out=["hans"]), "hans") == []


def test_a_rabbits_foot_helps_exploration_if_unused_and_he_stands():
    roster = hans_with("rabbits-foot")

    assert len(perks(roster, ExplorationReroll, fought=battle(roster))) == 1
    assert perks(roster, ExplorationReroll, fought=battle(roster, **USED)) == []
    assert perks(roster, ExplorationReroll, fought=battle(roster, "hans")) == []
    assert kit(after(roster, **USED), "hans") == ["Rabbit's Foot"]


def test_a_pendulum_needs_a_standing_bearer_and_a_test():
    roster = hans_with("wyrdstone-pendulum")

    assert perks(roster, ExplorationReroll, fought=battle(roster))[0].leadership_test
    assert perks(roster, ExplorationReroll, fought=battle(roster, "hans")) == []


@pytest.mark.parametrize(
    ("script", "shifts", "misses"),
    [(["Leave them"], 0, 0), (["Read them", 7], 1, 0), (["Read them", 9], 0, 0),
     (["Read them", 10], 0, 1)],
)  # fmt: skip
def test_tarot_cards_against_leadership_7(script, shifts, misses):
    roster = before(hans_with("tarot-cards"), *script)

    assert len(perks(roster, ExplorationShift)) == shifts
    assert roster.find("hans")[1].games_to_miss == misses


@pytest.mark.parametrize(
    ("roll", "rerolls", "kept"), [(1, 0, 0), (2, 1, 0), (3, 1, 0), (4, 0, 0), (5, 3, 0), (6, 1, 1)]
)
def test_a_maps_quality_is_rolled_when_it_is_bought(roll, rerolls, kept):
    roster = play(SearchForItem(hero="hans", item="mordheim-map"), hans_with(), 9, 10).roster

    roster = play(BuyOffer(finder="hans", item="mordheim-map", group="hans"), roster, roll).roster

    assert sum(p.dice for p in perks(roster, ExplorationReroll, fought=battle(roster))) == rerolls
    assert (len(kit(roster, "hans")), roster.gold) == (kept, 70)
    assert [condition.lasts for condition in roster.conditions] == ["battle"] * (1 - kept)


@pytest.mark.parametrize(
    ("phase", "dice", "cloaks"), [("market", [4], 1), ("market", [5], 0), ("founding", [], 1)]
)
def test_a_wolfcloak_is_paid_for_and_then_won_on_strength(phase, dice, cloaks):
    roster = warband(group("hans", of="middenheim"), of="middenheim", phase=phase)

    roster = play(Buy(group="hans", item="wolfcloak"), roster, *dice).roster

    assert (roster.gold, len(kit(roster, "hans"))) == (90, cloaks)


def test_a_ball_and_chain_forces_an_injury_roll():
    goblin = group(
        "gob", "goblin-warrior", of="orc-mob", gear=["mad-cap-mushrooms", "ball-and-chain"]
    )
    roster = warband(goblin, of="orc-mob")

    assert rolls_due(Subject(roster, built_in(), "gob-1", battle(roster))) == 1


def undead(tome, **vampire):
    spell = KnownSpell(slug="lifestealer", name="Lifestealer", list="necromancy")
    return warband(
        group("count", "vampire", of="undead", **vampire),
        group("necro", "necromancer", of="undead", spells=[spell]),
        of="undead",
        stash=[item(tome, "tome")],
    )


@pytest.mark.parametrize(
    ("tome", "hero", "script", "lists"),
    [
        ("tome-of-magic", "necro", ["His own", 6], ["necromancy", "necromancy"]),
        ("tome-of-magic", "necro", ["Lesser Magic", 1], ["necromancy", "lesser-magic"]),
        ("tome-of-magic", "count", [1], ["lesser-magic"]),
        ("book-of-the-dead", "necro", [6], ["necromancy", "necromancy"]),
        ("book-of-the-dead", "count", [6], ["necromancy"]),
    ],
)
def test_a_tome_teaches_one_spell_and_is_used_up(tome, hero, script, lists):
    roster = undead(tome, skills=knows("arcane-lore"))

    roster = play(Study(hero=hero, gear="tome"), roster, *script).roster

    assert ([spell.list for spell in roster.group(hero).spells], kit(roster)) == (lists, [])


@pytest.mark.parametrize("tome", ["tome-of-magic", "book-of-the-dead"])
def test_a_tome_is_no_use_without_magic_or_arcane_lore(tome):
    with pytest.raises(Refusal, match="can learn nothing"):
        play(Study(hero="count", gear="tome"), undead(tome))


def rotting():
    roster = company(group("hans"), group("karl"))
    fought = battle(roster, forces=[force(roster), force(skaven(), 1, type="carnival-of-chaos")])
    return after(roster, ["Hans"], fought=fought)


@pytest.mark.parametrize(("roll", "toughness"), [(3, 3), (4, 2)])
def test_nurgles_rot_tests_toughness_before_each_battle(roll, toughness):
    assert stats_of(before(rotting(), roll), "hans")["T"] == toughness


def test_nurgles_rot_kills_at_no_toughness():
    assert not before(before(before(rotting(), 5), 5), 5).has("hans")


def test_nurgles_rot_spreads_on_a_six():
    roster = before(rotting(), 6, [3, 3], [2, 5])

    assert [condition.name for condition in roster.find("captain")[1].conditions] == [
        "Nurgle's Rot"
    ]
    assert roster.find("karl")[1].conditions == ()
