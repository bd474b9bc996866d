import pytest
from django.db import transaction
from django.urls import reverse

from campaigns.access import lock
from rules.changes.warriors import WarriorLeft
from rules.core.roster import KnownSpell
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.market.setups import company
from tests.rules.test_captives import captors, captured, owner
from tests.scripting import group, skaven
from warbands import ledger
from warbands.services.captives import unsettled

pytestmark = pytest.mark.django_db
HANS = {"owner": "ours", "captor": "theirs", "warrior": "hans", "name": "Hans", "fate": "ransom"}


@pytest.fixture
def campaign():
    return CampaignFactory()


@pytest.fixture
def ours(campaign):
    return enter(campaign, owner())


@pytest.fixture
def theirs(campaign):
    return enter(campaign, captured(skaven(), "runner", "ours"))


@pytest.fixture
def post(client):
    def post(warband, do, user=None, **data):
        client.force_login(user or warband.player)
        return client.post(reverse("captives", args=[warband.pk]), HANS | {"do": do} | data)

    return post


def test_an_accepted_ransom_is_one_entry_on_both_warbands(campaign, ours, theirs, post):
    post(theirs, "offer", gold=30)
    assert (fresh(ours).gold, unsettled(campaign)[0].waiting_on) == (100, ours)

    for _ in range(2):
        assert post(ours, "settle", gold=30, key="tap").status_code == 302

    assert (fresh(ours).gold, fresh(theirs).gold, fresh(ours).captives) == (70, 130, 0)
    assert campaign.entries.get(kind="captive").snapshots.count() == 2


def test_nobody_accepts_his_own_offer_or_terms_that_have_changed(ours, theirs, post):
    assert post(theirs, "settle", gold=30).status_code == 422
    post(theirs, "offer", gold=30)
    assert post(theirs, "settle", gold=30).status_code == 422
    post(theirs, "offer", gold=60)

    assert "changed or withdrawn" in post(ours, "settle", gold=30).text
    post(theirs, "drop")
    assert post(ours, "settle", gold=60).status_code == 422
    assert fresh(ours).captives == 1


def test_the_owner_can_make_a_counter_offer(ours, theirs, post):
    post(theirs, "offer", gold=60)
    post(ours, "offer", gold=20)
    post(theirs, "settle", gold=20)

    assert fresh(theirs).gold == 120


@pytest.mark.parametrize("fate", ["ransom", "sell"])
def test_only_the_captor_frees_or_sells_him(ours, theirs, post, fate):
    assert post(ours, "settle", fate=fate).status_code == 422
    assert post(theirs, "settle", fate=fate).status_code == 302


def test_an_exchange_needs_both_and_clears_both_captives(campaign, ours, theirs, post):
    terms = {"fate": "exchange", "exchanged": "runner"}
    assert post(theirs, "settle", **terms).status_code == 422

    post(ours, "offer", **terms)
    post(theirs, "settle", **terms)

    assert unsettled(campaign) == []


def test_an_arbiter_settles_alone(campaign, ours, theirs, post):
    post(ours, "settle", campaign.arbiter, gold=25)

    assert fresh(theirs).gold == 125


def test_a_third_warband_has_no_say(campaign, ours, theirs, post):
    third = enter(campaign, company(id="third"))

    assert "has no part" in post(third, "settle", fate="sell").text


def test_the_owner_records_what_a_guest_did(ours, post):
    post(ours, "settle", gold=40)

    assert (fresh(ours).gold, fresh(ours).captives) == (60, 0)


def test_a_bad_ransom_stays_in_the_form(ours, theirs, post):
    response = post(theirs, "offer", gold="lots")

    assert response.status_code == 422
    assert 'value="lots"' in response.text


def test_a_hero_who_died_in_the_aftermath_can_be_awakened(campaign, post):
    spell = KnownSpell(slug="spell-of-awakening", name="Spell of Awakening", list="necromancy")
    undead = captors("undead", "necromancer", spells=[spell])
    undead = enter(campaign, undead.but(battle="b", tallies={"fought": {"ours": 1}}))
    enter(campaign, company(group("hans")))
    assert post(undead, "claim", option="awaken").status_code == 422
    with transaction.atomic():
        death = {"ours": [WarriorLeft(warrior="hans", name="Hans", fate="dead")]}
        ledger.record(lock(campaign.pk), death, actor=None, kind="aftermath", title="-", battle="b")

    assert post(undead, "claim", option="awaken").status_code == 302
    assert post(undead, "claim", option="awaken").status_code == 422
    assert [line.name for line in fresh(undead).roster.henchmen] == ["Hans"]
