"""Times the life story of the longest-lived warrior in this site's first campaign."""

from collections import Counter

from django.conf import settings
from django.urls import reverse

from campaigns.models.campaign import Campaign
from rules.changes.warband import GoldChanged
from tests.benchmarks import pages, workload
from warbands import ledger


def longest_lived(campaign):
    """His warband and his id, going by the battles that he has fought."""
    fought = Counter(
        (force.warband, fighter.id)
        for battle in campaign.battles.iterator()
        for force in battle.record.forces
        for fighter in force.fighters
    )
    [((uid, warrior), _)] = fought.most_common(1)
    return campaign.warbands.get(uid=uid), warrior


def after_an_entry(warband, job):
    for call in job:
        changes = {warband.uid: [GoldChanged(by=1)]}
        ledger.record(warband.campaign, changes, actor=None, kind="market", title="A find")
        yield call


def measure():
    """Each view of "life_story" follows a new entry. A worker's first is "cold_life_story"."""
    settings.ROOT_URLCONF = pages.__name__
    warband, warrior = longest_lived(Campaign.objects.earliest("pk"))
    client = workload.signed_in(warband.player)
    bare = workload.reading(client, ["/bare/"])
    story = workload.reading(client, [reverse("life-story", args=[warband.pk, warrior])])
    cold = pages.multiples(bare, {"cold": workload.uncached(story)}, blocks=3, count=1)
    warm = pages.multiples(bare, {"warm": after_an_entry(warband, story)}, count=4)
    return {"life_story": warm["warm"], "cold_life_story": cold["cold"]}
