"""Entries of format 1 hold their dice but not their action."""

import pytest

from battles.services.chapters import set_ended
from battles.services.deal_corrections import plan_of
from tests.factories import UserFactory, fresh
from tests.formats.kept import imported

pytestmark = pytest.mark.slow


@pytest.mark.django_db
@pytest.mark.parametrize("kept", ["embers-1", "season-1"])
def test_the_market_deals_of_a_kept_archive_resolve_again_as_they_were_recorded(kept):
    arbiter = UserFactory()
    campaign = imported(kept, arbiter)
    set_ended(campaign=campaign, ended=False, actor=arbiter)
    deals = fresh(campaign).entries.filter(kind="market", snapshots__in_force=True)
    # A new warrior's equipment cannot be told from the title.
    rolled = [deal for deal in deals if deal.steps and deal.title != "Hired Priest of Taal"]

    plans = [plan_of(deal) for deal in rolled]

    assert len(plans) > 5
    for plan in plans:
        assert (plan.said, plan.outcome.sentences) == ([], plan.deal.snapshot.sentences)
