from itertools import permutations

import pytest

from rules.aftermath.captives import SettleCaptive, fates_for
from rules.changes.warriors import Captured
from rules.core.refusal import BrokenLimit
from rules.core.roster import Captor
from rules.growth.advances import take_advances
from rules.growth.experience import next_threshold
from rules.market.dismissing import Dismiss
from rules.market.hiring import TakeOnHireling
from rules.market.kit import Buy, Sell
from rules.market.options import TakeOption
from rules.market.recruiting import Hire, Recruit
from rules.scenarios.payout import award_experience
from rules.warband.limits import unready
from tests.rules.lists.muster_roll import Band, may_hold, may_learn, stashed, subject
from tests.scripting import battle, built_in, force, group, play, skaven, stats_of, warband

pit = Band("pit-fighters")


@pytest.mark.parametrize(
    ("unit", "style", "price"),
    [
        ("pit-fighter", "axe shield", 20),
        ("pit-fighter", "sword spiked-gauntlet", 35),
        ("pit-fighter", "double-handed-weapon light-armour", 45),
        ("pit-fighter", "flail shield light-armour", 50),
        ("pursuer", "trident net", 25),
        ("pursuer", "javelins buckler", 25),
        ("pursuer", "sword sword", 30),
        ("pursuer", "spear net", 30),
    ],
)
def test_a_style_has_its_price_and_is_taken_whole(unit, style, price):
    def hired(*items):
        roster = play(Hire(unit=unit, items=items), pit.founding()).roster
        return roster, [why for why in unready(roster, built_in()) if "Fighting Styles" in why]

    roster, lacking = hired("helmet", *style.split())
    assert (500 - pit.listed.unit(unit).cost - roster.gold, lacking) == (price, [])
    assert hired("helmet", *style.split()[:-1])[1] and hired(*style.split())[1]


def test_styles_mix_only_with_training():
    orc = {"gear": ["axe"]}
    with pytest.raises(BrokenLimit, match="Fighting Styles"):
        play(Buy(group="boss", item="sword"), pit(boss=orc))
    assert may_hold(pit(boss=orc | {"knows": ["weapons-training"]}), "boss", "sword")


def test_the_slayer_starts_with_gromril_at_three_times_the_price():
    hire = Hire(unit="troll-slayer", items=("axe:gromril-weapon",))
    assert play(hire, pit.founding()).roster.gold == 500 - 50 - 15


def test_slayer_skills_are_the_slayers():
    roster = pit(pit.line("snorri", "troll-slayer"))
    assert "berserker" in may_learn(roster, "snorri") - may_learn(roster, "boss")


def test_the_slayer_leaves_when_an_elf_is_hired():
    roster = pit(pit.line("snorri", "troll-slayer"), gold=500, tallies={"met": {"aenur": 1}})
    assert not play(TakeOnHireling(hireling="aenur"), roster).roster.has("snorri")
    assert play(TakeOnHireling(hireling="pit-fighter"), roster).roster.has("snorri")
    assert pit.hires("elf-ranger", "warlock") == ["warlock"]


def test_the_ogre_advances_at_half_the_rate():
    assert next_threshold(subject(pit(pit.line("big", "ogre-pit-fighter")), "big-1")) == 4


def captive():
    theirs = warband(
        group("chief", "mercenary-captain"),
        group("kurt", gear=["sword", "lantern"], xp=20),
        id="theirs",
    )
    return Captured(warrior="kurt", name="Kurt", captor=Captor(warband="ours", name="Ours")).apply(
        theirs
    )


def bout(*script):
    deal = SettleCaptive(owner="theirs", captor="ours", warrior="kurt", name="Kurt", fate="pit")
    outcome = play(deal, pit(boss={"gear": ["axe"]}), *script, others=(captive(),))
    return outcome.roster, outcome.rosters["theirs"]


def fates(theirs):
    return [found.perk.slug for found in fates_for(subject(theirs, "kurt"), pit())]


def test_a_captive_is_never_sold():
    assert fates(captive()) == ["pit"]


def test_a_beaten_captive_pays_with_his_arms():
    ours, theirs = bout("The Pit Fighter", 22)
    line, kurt = theirs.find("kurt")
    assert (ours.gold, ours.group("boss").xp, stashed(ours)) == (150, 22, ["sword"])
    assert ([gear.item for gear in line.gear], kurt.captor) == (["lantern"], None)


@pytest.mark.parametrize(("crowd", "held"), [(3, True), (4, False)])
def test_a_captive_who_wins_is_paid_and_may_be_freed(crowd, held):
    ours, theirs = bout("The captive", crowd, 22)
    line, kurt = theirs.find("kurt")
    assert (theirs.gold, line.xp, len(line.gear), bool(kurt.captor)) == (150, 22, 2, held)
    assert (stats_of(ours, "boss")["M"], len(ours.group("boss").gear)) == (3, 1)


def test_a_captive_fights_once_between_battles():
    assert fates(bout("The captive", 1, 22)[1]) == []


