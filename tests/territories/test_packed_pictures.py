"""A map's picture travels with it in a rule pack."""

import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from pictures.encoding import encode
from pictures.store import store_picture
from rulebook import pack_pictures
from rulebook.packing import pack_of
from rules.authoring.packs import write_pack
from rules.core.maps import Map
from tests.factories import CampaignFactory, fresh
from tests.territories.marching import VALE, MapClub

pytestmark = pytest.mark.django_db


@pytest.fixture(scope="module")
def picture():
    file = BytesIO()
    Image.new("RGB", (800, 600), "green").save(file, "PNG")
    return encode(file)


@pytest.fixture
def drawn(picture):
    campaign = MapClub(VALE.but(picture=picture.name)).campaign
    store_picture(campaign, picture, pinned=True)
    return fresh(campaign)


def review(client, campaign, pack):
    client.force_login(campaign.memberships.get(role="arbiter").user)
    url = reverse("import-pack", args=[campaign.pk])
    return client.post(url, {"file": SimpleUploadedFile("pack.yaml", pack), "options": "on"})


def test_an_imported_map_has_its_picture_once_it_is_confirmed(client, drawn):
    other = CampaignFactory()
    page = review(client, other, write_pack(pack_of(drawn)))
    assert not other.pictures.exists()

    client.post(page.request["PATH_INFO"], page.context["carried"] | {"seen": page.context["seen"]})

    kept = other.pictures.get(name=fresh(other).rules.get(Map, "vale").picture, pinned=True)
    shown = Image.open(BytesIO(kept.large))
    assert shown.size == (800, 600)
    assert shown.getpixel((400, 300)) == pytest.approx((0, 128, 0), abs=8)


def test_a_campaigns_own_pack_changes_nothing(client, drawn):
    assert review(client, drawn, write_pack(pack_of(drawn))).context["changes"] == []


def test_pictures_that_are_too_heavy_together_go_at_a_smaller_size(drawn, picture, monkeypatch):
    monkeypatch.setattr(pack_pictures, "MAX_PICTURE_BYTES", len(picture.files["large"]) - 1)

    assert pack_of(drawn).pictures == {picture.name: picture.files["medium"]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"UklGR", "this picture is cut off"), (b"SGVsbG8=", "picture of The Vale cannot")],
)
def test_a_pack_with_a_damaged_picture_is_refused(client, drawn, content, cause):
    pack = re.sub(rb"(?s)!!binary.*", content, write_pack(pack_of(drawn)))

    refused = review(client, CampaignFactory(), pack)

    assert (refused.status_code, cause in refused.text) == (422, True)
