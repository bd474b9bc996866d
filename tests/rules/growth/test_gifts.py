"""Skills and spells that come from a table or an item, and so use up no advance."""

from rules.core.catalogue import Skill
from rules.core.roster import Named
from rules.core.traits import Effect
from rules.growth.advances import advances_waiting
from rules.running.scope import Scope
from tests.scripting import built_in, group, play, warband


def gift(**effect):
    effects = (Effect.model_validate(effect),)
    return lambda sequence: Scope(sequence, "gift", "hans", source="Gift").run(effects)


def test_any_standard_skill_includes_the_warbands_special_list():
    roster = warband(group("hans", "night-runner", of="skaven"), of="skaven")

    run = gift(kind="gain_skill", lists="any_standard")
    [asked] = play(run, roster, finished=False).questions

    assert {"Streetwise", "Mighty Blow", "Art of Silent Death"} <= {o.label for o in asked.options}


def test_a_gift_leaves_an_advance_owed():
    roster = warband(group("hans", xp=11, settled_xp=8))

    after = play(gift(kind="advance", stat="S"), roster).roster

    assert [(each.stat, each.text) for each in after.group("hans").advances] == [("S", "Gift")]
    assert advances_waiting(after, built_in())


def test_a_gift_that_he_cannot_take_is_lost():
    skills = [Named(slug=each.slug, name=each.name) for each in built_in().all(Skill)]

    assert play(gift(kind="gain_skill"), warband(group("hans", skills=skills))).sentences == []
    assert play(gift(kind="gain_spell"), warband(group("hans"))).sentences == []


def test_a_spell_comes_from_the_list_named_or_else_his_own():
    roster = warband(group("hans", "necromancer", of="undead"), of="undead")

    named = play(gift(kind="gain_spell", spell_list="lesser-magic"), roster, 5)

    assert named.sentences == ["Hans learns Luck of Shemtek."]
    assert play(gift(kind="gain_spell"), roster, 1).sentences == ["Hans learns Lifestealer."]
    both = play(gift(kind="gain_spell"), named.roster, "Lesser Magic", 6)
    assert both.sentences == ["Hans learns Sword of Rezhebel."]
