import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.changes.warriors import Captured
from rules.core.refusal import Refusal
from rules.core.roster import Captor
from rules.growth.advances import take_advances
from rules.growth.experience import next_threshold
from rules.growth.skills import own_lists
from rules.market.after_battle import settle
from rules.market.kit import Buy
from rules.market.options import TakeOption
from rules.market.recruiting import Hire
from rules.market.searching import why_no_search
from rules.market.upkeep import bills
from rules.market.wyrdstone import mouths
from rules.scenarios import payout
from rules.scenarios.forces import fit_to_fight
from rules.scenarios.routs import nerve_of
from rules.warband.armour import armour_save
from rules.warband.size import places_taken
from tests.rules.lists import raiding
from tests.rules.lists.mustering import (
    Band,
    at,
    conditions_of,
    dies,
    employs,
    him,
    injury_rolls,
    may_hold,
    noted,
)
from tests.rules.scenarios.staging import B, ended, fell, stage, xp_gained
from tests.scripting import battle, built_in, group, item, play, stats_of, warband

band = Band("night-goblins-web")
line = band.line


def test_mushrooms_cost_15():
    assert play(Buy(item="mad-cap-mushrooms"), band()).roster.gold == 85


def test_a_farmer_picks_mushrooms_that_rot_after_a_battle():
    roster = band(skills=["fungus-farmer"])

    picked = play(TakeOption(warrior="chief", option="pick-mushrooms"), roster, 3).roster

    assert len(picked.stash) == 2 and why_no_search(him(picked))
    assert play(settle, picked, battle=battle(picked)).roster.stash == ()


def test_home_grown_mushrooms_will_do_for_a_fanatic():
    roster = band(line("mad", "fanatic", gear=["home-grown-mushrooms"]))

    assert fit_to_fight(him(roster, "mad-1")) and may_hold(roster, "mad-1", "ball-and-chain")


@pytest.mark.parametrize("second, result", [(5, "Belligerent brew"), (3, "Spoilt brew")])
def test_a_brew_takes_mushrooms_and_is_spoilt_by_a_double(second, result):
    stash = [item("mad-cap-mushrooms", f"dose-{n}") for n in range(2)]
    roster = band(line("seer", "shaman"), line("gits", "night-goblin"), stash=stash)

    after = at("before_battle", roster, "pay", "pay", 3, second)

    assert (after.stash, conditions_of(after, "gits-1")) == ((), ["Fearless brew", result])


@pytest.mark.parametrize(("third", "initiative", "save"), [(1, 3 - 1, 6), (2, 3, None)])
def test_only_the_group_that_drinks_is_dizzy_and_numbed(third, initiative, save):
    stash = [item("mad-cap-mushrooms", f"dose-{n}") for n in range(3)]
    groups = (line(name, "night-goblin", size=2, stats={"I": 3}) for name in ("gits", "others"))
    roster = band(line("seer", "shaman"), *groups, stash=stash)

    after = at("before_battle", roster, "pay", "pay", "pay", "Gits", 2, 4, third)

    for drinker in ("gits-1", "gits-2"):
        assert (stats_of(after, drinker)["I"], armour_save(him(after, drinker))) == (
            initiative,
            save,
        )
    assert conditions_of(after) == conditions_of(after, "others-1") == []


def test_a_new_leader_gains_strength_skills():
    assert "strength" in own_lists(him(dies(band(line("goon", "goon")), "chief"), "goon"))


def test_a_great_squig_and_a_troll_exclude_each_other():
    with pytest.raises(Refusal, match="is 1 in a warband"):
        play(Hire(unit="troll"), band(line("beast", "great-squig"), gold=300))


def trainer(*lines):
    return band(line("herder", "squig-herder", "squig-training"), *lines)


def test_a_trained_squig_is_bought_by_its_trainer_as_one_of_five():
    hire = Hire(unit="trained-squig")

    assert play(hire, trainer()).roster.gold == 85
    for roster in (
        band(line("herder", "squig-herder")),
        trainer(line("pack", "cave-squig", size=5)),
    ):
        with pytest.raises(Refusal):
            play(hire, roster)


