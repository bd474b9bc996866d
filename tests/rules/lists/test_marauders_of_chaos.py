import pytest

from rules.aftermath.resolver import aftermath
from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.core.roster import KnownSpell, Named
from rules.growth.mutations import mutations_on_offer
from rules.market.hiring import TakeOnHireling
from rules.market.kit import Buy
from rules.market.recruiting import Hire
from rules.market.searching import rarity_bonuses
from rules.perks.battles import RoutReroll
from rules.running.battle import Casualty, Fact
from rules.running.profile import maximum
from rules.running.quantities import figure
from rules.running.subject import Subject
from rules.scenarios.forces import force_of
from rules.scenarios.muster import begin
from rules.warband.quotes import quote
from rules.warband.size import most_warriors
from tests.rules.hirelings.employing import conditions, fought, noting
from tests.rules.lists.raiding import at, headcount, hires
from tests.scripting import battle, built_in, force, group, play, stats_of, warband

NORSE, KURGAN, HUNG = "marauders-of-chaos", "marauders-kurgan", "marauders-hung"


def marauder(id, unit, *skills, **fields):
    named = [Named(slug=slug, name=slug) for slug in skills]
    return group(id, unit, of=NORSE, skills=named, **fields)


def tribe(*more, of=KURGAN, skills=(), gold=300):
    chief = marauder("chief", "marauder-chieftain", *skills, gear=["sword"])
    return warband(chief, marauder("ketil", "champion"), *more, of=of, gold=gold)


def victory(ours, *script):
    """The chieftain felled two."""
    kills = [Casualty(warrior=f"vermin-{n}", by_warrior="chief", by_warband="ours") for n in (1, 2)]
    return at("after_injuries", ours, *script, battle=battle(ours, result="won", casualties=kills))


def with_seer(mark, *script):
    return play(Hire(unit="seer"), tribe(), mark, *script).roster


def subject(roster, warrior="chief"):
    return Subject(roster, built_in(), warrior)


@pytest.mark.parametrize(
    ("of", "skills", "needs"),
    [
        (KURGAN, [], 12),
        (NORSE, [], 13),
        (HUNG, ["tattooed-body"], 10),
        (NORSE, ["tattooed-body"], 11),
    ],
)
def test_a_beaten_leader_adds_his_felled_heroes_and_becomes_a_spawn(of, skills, needs):
    ours = tribe(marauder("lads", "chaos-marauder"), of=of, skills=skills)
    record = battle(ours, "ketil", "lads-1")
    assert at("after_injuries", ours, needs - 2, battle=record) == ours

    after = at("after_injuries", ours, needs - 1, battle=record)

    spawn = after.find("chief")[0]
    assert (spawn.unit, spawn.xp, spawn.gear, spawn.skills) == ("spawn-of-chaos", 0, (), ())
    assert after.leader == ""


def test_a_whole_aftermath_goes_on_under_a_new_leader():
    ours = tribe()

    after = play(aftermath, ours, 12, [3], battle=battle(ours)).roster

    assert (after.leader, after.find("chief")[0].xp, after.phase) == ("ketil", 0, "market")


def test_with_a_spawn_already_he_is_lost():
    ours = tribe(marauder("thing", "spawn-of-chaos"))

    after = at("after_injuries", ours, 12, battle=battle(ours))

    assert (after.has("chief"), headcount(after, "spawn-of-chaos")) == (False, 1)


def test_the_gods_ignore_a_draw_and_a_leader_who_stayed_away():
    ours = tribe()
    without_him = battle(ours.but(groups=ours.groups[1:]))

    for record in (battle(ours, result="draw"), without_him):
        assert at("after_injuries", ours, battle=record) == ours


def test_a_winner_adds_his_kills_for_a_mark_and_then_rolls_no_more():
    assert victory(tribe(), 9) == tribe()

    marked = victory(tribe(), 10, "Onogal the Crow")

    assert stats_of(marked, "chief")["T"] == 5
    assert at("after_injuries", marked, battle=battle(marked)) == marked


def test_tchar_teaches_a_leader_one_spell_which_he_finds_harder():
    marked = victory(tribe(), 10, "Tchar the Eagle", 2)

    assert [spell.slug for spell in marked.group("chief").spells] == ["dispel-magic"]
    assert figure(subject(marked), "spell_difficulty", 7) == 8


