import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.core.refusal import Refusal
from rules.core.roster import KnownSpell
from rules.running.battle import Battle
from rules.scenarios import payout
from rules.scenarios.combat_taps import FactNoted
from tests.rules.market.setups import kit
from tests.rules.scenarios.staging import A, B, company, ended, fell, stage, tap
from tests.scripting import group, play

EYE = KnownSpell(slug="eye-of-god", name="Eye of God", list="chaos-rituals")


def test_one_struck_down_by_the_eye_of_god_is_out_but_makes_no_injury_roll():
    game = fell(
        stage("skirmish", A, company("b", 9, group("mage", spells=[EYE]))), "", "a-1", "a-2"
    )

    record = ended(tap(game, FactNoted(warrior="a-1", fact="eye-of-god")), 1)

    record = Battle.model_validate_json(record.model_dump_json(exclude_defaults=True))
    asked = play(treat_the_wounded, A, battle=record, finished=False).questions
    assert ([question.about for question in asked], record.standing("a-1")) == (["A-2"], False)


def test_it_is_asked_only_where_someone_knows_the_spell():
    with pytest.raises(Refusal, match="does not record that"):
        tap(stage("skirmish", A, B), FactNoted(warrior="a-1", fact="eye-of-god"))


def test_a_weapon_snapped_by_a_sword_breaker_leaves_the_roster():
    ours = company("a", 9, group("hans", gear=["sword", "axe", "bow"]))
    game = stage("skirmish", ours, company("b", 9, group("duellist", gear=["sword-breaker"])))

    record = ended(tap(game, FactNoted(warrior="hans", fact="weapon-snapped")), 1)

    roster = play(payout.after_injuries, ours, "Sword", battle=record).roster
    assert (kit(roster, "hans"), kit(roster)) == (["Axe", "Bow"], [])
