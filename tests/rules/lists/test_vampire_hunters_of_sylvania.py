from rules.market.dismissing import Dismiss
from tests.rules.lists.muster_roll import Band, may_hold, may_learn
from tests.rules.lists.raiding import result
from tests.scripting import play

hunt = Band("vampire-hunters-of-sylvania")


def with_a_pilgrim_hero():
    roster = hunt(hunt.line("mina", "slayer"), hunt.line("pain", "pilgrim"))
    lists = ("combat", "strength")
    return result("henchman-advances", "the-lads-got-talent", roster, lists, warrior="pain-1")


def test_a_pilgrim_never_leads_despite_his_leadership_of_10():
    assert play(Dismiss(warrior="boss"), with_a_pilgrim_hero()).roster.leader == "mina"


def test_a_pilgrim_has_only_bludgeons_and_stakes_whatever_he_learns():
    roster = hunt(hunt.line("pain", "pilgrim", knows=["weapons-training", "weapons-expert"]))
    slugs = ("hammer", "silver-tip-stake", "sword", "dagger", "bow")
    assert [s for s in slugs if may_hold(roster, "pain-1", s)] == ["hammer", "silver-tip-stake"]


def test_the_priest_has_a_scythe_no_armour_and_two_of_the_special_skills():
    roster = hunt(hunt.line("grau", "priest-of-morr"))
    assert [s for s in ("scythe", "sword", "helmet") if may_hold(roster, "grau", s)] == ["scythe"]
    special = {"thirst-for-vengeance", "blessing-of-morr", "righteous-aura", "touch-of-darkness"}
    assert may_learn(roster, "grau") & special == {"thirst-for-vengeance", "blessing-of-morr"}


def test_it_hires_as_mercenaries_do():
    assert hunt.hires("warlock", "elf-ranger", "dark-elf-assassin") == ["warlock", "elf-ranger"]