def test_no_two_gods_share_a_warband():
    ours = victory(tribe(), 10, "Arkhar the Dog")

    (asked,) = play(Hire(unit="seer"), ours, finished=False).questions

    assert [option.label for option in asked.options] == ["Chaos Undivided", "Arkhar the Dog"]


def test_a_seer_of_tchar_chooses_one_spell_and_rolls_another():
    ours = with_seer("Tchar the Eagle", "Tchar's Blessing", 3)
    seer = ours.groups[-1]
    record = battle(ours, result="draw", facts=[Fact(warrior=seer.id, name="tchars-blessing")])

    assert [spell.slug for spell in seer.spells] == ["tchars-blessing", "foresight"]
    assert at("after_injuries", ours, 2, battle=record).group(seer.id).xp == 10


def test_a_bloodfather_has_strength_skills_and_keeps_warlocks_away():
    ours = with_seer("Arkhar the Dog")

    assert (ours.groups[-1].spells, ours.groups[-1].skill_lists) == ((), ("strength",))
    with pytest.raises(Refusal, match="Arkhar's Scorn"):
        play(TakeOnHireling(hireling="warlock"), ours)
    assert play(TakeOnHireling(hireling="pit-fighter"), ours).roster.hirelings
    assert play(TakeOnHireling(hireling="warlock"), tribe(), 1, 2).roster.hirelings


def test_three_gors_follow_a_seer_of_chaos_undivided():
    ours = with_seer("Chaos Undivided", 1)

    assert play(Hire(unit="gor", count=3), ours).roster.gold == 300 - 45 - 105
    with pytest.raises(Refusal, match="limit for Gor is 3"):
        play(Hire(unit="gor", count=4), ours)
    with pytest.raises(Refusal, match="Chaos Undivided"):
        play(Hire(unit="gor"), with_seer("Onogal the Crow", 1))


FIXED = {"WS": 4, "S": 6, "T": 3, "A": 2}


def test_the_condemned_takes_equipment_once_his_profile_is_fixed():
    buy = Buy(group="damned", item="axe")

    with pytest.raises(Refusal, match="Inconsistency"):
        play(buy, tribe(marauder("damned", "condemned")))
    assert play(buy, tribe(marauder("damned", "condemned", stats=FIXED))).roster.gold == 295


@pytest.mark.parametrize(("xp", "stats", "spawn"), [(89, {}, 0), (90, {}, 1), (90, FIXED, 0)])
def test_he_is_a_spawn_at_90_experience_unless_it_is(xp, stats, spawn):
    ours = tribe(marauder("damned", "condemned", xp=xp, stats=stats))

    assert headcount(at("market_opens", ours), "spawn-of-chaos") == spawn


def test_the_chosen_have_a_warriors_maximums():
    chiefs = (subject(tribe(skills=skills)) for skills in ([], ["chosen-of-chaos"]))

    assert [(maximum(c, "WS"), maximum(c, "S")) for c in chiefs] == [(7, 4), (8, 5)]


def test_a_second_mutation_costs_double_and_onogal_offers_his_blessings():
    def prices(ours):
        return {mutation.slug: mutation.cost for mutation in mutations_on_offer(subject(ours))}

    once = tribe(skills=["marauders-mutant"])
    twice = tribe(skills=["marauders-mutant"] * 2)
    spines = (Named(slug="spines", name="Spines"),)
    once_taken, twice_taken = (
        ours.with_group(ours.group("chief").but(mutations=spines)) for ours in (once, twice)
    )
    blessed = prices(victory(once, 10, "Onogal the Crow"))

    assert (prices(once)["tentacle"], prices(twice_taken)["tentacle"]) == (35, 70)
    assert prices(once_taken) == {}
    assert set(blessed) - set(prices(once)) >= {"cloud-of-flies"}
    assert "mark-of-nurgle" not in blessed


@pytest.mark.parametrize(
    ("of", "item", "bonus"),
    [
        (NORSE, "elf-bow", 1),
        (KURGAN, "elf-bow", -1),
        (KURGAN, "great-axe", 0),
        (HUNG, "elf-bow", 0),
    ],
)
def test_each_tribe_searches_in_its_own_way(of, item, bonus):
    bonuses = rarity_bonuses(subject(tribe(of=of)), built_in().get(Item, item))

    assert sum(by for _, by in bonuses) == bonus


@pytest.mark.parametrize("action", [Buy(group="ketil", item="bow"), Hire(unit="warhound-of-chaos")])
def test_only_the_kurgan_have_bows_and_a_sixth_hound(action):
    hounds = marauder("hounds", "warhound-of-chaos", size=5)

    assert play(action, tribe(hounds)).roster.gold < 300
    with pytest.raises(Refusal):
        play(action, tribe(hounds, of=NORSE))


