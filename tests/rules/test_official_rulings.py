"""Campaign rules that the 2005 Rules Review or an official answer settles."""

import pytest

from rules.aftermath.captives import victim_of
from rules.aftermath.corpses import ClaimCorpse
from rules.aftermath.resolver import treat_the_wounded
from rules.changes.growth import XpChanged
from rules.changes.warriors import WarriorLeft
from rules.core.refusal import BrokenLimit
from rules.core.roster import Advance, Condition, KnownSpell
from rules.corrections.objections import objection
from rules.effects.fate import LoseGear
from rules.effects.gains import Gain
from rules.growth.advances import TakeAdvances
from rules.growth.skills import own_lists, skill_options
from rules.market.after_battle import settle
from rules.market.hiring import TakeOnHireling
from rules.market.kit import Buy, MoveGear
from rules.market.options import TakeOption
from rules.market.recovery import JoinGroup
from rules.market.recruiting import Recruit
from rules.market.searching import SearchForItem, SeekCharacter, rarity_bonuses
from rules.running.profile import maximum
from rules.running.quantities import rating
from rules.running.scope import Scope
from rules.running.subject import Subject
from rules.scenarios import payout
from rules.scenarios.forces import force_of
from tests.rules.market.setups import company, employing, hurt, knows
from tests.rules.warband.building import carried, do, founded, hire, last
from tests.scripting import battle, built_in, force, group, play, skaven, stats_of, warband


def subject(roster, warrior):
    return Subject(roster, built_in(), warrior)


def survived(roster):
    return play(payout.award_experience, roster, battle=battle(roster)).roster


@pytest.mark.parametrize(
    ("of", "unit", "before", "after"),
    [
        ("reikland", "warrior", 13, 14),
        ("reikland", "warrior", 14, 14),
        ("reikland", "warrior", 16, 16),
        ("ostlanders", "ogre", 14, 15),
        ("ostlanders", "ogre", 28, 28),
        ("reikland", "champion", 90, 91),
    ],
)
def test_a_henchmans_experience_stops_at_the_end_of_his_scale(of, unit, before, after):
    roster = warband(group("men", unit, of=of, xp=before), of=of)

    assert last(survived(roster)).xp == after


def test_a_hired_swords_experience_stops_at_14_too():
    roster = employing(company(), "pit-fighter")

    assert last(survived(roster.with_group(last(roster).but(xp=14)))).xp == 14


def test_a_table_gives_henchmen_experience_only_up_to_14():
    gain = Gain(what="xp", amount="3")
    roster = company(group("men", "warrior", xp=13))

    assert last(play(lambda s: gain.run(Scope(s, "gain", "men-1")), roster).roster).xp == 14


def test_a_correction_objects_to_an_award_that_it_would_take_past_14():
    award = XpChanged(group="men", name="Men", by=1)
    rosters = (company(group("men", "warrior", xp=xp)) for xp in (13, 14))

    objections = [objection(award, roster, award.apply(roster), built_in()) for roster in rosters]

    assert objections == ["", "Men cannot gain so much experience."]


def test_a_hero_hired_in_this_market_searches_for_nothing():
    roster = hire(company(), "youngblood")
    hero = last(roster).id

    for search in (
        SearchForItem(hero=hero, item="lucky-charm"),
        SeekCharacter(hireling="aenur", heroes=(hero,)),
    ):
        with pytest.raises(BrokenLimit, match="searching comes before hiring"):
            play(search, roster)
    assert play(SearchForItem(hero="captain", item="lucky-charm"), roster, 2).steps


def test_a_merchant_hired_in_this_market_visits_none_of_his_own():
    roster = do(company(), TakeOnHireling(hireling="arabian-merchant"))

    with pytest.raises(BrokenLimit, match="searching comes before hiring"):
        play(TakeOption(warrior=last(roster).id, option="fencer"), roster)


def test_jewellery_that_is_handed_on_helps_no_second_search():
    roster = company(group("hans", gear=["jewellery"]))
    assert rarity_bonuses(subject(roster, "hans")) == [("Jewellery", 1)]

    roster = do(roster, SearchForItem(hero="hans", item="lucky-charm"), 2)
    roster = do(roster, MoveGear(gear="hans-gear-0", source="hans", to="captain"))

    assert rarity_bonuses(subject(roster, "captain")) == []


@pytest.mark.parametrize(("die", "lives"), [(1, False), (2, False), (3, True)])
def test_the_merchants_guardian_rolls_as_a_henchman_and_can_be_replaced(die, lives):
    roster = employing(company(), "arabian-merchant")
    roster = roster.with_group(last(roster).but(skills=tuple(knows("guardian"))))
    ours = force_of(roster, built_in(), 0)
    record = battle(roster, ours.beasts[0].id, forces=[ours, force(skaven(), 1)])

    after = play(treat_the_wounded, roster, die, battle=record).roster

    merchant = subject(after, last(after).id)
    learnable = [option.value for option in skill_options(merchant, own_lists(merchant))]
    assert bool(force_of(after, built_in(), 0).beasts) == lives
    assert ("guardian" in learnable) != lives