def test_a_henchman_changes_style_and_keeps_his_experience():
    roster = pit(pit.line("lads", "pit-fighter", size=3, xp=4, gear=["helmet", "shield"]))
    apart = play(TakeOption(option="own-style"), roster, "lads-2").roster
    after = play(Buy(group=apart.find("lads-2")[0].id, item="flail"), apart).roster
    his, rest = after.find("lads-2")[0], after.group("lads")
    assert (his.xp, len(his.gear), len(rest.members), len(rest.gear)) == (4, 3, 2, 2)
    assert after.gold == 85


def tag_team(*script):
    deal = SettleCaptive(owner="theirs", captor="ours", warrior="kurt", name="Kurt", fate="pit")
    return play(deal, pit(pit.line("scar", "pit-veteran")), "Boss", *script, others=(captive(),))


def test_two_who_beat_a_captive_both_learn_and_share_one_purse():
    ours = tag_team("The Pit Fighter", "With others", "He fought", 22).roster
    assert (ours.gold, ours.group("boss").xp, ours.group("scar").xp) == (150, 22, 10)


def test_two_whom_a_captive_beats_both_roll_for_injury():
    ours = tag_team("The captive", 4, "With others", "He fought", 22, 22).roster
    assert [stats_of(ours, who)["M"] for who in ("boss", "scar")] == [3, 3]


def mixed(size=3, xp=2):
    lads = pit.line("lads", "pit-fighter", size=size, xp=xp, settled_xp=0)
    return play(TakeOption(option="own-style"), pit(lads), "lads-2").roster


def test_a_group_of_mixed_styles_makes_one_advance_roll():
    after = play(take_advances, mixed(), 5).roster
    assert [stats_of(after, f"lads-{n}")["S"] for n in (1, 2, 3)] == [4, 4, 4]


@pytest.mark.parametrize(("size", "hero", "other"), [(3, 2, 1), (2, 1, 2), (3, 1, 2)])
def test_any_of_them_may_have_talent_and_the_rest_roll_again(size, hero, other):
    script = 10, f"lads-{hero}", ["Combat", "Speed"], 7, "Weapon Skill", 5
    after = play(take_advances, mixed(size), *script).roster
    assert after.find(f"lads-{hero}")[0].role == "hero"
    assert [stats_of(after, f"lads-{n}")["S"] for n in (hero, other)] == [3, 4]


def test_they_are_five_at_most_whatever_their_styles():
    with pytest.raises(BrokenLimit, match="5 members, not 6"):
        play(Recruit(group="lads"), mixed(5, xp=0))


def test_one_who_sat_out_still_gains_his_groups_experience():
    roster = mixed(xp=0)
    ours = force(roster, 0, result="lost")
    ours = ours.but(fighters=tuple(f for f in ours.fighters if f.id != "lads-2"))
    record = battle(roster, forces=[ours, force(skaven(), 1, result="won")])
    after = play(award_experience, roster, battle=record).roster
    assert [line.xp for line in after.henchmen] == [1, 1]


def test_a_new_warband_can_mix_a_groups_styles():
    """Two in the Orc style at 35 + 20 each. One changes to the Chaos style, which is 50."""
    hire = Hire(unit="pit-fighter", count=2, items=("helmet", "axe", "shield"))
    roster = play(hire, pit.founding()).roster
    him = roster.groups[0].members[1].id
    roster = play(TakeOption(option="own-style"), roster, him, draft="apart").roster
    line = roster.find(him)[0]
    axe = next(gear.id for gear in line.gear if gear.item == "axe")
    roster = play(Sell(group=line.id, gear=axe), roster).roster
    for piece in ("flail", "light-armour"):
        roster = play(Buy(group=line.id, item=piece), roster, draft=piece).roster
    assert roster.gold == 500 - 55 - 85
    assert not [why for why in unready(roster, built_in()) if "Fighting Styles" in why]
    assert play(Dismiss(warrior=him), roster).roster.gold == 500 - 55


@pytest.mark.parametrize(
    ("unit", "styles"),
    [
        ("pit-fighter", ["axe shield", "sword spiked-gauntlet", "flail shield light-armour",
                         "double-handed-weapon light-armour"]),
        ("pursuer", ["trident net", "trident buckler", "javelins net", "javelins buckler",
                     "sword", "spear net"]),
    ],
)  # fmt: skip
def test_two_pieces_go_together_only_if_a_style_has_both(unit, styles):
    styles = [set(style.split()) for style in styles]
    for held, added in permutations(set().union(*styles), 2):
        allowed = may_hold(pit(pit.line("lad", unit, gear=[held])), "lad-1", added)
        assert allowed == any({held, added} <= style for style in styles), (held, added)


@pytest.mark.parametrize(("roll", "lives"), [(2, False), (3, True)])
def test_a_henchman_beaten_in_the_pit_dies_on_1_or_2(roll, lives):
    deal = SettleCaptive(owner="theirs", captor="ours", warrior="kurt", name="Kurt", fate="pit")
    script = "lad-1", "The captive", 4, "Alone", roll
    after = play(deal, pit(pit.line("lad", "pit-fighter")), *script, others=(captive(),)).roster
    assert after.has("lad-1") == lives


@pytest.mark.parametrize("ignored", [36, 61, 62, 65, 66])
def test_a_beaten_hero_rolls_five_results_again(ignored):
    ours, _ = bout("The captive", 4, ignored, 22)
    assert (stats_of(ours, "boss")["M"], len(ours.group("boss").gear)) == (3, 1)