def test_the_hung_are_twelve_and_ride_cheap_warhorses():
    ours = play(Hire(unit="champion"), tribe(of=HUNG)).roster

    assert most_warriors(ours, built_in()) == 12
    assert [skill.slug for skill in ours.groups[-1].skills] == ["ride"]
    assert quote(subject(ours), built_in().get(Item, "warhorse")).cost == "40"


@pytest.mark.parametrize("of", [NORSE, KURGAN, HUNG])
def test_it_hires_only_a_few(of):
    wanted = ["pit-fighter", "ogre-bodyguard", "imperial-assassin", "warlock", "witch"]

    assert hires(of, *wanted, "halfling-scout", "tilean-marksman") == wanted


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("script", "absent"),
    [
        (["He casts it", [5, 1]], ["brute"]),
        (["He casts it", [1, 5]], []),
        (["He fails, or does not try"], []),
    ],
)
def test_foresight_keeps_a_random_enemy_hero_out_of_this_battle_unless_he_casts(
    script, absent, order
):
    foresight = KnownSpell(slug="foresight", name="Foresight", list="tchar-rituals")
    buboes = KnownSpell(slug="buboes", name="Buboes", list="onogal-rituals")
    ours = tribe(marauder("yrsa", "seer", spells=[foresight]))
    theirs = warband(
        marauder("rival", "seer", spells=[buboes]),
        marauder("brute", "champion"),
        of=NORSE,
        id="theirs",
    )
    records = [battle(ours, forces=[force(ours, 0), force(theirs, 1)][::order])]

    def start(sequence):
        records.append(begin(sequence, records[0]))

    rosters = play(start, ours, *script, battle=records[0], others=(theirs,)).rosters

    assert [fighter.id for fighter in records[-1].force("theirs").unfit] == absent
    assert rosters["theirs"].find("brute")[1].games_to_miss == 0


@pytest.mark.parametrize(
    ("god", "rout_rerolls"),
    [("Chaos Undivided", 1), ("Arkhar the Dog", 0), ("Shornaal the Serpent", 0)],
)
def test_any_mark_ends_the_tests_and_undivided_rerolls_a_rout_test(god, rout_rerolls):
    marked = victory(tribe(), 10, god)

    assert len(subject(marked).perks(RoutReroll)) == rout_rerolls
    assert victory(marked) == marked != tribe()


def test_onogals_leader_rolls_an_injury_again():
    marked = victory(tribe(), 10, "Onogal the Crow")

    [asked] = play(aftermath, marked, 11, battle=battle(marked, "chief"), finished=False).questions
    again = next(o for o in asked.options if "Onogal" in o.label + o.help)

    assert fought(marked, 11, again.value, 45, out=["chief"]).has("chief")


def test_a_leader_who_already_casts_finds_tchars_rituals_no_harder():
    ours = with_seer("Tchar the Eagle", "Tchar's Blessing", 3)
    seer = ours.groups[-1].id

    marked = victory(ours.but(leader=seer), 12, "Tchar the Eagle", 2)

    assert len(marked.group(seer).spells) == 3
    assert figure(subject(marked, seer), "spell_difficulty", 7) == 7


def rotting(toughness):
    rot = KnownSpell(slug="nurgles-rot", name="Nurgle's Rot", list="onogal-rituals")
    enemy = warband(group("seer", "seer", of=NORSE, spells=[rot]), of=NORSE, id="theirs")
    ours = warband(group("boss", "mercenary-captain"), group("hans", stats={"T": toughness}))
    forces = [force(ours, 0, result="lost"), force_of(enemy, built_in(), 1).but(result="won")]
    return fought(ours, forces=forces, facts=noting(caught_onogals_rot="hans"))


@pytest.mark.parametrize(("roll", "toughness", "spreads"), [(3, 3, 0), (4, 2, 0), (6, 2, 1)])
def test_a_seers_rot_wastes_its_victim_and_spreads_on_a_6(roll, toughness, spreads):
    after = at("before_battle", rotting(3), roll)

    assert (stats_of(after, "hans")["T"], len(conditions(after, "boss"))) == (toughness, spreads)


def test_a_seers_rot_kills_at_toughness_0():
    assert not at("before_battle", rotting(1), 2).has("hans")
