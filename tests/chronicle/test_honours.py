from chronicle.story.honours import honours
from rules.changes.conditions import ConditionGained
from rules.changes.growth import XpChanged
from rules.changes.warband import ShardsChanged
from rules.changes.warriors import WarriorLeft
from rules.core.roster import Condition
from rules.running.battle import Fighter, Force
from tests.chronicle.staging import change, fight, play, resolve, undo


def held(campaign):
    return {h.title: (h.feat, [holder.name for holder in h.holders]) for h in honours(campaign)}


def wound(warrior, id, **fields):
    condition = Condition(id=id, name="Leg Wound", **fields)
    return ConditionGained(warrior=warrior, name=warrior, condition=condition)


def test_the_deadliest_felled_most_enemies_in_battles_that_stand(campaign, reds, blues):
    play(reds, blues, felled=[("reds-captain", "blues-captain"), ("blues-captain", "reds-captain")])
    play(
        reds, blues, felled=[("reds-captain", "blues-captain"), ("blues-captain", "blues-champion")]
    )
    fight(reds, blues, state="void", felled=[("blues-captain", "reds-captain")])

    assert held(campaign)["Deadliest warrior"] == ("2 enemies felled", ["Reds-Captain"])
    assert held(campaign)["Most often carried off"] == ("2 times out of action", ["Blues-Captain"])


def test_a_guest_holds_no_honour(campaign, reds):
    fighter = Fighter(id="guest-1", name="Stranger", role="hero", unit_name="Hero")
    guest = Force(warband="guest", name="Guests", guest=True, team=1, fighters=[fighter])
    play(reds, guests=[guest], felled=[("guest-1", "reds-captain")])

    assert "Deadliest warrior" not in held(campaign)


def test_the_most_wounded_keeps_the_honour_in_death(campaign, reds, blues):
    battle = fight(reds, blues)
    wounds = [wound("reds-champion", "a"), wound("reds-champion", "b")]
    not_wounds = [
        wound("reds-captain", "c", harmful=False),
        wound("reds-captain", "d", lasts="battle"),
    ]
    resolve(battle, reds, *wounds, *not_wounds, wound("reds-captain", "e"))
    change(reds, WarriorLeft(warrior="reds-champion", name="Hans", fate="dead"))

    assert held(campaign)["Most wounded"] == ("2 lasting injuries", ["Reds-Champion"])
    assert held(campaign)["Busiest gravediggers"] == ("1 warrior buried", ["Reds"])


def test_an_honour_is_shared_until_an_aftermath_is_undone(campaign, reds, blues):
    battle = fight(reds, blues)
    resolve(battle, reds, ShardsChanged(by=3))
    resolve(battle, blues, ShardsChanged(by=3))
    assert held(campaign)["Best prospectors"] == ("3 shards found", ["Blues", "Reds"])

    undo(blues)
    assert held(campaign)["Best prospectors"] == ("3 shards found", ["Reds"])


def test_beating_a_stronger_warband_is_honoured(visit, campaign, reds, blues):
    change(blues, XpChanged(group="blues-captain", name="C", by=30))
    play(reds, blues)

    assert held(campaign)["Giant-killers"] == (
        "30 rating points behind the warband they beat",
        ["Reds"],
    )
    assert held(campaign)["Most seasoned hero"] == ("50 experience", ["Blues-Captain"])
    assert "Giant-killers" in visit(reds.player, "honours", campaign).text
