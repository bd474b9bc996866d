import gzip

import pytest
from django.urls import reverse

from rules.core.grades import GRADES
from tests.factories import CampaignFactory, enter
from tests.rules.market.setups import company

pytestmark = pytest.mark.django_db


@pytest.fixture
def band(client):
    band = enter(CampaignFactory(grades=GRADES), company())
    client.force_login(band.player)
    return band


def lists_found(client, band, **asked):
    page = client.get(reverse("found-warband", args=[band.campaign_id]), asked)
    return {rule.slug for shelf in page.context["shelves"] for rule in shelf.rules}


def test_a_list_is_found_by_its_name_or_a_warrior_of_it_however_that_is_typed(client, band):
    assert lists_found(client, band, q="  MARIENBÜRG ", grade="core") == {"marienburg"}
    assert lists_found(client, band, q="troll slayer", grade="1a") == {"dwarf-treasure-hunters"}
    assert lists_found(client, band, q="<no such list>") == set()


def test_lists_are_filtered_by_grade_and_kind(client, band):
    assert len(lists_found(client, band, grade="core")) == 8
    assert lists_found(client, band, grade="core", tag="undead") == {"undead"}
    assert lists_found(client, band, grade="nonsense") == set()


def test_the_list_already_chosen_stays_in_sight(client, band):
    assert lists_found(client, band, q="no such list", type="skaven") == {"skaven"}


def test_hirelings_are_searched_and_one_who_will_not_come_says_why(client, band):
    url = reverse("hirelings", args=[band.pk])

    ogres, veskit = client.get(url, {"q": "ogre"}).text, client.get(url, {"q": "veskit"}).text

    assert "Ogre Bodyguard" in ogres and "Elf Ranger" not in ogres
    assert "Veskit does not work for" in veskit


def test_a_hirelings_own_page_gives_his_profile_and_hires_him(client, band):
    page = client.get(reverse("hirelings", args=[band.pk]), {"show": "pit-fighter"}).text

    assert "Spiked Gauntlet" in page and 'value="take_on_hireling"' in page


def test_both_pages_are_under_25_kb_compressed_with_everything_allowed(client, band):
    urls = (reverse("found-warband", args=[band.campaign_id]), reverse("hirelings", args=[band.pk]))

    assert max(len(gzip.compress(client.get(url).content)) for url in urls) < 25_000
