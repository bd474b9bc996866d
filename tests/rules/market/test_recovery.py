import pytest

from rules.core.refusal import BrokenLimit, Refusal
from rules.effects.cures import Cure
from rules.effects.fate import LoseGear
from rules.market.kit import Buy
from rules.market.prosthetics import FitProsthetic, fittings_for
from rules.market.recovery import AskHealer, JoinGroup, PayHealer, Redeem, healable
from rules.running.scope import Scope
from rules.running.subject import Subject
from rules.running.wounds import fear_leadership
from rules.scenarios.forces import force_of
from rules.warband.limits import why_no_recruits
from tests.rules.market.setups import company, hurt, kit
from tests.scripting import built_in, group, play, stats_of


def he(roster, warrior="captain"):
    return Subject(roster, built_in(), warrior)


def charted(*rolls):
    roster = company(gold=500)
    for dice in rolls:
        roster = hurt(roster, "captain", "adventurers-chart", *dice)
    return roster


def fit_first(roster, *dice, warrior="captain", **setting):
    condition = fittings_for(he(roster, warrior))[0].condition.id
    return play(
        FitProsthetic(warrior=warrior, condition=condition), roster, *dice, **setting
    ).roster


def first_injury(roster):
    return {"warrior": "captain", "condition": healable(he(roster))[0].id}


def test_a_peg_leg_cancels_the_wound_that_no_healer_can():
    roster = charted((23, 2, 1))
    assert stats_of(roster, "captain")["M"] == 3
    assert healable(he(roster)) == []

    roster = fit_first(roster)

    assert (stats_of(roster, "captain")["M"], roster.gold) == (4, 400)
    assert fittings_for(he(roster)) == []


def test_a_peg_leg_cancels_every_wound_on_its_side_and_none_on_the_other():
    roster = fit_first(charted((23, 2, 5), (23, 5, 5), (23, 2, 1)))

    assert stats_of(roster, "captain")["M"] == 3


def test_two_lost_legs_take_two_peg_legs():
    roster = fit_first(fit_first(charted((23, 2, 1), (23, 5, 1))))

    assert kit(roster, "captain") == ["Peg Leg (left)", "Peg Leg (right)"]
    assert (stats_of(roster, "captain")["M"], roster.gold) == (4, 300)


def test_peg_legs_go_when_the_legs_grow_back():
    roster = fit_first(fit_first(charted((23, 2, 1), (23, 5, 1))))

    def curse(sequence):
        Cure(what="everything").run(Scope(sequence, "curse", "captain", source="The curse"))

    whole = play(curse, roster).roster

    assert (kit(whole, "captain"), stats_of(whole, "captain")["M"]) == ([], 4)


def test_a_peg_leg_follows_the_price_of_healing_and_impressive_scars():
    rules = built_in(adv_gold_percent=25)

    assert fit_first(charted((23, 2, 1), (65,)), 6, rules=rules).gold == 500 - 13


def test_each_lost_hand_takes_one_hook_at_20():
    roster = hurt(company(group("lone", "warrior")), "lone-1", "patched-up", 2)

    roster = fit_first(roster, warrior="lone-1", rules=built_in(adv_gold_percent=25))

    assert (roster.gold, fittings_for(he(roster, "lone-1"))) == (80, [])
    roster = fit_first(hurt(roster, "lone-1", "patched-up", 2), warrior="lone-1")
    assert kit(roster, "lone") == ["Hook", "Hook"]
    assert all(gear.fixed for gear in roster.group("lone").gear)


def test_healing_one_of_two_deafened_ears_lifts_the_penalty():
    roster = charted((31,), (31,))
    injury = first_injury(roster)
    assert fear_leadership(he(roster)) == 7

    roster = play(AskHealer(**injury), roster, 2).roster
    assert roster.gold == 500
    roster = play(PayHealer(**injury), roster).roster

    assert (fear_leadership(he(roster)), roster.gold, len(healable(he(roster)))) == (8, 300, 1)


