import pytest

from rules.core.refusal import BrokenLimit
from rules.market.hiring import TakeOnHireling
from rules.market.recruiting import Hire
from tests.rules.language.writing import band, rules_with
from tests.scripting import group, play

PROFILE = "{M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}"


def hireling(slug, fields):
    return f"{{kind: hireling, slug: {slug}, name: {slug}, cost: 10, profile: {PROFILE}, {fields}}}"


def hire(rules, roster, slug, *script):
    return play(TakeOnHireling(hireling=slug), roster, *script, rules=rules, draft=slug).roster


def test_one_who_turns_the_warband_down_costs_nothing_and_is_not_asked_twice():
    refusal = "{kind: roll, bands: [{low: 1, effects: [{kind: turn_down, hireling: hermit}]}]}"
    rules = rules_with("{}", hireling("hermit", f"hired_by_anyone: true, on_asking: [{refusal}]"))

    assert hire(rules, band(), "hermit", 2).gold == 90
    refused = hire(rules, band(), "hermit", 1)
    assert (refused.gold, refused.hirelings) == (100, [])
    with pytest.raises(BrokenLimit, match="asked again after the next battle"):
        hire(rules, refused, "hermit", 2)


@pytest.mark.parametrize("order", [("bigot", "elf-ranger"), ("elf-ranger", "bigot")])
def test_a_dislike_holds_whoever_came_first(order):
    rules = rules_with("{}", hireling("bigot", "hired_by_anyone: true, never_with_tags: [elf]"))

    with pytest.raises(BrokenLimit, match="will not serve beside"):
        hire(rules, hire(rules, band(), order[0]), order[1])


def test_one_hireling_can_bring_another():
    rules = rules_with("{}", hireling("squire", "hired_beside: [freelancer]"))

    with pytest.raises(BrokenLimit, match="does not work for"):
        hire(rules, band(), "squire")
    assert len(hire(rules, hire(rules, band(), "freelancer"), "squire").hirelings) == 2


def test_one_who_joins_as_a_hero_shares_the_places_of_a_type():
    fields = "hired_by_anyone: true, hero: true, in_place_of: [reikland/champion]"
    rules = rules_with("{}", hireling("friar", fields))

    roster = hire(rules, band(), "friar")

    assert (len(roster.heroes), roster.hirelings) == (3, [])
    with pytest.raises(BrokenLimit, match="takes the place of one Champion"):
        play(Hire(unit="champion"), roster, rules=rules)
    with pytest.raises(BrokenLimit, match="takes the place of one Champion"):
        hire(rules, band(group("fritz")), "friar")
    assert len(play(Hire(unit="youngblood"), roster, rules=rules).roster.heroes) == 4