@pytest.mark.parametrize(("joiner", "host"), [("eye", "other"), ("other", "eye")])
def test_two_patched_up_henchmen_who_join_keep_their_profiles(joiner, host):
    roster = company(
        group("eye", "warrior", advances=[Advance(id="a", stat="BS")]),
        group("other", "warrior", advances=[Advance(id="b", stat="Ld")]),
    )
    roster = hurt(hurt(roster, "eye-1", "patched-up", 5), "other-1", "patched-up", 6)

    roster = do(roster, JoinGroup(warrior=f"{joiner}-1", group=host))

    profiles = [stats_of(roster, member.id) for member in roster.group(host).members]
    assert [(stats["BS"], stats["Ld"]) for stats in profiles] == [(3, 7), (3, 7)]


def parted():
    """Men-1 has lost his sword, and so stands apart from the other two."""
    roster = company(group("men", "warrior", size=3, gear=["sword"]))
    return play(lambda s: LoseGear().run(Scope(s, "loss", "men-1")), roster).roster


def test_a_henchman_who_rejoins_his_group_keeps_a_loss_of_his_own():
    roster = parted()
    _, man = roster.find("men-1")
    rot = Condition(id="rot", name="Nurgle's Rot", stats={"T": -1})
    roster = roster.with_warrior(man.but(conditions=(*man.conditions, rot)))

    roster = do(roster, Buy(group=last(roster).id, item="sword"))
    roster = do(roster, JoinGroup(warrior="men-1", group="men"))

    assert [stats_of(roster, man)["T"] for man in ("men-1", "men-2")] == [2, 3]


def test_a_parted_henchman_does_not_become_a_second_group():
    roster = parted()

    with pytest.raises(BrokenLimit, match="cannot be split"):
        do(roster, Recruit(group=last(roster).id))


def test_a_parted_henchman_who_becomes_a_hero_no_longer_waits_to_rejoin():
    roster = parted()
    roster = roster.with_group(last(roster).but(xp=2))

    after = do(roster, TakeAdvances(), 10, ["combat", "speed"], 7, "WS")

    line, hero = after.find("men-1")
    assert (line.role, hero.conditions) == ("hero", ())


def test_giant_rats_form_a_group_of_more_than_five():
    assert len(last(hire(founded("skaven"), "giant-rat", count=8)).members) == 8


def awakened(victim):
    """The Undead warband before and after it raises the first hero of this one."""
    spell = KnownSpell(slug="spell-of-awakening", name="Awakening", list="necromancy")
    undead = warband(group("necro", "necromancer", of="undead", spells=[spell]), of="undead")
    record = battle(undead, forces=[force(undead, 0), force(victim, 1)])
    undead = play(settle, undead, battle=record).roster
    awaken = ClaimCorpse(corpse=victim_of(subject(victim, victim.leader)), option="awaken")
    bereft = WarriorLeft(warrior=victim.leader, name="Victim", fate="dead").apply(victim)
    return undead, play(awaken, undead, others=(bereft,)).roster


def test_an_awakened_hero_is_rated_5_plus_his_experience():
    before, after = awakened(warband(group("hans", xp=11), id="theirs"))

    assert rating(after, built_in()) - rating(before, built_in()) == 16


@pytest.mark.parametrize(
    ("of", "unit", "gear", "kept"),
    [
        ("sisters-of-sigmar", "sister-superior", ["sigmarite-warhammer", "flail"], ["flail"]),
        ("skaven", "black-skaven", ["weeping-blades"], ["weeping-blades"]),
        ("reikland", "champion", ["warhorse", "barding", "lance", "helmet"], ["helmet"]),
        ("reikland", "champion", ["toughened-leathers"], []),
    ],
)
def test_an_awakened_hero_keeps_the_arms_that_a_zombie_can_use(of, unit, gear, kept):
    _, after = awakened(warband(group("hero", unit, of=of, gear=gear), of=of, id="theirs"))

    assert carried(last(after)) == kept


def test_a_successor_chooses_her_prayer():
    heir = group("heir", "sister-superior", of="sisters-of-sigmar").but(xp=11)

    after = do(warband(heir, of="sisters-of-sigmar"), TakeAdvances(), "Soulfire")

    assert [spell.slug for spell in last(after).spells] == ["soulfire"]


def six_heroes():
    heroes = (group(f"hero{n}", gear=["sword"]) for n in range(5))
    return company(*heroes, group("men", "warrior").but(xp=2))


def test_a_hero_may_be_dismissed_to_make_room_for_a_talented_henchman():
    script = (10, "Dismiss Hero0", ["combat", "speed"], 7, "WS")

    after = do(six_heroes(), TakeAdvances(), *script)

    assert [hero.id for hero in after.heroes][1:] == ["hero1", "hero2", "hero3", "hero4", "men-1"]
    assert ([(gone.id, gone.fate) for gone in after.fallen], after.stash) == (
        [("hero0", "dismissed")],
        (),
    )


def test_or_the_group_rolls_again():
    after = do(six_heroes(), TakeAdvances(), 10, "Roll again", 5)

    assert (len(after.heroes), stats_of(after, "men-1")["S"]) == (6, 4)


@pytest.mark.parametrize(
    ("of", "unit", "movement"),
    [("cult-of-the-possessed", "beastman", 4), ("beastmen-raiders", "gor", 5)],
)
def test_the_two_kinds_of_beastman_have_their_own_maximums(of, unit, movement):
    roster = warband(group("beast", unit, of=of), of=of)

    assert maximum(subject(roster, "beast-1"), "M") == movement
