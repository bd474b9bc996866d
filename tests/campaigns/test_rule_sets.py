import pytest
from django.core.exceptions import PermissionDenied

from campaigns.models.rules import RuleVersion
from campaigns.rule_changes import change_rules
from campaigns.rulesets import read_rules
from rulebook.built_in import shipped_rules
from rules.core.tables import Table
from tests.factories import CampaignFactory, add_player, fresh

pytestmark = pytest.mark.django_db


def test_every_built_in_rule_is_read_back_from_its_rows_unchanged():
    stored = read_rules(RuleVersion.objects.filter(current=True))

    assert {(r.kind, r.slug): r for r in stored} == {(r.kind, r.slug): r for r in shipped_rules()}
    assert len(stored) == len(shipped_rules())


def test_a_house_rule_makes_a_new_version_for_one_campaign_alone():
    ours, theirs = CampaignFactory(), CampaignFactory()
    table = ours.rules.get(Table, "patched-up")

    change_rules(
        campaign=ours, actor=ours.arbiter, note="", publish=[table.but(name="Stitched Up")]
    )

    assert fresh(ours).rules.get(Table, "patched-up").name == "Stitched Up"
    assert fresh(theirs).rules.get(Table, "patched-up") == table


def test_only_an_arbiter_changes_the_rules():
    campaign = CampaignFactory()

    with pytest.raises(PermissionDenied):
        change_rules(
            campaign=campaign, actor=add_player(campaign), note="", remove=[("item", "sword")]
        )