def test_the_price_is_rolled_once_and_scaled():
    roster = charted((22,))
    injury = first_injury(roster)

    roster = play(AskHealer(**injury), roster, 3, rules=built_in(adv_gold_percent=25)).roster

    with pytest.raises(Refusal, match="named his price"):
        play(AskHealer(**injury), roster)
    roster = play(PayHealer(**injury), roster).roster
    assert (roster.gold, stats_of(roster, "captain")["T"]) == (425, 3)


def test_a_hero_turned_away_gets_no_price():
    roster = charted((22,), (64,))
    injury = first_injury(roster)

    roster = play(AskHealer(**injury), roster, 1).roster

    with pytest.raises(Refusal, match="price first"):
        play(PayHealer(**injury), roster)
    with pytest.raises(BrokenLimit, match="turned away"):
        play(AskHealer(**injury), roster)


def one_eyed(*dice, **host):
    host = {"size": 2, "xp": 1, "stats": {"BS": 2}, "gear": ["sword"]} | host
    roster = company(
        group("lone", "warrior", xp=3, gear=["sword"]), group("men", "warrior", **host)
    )
    for die in (5, *dice):
        roster = hurt(roster, "lone-1", "patched-up", die)
    return roster


def test_a_one_eyed_henchman_joins_a_group_like_him_and_takes_its_experience():
    roster = play(JoinGroup(warrior="lone-1", group="men"), one_eyed()).roster

    joined, _ = roster.find("lone-1")
    assert (joined.id, len(joined.members), joined.xp) == ("men", 3, 1)
    assert stats_of(roster, "lone-1")["BS"] == 2


def test_recruits_join_the_sound_group_that_took_him_in_but_not_two_one_eyed_men():
    def refusal(roster):
        joined = play(JoinGroup(warrior="lone-1", group="men"), roster).roster
        return why_no_recruits(joined, built_in(), joined.group("men"))

    two_alike = hurt(one_eyed(size=1, stats={}), "men-1", "patched-up", 5)

    assert not refusal(one_eyed())
    assert "Eye Removed" in refusal(two_alike)


@pytest.mark.parametrize(
    ("dice", "host", "why"),
    [
        ((), {"stats": {}}, "characteristics"),
        ((), {"gear": ["axe"]}, "same equipment"),
        ((), {"xp": 4}, "more experience"),
        ((), {"size": 5}, "full"),
        ((3,), {}, "do not merge"),
    ],
)
def test_groups_that_he_cannot_join(dice, host, why):
    with pytest.raises(BrokenLimit, match=why):
        play(JoinGroup(warrior="lone-1", group="men"), one_eyed(*dice, **host))


def test_a_pawned_item_is_bought_back_at_full_price_at_any_time():
    pawn = LoseGear(what="dearest_item", redeemable=True)
    roster = company(group("hans", gear=["sword", "handgun"]), phase="ready")
    roster = play(lambda sequence: pawn.run(Scope(sequence, "pawn", "hans")), roster).roster

    roster = play(Redeem(ticket=roster.conditions[0].id), roster).roster

    assert (roster.gold, kit(roster), roster.conditions) == (65, ["Handgun"], ())


def test_a_henchman_whose_item_is_pawned_sits_out_until_he_has_one_and_then_rejoins():
    pawn = LoseGear(what="dearest_item", redeemable=True, idle=True)
    men, rest = (group(name, "warrior", size=3, gear=["sword"]) for name in ("men", "rest"))
    roster = play(lambda s: pawn.run(Scope(s, "pawn", "men-1")), company(men, rest)).roster
    roster = roster.with_group(roster.group("men").but(xp=1))

    assert [each.id for each in force_of(roster, built_in(), 0).unfit] == ["men-1"]
    with pytest.raises(BrokenLimit, match="same equipment"):
        play(JoinGroup(warrior="men-1", group="men"), roster)

    roster = play(Buy(group=roster.groups[-1].id, item="sword"), roster).roster

    assert force_of(roster, built_in(), 0).unfit == ()
    with pytest.raises(BrokenLimit, match="only the one that he left"):
        play(JoinGroup(warrior="men-1", group="rest"), roster)
    joined, warrior = play(JoinGroup(warrior="men-1", group="men"), roster).roster.find("men-1")
    assert (len(joined.members), joined.xp, warrior.conditions) == (3, 1, ())
