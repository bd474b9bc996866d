import pytest

from tests.battles.fighting import fight
from tests.factories import CampaignFactory, enter, fresh
from tests.scripting import group, skaven, warband

pytestmark = pytest.mark.django_db


def test_a_battle_is_one_entry_on_every_warband():
    campaign = CampaignFactory()
    ours, theirs = enter(campaign, warband(group("hans"))), enter(campaign, skaven())

    battle = fight(ours, theirs, out={"hans": "runner"}, winner=theirs)

    entry = campaign.entries.get(kind="battle", battle=battle.uid)
    assert {each.warband for each in entry.snapshots.all()} == {ours, theirs}
    assert (fresh(ours).phase, fresh(ours).battles) == ("battle", 2)
    assert [force.result for force in battle.record.forces] == ["lost", "won"]
