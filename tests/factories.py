from uuid import uuid4

import factory
from django.db import transaction

from campaigns.access import lock
from campaigns.models import User
from campaigns.models.campaign import Campaign, Membership
from campaigns.rule_changes import create_campaign
from rules.changes.warband import Founded
from rules.core.options import Options
from warbands import ledger


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"user{n}")


class CampaignFactory(factory.django.DjangoModelFactory):
    """Keywords other than `name` and `arbiter` are options. The result has `.arbiter`."""

    class Meta:
        model = Campaign

    name = "City of the Damned"
    arbiter = factory.SubFactory(UserFactory)

    @classmethod
    def _create(cls, model_class, *, name, arbiter, **options):
        campaign = create_campaign(name=name, options=Options(**options), arbiter=arbiter)
        campaign.arbiter = arbiter
        return campaign


class MembershipFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Membership

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)


def add_player(campaign, **user):
    return MembershipFactory(campaign=campaign, user=UserFactory(**user)).user


@transaction.atomic
def enter(campaign, roster, player=None):
    """Puts a roster made with `tests.scripting` into a campaign, for a new player by default."""
    player = player or add_player(campaign)
    roster = roster.but(id=roster.id or uuid4().hex[:12])
    changes = {roster.id: [Founded(roster=roster)]}
    ledger.record(lock(campaign.pk), changes, actor=player, kind="founding", title="Founded")
    campaign.warbands.filter(uid=roster.id).update(player=player)
    return campaign.warbands.get(uid=roster.id)


def fresh(instance):
    """The row as it is now, with nothing cached."""
    return type(instance).objects.get(pk=instance.pk)
