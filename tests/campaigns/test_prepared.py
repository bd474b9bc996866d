import pytest

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.prepared import Blank, Prepared
from tests.factories import CampaignFactory, UserFactory

pytestmark = pytest.mark.django_db
NAMED = Prepared(
    lambda: Campaign.objects.select_related("rule_set").filter(
        pk__gte=Blank("least"), name=Blank("name"), ended=False
    )
)


def test_each_call_gives_what_the_queryset_would_for_its_values(django_assert_num_queries):
    ours, theirs = CampaignFactory(name="Ours"), CampaignFactory(name="100% '%s'")

    for campaign in (ours, theirs, ours):
        with django_assert_num_queries(1):
            row = NAMED.first(least=ours.pk, name=campaign.name)
            assert (row, row.created, row.chapter_open) == (campaign, campaign.created, True)
            assert row.rule_set.options == campaign.rule_set.options
    assert NAMED.first(least=theirs.pk, name="Ours") is None


def test_a_number_that_no_column_can_hold_finds_nothing():
    assert NAMED.first(least=2**63, name="Ours") is None


def test_it_gives_all_the_rows_of_a_query_that_has_also_given_its_first(db):
    users = Prepared(lambda: User.objects.filter(pk__gte=Blank("least")).order_by("pk"))
    first, second, third = UserFactory.create_batch(3)

    assert users.first(least=first.pk) == first
    assert users.all(least=second.pk) == [second, third]