def test_a_trained_squig_leaves_when_its_herder_dies():
    assert not dies(trainer(line("pet", "trained-squig")), "herder").has("pet-1")


@pytest.mark.parametrize("facts, kept", [([("herder", "guarded-by-squig")], 1), ([], 0)])
def test_a_trained_squig_keeps_robbers_from_its_herder(facts, kept):
    herder = line("herder", "squig-herder", "squig-training", gear=["sword"])
    roster = band(herder, line("pet", "trained-squig"))

    after = play(treat_the_wounded, roster, 36, battle=noted(battle(roster, "herder"), *facts))

    assert len(after.roster.group("herder").gear) == kept


@pytest.mark.parametrize("skills, rolls", [(["gassy-squigs"], 0), ([], 1)])
def test_a_gassy_squig_has_already_rolled_for_injury(skills, rolls):
    roster = band(line("herder", "squig-herder", *skills), line("pet", "cave-squig"))

    assert injury_rolls(roster, "pet-1") == rolls


def test_a_trained_squig_dies_only_on_a_1():
    roster = trainer(line("pet", "trained-squig"))

    assert next_threshold(him(roster, "pet-1")) == 2
    assert play(treat_the_wounded, roster, 2, battle=battle(roster, "pet-1")).roster.has("pet-1")


def test_squigs_are_half_a_model_and_snotlings_one_in_all():
    roster = band(line("squigs", "cave-squig", size=4), line("snots", "snotling", size=3))

    assert nerve_of(stage("skirmish", roster, B), "ours").models == 1 + 2 + 1


def test_three_snotlings_are_worth_one_experience():
    game = stage("skirmish", band(line("snots", "snotling", size=3)), B)
    record = ended(fell(game, "b-1", "snots-1", "snots-2", "snots-3"), 0)

    assert xp_gained(record, B)["b-1"] == 1 + 1


def test_few_will_work_for_them():
    assert employs(band(), "pit-fighter", "freelancer") == ["pit-fighter"]


def test_a_trained_squig_leaves_when_captors_sell_its_herder():
    seized = Captured(warrior="herder", name="Herder", captor=Captor(warband="ours", name="Ours"))
    bereft = seized.apply(trainer(line("pet", "trained-squig")).but(id="theirs"))

    _, after = raiding.settle("sell", warband(group("boss")), bereft, 3)

    assert (bereft.has("pet-1"), after.has("pet-1")) == (True, False)


def test_a_gassy_squig_that_burst_is_dead():
    roster = band(
        line("herder", "squig-herder", "gassy-squigs"), line("pets", "cave-squig", size=2)
    )
    record = ended(fell(stage("skirmish", roster, B), "b-1", "pets-1", "pets-2"), 0)

    after = play(payout.after_injuries, roster, battle=noted(record, ("pets-1", "squig-burst")))

    assert (after.roster.has("pets-1"), after.roster.has("pets-2")) == (False, True)


@pytest.mark.parametrize("dose", ["home-grown-mushrooms", "mad-cap-mushrooms"])
def test_a_fanatic_eats_his_dose_and_is_left_stupid_on_a_1(dose):
    roster = band(line("mad", "fanatic", gear=[dose]))

    after = play(settle, roster, 1, battle=battle(roster)).roster

    assert conditions_of(after, "mad-1") == ["Stupidity"]
    assert not fit_to_fight(him(after, "mad-1"))


@pytest.mark.parametrize("unit", ["fanatic", "trained-squig"])
def test_some_never_become_heroes(unit):
    roster = trainer(line("it", unit, xp=2, settled_xp=0))

    outcome = play(take_advances, roster, 11, finished=False)

    assert outcome.roster.find("it-1")[0].role == "henchman"
    assert "skill lists" not in outcome.questions[0].prompt


def test_the_troll_costs_15_and_is_never_injured():
    roster = band(line("troll", "troll"))

    assert bills(play(settle, roster, battle=battle(roster)).roster)[0].gold == 15
    assert injury_rolls(roster, "troll-1") == 0


def test_the_snotlings_take_one_place_and_one_share():
    roster = band(line("snots", "snotling", size=5))

    assert places_taken(roster, built_in()) == mouths(roster, built_in()) == 2
