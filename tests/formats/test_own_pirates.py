"""A campaign of format 1 with its own `pirates`, who can hire a Warlock, and a 100 gc Ogre."""

from io import BytesIO
from pathlib import Path

import pytest

from battles.verification import problems
from campaigns.services.options import allow
from exchange.archive.reading import read_archive
from exchange.archive.writing import write_archive
from rulebook.updates import release_updates
from rules.core.refusal import Refusal
from rules.market.hiring import TakeOnHireling, why_not_hire
from tests.factories import CampaignFactory, UserFactory, fresh
from tests.rulebook.desk import Desk
from tests.rulebook.releasing import OGRE, a_new_list, release
from tests.rulebook.test_import_pack import upload
from tests.scripting import built_in, play
from warbands.services.founding import found_warband

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
WARLOCK = ("hireling", "warlock")


@pytest.fixture(autouse=True)
def a_release_with_pirates(db):
    if not built_in().named("warband", "pirates"):
        release(*a_new_list("pirates", "Pirates"))


@pytest.fixture
def desk():
    arbiter = UserFactory()
    with (HERE / "own-pirates-1.mordheim").open("rb") as file:
        campaign = read_archive(file, arbiter)
    campaign.arbiter = arbiter
    return Desk(campaign)


def found(desk, slug):
    who = desk.campaign.arbiter
    return found_warband(campaign=desk.campaign, name=slug, type=slug, player=who, actor=who)


def ogres_fee(roster, rules):
    hired = play(TakeOnHireling(hireling=OGRE[1]).run, roster, "Two swords", rules=rules)
    return roster.gold - hired.roster.gold


def test_it_keeps_both_and_the_built_in_pirates_hire_its_ogre(desk):
    desk.visit("adopt-rules").confirm()
    with pytest.raises(Refusal, match=r"does not allow the warband list Pirates \(built in\)"):
        found(desk, "pirates--built-in")
    decisions = {("warband", "pirates--built-in"): True}
    allow(campaign=desk.campaign, decisions=decisions, actor=desk.campaign.arbiter)

    rules, old_hands = desk.rules, desk.campaign.warbands.get(name="The Salt Rats").roster
    assert rules.named("warband", old_hands.type).text == "The club's own crew."
    assert not why_not_hire(old_hands, rules, rules.named(*WARLOCK))
    assert "does not work for" in why_not_hire(old_hands, rules, rules.named(*OGRE))
    assert found(desk, "pirates").roster.gold == 537
    assert ogres_fee(found(desk, "pirates--built-in").roster, rules) == 100
    assert release_updates(fresh(desk.campaign)) == [] == problems(desk.campaign)


def test_its_archive_keeps_the_two_apart(desk):
    file = BytesIO()
    write_archive(desk.campaign, file)

    copy = read_archive(file, UserFactory())

    assert copy.rule_set == fresh(desk.campaign).rule_set
    assert copy.rule_changes.count() == desk.campaign.rule_changes.count()


@pytest.mark.parametrize("written", ["by format 1", "now"])
def test_its_pack_leaves_another_campaigns_built_in_pirates_alone(desk, written):
    packs = {
        "by format 1": (HERE / "own-pirates-1.yaml").read_bytes(),
        "now": desk.visit("export-pack").page.content,
    }
    other = Desk(CampaignFactory())
    before = other.rules

    rules = upload(other, packs[written], options="").confirm().rules

    assert rules.named("warband", "pirates") == before.named("warband", "pirates")
    assert rules.named("warband", "pirates--own").name == "Pirates (house rule)"
    assert "pirates--own" in rules.named(*WARLOCK).hired_by
    assert rules.named(*OGRE) == before.named(*OGRE).but(cost=100)


def test_its_old_pack_still_means_its_own_pirates(desk):
    upload(desk, (HERE / "own-pirates-1.yaml").read_bytes())

    assert desk.page.context["changes"] == []
