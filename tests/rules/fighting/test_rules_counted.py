"""What rules do in a fight is data, and the odds own up to what they leave out."""

import pytest

from rules.authoring.checking import problems
from rules.authoring.releases.arrivals import Arrival
from rules.core.catalogue import Item, WarbandList
from rules.core.ruleset import Rule, Rules
from rules.core.traits import sentence
from rules.fighting.battle_rules import BattleRule, glossary
from rules.fighting.reckoned import accounts
from rules.perks.fighting import Attack, Defence
from tests.rules.fighting.duelling import fight, man, scores, shoot
from tests.scripting import built_in


def names(reckoned):
    return {line.source.rule.name for line in reckoned}


def test_every_rule_of_both_is_accounted_for():
    attacker = man("rapier", "bow", "sprint", "mighty-blow", "quick-shot", "bear-claw-necklace")
    target = man("helmet", "light-armour", "blackblood", "dodge")

    his, theirs = accounts(fight(attacker, target))

    assert names(his.counted) == {"Rapier", "Mighty Blow", "Bear-claw Necklace", "Critical Hits"}
    assert names(his.not_counted) >= {"Rapier", "Sprint"}
    assert names(his.idle) == {"Bow", "Quick Shot"}
    assert (names(theirs.counted), names(theirs.figures)) == ({"Helmet"}, {"Light Armour"})
    assert "Blackblood" in names(theirs.not_counted) and names(theirs.idle) == {"Dodge"}


def test_a_rule_that_is_spent_can_be_left_out():
    frenzied = man("sword", "bear-claw-necklace")

    assert scores(fight(frenzied.without(["Bear-claw Necklace"]), man())) == [(1, 4, 4, 7)]


def test_a_clubs_edits_change_the_odds():
    sword, cover = built_in().get(Item, "sword"), built_in().get(BattleRule, "cover")
    rules = built_in().amended(
        sword.but(perks=(Attack(does="to_wound", by=2),)),
        cover.but(perks=(cover.perks[0].but(by=-2),)),
    )
    ours = man("sword", "bow", rules=rules)

    assert scores(fight(ours, ours)) == [(1, 4, 2, 7)] and not fight(ours, ours).stand.parries
    assert scores(shoot(ours, ours, "cover")) == [(1, 6, 4, 7)]


def test_they_read_back_as_sentences():
    def reading(kind, slug):
        return sentence(built_in().named(kind, slug).perks, built_in())

    assert reading("item", "helmet") == "On 4+, a stun from enemy attacks only knocks him down."
    assert reading("skill", "expert-swordsman") == (
        "In close combat, when the attacker charges, his attacks with Sword or Weeping Blades "
        "that miss are rolled again."
    )


def test_what_makes_no_sense_is_refused():
    helm = Item(slug="helm", name="Helm", perks=[Defence(does="ward", by=0)])
    chart = built_in().get(BattleRule, "critical-hits")

    assert "Enter 1 or more" in problems(helm, built_in())[0].text
    assert "each roll from 1 to 6" in problems(chart.but(lines=chart.lines[1:]), built_in())[0].text


def test_the_battle_rules_are_sound():
    rules = built_in()

    assert [fault for rule in rules.all(BattleRule) for fault in problems(rule, rules)] == []


def test_only_the_first_mention_of_a_whole_name_is_a_link():
    text = "Fearless, he causes Fear; fear and a two-handed parry."

    linked = [piece for piece in glossary(built_in()).pieces(text) if piece[1]]

    assert linked == [("causes Fear", "fear"), ("parry", "parry")]


def unfought(stored):
    if isinstance(stored, dict):
        return {key: unfought(value) for key, value in stored.items()}
    if isinstance(stored, list):
        return [
            unfought(part) for part in stored if not (isinstance(part, dict) and "does" in part)
        ]
    return stored


@pytest.mark.parametrize("key", [("item", "sword"), ("warband", "undead")])
def test_a_running_campaign_gets_them_and_keeps_its_own_edit(key):
    release = {rule.key: rule for rule in built_in()}
    old = Rule.model_validate(unfought(release[key].stored()))
    base = {k: rule for k, rule in release.items() if k[0] != "battle_rule"} | {key: old}
    club = Rules(built_in().options, [*base.values(), old.but(text="Ours")])
    arrival = Arrival(club, base, release)

    arrival.add_new_content(set())

    assert old != release[key]
    assert arrival.rules.named(*key) == release[key].but(text="Ours")
    assert arrival.rules.names("battle_rule") == built_in().names("battle_rule")


@pytest.mark.slow
def test_the_odds_of_every_type_of_warrior_add_up():
    target = man("sword", "helmet")
    for warband in built_in().all(WarbandList):
        for unit in warband.units:
            fighter = man(*unit.equipment, unit=unit.slug, of=warband.slug)
            assert sum(fight(fighter, target, "charging").odds().values()) == 1, unit.name
