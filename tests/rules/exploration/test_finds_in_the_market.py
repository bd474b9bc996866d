import pytest

from rules.core.refusal import Refusal
from rules.market.charging import hagglers
from rules.market.kit import MoveGear, Sell
from rules.market.searching import rarity_bonuses
from rules.running.subject import Subject
from tests.scripting import built_in, group, item, play, warband


def test_any_amount_of_jewellery_adds_one_to_rare_item_rolls():
    roster = warband(group("hans", gear=["jewellery", "jewellery"]))

    assert rarity_bonuses(Subject(roster, built_in(), "hans")) == [("Jewellery", 1)]


def test_the_symbol_lets_its_holder_haggle_but_not_from_the_stash():
    stashed = warband(group("hans"), stash=[item("freetraders-symbol")])

    held = play(MoveGear(gear="freetraders-symbol", source="", to="hans"), stashed).roster

    assert [len(hagglers(each, built_in())) for each in (stashed, held)] == [0, 1]


@pytest.mark.parametrize("slug", ["gem", "jewellery", "training-manual"])
def test_valuables_sell_for_their_full_worth(slug):
    roster = warband(group("hans"), stash=[item(slug, value=30)])

    assert play(Sell(group="", gear=slug), roster).roster.gold == 130


@pytest.mark.parametrize(
    "slug",
    [
        "boots-and-rope-of-pieter",
        "misericordia",
        "attlas-plate-mail",
        "bow-of-seeking",
        "executioners-hood",
        "all-seeing-eye-of-numas",
    ],
)
def test_an_artefact_is_for_a_hero_and_cannot_be_sold(slug):
    roster = warband(group("hans"), group("lad", "swordsman"), stash=[item(slug)])

    assert play(MoveGear(gear=slug, source="", to="hans"), roster).roster.stash == ()
    with pytest.raises(Refusal, match=r"(?i)hero"):
        play(MoveGear(gear=slug, source="", to="lad"), roster)
    with pytest.raises(Refusal, match="cannot be sold"):
        play(Sell(group="", gear=slug), roster)
