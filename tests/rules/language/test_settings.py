from rules.core.settings import setting_of
from rules.market.wyrdstone import SellWyrdstone
from rules.warband.size import most_heroes
from tests.rules.language.writing import band, rules_with
from tests.scripting import built_in, play


def test_a_setting_says_which_table_plays_which_role():
    flat = "{kind: scale, slug: flat, name: Flat, steps: [{reached: 1, gives: 11}]}"
    wilds = setting_of(built_in()).but(slug="wilds", name="Wilds", prices="flat", most_heroes=4)
    rules = rules_with("{}", flat).amended(wilds, setting="wilds")

    assert play(SellWyrdstone(shards=1), band(gold=0, shards=1), rules=rules).roster.gold == 11
    assert most_heroes(band(), rules) == 4
